"""`josephine puzzle`: print a puzzle."""

import json

import click

from josephine.deals.puzzles.collection import (
    PuzzleNumberError,
    labels,
    numbered_puzzle,
    puzzle_number,
)
from josephine.hosts.cli.options import json_option

_TASKS = {
    "win": "the stock is gone. Win the game.",
    "column": "empty a column, without a draw.",
    "card": "dig out {card} and send it to a foundation, without a draw.",
}


# So that "-1" is refused as a number, not as an option.
@click.command(context_settings={"ignore_unknown_options": True})
@click.argument("number")
@click.option("--solution", is_flag=True, help="Print a solution too.")
@json_option
def puzzle(number: str, solution: bool, as_json: bool) -> None:
    """Print the puzzle with this NUMBER."""
    from josephine.hosts.cli.display import console, move_lines, position_text

    try:
        chosen = puzzle_number(number)
    except PuzzleNumberError as error:
        raise click.BadParameter(str(error), param_hint="NUMBER") from error
    found = numbered_puzzle(chosen)
    if as_json:
        printed = {"puzzle": chosen, "position": found.position.to_dict(), "goal": found.goal}
        printed |= {"card": found.card} if found.card else {}
        printed |= {"idea": labels()[chosen].idea}
        click.echo(json.dumps(printed | {"moves": list(map(str, found.every_move()))}))
        return
    # On standard error, so that what is piped on is a position and nothing else.
    task = _TASKS[found.goal].format(card=found.card)
    click.secho(f"Puzzle {chosen}: {task}", bold=True, err=True)
    console().print(position_text(found.position), soft_wrap=True)
    if solution:
        for line in ("", *move_lines(found.position, found.every_move())):
            console().print(line, soft_wrap=True)
