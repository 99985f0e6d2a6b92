"""Positions for tests, and the reference files where they exist."""

import json
from collections import Counter
from pathlib import Path
from typing import Any

import pytest

from josephine import Position
from josephine.rules.cards import DECK, foundation_cards, rank_of
from josephine.rules.variants import VARIANTS

REFERENCE = Path(__file__).resolve().parents[3] / "shared" / "reference"

# Only one two of spades can go up now. The waste's wins; column 7's leaves no move.
TWO_TRAP = Position.from_text(
    """
    foundations: JC JC JD JD JH JH AS
    1: QH KH
    2: QH KH
    3: QD KD
    4: QD KD
    5: QC KC
    6: QC KC
    7: KS 2S
    8: KS
    waste: QS QS JS JS TS TS 9S 9S 8S 8S 7S 7S 6S 6S 5S 5S 4S 4S 3S 3S AS 2S
    """
)


def reference(name: str) -> list[Any]:
    path = REFERENCE / f"{name}.jsonl"
    if not path.exists():
        pytest.skip(f"{name}.jsonl is developers' reference data, and ../shared is not here")
    return [json.loads(line) for line in path.read_text().splitlines()]


def layout(
    *columns: str,
    variant: str = "josephine",
    waste: str = "",
    up: str = "",
    stock: str = "",
    rest: str = "stock",
) -> Position:
    """Make a position from only the cards that matter. `up` names the top of each foundation.

    All other cards go to the end of the stock or, with `rest="waste"`, under the waste. Either way
    the highest of them come into play first.
    """
    rules = VARIANTS[variant]
    named = " ".join([*columns, waste, stock]).replace("<", "").replace(">", "").split()
    named += [card for top in up.split() for card in foundation_cards(top[1], rank_of(top))]
    others = sorted((Counter(DECK * rules.decks) - Counter(named)).elements(), key=rank_of)
    if rest == "stock":
        stock = " ".join([stock, *reversed(others)])
    else:
        waste = " ".join([*others, waste])
    lines = [f"variant: {variant}", f"foundations: {up}", f"stock: {stock}", f"waste: {waste}"]
    lines += [f"{number}: {cards}" for number, cards in enumerate(columns, 1)]
    return Position.from_text("\n".join(lines))


NEARLY_WON = layout("QS KS", "KS", up="KC KC KD KD KH KH QS JS")  # 1-f wins

# Three cards can be carried from column 1 to column 2.
RUN_TO_CARRY = layout(
    "4S 9S 8S 7S", "5S TS", "6S JS", variant="forty-thieves", up="KC KC KD KD KH KH KS 3S"
)
# The king must leave the waste for an empty column. Two cards are still unseen.
PLAIN_ENDING = layout("9S", "8S TS", waste="6S KS 7S", up="KC KC KD KD KH KH KS 5S")
# Nothing moves but the redeal, which brings out the low spades in order.
NEEDS_REDEAL = layout(
    *("KC", "KC", "KD", "KD", "KH", "KH", "KS", "KS"),
    variant="forty-and-eight",
    waste="9S QS QC QC QD QD QH QH QS TS JS TS JS",
    up="JC JC JD JD JH JH 9S 8S",
)
