"""Why a try at a puzzle fails: what its fatal move spoiled, and what can no longer be done."""

from collections.abc import Iterator
from typing import Literal, TypeAlias, TypedDict

from josephine.deals.puzzles.board import CARDS, CODES, Board
from josephine.deals.puzzles.puzzle import Puzzle
from josephine.deals.puzzles.search import Moves
from josephine.rules.automatic import safe_move
from josephine.rules.cards import Card
from josephine.rules.moves import FOUNDATION, WASTE, Move
from josephine.rules.position import Position


class FatalMove(TypedDict):
    """What a solution does with the place or the card that the fatal move used up.

    - "holder": `card` went up, and could have held `other`.
    - "foundation": `card` went up, to the place that its twin, `other`, could have had.
    - "gap": `card` took the last empty column, where `other` could have gone.
    - "place": `card` went on `onto`, where `other`, from another place, could have gone.
    - "cover": `card` went on `onto`, which could have been played first.
    """

    kind: Literal["holder", "foundation", "gap", "place", "cover"]
    card: Card
    other: Card | None
    pile: str | None  # where `other` lay, which tells it from its twin
    onto: Card | None


class Obstacle(TypedDict):
    """What holds in every position that can still be reached.

    - "buried": the named card lies under `card`.
    - "waste": `card` is in the waste.
    - "goal": only that the goal is not met.
    """

    kind: Literal["buried", "waste", "goal"]
    card: Card | None


# A card that can be told from its twin: its name, and the pile and the index where it lay at first.
_Copy: TypeAlias = tuple[Card, str, int]


def mistake_in(before: Position, fatal: Move, solution: Moves) -> FatalMove | None:
    """Explain a fatal move by what a `solution` from the position before it does instead.

    Returns None if the solution shows no short reason.
    """
    moved, onto = next(_landings(before, (fatal,)))[1:]
    is_last_gap = before.columns.count(()) == 1 and onto is None

    def found(
        kind: Literal["holder", "foundation", "gap", "place", "cover"], other: _Copy | None = None
    ) -> FatalMove:
        name, pile = other[:2] if other else (None, None)
        return FatalMove(kind=kind, card=moved[0], other=name, pile=pile, onto=onto and onto[0])

    for move, other, holder in _landings(before, solution):
        goes_up = move.target == FOUNDATION
        if fatal.target == FOUNDATION:
            if holder == moved:
                return found("holder", other)
            if goes_up and other[0] == moved[0]:
                return None if other == moved else found("foundation", other)
        elif onto and other == onto:
            # Where runs move whole, a covered card can still change columns, so look further.
            if goes_up or not before.rules.runs_move:
                return found("cover")
        elif not goes_up and holder == onto and (onto or is_last_gap):
            return None if other == moved else found("place" if onto else "gap", other)
    return None


def obstacle_in(puzzle: Puzzle, boards: list[Board]) -> Obstacle:
    """Name what stays stuck in all the `boards` that a failed try can still reach."""
    piles = zip(*((board.waste, *board.columns) for board in boards), strict=True)
    waste, *columns = map(_untouched, piles)
    if puzzle.card:
        for pile in (waste, *columns):
            if CODES[puzzle.card] in pile[:-1]:
                return Obstacle(kind="buried", card=CARDS[pile[-1]])
    if puzzle.goal == "win" and waste:
        return Obstacle(kind="waste", card=CARDS[waste[-1]])
    return Obstacle(kind="goal", card=None)


def _untouched(states: tuple[bytes, ...]) -> bytes:
    """Return the cards that begin a pile in every one of its states."""
    common = min(states, key=len)
    for state in set(states):
        while not state.startswith(common):
            common = common[:-1]
    return common


def _landings(position: Position, line: Moves) -> Iterator[tuple[Move, _Copy, _Copy | None]]:
    """Yield each move, safe ones too, with the card that it lifts and any that it lands on."""
    piles = {
        name: [(card, name, index) for index, card in enumerate(position.face_up(name))]
        for name in (WASTE, *position.column_names())
    }
    for chosen in line:
        move: Move | None = chosen
        while move:
            lifted = piles[move.source][-move.count :]
            del piles[move.source][-move.count :]
            target = piles.get(move.target, [])
            yield move, lifted[0], target[-1] if target else None
            target += lifted
            position = position.play(move)
            move = safe_move(position)
