"""Exporting and importing for a program that is not the running game, such as a command."""

from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

from josephine.app.saves.exporting import Export, exporting
from josephine.app.saves.importing import CHECKED, checking_file
from josephine.app.saves.merging import Imported, merging
from josephine.formats.export.file import ExportFileError
from josephine.formats.export.reading import reading_export
from josephine.store.data_folder import AlreadyRunningError, lock_folder
from josephine.store.database import FILE_NAME, Database, StoreError
from josephine.store.recovery.opening import Trouble, copy_in_memory, open_saves
from josephine.store.saved_games import has_steps, listing_games
from josephine.work import Work, finish, part


class BackupError(StoreError):
    """No backup was made, since it would be empty or would replace a better one."""


@dataclass(frozen=True, slots=True)
class Backup:
    export: Export
    damage: str | None  # what is wrong with the saves, if some games or moves may be missing


def backing_up(folder: Path, replaced: Path | None) -> Work[Backup]:
    """Export the folder's saves without changing them. Raises StoreError.

    `replaced` is the file that the export is to overwrite, if there is one.
    """
    if not (folder / FILE_NAME).exists():
        raise BackupError(f"there are no saves in {folder}")
    database, is_damaged = copy_in_memory(folder)
    with closing(database):
        damage = _allow_damaged(database, replaced) if is_damaged else None
        export = yield from exporting(database)
        if replaced and replaced.is_file():
            _protect(replaced, folder, has_steps(database), export["damaged"])
    return Backup(export, damage)


def restoring(
    folder: Path, content: bytes | BinaryIO, report: Callable[[Trouble], None]
) -> Work[Imported]:
    """Import a file into the folder's saves. `report` is told if they were found damaged."""
    # The saves are opened only for a good file, so that a refusal creates none.
    file = yield from part(checking_file(content), 0, CHECKED)
    # A running game has already set damaged saves aside.
    with suppress(AlreadyRunningError), lock_folder(folder):
        database, trouble = open_saves(folder)
        database.close()
        if trouble and trouble.kind != "not_saving":
            report(trouble)
    with closing(Database(folder)) as database:
        return (yield from part(merging(database, file), CHECKED, 1))


def _allow_damaged(database: Database, replaced: Path | None) -> str:
    """Describe the damage. Refuse unless some game can be read, and goes to a new file."""
    fault = "damaged" if database.path.stat().st_size else "damaged: the file is empty (0 bytes)"
    damage = f"the saves in {database.path} are {fault}"
    if not finish(listing_games(database)):
        raise BackupError(
            f"nothing was exported: {damage}. No game can be read from them."
            " Restore a backup with josephine import."
        )
    if replaced:
        raise BackupError(
            f"{replaced} is left as it is: {damage}. Export what can be read to another name."
        )
    return damage


def _protect(backup: Path, folder: Path, is_played: bool, left_out: list[str]) -> None:
    """Refuse to replace a good backup with saves that were begun afresh or have a damaged game."""
    if is_played and not left_out:
        return
    try:
        with backup.open("rb") as content:
            games = finish(reading_export(content)).games
    except ExportFileError:
        return
    played = {game.summary.id for game in games if game.unpack().steps}
    if played and not is_played:
        cause = f"it holds games, and none has been played in {folder}"
    elif spoilt := sorted(played.intersection(left_out)):
        cause = f"it holds games that are damaged in {folder}: {', '.join(spoilt)}"
    else:
        return
    raise BackupError(
        f"{backup} is left as it is: {cause}. Import it to restore them, or export to another name."
    )
