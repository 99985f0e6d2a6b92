"""`josephine deal`: print a deal."""

import json

import click

import josephine
from josephine.cli.options import VARIANT, VARIANT_HELP, json_option
from josephine.core.deal import deal_number, random_deal_number
from josephine.core.rules import DEFAULT_VARIANT


@click.command()
@click.argument("number", required=False)
@click.option("--variant", type=VARIANT, default=DEFAULT_VARIANT, metavar="V", help=VARIANT_HELP)
@json_option
def deal(number: str | None, variant: str, as_json: bool) -> None:
    """Print a deal: the one with this NUMBER, or a random one."""
    from josephine.cli.display import console, position_text

    try:
        chosen = random_deal_number() if number is None else deal_number(number)
    except josephine.DealNumberError as error:
        raise click.BadParameter(str(error), param_hint="NUMBER") from error
    position = josephine.deal(chosen, variant)
    if as_json:
        click.echo(json.dumps({"deal": str(chosen), "position": position.to_dict()}))
    else:
        # On standard error, so that what is piped on is a position and nothing else.
        click.secho(f"Deal {chosen}", bold=True, err=True)
        console().print(position_text(position), soft_wrap=True)
