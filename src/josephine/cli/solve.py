"""`josephine solve`: say whether a deal or a position can be won, and how."""

import json
import re
from typing import Any

import click

import josephine
from josephine.cli.options import VARIANT, VARIANT_HELP, Seconds, json_option, load_solver
from josephine.core.position import Position
from josephine.core.position_text import read_text
from josephine.core.rules import DEFAULT_VARIANT
from josephine.solver.result import Result, Verdict
from josephine.solver.search import LEAST_MEMORY_MB, USUAL_MEMORY_MB, USUAL_SECONDS

_LONGEST_FILE = 64_000  # bytes


@click.command()
@click.argument("source", metavar="NUMBER|FILE|-")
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

    Give a deal's NUMBER, a FILE with a position as text or JSON, or - for standard input.
    """
    try:
        position = _position_from(source, variant)
    except (josephine.DealNumberError, josephine.PositionError) as error:
        raise click.ClickException(str(error)) from error
    load_solver()
    result = josephine.solve(position, seconds, nodes=nodes, memory_mb=memory)
    if as_json:
        answer = {"verdict": result.verdict, "moves": [str(move) for move in result.moves]}
        click.echo(
            json.dumps({**answer, "nodes": result.nodes, "seconds": round(result.seconds, 4)})
        )
    else:
        _show(position, result)


def _position_from(source: str, variant: str | None) -> Position:
    if re.fullmatch(r"\d+", source):
        return josephine.deal(source, variant or DEFAULT_VARIANT)
    text = _text_of(source)
    if text.lstrip().startswith("{"):
        data = _json_position(text)
    else:
        named = variant is None or re.search(r"(?m)^\s*variant:", text)
        data = read_text(text if named else f"{text}\nvariant: {variant}")
    position = Position.from_dict({"variant": variant or DEFAULT_VARIANT, **data})
    if variant not in (None, position.variant):
        raise click.ClickException(f"the position is of {position.variant}, not of {variant}")
    return position


def _text_of(source: str) -> str:
    name = "standard input" if source == "-" else source
    try:
        with click.open_file(source, "rb") as file:
            content: bytes = file.read(_LONGEST_FILE + 1)
    except OSError as error:
        raise click.ClickException(
            f"{name} is neither a deal number nor a file that can be read: {error.strerror}"
        ) from error
    if len(content) > _LONGEST_FILE:
        raise click.ClickException(
            f"{name} is over {_LONGEST_FILE:,} bytes: no position is so long"
        )
    # Windows PowerShell writes UTF-16 when output is sent to a file.
    encoding = "utf-16" if content[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig"
    try:
        text = content.decode(encoding)
    except UnicodeDecodeError as error:
        raise click.ClickException(f"{name} is not UTF-8 or UTF-16 text") from error
    if not text.strip():
        raise click.ClickException(f"{name} is empty")
    return text


def _json_position(text: str) -> dict[str, Any]:
    """A position by itself, or in what `deal --json` prints."""
    try:
        data: dict[str, Any] = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise click.ClickException(f"the position is not valid JSON: {error}") from error
    return data["position"] if isinstance(data.get("position"), dict) else data


def _show(position: Position, result: Result) -> None:
    from rich.columns import Columns
    from rich.text import Text

    from josephine.cli.display import console, move_lines, position_text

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
