"""`josephine` and its commands. Each imports what is slow to load only when it runs."""

from pathlib import Path

import click
from click.core import ParameterSource

from josephine.cli.deal import deal
from josephine.cli.solve import solve
from josephine.cli.survey import survey
from josephine.web import USUAL_PORT


@click.group(invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]})
@click.option("--no-browser", is_flag=True, help="Print the address without opening it.")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    metavar="N",
    help=f"The port to use, 0 for any. By default {USUAL_PORT}, or a free one if that is taken.",
)
@click.option("--host", default="127.0.0.1", metavar="H", help="A loopback address to listen on.")
@click.option(
    "--data-dir",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="D",
    help="The folder for saved games. By default, your user's data folder.",
)
@click.pass_context
def main(
    context: click.Context, no_browser: bool, port: int | None, host: str, data_dir: Path | None
) -> None:
    """Play Josephine and the Forty Thieves family of solitaires in your browser.

    With no command, this serves the game and opens it.
    """
    if context.invoked_subcommand is None:
        from josephine.cli.play import play

        play(no_browser, port, host, data_dir)
    for name in context.params if context.invoked_subcommand else ():
        if context.get_parameter_source(name) is ParameterSource.COMMANDLINE:
            option = "--" + name.replace("_", "-")
            raise click.UsageError(
                f"{option} is for the game, not for {context.invoked_subcommand}"
            )


for command in (deal, solve, survey):
    main.add_command(command)
