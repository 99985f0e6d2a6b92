"""`josephine export` and `josephine import`."""

import os
import secrets
from collections.abc import Iterable, Mapping
from contextlib import closing, suppress
from pathlib import Path

import click

from josephine.hosts.cli.options import data_dir_option, data_folder, read_file
from josephine.hosts.cli.trouble import report_trouble
from josephine.store.data_folder import AlreadyRunningError, lock_folder
from josephine.store.database import FILE_NAME, Database, StoreError
from josephine.store.recovery.opening import copy_in_memory, open_saves
from josephine.store.saved_games import SavedGame

_NO_MEMORY = "there is not enough memory. Close other programs, and try again."


@click.command("export")
@click.argument("file", default="-")
@click.option("--force", is_flag=True, help="Replace FILE, unless the saves are damaged or empty.")
@data_dir_option
def export_saves(file: str, force: bool, data_dir: Path | None) -> None:
    """Write all games, statistics and settings as JSON.

    They go to FILE, or else to standard output.
    """
    from josephine.app.saves.archive import write_archive
    from josephine.app.saves.transfer import gather

    folder = data_folder(data_dir)
    try:
        if Path(file).name.startswith(FILE_NAME):
            raise click.ClickException(f"{file} is named like the saves themselves: choose another")
        replaces = file != "-" and Path(file).exists()
        if replaces and not force:
            raise click.ClickException(f"{file} exists: choose another name, or add --force")
        if not (folder / FILE_NAME).exists():
            raise click.ClickException(f"there are no saves in {folder}")
        database, is_damaged = copy_in_memory(folder)
        with closing(database):
            archive = gather(database)
        if is_damaged:
            _refuse_or_warn(database.path, len(archive.games), file if replaces else None)
        text, damaged = write_archive(archive)
        if replaces and Path(file).is_file():
            _spare_a_better_backup(file, folder, archive.games, damaged)
        _write_whole(file, text)
    except StoreError as error:
        raise click.ClickException(str(error)) from error
    except OSError as error:
        raise click.ClickException(f"cannot export to {file}: {error.strerror}") from error
    except MemoryError:
        raise click.ClickException(f"cannot export to {file}: {_NO_MEMORY}") from None
    click.echo(f"Games exported: {len(archive.games) - len(damaged):,}.", err=True)
    if damaged:
        click.echo(f"Damaged, and left out: {', '.join(damaged)}.", err=True)


def _refuse_or_warn(saves: Path, games_read: int, replaced: str | None) -> None:
    """Of damaged saves, what can be read is exported, but only to a new file."""
    fault = "damaged" if saves.stat().st_size else "damaged: the file is empty (0 bytes)"
    cause = f"the saves in {saves} are {fault}"
    if not games_read:
        raise click.ClickException(
            f"nothing was exported: {cause}. No game can be read from them."
            " Restore a backup with josephine import."
        )
    if replaced:
        raise click.ClickException(
            f"{replaced} is left as it is: {cause}. Export what can be read to another name."
        )
    click.secho(f"Some games or moves may be missing: {cause}.", fg="yellow", err=True)


def _spare_a_better_backup(
    file: str, folder: Path, games: Iterable[SavedGame], left_out: list[str]
) -> None:
    """Saves that were begun afresh, or that have a damaged game, must not replace good ones."""
    from josephine.app.saves.archive import skim_archive
    from josephine.formats.export.file import ExportFileError

    is_unplayed = not any(game["steps"] for game in games)
    if not (is_unplayed or left_out):
        return
    try:
        with Path(file).open("rb") as content:
            played = {game["id"] for game in skim_archive(content).games if game["steps"]}
    except ExportFileError:
        return
    if played and is_unplayed:
        cause = f"it holds games, and none has been played in {folder}"
    elif spoilt := sorted(played.intersection(left_out)):
        cause = f"it holds games that are damaged in {folder}: {', '.join(spoilt)}"
    else:
        return
    raise click.ClickException(
        f"{file} is left as it is: {cause}. Import it to restore them, or export to another name."
    )


def _write_whole(file: str, text: str) -> None:
    """A write that fails leaves an earlier file of that name as it was."""
    if file == "-":
        click.echo(text, nl=False)
        return
    part = Path(f"{file}.{secrets.token_hex(4)}.part")
    try:
        with part.open("w", encoding="utf-8") as written:
            written.write(text)
            # Else a power cut could leave an empty file under the backup's name.
            written.flush()
            os.fsync(written.fileno())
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
    refusal = f"nothing was imported from {file}"
    try:
        counts = _import(file, data_folder(data_dir), refusal)
    except MemoryError:
        counts = None
    # Only now is the memory free again that the traceback held.
    if counts is None:
        raise click.ClickException(f"{refusal}: {_NO_MEMORY}")
    click.echo(
        "Games added: {added:,}. Updated: {updated:,}. Already here: {known:,}.".format_map(counts)
    )
    if corrected := counts.get("corrected"):
        click.echo(
            f"Games corrected: {corrected:,}. Their cards or moves did not bear out the win,"
            " deal number or date that they claimed."
        )


def _import(file: str, folder: Path, refusal: str) -> Mapping[str, object]:
    from josephine.app.saves.archive import read_archive
    from josephine.app.saves.transfer import merge
    from josephine.formats.export.file import LARGEST_EXPORT, ExportFileError

    try:
        if file != "-" and Path(file).is_file():
            with Path(file).open("rb") as content:
                archive = read_archive(content)
        else:
            archive = read_archive(read_file(file, LARGEST_EXPORT))
        with closing(_opened(folder)) as database:
            return merge(database, archive)
    except (ExportFileError, StoreError) as error:
        raise click.ClickException(f"{refusal}: {error}") from error
    except OSError as error:
        raise click.ClickException(f"cannot read the file {file}: {error.strerror}") from error


def _opened(folder: Path) -> Database:
    """A backup is wanted most when the saves are damaged. A running game has seen to that."""
    with suppress(AlreadyRunningError), lock_folder(folder):
        database, trouble = open_saves(folder)
        database.close()
        if trouble and trouble.kind != "not_saving":
            report_trouble(trouble)
    return Database(folder)
