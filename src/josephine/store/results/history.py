"""The games that have been played, as the statistics and the list of games read them."""

from operator import itemgetter
from typing import Literal, NamedTuple, TypeAlias, TypedDict, cast

from josephine.rules.levels import Level
from josephine.rules.score import Standing, full_score
from josephine.store.copies import IS_SPARE_COPY
from josephine.store.database import Database
from josephine.store.results.scores import DEAL_SCORE, finding_results, save_missing_scores
from josephine.store.rows import IS_SECOND_TRY, is_usable
from josephine.work import Work, part

Selection: TypeAlias = Literal["all", "unfinished", "won"]

PAGE = 30

_OUTCOMES_A_SLICE = 100
_PAGE_OF_ROWS = "SELECT rowid FROM games WHERE rowid > ? ORDER BY rowid LIMIT ?"
_IS_CLEAN = "won_at IS NOT NULL AND NOT (undos OR hints OR assisted OR practice)"
# The statistics count numbered deals in which the player has moved.
COUNTS = "deal IS NOT NULL AND NOT practice AND started_at IS NOT NULL"
IN_GARDEN = f"(daily IS NOT NULL AND coalesce(won_at, ended_at) IS NOT NULL AND {COUNTS})"
_IS_FIRST_OF_DEAL = """NOT EXISTS (
    SELECT 1 FROM games other
    WHERE other.variant = games.variant AND other.deal = games.deal AND NOT other.practice
    AND (other.started_at, other.rowid) < (games.started_at, games.rowid)
)"""
_SELECTIONS = {
    "all": "1",
    "unfinished": "won_at IS NULL AND coalesce(standing, '') NOT IN ('lost', 'watched')",
    "won": "won_at IS NOT NULL",
}
_HAS_STEPS = "EXISTS (SELECT 1 FROM steps WHERE game = {}.id)"
# A layout with no moves is listed too, since no number leads back to it, unless another game of
# the same cards is listed already.
_IS_LISTED = f"""(started_at IS NOT NULL OR {_HAS_STEPS.format("games")} OR (
    deal IS NULL AND NOT EXISTS (
        SELECT 1 FROM games twin
        WHERE twin.variant = games.variant AND twin.deal IS NULL AND twin.start = games.start
        AND twin.lesson IS NULL
        AND (twin.rowid < games.rowid OR {_HAS_STEPS.format("twin")})
    )
))"""
# A game that stands at its start is listed with the moves that Redo would bring back.
_LAST_STEP = "(SELECT {} FROM steps WHERE game = id AND cursor = 0 ORDER BY number DESC LIMIT 1)"


class Outcome(NamedTuple):
    started_at: str
    dated_at: str  # when it was won, or else begun
    is_first_of_deal: bool  # no other game of these cards was begun before it
    won: bool
    clean: bool  # won with no undo, hint or help
    assisted: bool
    won_ms: int | None  # None also for a win whose moves are gone
    won_moves: int | None
    score: int
    id: str
    level: Level | None
    hints: int
    second_try: bool

    @property
    def may_set_record(self) -> bool:
        """Tell whether its time and moves are a fair record: the cards were not known."""
        return not (self.assisted or self.second_try)


class LevelGame(NamedTuple):
    id: str
    level: str
    won: bool


class PastGame(TypedDict):
    id: str
    variant: str
    deal: str | None
    level: Level | None
    daily: str | None
    started_at: str
    won_at: str | None
    moves: int  # 0, as is the time, for a win whose moves are gone
    elapsed_ms: int
    result: Standing | Literal["won", "clean", "assisted"]
    score: int
    begun: int  # 0 for a game that came in a link with all its moves
    practice: int
    spare_copy: int  # it was played two ways on two devices, and the other way counts
    in_garden: int  # a bloom or a bud rests on it, so it cannot be deleted
    recency: int


def reading_outcomes(database: Database, variant: str) -> Work[list[Outcome]]:
    """Read the variant's games that count, in the order of their `dated_at`."""
    [(last,)] = database.execute("SELECT coalesce(max(rowid), 0) FROM games")
    rows, first = [], 0
    while page := database.execute(_PAGE_OF_ROWS, first, _OUTCOMES_A_SLICE):
        if first:
            yield first / max(last, first)
        in_page = f"rowid BETWEEN {page[0][0]} AND {page[-1][0]}"
        save_missing_scores(database, in_page)
        rows += database.execute(
            "SELECT started_at, coalesce(won_at, started_at),"
            f" {_IS_FIRST_OF_DEAL}, won_at IS NOT NULL,"
            f" {_IS_CLEAN}, assisted, won_ms, won_moves,"
            f" CASE WHEN won_at IS NULL THEN {DEAL_SCORE} ELSE ? END, id,"
            f" level, hints + 0, {IS_SECOND_TRY}, recency + 0"
            f" FROM games NOT INDEXED WHERE {in_page}"
            f" AND variant = ? AND {COUNTS} AND {is_usable()}",
            *(full_score(variant), variant),
        )
        first = page[-1][0]
    rows.sort(key=itemgetter(1, -1))
    yield 1
    return [Outcome._make(row[:-1]) for row in rows]


def level_games(database: Database) -> list[LevelGame]:
    """Return the games that were dealt at a level, dailies aside, the latest first."""
    rows = database.execute(
        f"SELECT id, level, won_at IS NOT NULL FROM games"
        f" WHERE level IS NOT NULL AND daily IS NULL AND {COUNTS} AND {is_usable()}"
        " ORDER BY coalesce(won_at, started_at) DESC, recency DESC"
    )
    return [LevelGame(*row) for row in rows]


def finding_standing(database: Database, game_id: str) -> Work[Standing | Literal["won"]]:
    """Find how the game stands. An imported one is replayed when this is first asked."""
    query = "SELECT won_at, standing FROM games WHERE id = ?"
    # It may have been deleted between two slices of the caller's work.
    [(won_at, known)] = database.execute(query, game_id) or [(None, "lost")]
    if won_at:
        return "won"
    return known or (yield from finding_results(database, [game_id]))[game_id][0]


def has_played(database: Database) -> bool:
    query = "SELECT 1 FROM games WHERE started_at IS NOT NULL LIMIT 1"
    return bool(database.execute(query))


def past_games(
    database: Database, selection: Selection, before: int | None
) -> Work[list[PastGame]]:
    """Return a page of games, the last played first. The next is `before` its last recency."""
    listed: list[PastGame] = []
    while len(listed) < PAGE and (games := _page(database, selection, before)):
        unknown = [game["id"] for game in games if not game["result"]]
        found = yield from part(finding_results(database, unknown), len(listed) / PAGE, 1)
        for game in games:
            if game["id"] in found:
                game["result"], game["score"] = found[game["id"]]
            elif game["result"] in ("won", "clean", "assisted"):
                game["score"] = full_score(game["variant"])
        listed += [g for g in games if selection != "unfinished" or g["result"] == "unfinished"]
        before = games[-1]["recency"]
    return listed[:PAGE]


def _page(database: Database, selection: Selection, before: int | None) -> list[PastGame]:
    """Return a page as it is saved: a result is "" where it has yet to be computed."""
    rows = database.execute(
        f"SELECT id, variant, deal, level, daily,"
        " coalesce(started_at, created_at), won_at,"
        f" CASE WHEN won_at IS NULL THEN coalesce({_LAST_STEP.format('number')}, cursor)"
        " ELSE coalesce(won_moves, 0) END,"
        " CASE WHEN won_at IS NULL"
        f" THEN coalesce({_LAST_STEP.format('elapsed_ms + 0')}, elapsed_ms)"
        " ELSE coalesce(won_ms, 0) END,"
        f" CASE WHEN {_IS_CLEAN} THEN 'clean'"
        " WHEN won_at IS NOT NULL THEN CASE WHEN assisted THEN 'assisted' ELSE 'won' END"
        " WHEN standing IN ('unfinished', 'lost', 'watched') THEN standing ELSE '' END,"
        f" score, started_at IS NOT NULL, practice, {IS_SPARE_COPY}, {IN_GARDEN},"
        " recency FROM games"
        f" WHERE lesson IS NULL AND {is_usable()} AND {_IS_LISTED}"
        f" AND {_SELECTIONS[selection]} AND recency < coalesce(?, 1e18)"
        " ORDER BY recency DESC LIMIT ?",
        before,
        PAGE,
    )
    return [cast(PastGame, dict(zip(PastGame.__annotations__, row, strict=True))) for row in rows]
