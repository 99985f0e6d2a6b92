"""Lists one variant's winnable deals, by level, in the package's catalogue.

    .venv/bin/python -m scripts.make_catalogue VARIANT [--size N]

It solves deals from 1 up, a block at a time, until it has that many. Results are kept in the file
named by --output, so after Ctrl-C the same command carries on.
"""

import json
import textwrap
from dataclasses import dataclass
from pathlib import Path
from statistics import median_low

import click

from josephine import deal, solve
from josephine.cli import long_work
from josephine.cli.options import load_solver
from josephine.core.rules import DEFAULT_VARIANT, VARIANTS
from josephine.solver.catalogue import FOLDER, LEVELS, MOST_NODES
from josephine.solver.survey import play_fairly

SIZE, DEFAULT_VARIANT_SIZE = 500, 3000


@dataclass(frozen=True)
class Entry:
    variant: str
    deal: int
    nodes: int | None  # that the win took, if one was found
    is_easy: bool


def examine(task: tuple[str, int]) -> Entry:
    variant, number = task
    result = solve(deal(number, variant), nodes=MOST_NODES)
    if not result.moves:
        return Entry(variant, number, None, False)
    return Entry(variant, number, result.nodes, play_fairly(task).won)


def by_level(entries: list[Entry]) -> dict[str, list[int]]:
    """Of the deals that the hints do not win, the half that takes more search is hard."""
    others = {entry.deal: entry.nodes or 0 for entry in entries if not entry.is_easy}
    middle = median_low(others.values())
    easy = [entry.deal for entry in entries if entry.is_easy]
    medium = [number for number, nodes in others.items() if nodes <= middle]
    hard = [number for number, nodes in others.items() if nodes > middle]
    return dict(zip(LEVELS, (easy, medium, hard), strict=True))


@click.command(help=__doc__)
@click.argument("variant", type=click.Choice(list(VARIANTS)))
@click.option(
    "--size",
    type=click.IntRange(20),
    help=f"[{DEFAULT_VARIANT_SIZE} for {DEFAULT_VARIANT}, else {SIZE}]",
)
@click.option("--jobs", type=click.IntRange(1), help="Cores to use [all].")
@click.option("--output", type=click.Path(path_type=Path), default="catalogue.jsonl")
def main(variant: str, size: int | None, jobs: int | None, output: Path) -> None:
    size = size or (DEFAULT_VARIANT_SIZE if variant == DEFAULT_VARIANT else SIZE)
    load_solver()
    with long_work.journal(output, Entry) as journal:
        known = {entry.deal: entry for entry in journal.earlier if entry.variant == variant}

        def keep(entry: Entry) -> None:
            journal.add(entry)
            known[entry.deal] = entry

        last = size
        while True:
            tasks = [(variant, number) for number in range(1, last + 1) if number not in known]
            if tasks:
                long_work.run(examine, tasks, keep, last - len(tasks), last, jobs)
            won = [known[n] for n in range(1, last + 1) if known[n].nodes is not None]
            if len(won) >= size:
                break
            last += (size - len(won) + 5) * last // (len(won) + 5)

    levels = by_level(won[:size])
    blocks = [
        f'  "{level}": ' + textwrap.fill(json.dumps(numbers), 88, subsequent_indent="    ")
        for level, numbers in levels.items()
    ]
    (FOLDER / f"{variant}.json").write_text("{\n" + ",\n".join(blocks) + "\n}\n", encoding="utf-8")
    click.echo(f"{variant}: " + ", ".join(f"{len(levels[level])} {level}" for level in LEVELS))


if __name__ == "__main__":
    main()
