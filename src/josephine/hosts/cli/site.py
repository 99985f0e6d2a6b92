"""`josephine site`."""

import re
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import click


def _checked_address(_context: click.Context, _option: click.Parameter, address: str) -> str:
    if address and not re.fullmatch(r"https?://[^\s/?#]+(/[^\s?#]*)?", address):
        raise click.BadParameter("give the site's whole address, as https://example.org/game/")
    return address


@click.command()
@click.argument("folder", type=click.Path(path_type=Path))
@click.option(
    "--address",
    default="",
    callback=_checked_address,
    help="Where it will be published, as https://example.org/game/. Gives links their picture.",
)
def site(folder: Path, address: str) -> None:
    """Build the game as a static site, for any file host.

    FOLDER must be new, empty, or an earlier build. The first build needs the internet.
    """
    from josephine.hosts.browser.build import site_files
    from josephine.hosts.browser.errors import SiteError
    from josephine.hosts.browser.folder import earlier_paths, write_site
    from josephine.hosts.browser.page_files import page_files
    from josephine.hosts.browser.pyodide import pyodide_files
    from josephine.hosts.browser.python_files import python_files
    from josephine.solver.backends.wasm_build import KernelBuildError, build_kernel

    say = partial(click.echo, err=True)
    try:
        earlier_paths(folder)
        say("Getting Pyodide ...")
        runtime = pyodide_files()
        with TemporaryDirectory() as scratch:
            build_kernel(kernel := Path(scratch, "kernel.wasm"), say=say)
            python = python_files(runtime, kernel.read_bytes())
        files = site_files(page_files(), python, address)
        write_site(folder, files)
    except (SiteError, KernelBuildError) as error:
        raise click.ClickException(str(error)) from error
    except OSError as error:
        raise click.ClickException(f"cannot use {error.filename}: {error.strerror}") from error
    size = sum(map(len, files.values())) / 1e6
    click.echo(f"The site is in {folder} ({size:.1f} MB). Copy it to an https host, or try it with")
    click.echo(f'  python -m http.server --bind localhost --directory "{folder}"')
