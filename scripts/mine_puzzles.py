"""Mines puzzles from the model players' games, and lists them from the easiest to the hardest.

    .venv/bin/python -m scripts.mine_puzzles

What it finds is kept in the folder named by --output, so after Ctrl-C the same command carries on.
The list is written there too. It becomes the package's only if the package has none, because a
puzzle's number must never change.
"""

import shutil
from pathlib import Path

import click

from josephine.deals.puzzles.collection import FILE
from josephine.deals.puzzles.puzzle import Goal
from josephine.hosts.cli import long_work
from scripts.mining.choosing import Graded, chosen, graded
from scripts.mining.mine import Mined, mine

MINED: dict[Goal, int] = {"win": 300, "column": 480, "card": 560}
LISTED: dict[Goal, int] = {"win": 150, "column": 420, "card": 480}


def report(goal: Goal, count: int) -> None:
    if count % 50 == 0:
        click.echo(f"{goal}: {count} of {MINED[goal]}")


@click.command(help=__doc__)
@click.option("--output", type=click.Path(file_okay=False, path_type=Path), default="puzzles")
def main(output: Path) -> None:
    output.mkdir(parents=True, exist_ok=True)
    with long_work.journal(output / "found.jsonl", Mined) as journal:
        lines = [entry.puzzle for entry in mine(journal, MINED, report) if entry.puzzle]
    click.echo(f"Grading {len(lines):,} puzzles")
    with long_work.journal(output / "grades.jsonl", Graded) as grades:
        entries = chosen(graded(lines, grades), LISTED)
    if len(entries) < sum(LISTED.values()):
        raise click.ClickException(f"only {len(entries):,} puzzles are unlike each other")
    listed = output / FILE.name
    listed.write_text("".join(entry.puzzle + "\n" for entry in entries), "ascii", newline="\n")
    if not FILE.exists():
        shutil.copy(listed, FILE)
    click.echo(f"{len(entries):,} puzzles are in {listed}")


if __name__ == "__main__":
    main()
