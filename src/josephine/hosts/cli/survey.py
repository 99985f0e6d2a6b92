"""`josephine survey`: solve a range of deals, and report how many can be won."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import Any

import click

from josephine.hosts.cli.options import VARIANT_HELP, DealRange, Seconds, json_option, load_solver
from josephine.rules.variants import DEFAULT_VARIANT, VARIANTS
from josephine.solver.support import can_solve
from josephine.survey.chart import ChartError, ChartPathError, check_drawable, draw
from josephine.survey.survey import FairGame, Finding, Tally, examine, play_fairly


@click.command()
@click.option("--deals", type=DealRange(), default="1-1000", help="The deals to solve [1-1000].")
@click.option(
    "--variant",
    "chosen",
    type=click.Choice([*VARIANTS, "all"], case_sensitive=False),
    multiple=True,
    default=[DEFAULT_VARIANT],
    metavar="V",
    help=f"{VARIANT_HELP} Repeat it for several, or say all.",
)
@click.option("--fair", is_flag=True, help="Follow the hints instead, with no undo.")
@click.option("--seconds", type=Seconds(), default=1.0, metavar="S", help="For each deal [1].")
@click.option("--jobs", type=click.IntRange(1, 1024), metavar="N", help="Cores to use [all].")
@click.option("--scheduler", metavar="ADDRESS", help="Run on this Dask cluster instead.")
@click.option(
    "--output",
    type=click.Path(dir_okay=False, path_type=Path),
    help="The JSON Lines file to add to and resume from [survey.jsonl or survey-fair.jsonl].",
)
@click.option(
    "--chart",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Draw the result in this .png, .svg or .pdf file.",
)
@json_option
def survey(
    deals: range,
    chosen: tuple[str, ...],
    fair: bool,
    seconds: float,
    jobs: int | None,
    scheduler: str | None,
    output: Path | None,
    chart: Path | None,
    as_json: bool,
) -> None:
    """Solve a range of deals, and report how many can be won.

    Ctrl-C stops it, and the same command carries on from there.
    """
    from josephine.hosts.cli import long_work, survey_table

    if jobs and scheduler:
        raise click.UsageError("--jobs is for this computer, and a cluster has its own workers")
    if chart:
        with _chart_errors():
            check_drawable(chart)
    playable = filter(can_solve, VARIANTS)
    variants = list(playable if "all" in chosen else dict.fromkeys(chosen))
    found: dict[str, dict[int, str]] = {variant: {} for variant in variants}

    def keep(finding: Finding | FairGame) -> None:
        number = int(finding.deal) if finding.deal.isdecimal() else 0
        if finding.variant in found and number in deals and finding.stands_at(seconds):
            found[finding.variant][number] = finding.verdict

    kind: type[Finding | FairGame] = FairGame if fair else Finding
    work: Callable[[tuple[str, int]], Any] = play_fairly if fair else partial(examine, seconds)
    output = output or Path("survey-fair.jsonl" if fair else "survey.jsonl")
    with long_work.journal(output, kind) as journal:

        def record(finding: Finding | FairGame) -> None:
            journal.add(finding)
            keep(finding)

        for finding in journal.earlier:
            keep(finding)
        done, total = sum(map(len, found.values())), len(deals) * len(variants)
        tasks = ((each, n) for each in variants for n in deals if n not in found[each])
        if done < total:
            if not scheduler:
                load_solver()
            long_work.run(work, tasks, record, done, total, jobs, scheduler)

    tallies = {variant: Tally.of(verdicts.values()) for variant, verdicts in found.items()}
    method = "following the hints" if fair else f"up to {seconds:g} s each"
    title, share = f"Deals {deals[0]} to {deals[-1]}, {method}", "won" if fair else "winnable"
    if as_json:
        for variant, tally in tallies.items():
            click.echo(json.dumps(_summary(variant, tally, deals, None if fair else seconds)))
    else:
        survey_table.show(title, share, tallies)
    if chart:
        with _chart_errors():
            draw(chart, title, share, tallies)


@contextmanager
def _chart_errors() -> Iterator[None]:
    try:
        yield
    except ChartPathError as error:
        raise click.BadParameter(str(error), param_hint="--chart") from error
    except ChartError as error:
        raise click.ClickException(str(error)) from error


def _summary(variant: str, tally: Tally, deals: range, seconds: float | None) -> dict[str, object]:
    low, high = tally.bounds
    scope = {"variant": variant, "first": str(deals[0]), "last": str(deals[-1]), "limit": seconds}
    return {**scope, "deals": tally.deals, **asdict(tally), "low": low, "high": high}
