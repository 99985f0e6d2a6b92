"""`josephine` on its own: serve the game and open it."""

import os
import shlex
import socket
import subprocess
import sys
import threading
import webbrowser
from contextlib import closing
from dataclasses import replace
from functools import partial
from pathlib import Path

import click

from josephine.app.app import App
from josephine.hosts.cli.trouble import report_trouble
from josephine.hosts.cli.windows import closing_console_as_ctrl_c, redirected
from josephine.hosts.server.addresses import home_addresses, local_address
from josephine.hosts.server.asgi import create_asgi
from josephine.hosts.server.backend import ServerBackend
from josephine.hosts.server.guard import is_loopback
from josephine.hosts.server.invitations import Invitations
from josephine.hosts.server.listening import listen, serve
from josephine.solver.backends.native import NO_NUMBA, has_numba
from josephine.store.data_folder import AlreadyRunningError, lock_folder, publish_address, token_of
from josephine.store.database import StoreError
from josephine.store.recovery.opening import open_saves

_START = Path(__file__).parents[4] / "start.py"
_KEPT_BY_THE_STORE = (
    "Your games are in {}\nThat folder belongs to the Microsoft Store's Python, and is deleted"
    " with it. Export your games before you uninstall or reset that Python."
)


def play(
    no_browser: bool, port: int | None, host: str, folder: Path, site: str | None, kept: list[str]
) -> None:
    """Serve the game until Ctrl-C. `kept` are the arguments to repeat in the advice for a phone."""
    invitations = Invitations(site, command=_command_for_a_phone(kept))
    try:
        with closing_console_as_ctrl_c(), lock_folder(folder), _listener(host, port) as listener:
            _serve(listener, redirected(folder) or folder, no_browser, invitations)
    except StoreError as error:
        raise click.ClickException(str(error)) from error
    except AlreadyRunningError as running:
        if running.address is None:
            raise click.ClickException(f"another Josephine is using {folder}") from None
        click.echo(f"Josephine is already running at {running.address}")
        if not is_loopback(host):
            click.echo("To serve it to a phone, stop that one first.")
        if site:
            click.echo("To change where its links lead, stop that one first.")
        if not no_browser:
            webbrowser.open(running.address)


def _command_for_a_phone(kept: list[str]) -> str:
    program = ["python", "start.py"] if _START.exists() else ["josephine"]
    join = subprocess.list2cmdline if os.name == "nt" else shlex.join
    return join([*program, "--host", "0.0.0.0", *kept])


def _listener(host: str, port: int | None) -> socket.socket:
    try:
        return listen(host, port)
    except (OSError, TypeError) as error:
        place = f"port {port} of {host}" if port else host
        cause = getattr(error, "strerror", None) or error
        raise click.ClickException(f"cannot listen on {place}: {cause}") from error


def _serve(
    listener: socket.socket, folder: Path, no_browser: bool, invitations: Invitations
) -> None:
    token = None if is_loopback(listener.getsockname()[0]) else token_of(folder)
    address = local_address(listener, token)
    publish_address(folder, address)
    if token:
        invitations = replace(invitations, addresses=partial(home_addresses, listener, token))
    database, trouble = open_saves(folder)

    def announce() -> None:
        click.echo(f"Josephine is at {address}\nKeep this window open to play. Ctrl-C stops it.")
        if token:
            _invite(home_addresses(listener, token))
        if redirected(folder):
            click.secho(_KEPT_BY_THE_STORE.format(folder), fg="yellow", err=True)
        if not has_numba():
            click.secho(f"There are no hints and no coach: {NO_NUMBA}", fg="yellow", err=True)
        if trouble:
            report_trouble(trouble)
        if not no_browser:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()

    # A move must not queue behind the solver's thread, least of all while that compiles.
    sys.setswitchinterval(0.0005)
    with closing(database):
        app = App(database, ServerBackend(), trouble)
        serve(create_asgi(app, token, invitations), listener, announce)
    is_saved = trouble is None or trouble.kind != "not_saving"
    click.echo("Stopped. Your game is saved." if is_saved else "Stopped.")


def _invite(addresses: list[str]) -> None:
    if not addresses:
        click.echo("This computer is on no network, so no phone can reach it.")
        return
    click.echo(f"\nOn a phone in the same network, scan this or open {addresses[0]}\n")
    click.echo(qr_code(addresses[0]))
    for other in addresses[1:]:
        click.echo(f"If that does not open, try {other}")
    click.echo("Anyone who has the link can play your games.")


def qr_code(text: str) -> str:
    """Draw the code black on white in any terminal, since some cameras read it no other way."""
    import segno

    rows = [list(row) for row in segno.make_qr(text, error="l").matrix_iter(border=3)]
    if "utf" in (sys.stdout.encoding or "").lower():
        pairs = zip(rows[::2], [*rows[1::2], [0] * len(rows)], strict=False)
        lines = ["".join(" ▄▀█"[2 * a + b] for a, b in zip(*p, strict=True)) for p in pairs]
    else:
        lines = ["".join("##" if dark else "  " for dark in row) for row in rows]
    return "\n".join(click.style(line, fg="black", bg="bright_white") for line in lines)
