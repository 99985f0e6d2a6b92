"""The export file: its format, writing it and checking it. docs/formats.md describes it."""

import io
import json
import reprlib
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, date, datetime
from typing import Annotated, Any, BinaryIO, Literal, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    TypeAdapter,
    ValidationError,
    model_validator,
)

from josephine.app.saves.claims import borne_out
from josephine.app.saves.json_stream import BadItemError, pieces_of
from josephine.app.saves.packed_games import PackedGames
from josephine.app.saves.validation import first_fault
from josephine.formats.export.file import FORMAT, LARGEST_EXPORT, VERSION, ExportFileError
from josephine.formats.settings import Settings
from josephine.formats.steps import MOST_STEPS, check_length, check_steps
from josephine.rules.deal import deal_number
from josephine.rules.position import Position
from josephine.store.games import now, stored_form
from josephine.store.saved_games import SavedGame

_KEYS = ("format", "version", "settings", "games")
_SETTINGS = TypeAdapter(Settings)


_EARLIEST, _LATEST = (datetime(year, 1, 1, tzinfo=UTC) for year in (1970, 9000))


def _moment(text: str) -> str:
    moment = datetime.fromisoformat(text)
    if moment.tzinfo is None or not _EARLIEST <= moment < _LATEST:
        raise ValueError("it must be a time with its zone, such as 2027-01-31T18:00:00+00:00")
    return moment.astimezone(UTC).isoformat(timespec="seconds")


_Count = Annotated[int, Field(ge=0, lt=2**53)]
_Moment = Annotated[str, AfterValidator(_moment)]


class _Game(BaseModel):
    """A field with a default is an optional key, which is written only when it differs."""

    model_config = ConfigDict(strict=True, extra="forbid")

    id: str = Field(pattern="^[0-9a-f]{16}$")
    deal: Annotated[str, AfterValidator(lambda text: str(deal_number(text)))] | None
    level: Literal["easy", "medium", "hard"] | None
    daily: Annotated[str, AfterValidator(lambda text: str(date.fromisoformat(text)))] | None
    start: dict[str, Any]
    steps: list[str] = Field(max_length=MOST_STEPS, fail_fast=True)
    step_ms: list[_Count] = Field(max_length=MOST_STEPS, fail_fast=True)
    bookmarks: list[_Count] = Field(max_length=MOST_STEPS + 1, fail_fast=True)
    cursor: _Count
    elapsed_ms: _Count
    undos: _Count
    hints: _Count
    assisted: bool
    practice: bool
    created_at: _Moment
    started_at: _Moment | None
    won_at: _Moment | None
    won_ms: _Count | None
    won_moves: Annotated[int, Field(ge=1, le=MOST_STEPS)] | None
    watched_from: _Count | None = None
    best_score: int = Field(default=0, ge=0, le=156)

    @model_validator(mode="after")
    def _agrees_with_itself(self) -> Self:
        check_length(self.steps)
        if len(self.step_ms) != len(self.steps):
            raise ValueError("step_ms must have a time for each step")
        if max(self.cursor, *self.bookmarks, 0) > len(self.steps):
            raise ValueError("its cursor or a bookmark is past its last step")
        if (self.watched_from or 0) > len(self.steps):
            raise ValueError("watched_from is past its last step")
        if len({value is None for value in (self.won_at, self.won_ms, self.won_moves)}) > 1:
            raise ValueError("won_at, won_ms and won_moves go together")
        return self


@dataclass(frozen=True, slots=True)
class Archive:
    games: PackedGames
    settings: dict[str, object]
    corrected: frozenset[int] = frozenset()  # the indices of games that made a false claim


def write_archive(archive: Archive) -> tuple[str, list[str]]:
    """The text, and the ids of damaged games, which would make the whole file unreadable."""
    lines, damaged = [], []
    for game in archive.games:
        if _is_sound(game):
            lines.append(json.dumps(_written(game), separators=(",", ":")))
        else:
            damaged.append(str(game["id"]))
    head = {"format": FORMAT, "version": VERSION, "saved_at": now(), "settings": archive.settings}
    games = ",\n".join(lines)
    return f'{json.dumps(head)[:-1]}, "games": [\n{games}\n]}}\n', damaged


def read_archive(content: bytes | BinaryIO) -> Archive:
    """Every game is replayed, so that nothing is imported that could not be opened."""
    archive, corrected = skim_archive(content), set()
    for index, game in enumerate(archive.games):
        try:
            start = _replayed(game)
        except ValueError as error:
            raise ExportFileError(str(error), "bad", index + 1) from error
        true, was_false = borne_out(game, start)
        if true != game:
            archive.games[index] = true
        if was_false:
            corrected.add(index)
    return Archive(archive.games, archive.settings, frozenset(corrected))


def skim_archive(content: bytes | BinaryIO) -> Archive:
    """With the quick checks alone, so that most refusals need not wait for a replay."""
    file = io.BytesIO(content) if isinstance(content, bytes) else content
    if file.seek(0, io.SEEK_END) > LARGEST_EXPORT:
        raise ExportFileError(f"it is over {LARGEST_EXPORT // 10**6} MB", "large")
    file.seek(0)
    head: dict[str, Any] = {}
    games, fault = PackedGames(), None
    try:
        for key, value in pieces_of(file, "games"):
            if key in _KEYS:
                if key in head:
                    raise ValueError(f"{key} is given twice")
                head[key] = value
            elif key is None and fault is None:
                # It waits for the version, which may come last and explain it.
                try:
                    games.append(_stored(_Game.model_validate(value)))
                except ValueError as error:
                    cause = first_fault(error) if isinstance(error, ValidationError) else error
                    fault = ExportFileError(str(cause), "bad", len(games) + 1)
    except ValueError as error:
        if head.get("format") != FORMAT:
            raise ExportFileError(str(error), "foreign") from error
        place = len(games) + 1 if isinstance(error, BadItemError) and fault is None else None
        raise ExportFileError(str(error), "bad", place) from error
    _check_head(head)
    settings = _settings_in(head.get("settings", {}))
    if fault:
        raise fault
    return Archive(games, settings)


def mended(game: SavedGame, good_copy: SavedGame) -> SavedGame:
    """The game if it is sound. Else the copy, or only its values for those that make no sense."""
    patched = game
    with suppress(ValueError, TypeError):
        try:
            _Game.model_validate(_written(game))
        except ValidationError as error:
            names = {str(fault["loc"][0]) for fault in error.errors() if fault["loc"]}
            patched = game | {name: good_copy[name] for name in names}
    if patched["start"] == good_copy["start"]:
        patched = patched | {"variant": good_copy["variant"]}
    return patched if _is_sound(patched, good_copy) else good_copy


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


def _settings_in(given: Any) -> dict[str, object]:
    try:
        settings = _SETTINGS.validate_json(json.dumps(given), strict=True, extra="forbid")
    except ValidationError as error:
        raise ExportFileError(f"settings: {first_fault(error)}", "bad") from error
    return {name: getattr(settings, name) for name in given}


def _written(game: SavedGame) -> dict[str, Any]:
    fields: dict[str, Any] = {
        name: bool(game[name]) if field.annotation is bool else game[name]
        for name, field in _Game.model_fields.items()
        if game[name] != field.default
    }
    fields["start"] = json.loads(game["start"])
    if game["won_at"] and game["won_ms"] is None and game["won_moves"] is None:
        # Version 1 has no form for a win with no record. An import drops these figures again.
        fields |= {"won_ms": game["elapsed_ms"], "won_moves": len(game["steps"]) or 1}
    return fields


def _stored(game: _Game) -> SavedGame:
    start = Position.from_dict(game.start)
    stored = {"variant": start.variant, "start": stored_form(start)}
    return {**dict(game), **stored, "bookmarks": sorted(set(game.bookmarks))}


def _replayed(game: SavedGame) -> Position:
    """Returns its start."""
    start = Position.from_dict(json.loads(game["start"]))
    check_steps(start, game["steps"])
    return start


def _is_sound(game: SavedGame, good_copy: SavedGame | None = None) -> bool:
    """Steps that a good copy begins with need no replay."""
    is_proved = good_copy and (
        (game["start"], game["steps"])
        == (good_copy["start"], good_copy["steps"][: len(game["steps"])])
    )
    try:
        _Game.model_validate(_written(game))
        if not is_proved:
            _replayed(game)
    except (ValueError, TypeError):
        return False
    return True
