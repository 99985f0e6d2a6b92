"""`josephine` and its commands. Each imports what is slow to load only when it runs."""

from pathlib import Path

import click
from click.core import ParameterSource

from josephine.hosts.cli.deal import deal
from josephine.hosts.cli.options import data_dir_option, data_folder, site_address
from josephine.hosts.cli.puzzle import puzzle
from josephine.hosts.cli.review import review
from josephine.hosts.cli.site import site as build_site
from josephine.hosts.cli.solve import solve
from josephine.hosts.cli.survey import survey
from josephine.hosts.cli.transfer import export_saves, import_saves
from josephine.hosts.cli.windows import enable_colours
from josephine.hosts.server import USUAL_PORT

_EXAMPLES = """\b
Examples:
  josephine                        play
  josephine --host 0.0.0.0         play on a phone in the home network
  josephine deal --winnable        print a deal that can be won
  josephine puzzle 12              print a puzzle
  josephine solve 7                can deal 7 be won, and how?
  josephine solve layout.txt       the same for a layout of your own
  josephine review LINK            where did a shared game go wrong?
  josephine survey --deals 1-100   how many of these can be won?
  josephine export saves.json      copy all games and settings to a file
  josephine site public            build the game as a static site
"""


@click.group(
    invoke_without_command=True,
    epilog=_EXAMPLES,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.option("--no-browser", is_flag=True, help="Print the address without opening it.")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    metavar="N",
    help=f"The port to use, 0 for any. By default {USUAL_PORT}, or a free one if that is taken.",
)
@click.option(
    "--host",
    default="127.0.0.1",
    metavar="H",
    help="The address to listen on. With 0.0.0.0, a link and a QR code let a phone join.",
)
@click.option(
    "--site",
    callback=site_address,
    metavar="URL",
    help="A Josephine site for shared links to lead to, so that a friend can open them.",
)
@data_dir_option
@click.version_option(package_name="josephine", prog_name="josephine")
@click.pass_context
def main(
    context: click.Context,
    no_browser: bool,
    port: int | None,
    host: str,
    site: str | None,
    data_dir: Path | None,
) -> None:
    """Play Josephine and the Forty Thieves family of solitaires in your browser.

    With no command, this serves the game and opens it.
    """
    enable_colours()
    if context.invoked_subcommand is None:
        from josephine.hosts.cli.play import play

        given = {"--port": port, "--site": site, "--data-dir": data_dir and data_dir.absolute()}
        kept = [str(word) for pair in given.items() if pair[1] for word in pair]
        play(no_browser, port, host, data_folder(data_dir), site, kept)
        return
    uses_saves = context.invoked_subcommand in ("export", "import")
    for name in context.params.keys() - ({"data_dir"} if uses_saves else set()):
        if context.get_parameter_source(name) is ParameterSource.COMMANDLINE:
            option = "--" + name.replace("_", "-")
            raise click.UsageError(
                f"{option} is for the game, not for {context.invoked_subcommand}"
            )


for command in (deal, puzzle, solve, review, survey, export_saves, import_saves, build_site):
    main.add_command(command)
