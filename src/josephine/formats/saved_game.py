"""The one shape of a saved game. The store's columns and the export file's keys follow from it."""

from dataclasses import dataclass, fields, replace
from datetime import UTC, date, datetime
from typing import Annotated, Any, NamedTuple, TypeAlias

from josephine.formats.ideas import Mistake
from josephine.formats.schema import Limits, ShapeError, check
from josephine.formats.steps import MOST_STEPS, check_length
from josephine.rules.deal import deal_number
from josephine.rules.levels import Level
from josephine.rules.position import Position
from josephine.rules.score import full_score
from josephine.rules.variants import VARIANTS
from josephine.work import Work

ID_LENGTH = 16

_Count = Annotated[int, Limits(minimum=0, maximum=2**53 - 1)]
MinutesEast: TypeAlias = Annotated[int, Limits(minimum=-1439, maximum=1439)]
_EARLIEST, _LATEST = (datetime(year, 1, 1, tzinfo=UTC) for year in (1970, 9000))
_ITEMS_A_SLICE = 3000  # of each list


@dataclass(frozen=True, slots=True, kw_only=True)
class GameHeader:
    """The fields of a saved game that are read for every move."""

    id: Annotated[str, Limits(pattern=f"^[0-9a-f]{{{ID_LENGTH}}}$")]
    deal: str | None
    level: Level | None  # of a deal that was dealt as a winnable one
    daily: str | None  # the date whose daily deal it is
    elapsed_ms: _Count
    assisted: bool
    practice: bool  # it is no part of the statistics
    won_ms: _Count | None
    watched_from: _Count | None = None  # the coach played every step after this many


@dataclass(frozen=True, slots=True, kw_only=True)
class SavedGame(GameHeader):
    """A whole game. A field with a default is an optional key of the export file."""

    start: dict[str, Any]
    steps: list[str]
    step_ms: list[_Count]
    bookmarks: list[_Count]
    cursor: _Count
    undos: _Count
    hints: _Count
    created_at: str
    started_at: str | None
    won_at: str | None
    won_moves: Annotated[int, Limits(minimum=1, maximum=MOST_STEPS)] | None
    restarted: bool = False  # moves were made after a restart had zeroed the clock
    best_score: _Count = 0
    mistake: Mistake | None = None  # that lost it, by its latest review
    won_zone: MinutesEast | None = None  # of the player's clock, as they began or won a daily
    ended_at: str | None = None  # when a daily first came to an end other than the player's win


class GameSummary(NamedTuple):
    """What is needed of every game at once, to match the games of a file with those here."""

    id: str
    created_at: str
    practice: bool


FIELDS = tuple(field.name for field in fields(SavedGame))
FLAGS = tuple(field.name for field in fields(SavedGame) if field.type is bool)
LISTS = ("steps", "step_ms", "bookmarks")

_DEFAULTS = {field.name: field.default for field in fields(SavedGame)}


def game_as_json(game: SavedGame) -> dict[str, Any]:
    """Return the game as the export file holds it."""
    data = {name: value for name in FIELDS if (value := getattr(game, name)) != _DEFAULTS[name]}
    if game.won_at and game.won_ms is None and game.won_moves is None:
        # Version 1 has no form for a win with no record. An import drops these figures again.
        data |= {"won_ms": game.elapsed_ms, "won_moves": len(game.steps) or 1}
    return data


def checking_game(data: Any) -> Work[SavedGame]:
    """Return the game in that JSON, with its values in standard form. Its steps are not played.

    Raises ValueError, which is a ShapeError with a key if one field is at fault.
    """
    yield from _checking_types(data)
    game = SavedGame(**data)
    standard = {name: _standard_text(name, getattr(game, name)) for name in _TEXT_FORMS}
    # Earlier releases wrote the hard daily with no level.
    standard["level"] = game.level or ("hard" if game.daily else None)
    _check_agreement(game)
    start = Position.from_dict(game.start).to_dict()
    return replace(game, start=start, bookmarks=sorted(set(game.bookmarks)), **standard)


def _checking_types(data: Any) -> Work[None]:
    given = data if isinstance(data, dict) else {}
    lists = {name: given[name] for name in LISTS if isinstance(given.get(name), list)}
    longest = max(map(len, lists.values()), default=0)
    if longest <= _ITEMS_A_SLICE:
        check(SavedGame, data)
        return
    for first in range(0, longest, _ITEMS_A_SLICE):
        yield first / longest
        parts = {name: items[first : first + _ITEMS_A_SLICE] for name, items in lists.items()}
        try:
            check(SavedGame, data | parts)
        except ShapeError:
            check(SavedGame, data)  # for the fault's place in the whole list
            raise
    yield 1


def utc_time(text: str) -> str:
    moment = datetime.fromisoformat(text)
    if moment.tzinfo is None or not _EARLIEST <= moment < _LATEST:
        raise ValueError("it must be a time with its zone, such as 2027-01-31T18:00:00+00:00")
    return moment.astimezone(UTC).isoformat(timespec="seconds")


_TEXT_FORMS = {
    "deal": deal_number,
    "daily": date.fromisoformat,
    "created_at": utc_time,
    "started_at": utc_time,
    "won_at": utc_time,
    "ended_at": utc_time,
}


def _standard_text(name: str, text: str | None) -> Any:
    try:
        return None if text is None else str(_TEXT_FORMS[name](text))
    except ValueError as error:
        raise ShapeError(f"{name}: {str(error)[:200]}", name) from error


def _check_agreement(game: SavedGame) -> None:
    if game.best_score > (most := max(map(full_score, VARIANTS))):
        raise ShapeError(f"best_score: it must be at most {most}", "best_score")
    check_length(game.steps)
    if len(game.step_ms) != len(game.steps):
        raise ValueError("step_ms must have a time for each step")
    if max(game.cursor, max(game.bookmarks, default=0)) > len(game.steps):
        raise ValueError("its cursor or a bookmark is past its last step")
    if (game.watched_from or 0) > len(game.steps):
        raise ValueError("watched_from is past its last step")
    if len({value is None for value in (game.won_at, game.won_ms, game.won_moves)}) > 1:
        raise ValueError("won_at, won_ms and won_moves go together")
