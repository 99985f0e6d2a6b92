"""A puzzle as one short line of text: its goal, the cards in sight, and its solution.

The fields are the goal or its card, the foundations' heights as a digit each, the columns and the
waste with "/" between them, and the moves. In a pile, a card is a letter, by its place in `DECK`.
The stock is the cards that are left over, in that same order.
"""

from collections import Counter
from collections.abc import Iterable
from string import ascii_letters
from typing import cast, get_args

from josephine.deals.puzzles.puzzle import Goal, Puzzle
from josephine.rules.cards import DECK, KING, SUITS, Card, foundation_cards
from josephine.rules.moves import Move
from josephine.rules.position import Position
from josephine.rules.variants import DEFAULT_VARIANT

_LETTERS = dict(zip(DECK, ascii_letters, strict=True))
_CARDS = dict(zip(ascii_letters, DECK, strict=True))


def puzzle_line(puzzle: Puzzle) -> str:
    position = puzzle.position
    heights = "".join(f"{height:x}" for suit in position.foundations for height in suit)
    piles = "/".join(map(_spelled, (*position.columns, position.waste)))
    return " ".join([puzzle.card or puzzle.goal, heights, piles, *map(str, puzzle.solution)])


def read_puzzle(line: str, variant: str = DEFAULT_VARIANT) -> Puzzle:
    """Read a line that `puzzle_line` wrote. Nothing is checked."""
    aim, heights, spelled, *moves = line.split()
    decks = len(heights) // len(SUITS)
    foundations = tuple(
        tuple(int(digit, KING + 1) for digit in heights[start : start + decks])
        for start in range(0, len(heights), decks)
    )
    *columns, waste = (tuple(_CARDS[letter] for letter in pile) for pile in spelled.split("/"))
    stock = Counter(DECK * decks)
    for pile in (*columns, waste):
        stock.subtract(pile)
    for suit, suit_heights in zip(SUITS, foundations, strict=True):
        for height in suit_heights:
            stock.subtract(foundation_cards(suit, height))
    hidden = (0,) * len(columns)
    position = Position(variant, tuple(columns), (*stock.elements(),), waste, foundations, hidden)
    solution = tuple(map(Move.parse, moves))
    if aim in get_args(Goal):
        return Puzzle(position, cast(Goal, aim), None, solution)
    return Puzzle(position, "card", aim, solution)


def _spelled(cards: Iterable[Card]) -> str:
    return "".join(_LETTERS[card] for card in cards)
