"""`josephine` on its own: serve the game and open it."""

import os
import sys
import threading
import webbrowser
from contextlib import closing
from pathlib import Path

import click
from platformdirs import user_data_path

from josephine.store.database import Database, StoreError
from josephine.web.app import create_app
from josephine.web.guard import is_loopback
from josephine.web.server import address_of, listen, serve


def play(no_browser: bool, port: int | None, host: str, data_dir: Path | None) -> None:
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

    # A move must not queue behind the solver's thread, least of all while that compiles.
    sys.setswitchinterval(0.0005)
    folder = data_dir or user_data_path("josephine", appauthor=False)
    # Unlike Path.expanduser, this leaves an unknown ~name as it is.
    folder = Path(os.path.expanduser(folder))  # noqa: PTH111
    try:
        with listener, closing(Database(folder)) as database:
            serve(create_app(database), listener, announce)
    except StoreError as error:
        raise click.ClickException(str(error)) from error
    click.echo("Stopped. Your game is saved.")
