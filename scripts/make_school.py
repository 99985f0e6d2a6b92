"""Labels each puzzle with its idea and grade, and chooses the puzzles of the school's chapters.

    .venv/bin/python -m scripts.make_school

If an idea has too few puzzles, it mines more and adds them after the last number. Raise
`COUNT` in deals/puzzles/collection.py to match. A run that is cut short keeps what it has found.
"""

import json
from collections import Counter
from itertools import islice
from pathlib import Path

import click

from josephine.deals.puzzles import chapters, collection
from josephine.deals.puzzles.notation import puzzle_line, read_puzzle
from scripts.mining.schooling import chapter_of, label_of, more_of, shortfalls


def write(file: Path, lines: list[str]) -> None:
    file.write_text("".join(line + "\n" for line in lines), "ascii", newline="\n")


@click.command(help=__doc__)
def main() -> None:
    lines = collection.FILE.read_text("ascii").splitlines()
    puzzles = list(map(read_puzzle, lines))
    labels = list(map(label_of, puzzles))
    for idea, wanted in shortfalls(chapters.COURSE, labels).items():
        for line in map(puzzle_line, islice(more_of(idea, puzzles), wanted)):
            lines.append(line)
            puzzles.append(read_puzzle(line))
            labels.append(label_of(puzzles[-1]))
            write(collection.FILE, lines)
            click.echo(f"Puzzle {len(lines)}: {labels[-1]}")
    write(collection.LABELS_FILE, list(map(str, labels)))
    numbered = dict(enumerate(puzzles, 1)), dict(enumerate(labels, 1))
    listed = {idea: chapter_of(idea, *numbered) for idea in chapters.COURSE}
    write(chapters.FILE, [json.dumps(listed, indent=2)])
    click.echo(Counter("bookkeeping" if each.is_bookkeeping else each.idea for each in labels))


if __name__ == "__main__":
    main()
