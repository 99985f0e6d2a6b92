"""Kills the server at random moments of play: `.venv/bin/python -m scripts.kill_server [TIMES]`."""

import tempfile
from pathlib import Path

import click

from tests.support.killing import kill_once


@click.command(help=__doc__)
@click.argument("times", type=click.IntRange(1), default=200)
def main(times: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        turns, unanswered = zip(*(kill_once(Path(folder), n) for n in range(times)), strict=True)
    click.echo(
        f"{times} kills. All {sum(turns):,} acknowledged turns were saved."
        f" In {sum(unanswered)} kills the turn in flight was saved too, whole."
    )


if __name__ == "__main__":
    main()
