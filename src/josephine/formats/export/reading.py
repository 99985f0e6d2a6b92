"""Reading an export file, and refusing it at its first fault."""

import io
import reprlib
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, BinaryIO, TypeAlias

from josephine.formats.export.file import FORMAT, VERSION, ExportFileError
from josephine.formats.export.json_stream import BadItemError, members_of
from josephine.formats.export.packed_game import PackedGame
from josephine.formats.saved_game import SavedGame, checking_game
from josephine.formats.saved_puzzle import SavedPuzzle, checked_puzzle
from josephine.formats.schema import ShapeError, check
from josephine.formats.settings import Settings, with_warnings_joined
from josephine.formats.steps import checking_steps
from josephine.rules.position import Position
from josephine.work import Work, part

# Returns the game to keep in a game's place, and whether something in it had to be corrected.
Corrector: TypeAlias = Callable[[SavedGame], tuple[SavedGame, bool]]

_LISTS = ("games", "puzzles")
_KEYS = ("format", "version", "settings", *_LISTS)


@dataclass(slots=True)
class ExportFile:
    games: list[PackedGame] = field(default_factory=list)
    puzzles: list[SavedPuzzle] = field(default_factory=list)
    settings: dict[str, object] = field(default_factory=dict)
    corrected: set[str] = field(default_factory=set)  # the ids of games


def reading_export(content: bytes | BinaryIO, correct: Corrector | None = None) -> Work[ExportFile]:
    """Return what the file holds, with every game replayed. Raises ExportFileError."""
    stream = io.BytesIO(content) if isinstance(content, bytes) else content
    size = _size_of(stream)
    file, done, last_key = ExportFile(), 0.0, ""
    head: dict[str, Any] = {}
    try:
        for key, value in (member or ("", None) for member in members_of(stream, _LISTS)):
            if key is not None:
                last_key = key or last_key
                _add_to_head(head, key, value)
            else:
                began, done = done, stream.tell() / size if size else 0
                yield from part(_adding_item(file, last_key, value, correct), began, done)
            yield done
    except ExportFileError:
        raise
    except ValueError as error:
        raise _refusal(error, head, file, last_key) from error
    _check_head(head)
    file.settings = _checked_settings(head.get("settings", {}))
    return file


def _size_of(stream: BinaryIO) -> int:
    """Return the number of bytes, or 0 for a pipe."""
    if not stream.seekable():
        return 0
    size = stream.seek(0, io.SEEK_END)
    stream.seek(0)
    return size


def _add_to_head(head: dict[str, Any], key: str, value: object) -> None:
    if key in head:
        raise ValueError(f"{key} is given twice")
    if key in _KEYS:
        head[key] = value
        _refuse_newer(head)


def _adding_item(file: ExportFile, key: str, data: object, correct: Corrector | None) -> Work[None]:
    """Check an item of the list under that key, and add it to `file`."""
    try:
        if key == "puzzles":
            file.puzzles.append(checked_puzzle(data))
            return
        game = yield from part(checking_game(data), 0, 0.1)
        yield from part(checking_steps(Position.from_dict(game.start), game.steps), 0.1, 1)
    except ValueError as error:
        raise BadItemError(str(error)) from error
    game, was_false = correct(game) if correct else (game, False)
    file.games.append(PackedGame(game))
    if was_false:
        file.corrected.add(game.id)


def _refusal(
    error: ValueError, head: dict[str, Any], file: ExportFile, key: str
) -> ExportFileError:
    """Word a fault that was met under that key of the file."""
    if head.get("format") != FORMAT:
        return ExportFileError(str(error), "foreign")
    if not isinstance(error, BadItemError):
        return ExportFileError(str(error), "bad")
    if key == "puzzles":
        return ExportFileError(f"puzzles: entry {len(file.puzzles) + 1}: {error}", "bad")
    return ExportFileError(str(error), "bad", len(file.games) + 1)


def _refuse_newer(head: dict[str, Any]) -> None:
    version = head.get("version")
    if head.get("format") == FORMAT and type(version) is int and version > VERSION:
        raise ExportFileError("it was made by a newer Josephine: update the game", "newer")


def _check_head(head: dict[str, Any]) -> None:
    if head.get("format") != FORMAT:
        raise ExportFileError("it was not made by josephine export", "foreign")
    if type(version := head.get("version")) is not int or version < 1:
        raise ExportFileError(f"its version cannot be {reprlib.repr(version)}", "bad")
    if not isinstance(head.get("games"), list):
        raise ExportFileError("it has no list of games", "bad")
    if not isinstance(head.get("puzzles", []), list):
        raise ExportFileError("puzzles: it must be a list", "bad")


def _checked_settings(given: Any) -> dict[str, object]:
    settings: dict[str, object] = with_warnings_joined(given) if isinstance(given, dict) else given
    try:
        check(Settings, settings)
    except ShapeError as error:
        raise ExportFileError(f"settings: {error}", "bad") from error
    return settings
