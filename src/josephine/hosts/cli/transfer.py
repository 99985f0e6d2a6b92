"""`josephine export` and `josephine import`."""

import os
import secrets
from collections.abc import Callable, Mapping
from contextlib import closing, suppress
from pathlib import Path
from typing import TypeVar

import click

from josephine.hosts.cli.options import data_dir_option, data_folder, read_file
from josephine.hosts.cli.trouble import report_trouble
from josephine.store.data_folder import AlreadyRunningError, lock_folder
from josephine.store.database import FILE_NAME, Database, StoreError
from josephine.store.recovery.opening import copy_in_memory, open_saves
from josephine.work import Work, finish

_T = TypeVar("_T")
_NO_MEMORY = "there is not enough memory. Close other programs, and try again."


@click.command("export")
@click.argument("file", default="-")
@click.option("--force", is_flag=True, help="Replace FILE, unless the saves are damaged or empty.")
@data_dir_option
def export_saves(file: str, force: bool, data_dir: Path | None) -> None:
    """Write all games, statistics and settings as JSON.

    They go to FILE, or else to standard output.
    """
    from josephine.app.saves.exporting import exporting
    from josephine.store.saved_games import has_steps, listing_games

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
            count, is_played = len(finish(listing_games(database))), has_steps(database)
            if is_damaged:
                _refuse_or_warn(database.path, count, file if replaces else None)
            export = _run(exporting(database), "Exporting")
        text, damaged = export["text"], export["damaged"]
        if replaces and Path(file).is_file():
            _protect_backup(file, folder, is_played, damaged)
        _write_whole(file, text)
    except StoreError as error:
        raise click.ClickException(str(error)) from error
    except OSError as error:
        raise click.ClickException(f"cannot export to {file}: {error.strerror}") from error
    except MemoryError:
        raise click.ClickException(f"cannot export to {file}: {_NO_MEMORY}") from None
    click.echo(f"Games exported: {count - len(damaged):,}.", err=True)
    if damaged:
        click.echo(f"Damaged, and left out: {', '.join(damaged)}.", err=True)


def _refuse_or_warn(saves: Path, games_read: int, replaced: str | None) -> None:
    """Let what can be read of damaged saves be exported, but only to a new file."""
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


def _protect_backup(file: str, folder: Path, is_played: bool, left_out: list[str]) -> None:
    """Refuse to replace a good backup with saves that were begun afresh or have a damaged game."""
    from josephine.formats.export.file import ExportFileError
    from josephine.formats.export.reading import reading_export

    if is_played and not left_out:
        return
    try:
        with Path(file).open("rb") as content:
            games = finish(reading_export(content)).games
    except ExportFileError:
        return
    played = {game.summary.id for game in games if game.step_count}
    if played and not is_played:
        cause = f"it holds games, and none has been played in {folder}"
    elif spoilt := sorted(played.intersection(left_out)):
        cause = f"it holds games that are damaged in {folder}: {', '.join(spoilt)}"
    else:
        return
    raise click.ClickException(
        f"{file} is left as it is: {cause}. Import it to restore them, or export to another name."
    )


def _write_whole(file: str, text: str) -> None:
    """Write the file, so that a failure leaves an earlier one of that name as it was."""
    if file == "-":
        click.echo(text, nl=False)
        return
    partial = Path(f"{file}.{secrets.token_hex(4)}.part")
    try:
        with partial.open("w", encoding="utf-8") as written:
            written.write(text)
            # Else a power cut could leave an empty file under the backup's name.
            written.flush()
            os.fsync(written.fileno())
        partial.replace(file)
    finally:
        partial.unlink(missing_ok=True)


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
            f"Games corrected: {corrected:,}. Their cards or moves did not match the win,"
            " deal number or date that they claimed."
        )


def _import(file: str, folder: Path, refusal: str) -> Mapping[str, object]:
    from josephine.app.saves.importing import add_file, checking_file
    from josephine.formats.export.file import LARGEST_EXPORT, ExportFileError

    try:
        # The saves are opened only for a good file, so that a refusal makes none.
        if file != "-" and Path(file).is_file():
            with Path(file).open("rb") as content:
                checked = _run(checking_file(content), "Importing")
        else:
            checked = _run(checking_file(read_file(file, LARGEST_EXPORT)), "Importing")
        with closing(_opened(folder)) as database:
            return add_file(database, checked)
    except (ExportFileError, StoreError) as error:
        raise click.ClickException(f"{refusal}: {error}") from error
    except OSError as error:
        raise click.ClickException(f"cannot read the file {file}: {error.strerror}") from error


def _opened(folder: Path) -> Database:
    """Open the saves, setting damaged ones aside unless a running game has done so."""
    with suppress(AlreadyRunningError), lock_folder(folder):
        database, trouble = open_saves(folder)
        database.close()
        if trouble and trouble.kind != "not_saving":
            report_trouble(trouble)
    return Database(folder)


def _run(work: Work[_T], title: str) -> _T:
    """Finish the work, with a progress bar if standard error is a terminal."""
    from rich.console import Console
    from rich.progress import Progress

    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
        bar = progress.add_task(title, total=1)
        return finish(_watched(work, lambda done: progress.update(bar, completed=done)))


def _watched(work: Work[_T], after_slice: Callable[[float], None]) -> Work[_T]:
    with closing(work):
        while True:
            try:
                done = next(work)
            except StopIteration as end:
                result: _T = end.value
                return result
            after_slice(done)
            yield done
