"""The kernel's moves, as moves that a player could make."""

from josephine.rules.cards import Card
from josephine.rules.moves import DRAW, FOUNDATION, REDEAL, WASTE, Move, column_name
from josephine.rules.position import Position
from josephine.solver.kernel.board import piles
from josephine.solver.search.codec import CODES, buried_depths
from josephine.work import Work

_CARDS = {code: card for card, code in CODES.items()}
_SINGLES_AT_ONCE = 16


def translating(start: Position, singles: list[int], merged_runs: bool) -> Work[list[Move]]:
    """Return the real moves that carry out the kernel's single moves."""
    translator = _MergedRuns(start) if merged_runs else _PlainColumns(start)
    for done, single in enumerate(singles, 1):
        if done % _SINGLES_AT_ONCE == 0:
            yield done / len(singles)
        kind, column, detail, count = piles.unpack(single)
        if kind == piles.DRAW:
            translator.play(DRAW)
        elif kind == piles.REDEAL:
            translator.play(REDEAL)
        elif kind == piles.WASTE_HOME:
            translator.play(Move(WASTE, FOUNDATION))
        else:
            translator.follow(kind, column, detail, count)
    return translator.moves


def joining_move(position: Position) -> Move | None:
    """Find a move of a whole column onto a parent. Where runs move, it can always be undone."""
    for source, depth in enumerate(buried_depths(position)):
        cards = position.columns[source]
        for target, column in enumerate(position.columns if cards and not depth else ()):
            if column and position.rules.builds(cards[0], column[-1]):
                return Move(column_name(source), column_name(target), len(cards))
    return None


class _Translator:
    """A position, and the real moves that have been played to reach it."""

    def __init__(self, start: Position) -> None:
        self.position = start
        self.moves: list[Move] = []

    def play(self, move: Move) -> None:
        self.position = self.position.play(move)
        self.moves.append(move)

    def shift(self, source: int, target: int, count: int) -> None:
        self.play(Move(column_name(source), column_name(target), count))

    def gaps(self) -> list[int]:
        return [index for index, column in enumerate(self.position.columns) if not column]


class _PlainColumns(_Translator):
    def follow(self, kind: int, column: int, target: int, count: int) -> None:
        if kind == piles.WASTE_DOWN:
            self.play(Move(WASTE, column_name(target)))
        elif kind == piles.COLUMN_HOME:
            self.play(Move(column_name(column), FOUNDATION))
        else:
            self._carry(column, target, count)

    def _carry(self, source: int, target: int, count: int) -> None:
        """Move a run, a card at a time if need be. Each gap doubles the run that can go."""
        if count == 1 or self.position.rules.runs_move:
            self.shift(source, target, count)
            return
        gaps = [gap for gap in self.gaps() if gap != target]
        parked = 1 if count <= len(gaps) + 1 else count // 2
        self._carry(source, gaps[0], parked)
        self._carry(source, target, count - parked)
        self._carry(gaps[0], target, parked)


class _MergedRuns(_Translator):
    """Adds the reversible moves that the kernel takes for granted, as they are needed."""

    def follow(self, kind: int, column: int, code: int, count: int) -> None:
        card = _CARDS[code]
        if kind == piles.WASTE_DOWN:
            self.play(Move(WASTE, column_name(self._place_for(card))))
        elif kind == piles.HEAD_DOWN:
            target = self._place_for(card)
            self.shift(column, target, self._cards_on(column, card) + 1)
        else:
            self._send_home(card, column if kind == piles.COLUMN_HOME else None)

    def _send_home(self, card: Card, pinned_in: int | None) -> None:
        def locate() -> int:
            return self._loose_copy(card) if pinned_in is None else pinned_in

        column = locate()
        if self._cards_on(column, card) and self._ending_in(card) is None and not self.gaps():
            self._join_a_run()
            column = locate()
        if over := self._cards_on(column, card):
            self.shift(column, self._place_for(self.position.columns[column][-over]), over)
        self.play(Move(column_name(column), FOUNDATION))

    def _loose_copy(self, card: Card) -> int:
        """Return the column of the card's least covered loose copy, the shorter one if two tie."""
        columns, depths = self.position.columns, buried_depths(self.position)
        return min(
            (
                index
                for index, depth in enumerate(depths)
                if card in columns[index][depth + 1 if depth else 0 :]
            ),
            key=lambda index: (self._cards_on(index, card), len(columns[index])),
        )

    def _cards_on(self, column: int, card: Card) -> int:
        return self.position.columns[column][::-1].index(card)

    def _ending_in(self, card: Card) -> int | None:
        columns = self.position.columns
        return next((index for index, cards in enumerate(columns) if cards[-1:] == (card,)), None)

    def _parent_of(self, card: Card) -> int | None:
        parent = _CARDS.get(CODES[card] + 1)
        return None if parent is None else self._ending_in(parent)

    def _place_for(self, card: Card) -> int:
        parent = self._parent_of(card)
        if parent is not None:
            return parent
        if not self.gaps():
            self._join_a_run()
        return self.gaps()[0]

    def _join_a_run(self) -> None:
        if move := joining_move(self.position):
            self.play(move)
