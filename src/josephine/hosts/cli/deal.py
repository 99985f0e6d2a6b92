"""`josephine deal`: print a deal."""

import json
import random

import click

import josephine
from josephine.deals.catalogue import catalogue
from josephine.hosts.cli.options import VARIANT, VARIANT_HELP, json_option
from josephine.rules.deal import deal_number, random_deal_number
from josephine.rules.variants import DEFAULT_VARIANT


@click.command()
@click.argument("number", required=False)
@click.option("--variant", type=VARIANT, default=DEFAULT_VARIANT, metavar="V", help=VARIANT_HELP)
@click.option("--winnable", is_flag=True, help="Pick one from the deals proved winnable.")
@json_option
def deal(number: str | None, variant: str, winnable: bool, as_json: bool) -> None:
    """Print a deal: the one with this NUMBER, or a random one."""
    from josephine.hosts.cli.display import console, position_text

    if winnable and number is not None:
        raise click.UsageError("--winnable picks the deal: give it no NUMBER, or use solve")
    try:
        chosen = _picked(variant, winnable) if number is None else deal_number(number)
    except josephine.DealNumberError as error:
        raise click.BadParameter(str(error), param_hint="NUMBER") from error
    position = josephine.deal(chosen, variant)
    if as_json:
        click.echo(json.dumps({"deal": str(chosen), "position": position.to_dict()}))
    else:
        # On standard error, so that what is piped on is a position and nothing else.
        click.secho(f"Deal {chosen}", bold=True, err=True)
        console().print(position_text(position), soft_wrap=True)


def _picked(variant: str, winnable: bool) -> int:
    if not winnable:
        return random_deal_number()
    if not (numbers := [number for level in catalogue(variant).values() for number in level]):
        raise click.ClickException(f"no deals of {variant} have been proved winnable yet")
    return random.choice(numbers)
