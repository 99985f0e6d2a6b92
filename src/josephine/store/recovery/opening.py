"""Opening the saves, whatever state they are in. Nothing is ever deleted."""

import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from datetime import date
from itertools import count
from pathlib import Path
from typing import Literal

from josephine.store.database import (
    FILE_NAME,
    CannotWriteError,
    DamagedSavesError,
    Database,
    StoreError,
    connect,
    named_errors,
    version_of,
)
from josephine.store.recovery.log import is_log_damaged
from josephine.store.recovery.salvage import salvaged
from josephine.store.recovery.soundness import check_saves

_SUFFIXES = ("-wal", "-shm", "")  # of the files that make up a database


@dataclass(frozen=True, slots=True)
class Trouble:
    """What was wrong with the saves when they were opened, for the player to be told.

    A damaged file is "salvaged" if some games were carried over from it, and else "set_aside".
    """

    kind: Literal["set_aside", "salvaged", "log_set_aside", "not_saving"]
    path: str


def open_saves(folder: Path) -> tuple[Database, Trouble | None]:
    """Open the saves, setting damaged ones aside. Where nothing can be written, open a copy."""
    path = folder / FILE_NAME
    try:
        try:
            _check_size(path)
            if is_log_damaged(path):
                return _without_the_damaged_log(path)
            _check_file(path)
            return Database(folder), None
        except DamagedSavesError:
            trouble = _replace_with_salvage(path)
            return Database(folder), trouble
    except CannotWriteError:
        return copy_in_memory(folder)[0], Trouble("not_saving", str(folder))


def copy_in_memory(folder: Path) -> tuple[Database, bool]:
    """Copy what can be read of the saves into memory, and tell whether they are damaged."""
    path, memory = folder / FILE_NAME, connect(None)
    try:
        with _named_read_errors(path):
            try:
                _check_size(path)
                if is_damaged := is_log_damaged(path):
                    _copy_through_scratch(path, memory)
                elif path.exists():
                    _copy(path, memory)
                check_saves(memory, path)
            except DamagedSavesError:
                memory.close()
                memory, is_damaged = salvaged(path), True
    except StoreError:
        memory.close()
        raise
    return Database(folder, memory), is_damaged


def _without_the_damaged_log(path: Path) -> tuple[Database, Trouble]:
    """Open the saves with the log's commits up to the damage, and keep a copy of the log."""
    with closing(connect(None)) as memory, _named_read_errors(path):
        _copy_through_scratch(path, memory)
        check_saves(memory, path)
    kept = Path(f"{_free_name(path)}-wal")
    try:
        Path(f"{path}-wal").touch()  # the damage may be that it is gone
        shutil.copyfile(f"{path}-wal", kept)
    except OSError as error:
        raise CannotWriteError(f"cannot keep the damaged log: {error.strerror}") from error
    database = Database(path.parent)
    # Without this, the rest of the log would be reported again after a kill.
    database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    return database, Trouble("log_set_aside", str(kept))


def _replace_with_salvage(path: Path) -> Trouble:
    """Put what can be read in a new file, and only then rename the damaged ones."""
    new, aside = path.with_stem(f"{path.stem}.salvaged"), _free_name(path)
    try:
        new.unlink(missing_ok=True)
        with named_errors(path), closing(salvaged(path)) as saves, closing(connect(new)) as file:
            saves.backup(file)
            has_games = saves.execute("SELECT 1 FROM games").fetchone()
        for suffix in _SUFFIXES:
            if (damaged := Path(f"{path}{suffix}")).exists():
                damaged.rename(f"{aside}{suffix}")
        new.rename(path)
    except OSError as error:
        raise CannotWriteError(f"cannot set aside the saves in {path}: {error.strerror}") from error
    return Trouble("salvaged" if has_games else "set_aside", str(aside))


def _free_name(path: Path) -> Path:
    names = (path.with_stem(f"{path.stem}.damaged-{date.today()}-{n}") for n in count(1))
    return next(name for name in names if not any(Path(f"{name}{e}").exists() for e in _SUFFIXES))


def _copy(path: Path, memory: sqlite3.Connection) -> None:
    if not _size_of(f"{path}-wal"):
        _back_up(path, "mode=ro&immutable=1", memory)
        return
    try:
        _back_up(path, "mode=ro", memory)
    except CannotWriteError:
        # The last moves are in the log, and SQLite reads that only where it can index it.
        _copy_through_scratch(path, memory)


def _copy_through_scratch(path: Path, memory: sqlite3.Connection) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        for file in (path, Path(f"{path}-wal")):
            if file.exists():
                shutil.copyfile(file, Path(scratch, file.name))
        _back_up(Path(scratch, path.name), "mode=rwc", memory)


def _back_up(path: Path, options: str, target: sqlite3.Connection) -> None:
    with named_errors(path), closing(connect(path, options)) as source:
        # A backup waits for ever for a lock, and a read does not.
        version_of(source, path)
        source.backup(target)


@contextmanager
def _named_read_errors(path: Path) -> Iterator[None]:
    try:
        with named_errors(path):
            yield
    except OSError as error:
        raise StoreError(f"cannot read the saves in {path}: {error.strerror}") from error


def _size_of(path: Path | str) -> int | None:
    try:
        return Path(path).stat().st_size
    except OSError:
        return None


def _check_size(path: Path) -> None:
    """Refuse an emptied file, which SQLite would take for a new one, deleting its log."""
    if _size_of(path) == 0 or (_size_of(path) is None and _size_of(f"{path}-wal")):
        raise DamagedSavesError(f"{path} is empty")


def _check_file(path: Path) -> None:
    """Check the file without writing, so that a damaged or newer one stays as it is."""
    if _size_of(path):
        with named_errors(path), closing(connect(path, "mode=ro")) as connection:
            check_saves(connection, path)
