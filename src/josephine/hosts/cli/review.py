"""`josephine review`: print a game's chances, and the moments at which they turned."""

import json
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

import click

from josephine.hosts.cli.options import VARIANT, VARIANT_HELP, json_option, load_solver
from josephine.hosts.cli.sources import SOURCE, game_from
from josephine.solver.backends.interface import SolverUnavailableError

if TYPE_CHECKING:
    from josephine.app.coach.lines import Line
    from josephine.app.coach.review.moments import Moment
    from josephine.app.coach.review.reviewer import Findings

_BARS = "▁▂▃▄▅▆▇█"
_BARS_A_ROW = 70
_TITLES = {
    "mistake": "a mistake",
    "luck": "bad luck",
    "escape": "the narrowest escape",
    "find": "the best find",
}


@click.command()
@click.argument("source", metavar=SOURCE)
@click.option("--variant", type=VARIANT, metavar="V", help=VARIANT_HELP)
@json_option
def review(source: str, variant: str | None, as_json: bool) -> None:
    """Show a game's chances move by move, and what would have been better.

    Give a LINK that was shared with its moves, a FILE with such a link or with a layout and a
    "moves:" line, or - for standard input.
    """
    from josephine.app.coach.knowledge import Knowledge
    from josephine.app.coach.lines import Line
    from josephine.app.coach.review.reviewer import Reviewer
    from josephine.solver.backends.native import wait_for_kernel
    from josephine.work import finish

    history = Line.of(game_from(source, variant, plays_solution=True))
    if not history.steps:
        raise click.ClickException(
            "there are no moves to review. Give a link that was shared with its moves,"
            " or a layout with a 'moves:' line."
        )
    load_solver()
    try:
        found = finish(Reviewer(Knowledge(wait_for_kernel())).reviewing(history))
    except SolverUnavailableError as error:
        raise click.ClickException(str(error)) from error
    if as_json:
        moments = [_as_json(*each) for each in found.moments]
        answer = {"chances": found.chances, "lost_from": found.lost_from, "moments": moments}
        click.echo(json.dumps(answer))
    else:
        click.echo("\n".join(_in_words(history, found)))


def _as_json(moment: "Moment", better: "Line") -> dict[str, Any]:
    return {
        "step": moment["step"],
        "kind": moment["kind"],
        "cost": moment["cost"],
        "idea": moment["idea"],
        "better": [str(move) for move in better.moves],
    }


def _in_words(history: "Line", found: "Findings") -> Iterator[str]:
    from josephine.hosts.cli.display import move_lines

    yield f"How many model players win from each position ({_BARS[0]} none, {_BARS[-1]} all):"
    bars = "".join(_BARS[round(chance * (len(_BARS) - 1))] for chance in found.chances)
    for first in range(0, len(bars), _BARS_A_ROW):
        yield f"{first:>5}  {bars[first : first + _BARS_A_ROW]}"
    if found.lost_from == 0:
        yield "\nThe solver proves that this game could never be won."
    elif found.lost_from:
        yield f"\nThe solver proves that the game was lost after step {found.lost_from}."
    if not found.moments:
        yield "\nNo step stands out."
    for moment, better in found.moments:
        low, high = moment["chance_played"], moment["chance_better"]
        played = " ".join(map(str, history.steps[moment["step"] - 1]))
        idea = moment["idea"].replace("_", " ")
        yield f"\nStep {moment['step']}, {_TITLES[moment['kind']]}. The idea: {idea}."
        if moment["kind"] == "find":
            yield f"These moves took the chances from {low:.0%} to {high:.0%}:"
        else:
            yield f"{played} left a chance of {low:.0%}. These moves leave {high:.0%}:"
        yield from (line.plain for line in move_lines(better.start, better.moves))
