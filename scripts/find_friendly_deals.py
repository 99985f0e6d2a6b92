"""Finds the friendly deal of each of the school's chapters, and writes them into the package.

    .venv/bin/python -m scripts.find_friendly_deals

It takes about two minutes.
"""

import json
from dataclasses import asdict
from typing import get_args

import click

from josephine.deals.catalogue import FIRST_DEAL, catalogue
from josephine.deals.puzzles.chapters import FRIENDLY_FILE
from josephine.formats.ideas import Idea
from josephine.rules.variants import DEFAULT_VARIANT
from scripts.mining.friendly import friendly_deals


@click.command(help=__doc__)
@click.option("--deals", type=click.IntRange(1), default=400, help="How many Easy deals to try.")
def main(deals: int) -> None:
    numbers = [number for number in catalogue(DEFAULT_VARIANT)["easy"] if number != FIRST_DEAL]
    found = friendly_deals(get_args(Idea), numbers[:deals])
    listed = {idea: asdict(evidence) for idea, evidence in found.items()}
    click.echo(text := json.dumps(listed, indent=2))
    if missing := [idea for idea in get_args(Idea) if idea not in found]:
        raise click.ClickException(f"no deal is decided by {', '.join(missing)}: try more --deals")
    FRIENDLY_FILE.write_text(text + "\n", "ascii", newline="\n")


if __name__ == "__main__":
    main()
