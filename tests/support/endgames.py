"""Makes small random endings, and decides them by a plain search that uses only the rules."""

import random
from functools import reduce

from josephine import Position
from josephine.rules.cards import KING, SUITS, make_card, rank_of
from josephine.rules.variants import VARIANTS


def small_position(variant: str, chance: random.Random, most_suits: int = 3) -> Position:
    """Make an ending that is played on a few columns, so that room is as scarce as in a real game.

    Each other column holds one card that cannot go up until the bottom of the waste is reached.
    A redeal would bring that out first, so where one is left it mostly lies under a column instead.
    """
    rules = VARIANTS[variant]
    open_columns = chance.randint(2, 4)
    *suits, plug_suit = chance.sample(SUITS, chance.randint(2, most_suits + 1))
    heights = {suit: [KING] * rules.decks for suit in SUITS}

    plugs, waste = [], []
    for number in range(rules.columns - open_columns):
        height = heights[plug_suit][number % rules.decks]
        plugs.append([make_card(height, plug_suit)])
        waste.append(make_card(height - 1, plug_suit))
        heights[plug_suit][number % rules.decks] -= 2

    redeals = {"redeals": int(chance.random() < 0.85)} if rules.redeals else {}
    under_column: list[str] = []
    if redeals.get("redeals") and chance.random() < 0.9:
        under_column, waste = waste, []

    foundations = [(suit, deck) for suit in suits for deck in range(rules.decks)]
    lags = [chance.random() + 0.2 for _ in foundations]
    cards = []
    for suit, deck in chance.choices(foundations, lags, k=4 * open_columns + chance.randint(2, 12)):
        if heights[suit][deck]:
            cards.append(make_card(heights[suit][deck], suit))
            heights[suit][deck] -= 1
    disorder = chance.choice([1, 2, 4, 8])  # if exactly sorted, each card would cover a lower one
    cards.sort(key=lambda card: rank_of(card) + chance.gauss(0, disorder))

    columns, stock = [[] for _ in range(open_columns)], []
    columns[0] += under_column
    in_waste, in_stock = chance.uniform(0, 0.6), chance.uniform(0, 0.4)
    for card in cards:
        lot = chance.random()
        pile = waste if lot < in_waste else stock if lot < in_waste + in_stock else None
        (chance.choice(columns) if pile is None else pile).append(card)
    columns += plugs
    chance.shuffle(columns)
    hidden = [
        chance.randint(0, min(rules.face_down, len(cards) - 1)) if len(cards) > 1 else 0
        for cards in columns
    ]
    piles = {"columns": columns, "stock": stock[::-1], "waste": waste, "hidden": hidden}
    return Position.from_dict({"variant": variant, "foundations": heights, **piles, **redeals})


def built_on(position: Position, chance: random.Random) -> Position:
    """Play a few random moves, none of them to a foundation, and return the position."""
    for _ in range(chance.randint(0, 15)):
        if moves := [move for move in position.legal_moves() if move.target != "f"]:
            position = position.play(chance.choice(moves))
    return position


def plainly_winnable(start: Position, most_positions: int) -> bool | None:
    """Tell whether the position can be won, by trying every legal move with no pruning.

    Returns None if that takes more than `most_positions` different positions.
    """
    seen, position, untried = set(), start, []
    while not position.is_won:
        # No rule tells one column from another.
        key = (*sorted(position.columns), position.stock, position.waste, position.redeals)
        if key not in seen:
            seen.add(key)
            moves = sorted(position.legal_moves(), key=_promise)
            untried += [(position, move) for move in moves]
        if not untried:
            return False
        if len(seen) > most_positions:
            return None
        position = Position.play(*untried.pop())
    return True


def _promise(move) -> tuple[bool, bool]:
    return move.target == "f", move.source in "sw"


def wins(position: Position, moves) -> bool:
    return reduce(Position.play, moves, position).is_won
