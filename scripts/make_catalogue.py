"""Lists one variant's deals, by level, in the package's catalogue.

    .venv/bin/python -m scripts.make_catalogue VARIANT

What it finds is kept in the folder named by --output, so after Ctrl-C the same command carries on.
Empty that folder after a change to the model players, the sieve, the solver or the hints.

For Josephine it also makes a daily list whose file is missing. It never changes one.
"""

import json
import textwrap
from pathlib import Path

import click

from josephine.deals.catalogue import DAILY_FILES, FOLDER, daily_list
from josephine.hosts.cli import long_work
from josephine.hosts.cli.options import load_solver
from josephine.rules.levels import LEVELS, Level
from josephine.rules.variants import DEFAULT_VARIANT, VARIANTS
from josephine.survey.workers import cluster_workers, local_workers
from scripts.grading.gathering import Gathering
from scripts.grading.scan import Block, Check

SIZE, DEFAULT_VARIANT_SIZE = 300, 1000  # of a level
DAYS = 1461  # four years


def write_catalogue(variant: str, levels: dict[Level, list[int]]) -> None:
    blocks = [
        f'  "{level}": ' + textwrap.fill(json.dumps(numbers), 88, subsequent_indent="    ")
        for level, numbers in levels.items()
    ]
    (FOLDER / f"{variant}.json").write_text("{\n" + ",\n".join(blocks) + "\n}\n", encoding="utf-8")


def write_daily_list(level: str, numbers: list[int]) -> None:
    text = textwrap.fill(" ".join(map(str, numbers)), 100)
    (FOLDER / DAILY_FILES[level]).write_text(text + "\n", encoding="utf-8")


@click.command(help=__doc__)
@click.argument("variant", type=click.Choice(list(VARIANTS)))
@click.option(
    "--size",
    type=click.IntRange(1),
    help=f"Deals at each level [{DEFAULT_VARIANT_SIZE} for {DEFAULT_VARIANT}, else {SIZE}].",
)
@click.option(
    "--minutes", type=click.FloatRange(0), default=60, help="Of scanning, for each level [60]."
)
@click.option("--jobs", type=click.IntRange(1), help="Cores to use [all].")
@click.option("--scheduler", metavar="ADDRESS", help="Run on this Dask cluster instead.")
@click.option("--output", type=click.Path(file_okay=False, path_type=Path), default="catalogue")
def main(
    variant: str,
    size: int | None,
    minutes: float,
    jobs: int | None,
    scheduler: str | None,
    output: Path,
) -> None:
    size = size or (DEFAULT_VARIANT_SIZE if variant == DEFAULT_VARIANT else SIZE)
    listed = [level for level in LEVELS if (FOLDER / DAILY_FILES[level]).exists()]
    dailies = {number for level in listed for number in daily_list(level)}
    load_solver()
    output.mkdir(parents=True, exist_ok=True)
    levels = {}
    with (
        long_work.journal(output / "blocks.jsonl", Block) as blocks,
        long_work.journal(output / "checks.jsonl", Check) as checks,
        cluster_workers(scheduler) if scheduler else local_workers(jobs) as workers,
    ):
        for level in LEVELS:
            days = DAYS if variant == DEFAULT_VARIANT and level not in listed else 0
            gathering = Gathering(variant, level, blocks, checks, workers, dailies)
            numbers = gathering.deals(size + days, 60 * minutes)
            if len(numbers) < (size + days if days else 1):
                raise click.ClickException(
                    f"{len(numbers):,} {level} deals are too few. Run it again to scan further"
                )
            if days:
                write_daily_list(level, numbers[size:])
            levels[level] = numbers[:size]
            click.echo(f"{level}: {len(levels[level]):,}, after {gathering.scanned:,} deals")
    write_catalogue(variant, levels)


if __name__ == "__main__":
    main()
