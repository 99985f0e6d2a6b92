"""`josephine export` and `josephine import`."""

import secrets
from contextlib import closing, suppress
from pathlib import Path

import click

from josephine.cli.options import data_dir_option, data_folder, read_file
from josephine.cli.trouble import report_trouble
from josephine.store.claim import AlreadyRunningError, claim
from josephine.store.database import FILE_NAME, Database, StoreError
from josephine.store.recovery import copy_in_memory, open_saves


@click.command("export")
@click.argument("file", default="-")
@click.option("--force", is_flag=True, help="Replace FILE if it exists.")
@data_dir_option
def export_saves(file: str, force: bool, data_dir: Path | None) -> None:
    """Write all games, statistics and settings as JSON.

    They go to FILE, or else to standard output.
    """
    from josephine.service.archive import write_archive
    from josephine.service.transfer import gather

    folder = data_folder(data_dir)
    try:
        if Path(file).name.startswith(FILE_NAME):
            raise click.ClickException(f"{file} is named like the saves themselves: choose another")
        if file != "-" and Path(file).exists() and not force:
            raise click.ClickException(f"{file} exists: choose another name, or add --force")
        if not (folder / FILE_NAME).exists():
            raise click.ClickException(f"there are no saves in {folder}")
        with closing(copy_in_memory(folder)) as database:
            archive = gather(database)
        text, damaged = write_archive(archive)
        _write_whole(file, text)
    except StoreError as error:
        raise click.ClickException(str(error)) from error
    except OSError as error:
        raise click.ClickException(f"cannot export to {file}: {error.strerror}") from error
    click.echo(f"Games exported: {len(archive.games) - len(damaged):,}.", err=True)
    if damaged:
        click.echo(f"Damaged, and left out: {', '.join(map(str, damaged))}.", err=True)


def _write_whole(file: str, text: str) -> None:
    """A write that fails leaves an earlier file of that name as it was."""
    if file == "-":
        click.echo(text, nl=False)
        return
    part = Path(f"{file}.{secrets.token_hex(4)}.part")
    try:
        part.write_text(text, encoding="utf-8")
        part.replace(file)
    finally:
        part.unlink(missing_ok=True)


@click.command("import")
@click.argument("file", metavar="FILE|-")
@data_dir_option
def import_saves(file: str, data_dir: Path | None) -> None:
    """Add an export's games and settings to the saves.

    Importing twice adds nothing, and a bad file changes nothing.
    """
    from josephine.service.archive import LARGEST_ARCHIVE, ArchiveError, read_archive
    from josephine.service.transfer import merge

    try:
        archive = read_archive(read_file(file, LARGEST_ARCHIVE))
        with closing(_opened(data_folder(data_dir))) as database:
            counts = merge(database, archive)
    except (ArchiveError, StoreError) as error:
        raise click.ClickException(f"nothing was imported from {file}: {error}") from error
    click.echo(
        "Games added: {added:,}. Updated: {updated:,}. Already here: {known:,}.".format_map(counts)
    )


def _opened(folder: Path) -> Database:
    """A backup is wanted most when the saves are damaged. A running game has seen to that."""
    with suppress(AlreadyRunningError), claim(folder):
        database, trouble = open_saves(folder)
        database.close()
        if trouble and trouble.kind != "not_saving":
            report_trouble(trouble)
    return Database(folder)
