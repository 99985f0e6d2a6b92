"""The cards in sight and the moves between two draws, in a form that is quick to search."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple, TypeAlias

from josephine.rules.cards import ACE, DECK, SUITS, rank_of, suit_of
from josephine.rules.moves import FOUNDATION, WASTE, Move, column_name
from josephine.rules.position import Position
from josephine.rules.variants import VARIANTS

# A card's code is one more than that of the card below it in its suit.
_SUIT_STRIDE = 16
CODES = {card: SUITS.index(suit_of(card)) * _SUIT_STRIDE + rank_of(card) for card in DECK}
CARDS = {code: card for card, code in CODES.items()}

# Equal for boards that differ only in the order of their columns.
Key: TypeAlias = tuple[bytes, ...]

_move = cache(Move)


class Board(NamedTuple):
    columns: tuple[bytes, ...]
    waste: bytes
    up: bytes  # by code, the copies on foundations; the code below an ace has one for each deck

    @property
    def key(self) -> Key:
        return (self.waste, *sorted(self.columns))

    def fits_foundation(self, code: int) -> bool:
        return self.up[code - 1] > self.up[code]


def board_of(position: Position) -> Board:
    """Return the board of a position with no face-down column card. The stock is left out."""
    if any(position.hidden):
        raise ValueError("a puzzle has no face-down card")
    up = b"".join(map(_copies_by_rank, position.foundations))
    waste, *columns = (
        bytes(map(CODES.__getitem__, p)) for p in (position.waste, *position.columns)
    )
    return Board(tuple(columns), waste, up)


class BoardRules:
    """A variant's rules, as tables by code. Get one from `board_rules`."""

    def __init__(self, variant: str) -> None:
        rules = VARIANTS[variant]
        self._decks, self._runs_move = rules.decks, rules.runs_move
        self._names = [column_name(index) for index in range(rules.columns)]
        self.takes = {
            CODES[onto]: tuple(CODES[card] for card in DECK if rules.builds(card, onto))
            for onto in DECK
        }
        # A card is safe once every copy of these is up.
        self._awaited = {
            code: {code - 1, *(self.takes[code] if rank_of(card) > ACE + 1 else ())}
            for card, code in CODES.items()
        }

    def moves(self, board: Board) -> Iterator[tuple[Move, Board]]:
        """Yield each move but the draw, with the board after it and the safe moves that follow.

        The board must have no safe move. Of the empty columns only the first is used, and
        never for a whole column.
        """
        columns, waste, up = board
        takes, names = self.takes, self._names
        places: dict[int, list[int]] = {}
        gaps: list[int] = []
        for index, column in enumerate(columns):
            if column:
                for code in takes[column[-1]]:
                    places.setdefault(code, []).append(index)
            elif not gaps:
                gaps.append(index)

        if waste:
            code = waste[-1]
            if up[code - 1] > up[code]:
                after = self.settled(list(columns), waste[:-1], _raised(up, code))
                yield _move(WASTE, FOUNDATION), after
            for target in places.get(code, []) + gaps:
                moved = list(columns)
                moved[target] += waste[-1:]
                yield (
                    _move(WASTE, names[target]),
                    self._uncovering(waste[:-1], moved, waste[:-1], up),
                )

        for source, column in enumerate(columns):
            if column and up[column[-1] - 1] > up[column[-1]]:
                moved = list(columns)
                moved[source] = column[:-1]
                after = self.settled(moved, waste, _raised(up, column[-1]))
                yield _move(names[source], FOUNDATION), after
            for cut in range(len(column) - 1, -1, -1):
                code = column[cut]
                for target in places.get(code, []) + (gaps if cut else []):
                    moved = list(columns)
                    moved[source] = column[:cut]
                    moved[target] += column[cut:]
                    move = _move(names[source], names[target], len(column) - cut)
                    yield move, self._uncovering(moved[source], moved, waste, up)
                if not self._runs_move or code not in takes[column[cut - 1]]:
                    break

    def _uncovering(self, left: bytes, columns: list[bytes], waste: bytes, up: bytes) -> Board:
        """Settle the board after a move between piles. Only `left`'s end can be newly safe."""
        if left and up[left[-1] - 1] == self._decks:
            return self.settled(columns, waste, up)
        return Board(tuple(columns), waste, up)

    def settled(self, piles: list[bytes], waste: bytes, up: bytes) -> Board:
        """Return the board once every safe card has gone up. This changes the list `piles`."""
        piles.append(waste)
        decks, is_moving = self._decks, True
        while is_moving:
            is_moving = False
            for index, pile in enumerate(piles):
                if (
                    pile
                    and up[pile[-1] - 1] == decks
                    and all(up[code] == decks for code in self._awaited[pile[-1]])
                ):
                    piles[index], up, is_moving = pile[:-1], _raised(up, pile[-1]), True
        return Board(tuple(piles[:-1]), piles[-1], up)

    def goes_all_up(self, board: Board) -> bool:
        """Tell whether sending cards up, in some order, clears the board."""
        if not _peels(board):
            return False
        pending, seen = [board], {board}
        while pending:
            columns, waste, up = pending.pop()
            piles = [*columns, waste]
            if not any(piles):
                return True
            for index, pile in enumerate(piles):
                if pile and up[pile[-1] - 1] > up[pile[-1]]:
                    rest = [*piles[:index], pile[:-1], *piles[index + 1 :]]
                    after = self.settled(rest[:-1], rest[-1], _raised(up, pile[-1]))
                    if after not in seen:
                        seen.add(after)
                        pending.append(after)
        return False


board_rules = cache(BoardRules)


@cache
def _copies_by_rank(heights: tuple[int, ...]) -> bytes:
    return bytes(sum(height >= rank for height in heights) for rank in range(_SUIT_STRIDE))


def _raised(up: bytes, code: int) -> bytes:
    return up[:code] + bytes((up[code] + 1,)) + up[code + 1 :]


def _peels(board: Board) -> bool:
    """Tell whether all would go up if twins never competed. Most boards fail this quick test."""
    up = board.up
    piles = [list(pile) for pile in (board.waste, *board.columns) if pile]
    freed: set[int] = set()
    is_moving = True
    while is_moving:
        is_moving = False
        for pile in piles:
            while pile and (pile[-1] in freed or up[pile[-1] - 1] > up[pile[-1]]):
                freed.add(pile.pop() + 1)
                is_moving = True
    return not any(piles)
