"""`josephine solve`: say whether a deal or a position can be won, and how."""

import json

import click

import josephine
from josephine.hosts.cli.options import (
    VARIANT,
    VARIANT_HELP,
    Seconds,
    json_option,
    load_solver,
)
from josephine.hosts.cli.sources import SOURCE, game_from
from josephine.rules.position import Position
from josephine.solver.search.result import Result, Verdict
from josephine.solver.search.solve import LEAST_MEMORY_MB, USUAL_MEMORY_MB, USUAL_SECONDS


@click.command()
@click.argument("source", metavar=SOURCE)
@click.option("--variant", type=VARIANT, metavar="V", help=VARIANT_HELP)
@click.option(
    "--seconds", type=Seconds(), metavar="S", help=f"Give up after this long [{USUAL_SECONDS:g}]."
)
@click.option(
    "--nodes",
    type=click.IntRange(1),
    metavar="N",
    help="Give up after this many positions instead, with the same result on every run.",
)
@click.option(
    "--memory",
    type=click.IntRange(LEAST_MEMORY_MB),
    default=USUAL_MEMORY_MB,
    metavar="MB",
    help=f"The most memory for the search [{USUAL_MEMORY_MB}].",
)
@json_option
def solve(
    source: str,
    variant: str | None,
    seconds: float | None,
    nodes: int | None,
    memory: int,
    as_json: bool,
) -> None:
    """Say whether a deal can be won, and show how.

    Give a deal's NUMBER, a FILE with a position as text or JSON, a shared LINK, or - for
    standard input.
    """
    position = game_from(source, variant, plays_solution=False).position
    load_solver()
    try:
        result = josephine.solve(position, seconds, nodes=nodes, memory_mb=memory)
    except josephine.SolverUnavailableError as error:
        raise click.ClickException(str(error)) from error
    if as_json:
        answer = {"verdict": result.verdict, "moves": [str(move) for move in result.moves]}
        click.echo(
            json.dumps({**answer, "nodes": result.nodes, "seconds": round(result.seconds, 4)})
        )
    else:
        _show(position, result)


def _show(position: Position, result: Result) -> None:
    from rich.columns import Columns
    from rich.text import Text

    from josephine.hosts.cli.display import console, move_lines, position_text

    verdict, colour, rest = {
        Verdict.WINNABLE: ("Winnable", "green", f" in {len(result.moves)} moves."),
        Verdict.LOST: ("Lost", "red", ": no way of playing wins."),
        Verdict.UNKNOWN: (
            "Unknown",
            "yellow",
            ": a limit was reached. A higher one may decide it.",
        ),
    }[result.verdict]
    output = console()
    output.print(position_text(position), end="\n\n", soft_wrap=True)
    if result.moves:
        lines = move_lines(position, result.moves)
        output.print(Columns(lines, padding=(0, 2), equal=True, column_first=True))
        output.print()
    work = f" ({result.nodes:,} positions, {result.seconds:.2f} s)"
    output.print(Text.assemble((verdict, f"bold {colour}"), rest, (work, "dim")), soft_wrap=True)
