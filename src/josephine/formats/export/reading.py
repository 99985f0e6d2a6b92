"""Reading an export file, with every check but the replay of its games."""

import io
import reprlib
from dataclasses import dataclass
from typing import Any, BinaryIO

from josephine.formats.export.file import FORMAT, LARGEST_EXPORT, VERSION, ExportFileError
from josephine.formats.export.json_stream import BadItemError, members_of
from josephine.formats.export.packed_game import PackedGame, packing
from josephine.formats.saved_game import checking_game
from josephine.formats.saved_puzzle import MOST_PUZZLES, SavedPuzzle, checked_puzzle
from josephine.formats.schema import ShapeError, check
from josephine.formats.settings import Settings, with_warnings_joined
from josephine.work import Work, part

_KEYS = ("format", "version", "settings", "puzzles", "games")


@dataclass(frozen=True, slots=True)
class ExportFile:
    games: list[PackedGame]
    settings: dict[str, object]
    puzzles: list[SavedPuzzle]


def reading_export(content: bytes | BinaryIO) -> Work[ExportFile]:
    """Return the file's games and settings. Raises ExportFileError."""
    file = io.BytesIO(content) if isinstance(content, bytes) else content
    if (size := file.seek(0, io.SEEK_END)) > LARGEST_EXPORT:
        raise ExportFileError(f"it is over {LARGEST_EXPORT // 10**6} MB", "large")
    file.seek(0)
    head: dict[str, Any] = {}
    games: list[PackedGame] = []
    fault = None
    try:
        for member in members_of(file, "games"):
            yield (done := file.tell() / (size or 1))
            key, value = member or ("", None)
            if key in _KEYS:
                if key in head:
                    raise ValueError(f"{key} is given twice")
                head[key] = value
            elif key is None and fault is None:
                # A fault waits for the version, which may come last and explain it.
                try:
                    game = yield from part(checking_game(value), done, done)
                    games.append((yield from part(packing(game), done, done)))
                except ValueError as error:
                    fault = ExportFileError(str(error), "bad", len(games) + 1)
    except ValueError as error:
        if head.get("format") != FORMAT:
            raise ExportFileError(str(error), "foreign") from error
        place = len(games) + 1 if isinstance(error, BadItemError) and fault is None else None
        raise ExportFileError(str(error), "bad", place) from error
    _check_head(head)
    if fault:
        raise fault
    puzzles = yield from part(_checking_puzzles(head.get("puzzles", [])), 1, 1)
    return ExportFile(games, head.get("settings", {}), puzzles)


def _checking_puzzles(given: object) -> Work[list[SavedPuzzle]]:
    if not isinstance(given, list) or len(given) > MOST_PUZZLES:
        raise ExportFileError(f"puzzles: it must be a list of up to {MOST_PUZZLES:,}", "bad")
    puzzles = []
    for number, data in enumerate(given, 1):
        try:
            puzzles.append(checked_puzzle(data))
        except ValueError as error:
            raise ExportFileError(f"puzzles: entry {number}: {error}", "bad") from error
        yield number / len(given)
    return puzzles


def _check_head(head: dict[str, Any]) -> None:
    if head.get("format") != FORMAT:
        raise ExportFileError("it was not made by josephine export", "foreign")
    version = head.get("version")
    if type(version) is int and version > VERSION:
        raise ExportFileError("it was made by a newer Josephine: update the game", "newer")
    if type(version) is not int or version < 1:
        raise ExportFileError(f"its version cannot be {reprlib.repr(version)}", "bad")
    if not isinstance(head.get("games"), list):
        raise ExportFileError("it has no list of games", "bad")
    if isinstance(head.get("settings"), dict):
        head["settings"] = with_warnings_joined(head["settings"])
    try:
        check(Settings, head.get("settings", {}))
    except ShapeError as error:
        raise ExportFileError(f"settings: {error}", "bad") from error
