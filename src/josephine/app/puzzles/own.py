"""The columns that the player could have emptied and did not, made into puzzles."""

from contextlib import suppress
from dataclasses import replace
from datetime import date, datetime, time, timedelta, tzinfo

from josephine.deals.puzzles.puzzle import FEWEST_MOVES, Puzzle
from josephine.deals.puzzles.search import searching
from josephine.formats.saved_puzzle import MOST_OWN_MOVES, SavedPuzzle
from josephine.rules.automatic import safe_move
from josephine.rules.game import Game
from josephine.rules.moves import DRAW
from josephine.store.database import Database, StoreError
from josephine.store.games import DamagedGameError, GameStore
from josephine.store.puzzles import put_puzzles, unsearched_games
from josephine.work import Work, part

DAYS_OF_REST = 3  # between a game and its puzzle
_DAYS_REMEMBERED = 30
_GAMES_AT_A_TIME = 5
_BOARDS_A_DRAW = 300
_BEST_LENGTH = 4
_DRAWS_OF_GRACE = 3


def making_own_puzzles(database: Database, today: date, zone: tzinfo) -> Work[None]:
    """Search the latest games that have rested long enough. Each gives one puzzle at most."""
    games = GameStore(database)
    in_hand = games.latest()
    midnight = datetime.combine(today, time(), zone)
    since, until = (midnight - timedelta(days) for days in (_DAYS_REMEMBERED, DAYS_OF_REST - 1))
    waiting = unsearched_games(
        database, since, until, in_hand.id if in_hand else "", _GAMES_AT_A_TIME
    )
    for place, (game_id, played_at) in enumerate(waiting):
        done, then = place / len(waiting), (place + 1) / len(waiting)
        saved, puzzle = SavedPuzzle(id=game_id), None
        with suppress(DamagedGameError):
            game = yield from part(games.replaying(game_id), done, done)
            puzzle = yield from part(finding_missed_column(game), done, then)
        if puzzle:
            position, moves = puzzle.position.to_dict(), list(map(str, puzzle.solution))
            played = str(datetime.fromisoformat(played_at).astimezone(zone).date())
            saved = replace(saved, played=played, position=position, moves=moves)
        # On a full disk the numbered puzzles are still listed.
        with suppress(StoreError), database.transaction():
            put_puzzles(database, [saved])


def finding_missed_column(game: Game) -> Work[Puzzle | None]:
    """Return the best combination that a draw passed over. It reads only the cards in sight."""
    found = []
    steps = game.steps[: game.cursor or None]
    for index, (position, step) in enumerate(zip(game.positions, steps, strict=False)):
        if step[:1] != (DRAW,) or any(position.hidden) or _empties_one_soon(game, index):
            continue
        yield (done := index / len(steps))
        while safe := safe_move(position):
            position = position.play(safe)
        # Sorted, so that the puzzle keeps nothing of the order in which the cards would have come.
        puzzle = Puzzle(replace(position, stock=tuple(sorted(position.stock))), "column")
        line = (yield from part(searching(puzzle, limit=_BOARDS_A_DRAW), done, done)).line
        if line and FEWEST_MOVES <= len(line) <= MOST_OWN_MOVES:
            found.append(replace(puzzle, solution=line))
    return min(found, key=lambda each: abs(len(each.solution) - _BEST_LENGTH), default=None)


def _empties_one_soon(game: Game, index: int) -> bool:
    """Tell whether the player emptied a column within a few draws, and so only put it off."""
    draws = 0
    for at in range(index, len(game.steps)):
        draws += game.steps[at][:1] == (DRAW,)
        if draws > _DRAWS_OF_GRACE:
            break
        if not all(game.positions[at + 1].columns):
            return True
    return False
