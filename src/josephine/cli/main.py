"""`josephine`: serve the game and open it."""

import os
import threading
import webbrowser
from contextlib import closing
from pathlib import Path

import click
from platformdirs import user_data_path

from josephine.store.database import Database, StoreError
from josephine.web.app import create_app
from josephine.web.guard import is_loopback
from josephine.web.server import USUAL_PORT, address_of, listen, serve


@click.command(context_settings={"help_option_names": ["-h", "--help"]})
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
def main(no_browser: bool, port: int | None, host: str, data_dir: Path | None) -> None:
    """Play Josephine and the Forty Thieves family of solitaires in your browser."""
    if not is_loopback(host):
        raise click.BadParameter(
            f"{host} is not a loopback address, and the game is served to this computer only",
            param_hint="--host",
        )
    try:
        listener = listen(host, port)
    except OSError as error:
        place = f"port {port} of {host}" if port else host
        raise click.ClickException(f"cannot listen on {place}: {error.strerror}") from error

    def announce() -> None:
        address = address_of(listener)
        click.echo(f"Josephine is at {address}\nKeep this window open to play. Ctrl-C stops it.")
        if not no_browser:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()

    folder = data_dir or user_data_path("josephine", appauthor=False)
    # Unlike Path.expanduser, this leaves an unknown ~name as it is.
    folder = Path(os.path.expanduser(folder))  # noqa: PTH111
    try:
        with listener, closing(Database(folder)) as database:
            serve(create_app(database), listener, announce)
    except StoreError as error:
        raise click.ClickException(str(error)) from error
    click.echo("Stopped. Your game is saved.")
