"""Options and steps that several commands share."""

import math
import re
from concurrent.futures import wait

import click

from josephine.core.deal import deal_number
from josephine.core.errors import DealNumberError
from josephine.core.rules import VARIANTS
from josephine.solver import loading

VARIANT = click.Choice(list(VARIANTS), case_sensitive=False)
VARIANT_HELP = f"One of {', '.join(VARIANTS)}."
MOST_DEALS = 10_000_000

json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON instead.")


class Seconds(click.ParamType[float]):
    name = "seconds"

    def convert(
        self, value: str, param: click.Parameter | None, ctx: click.Context | None
    ) -> float:
        try:
            seconds = float(value)
        except ValueError:
            seconds = math.nan
        if not 0 < seconds < math.inf:
            self.fail(f"{value} is not a number of seconds above 0", param, ctx)
        return seconds


class DealRange(click.ParamType[range]):
    name = "first-last"

    def convert(
        self, value: str, param: click.Parameter | None, ctx: click.Context | None
    ) -> range:
        ends = re.split(r"-|\N{EN DASH}|\.\.", value, maxsplit=1)
        try:
            first, last = deal_number(ends[0]), deal_number(ends[-1])
        except DealNumberError as error:
            self.fail(f"write a range like 1-1000: {error}", param, ctx)
        if first > last:
            self.fail(f"{value} runs backwards: write {last}-{first}", param, ctx)
        if last - first >= MOST_DEALS:
            self.fail(f"a range holds at most {MOST_DEALS:,} deals", param, ctx)
        return range(first, last + 1)


def load_solver() -> None:
    """Says what the wait is for, if there is one."""
    kernel = loading.warm_up()
    while not (kernel.done() or loading.compiling.is_set()):
        wait([kernel], 0.02)
    if not kernel.done():
        click.echo("Compiling the solver. This happens once, in about 20 seconds ...", err=True)
    try:
        loading.wait_for_kernel()
    except loading.SolverUnavailableError as error:
        raise click.ClickException(str(error)) from error
