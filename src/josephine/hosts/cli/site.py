"""`josephine site`."""

from pathlib import Path

import click


@click.command()
@click.argument("folder", type=click.Path(path_type=Path))
def site(folder: Path) -> None:
    """Build the game as a static site, for any file host.

    FOLDER must be new, empty, or an earlier build. The first build needs the internet.
    """
    from josephine.hosts.browser.build import site_files
    from josephine.hosts.browser.errors import SiteError
    from josephine.hosts.browser.folder import earlier_paths, write_site
    from josephine.hosts.browser.page_files import page_files
    from josephine.hosts.browser.pyodide import pyodide_files
    from josephine.hosts.browser.python_files import python_files

    try:
        earlier_paths(folder)
        click.echo("Fetching Pyodide ...", err=True)
        runtime = pyodide_files()
        click.echo("Compiling the solver ...", err=True)
        files = site_files(page_files(), python_files(runtime, b"none"))
        write_site(folder, files)
    except SiteError as error:
        raise click.ClickException(str(error)) from error
    except OSError as error:
        raise click.ClickException(f"cannot use {error.filename}: {error.strerror}") from error
    size = sum(map(len, files.values())) / 1e6
    click.echo(f"The site is in {folder} ({size:.1f} MB). Copy it to an https host, or try it with")
    click.echo(f'  python -m http.server --bind localhost --directory "{folder}"')
