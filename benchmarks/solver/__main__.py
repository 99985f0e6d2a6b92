"""Measures the solver against its targets: `.venv/bin/python -m benchmarks.solver [PART ...]`."""

import sys

import click

from benchmarks.solver import baselines, coach, levels, limits, mid_game, reviews, undecided
from josephine.hosts.cli.options import load_solver

PARTS = {
    "baselines": baselines.report,
    "mid-game": mid_game.report,
    "undecided": undecided.report,
    "limits": limits.report,
    "coach": coach.report,
    "reviews": reviews.report,
    "ideas": reviews.report_ideas,
    "levels": levels.report,
    "scan": levels.report_scan,
}


@click.command(help=__doc__)
@click.argument("parts", nargs=-1, type=click.Choice(list(PARTS)))
def main(parts: tuple[str, ...]) -> None:
    load_solver()
    met = [PARTS[part]() for part in parts or PARTS]
    sys.exit(not all(met))


main()
