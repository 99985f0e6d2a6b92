"""The export file: its format, writing it and checking it. docs/formats.md describes it."""

import json
import reprlib
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import UTC, date, datetime
from typing import Annotated, Any, Literal, Self, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    TypeAdapter,
    ValidationError,
    model_validator,
)

from josephine.core.deal import deal_number
from josephine.core.errors import PositionError
from josephine.core.position import Position
from josephine.core.reading import decoded, parsed_json
from josephine.core.steps import MOST_STEPS, check_length, check_steps
from josephine.service.validation import first_fault
from josephine.store.games import now, stored_form
from josephine.store.saved_games import SavedGame
from josephine.store.settings import Settings

FORMAT, VERSION = "josephine-saves", 1
LARGEST_ARCHIVE = 100_000_000  # bytes

_SETTINGS = TypeAdapter(Settings)
_T = TypeVar("_T")


class ArchiveError(ValueError):
    def __init__(self, message: str, kind: Literal["large", "foreign", "newer", "bad"]) -> None:
        super().__init__(message)
        self.kind = kind


_EARLIEST, _LATEST = (datetime(year, 1, 1, tzinfo=UTC) for year in (1970, 9000))


def _moment(text: str) -> str:
    moment = datetime.fromisoformat(text)
    if moment.tzinfo is None or not _EARLIEST <= moment < _LATEST:
        raise ValueError("it must be a time with its zone, such as 2027-01-31T18:00:00+00:00")
    return moment.astimezone(UTC).isoformat(timespec="seconds")


_Count = Annotated[int, Field(ge=0, lt=2**53)]
_Moment = Annotated[str, AfterValidator(_moment)]


class _Game(BaseModel):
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

    @model_validator(mode="after")
    def _agrees_with_itself(self) -> Self:
        check_length(self.steps)
        if len(self.step_ms) != len(self.steps):
            raise ValueError("step_ms must have a time for each step")
        if max(self.cursor, *self.bookmarks, 0) > len(self.steps):
            raise ValueError("its cursor or a bookmark is past its last step")
        if len({value is None for value in (self.won_at, self.won_ms, self.won_moves)}) > 1:
            raise ValueError("won_at, won_ms and won_moves go together")
        return self


@dataclass(frozen=True, slots=True)
class Archive:
    games: list[SavedGame]
    settings: dict[str, object]


def write_archive(archive: Archive) -> tuple[str, list[str]]:
    """The text, and the ids of damaged games, which would make the whole file unreadable."""
    lines, damaged = [], []
    for game in archive.games:
        try:
            fields = {name: game[name] for name in _Game.model_fields}
            fields |= {name: bool(game[name]) for name in ("assisted", "practice")}
            fields["start"] = json.loads(game["start"])
            _replayed(_Game.model_validate(fields))
        except (ValueError, TypeError):
            damaged.append(game["id"])
        else:
            lines.append(json.dumps(fields, separators=(",", ":")))
    head = {"format": FORMAT, "version": VERSION, "saved_at": now(), "settings": archive.settings}
    games = ",\n".join(lines)
    return f'{json.dumps(head)[:-1]}, "games": [\n{games}\n]}}\n', damaged


def read_archive(content: bytes) -> Archive:
    """Every game is replayed, so that nothing is imported that could not be opened."""
    if len(content) > LARGEST_ARCHIVE:
        raise ArchiveError(f"it is over {LARGEST_ARCHIVE // 10**6} MB", "large")
    try:
        data = parsed_json(decoded(content))
    except PositionError as error:
        raise ArchiveError(
            str(error), "bad" if b"josephine" in content[:99] else "foreign"
        ) from error
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise ArchiveError("it was not made by josephine export", "foreign")
    version = data.get("version")
    if type(version) is int and version > VERSION:
        raise ArchiveError("it was made by a newer Josephine: update the game", "newer")
    if type(version) is not int or version < 1:
        raise ArchiveError(f"its version cannot be {reprlib.repr(version)}", "bad")
    if not isinstance(data.get("games"), list):
        raise ArchiveError("it has no list of games", "bad")
    # The quick checks come first, so that most refusals need not wait for a replay.
    settings = _settings_in(data.get("settings", {}))
    return Archive(_for_each(_replayed, _for_each(_Game.model_validate, data["games"])), settings)


def _settings_in(given: Any) -> dict[str, object]:
    try:
        settings = _SETTINGS.validate_json(json.dumps(given), strict=True, extra="forbid")
    except ValidationError as error:
        raise ArchiveError(f"settings: {first_fault(error)}", "bad") from error
    return {name: getattr(settings, name) for name in given}


def _for_each(check: Callable[[Any], _T], games: Iterable[object]) -> list[_T]:
    checked = []
    for number, game in enumerate(games, 1):
        try:
            checked.append(check(game))
        except ValueError as error:
            cause = first_fault(error) if isinstance(error, ValidationError) else error
            raise ArchiveError(f"game {number}: {cause}", "bad") from error
    return checked


def _replayed(game: _Game) -> SavedGame:
    start = Position.from_dict(game.start)
    check_steps(start, game.steps)
    return {**dict(game), "variant": start.variant, "start": stored_form(start)}
