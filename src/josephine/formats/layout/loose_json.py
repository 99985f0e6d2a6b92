"""JSON as people and other programs write it, turned into a position's own JSON form."""

from collections import Counter
from collections.abc import Callable
from typing import Any

from josephine.formats.errors import FieldError, LayoutError, LayoutFault, other_game_error
from josephine.formats.layout.spelling import card_spelt, variant_named
from josephine.formats.reading import without_repeats
from josephine.rules.cards import DECK, RANKS, SUITS, foundation_cards
from josephine.rules.variants import Variant, rules_for

_SOLVITAIRE_COLUMNS = "tableau piles"


def position_from_json(data: dict[str, Any], usual: str) -> dict[str, Any]:
    """Convert a position, the output of `deal --json` or Solvitaire's JSON to our own form."""
    if data.get("format") == "josephine-saves":
        raise LayoutError(LayoutFault.SAVES)
    given = _recased(
        data["position"] if isinstance(data.get("position"), dict) else data, str.lower
    )
    position = {key: _respelt(value) for key, value in given.items()}
    variant = given.get("variant", usual)
    position["variant"] = (isinstance(variant, str) and variant_named(variant)) or variant
    rules = rules_for(position["variant"])
    if isinstance(foundations := given.get("foundations"), dict):
        position["foundations"] = _recased(foundations, str.upper)
    if _SOLVITAIRE_COLUMNS in given and "columns" not in given:
        position = _from_solvitaire(position, given[_SOLVITAIRE_COLUMNS], rules)
    columns = position.get("columns")
    count = len(columns) if isinstance(columns, list) else 0
    if "variant" not in given and (error := other_game_error(count, rules.columns)):
        raise error
    return position


def _from_solvitaire(given: dict[str, Any], written: object, rules: Variant) -> dict[str, Any]:
    """Convert Solvitaire's form, whose stock is reversed and whose foundations list every card."""
    position = dict(given)
    position["columns"] = position.pop(_SOLVITAIRE_COLUMNS)
    if isinstance(stock := position.get("stock"), list):
        position["stock"] = stock[::-1]
    if isinstance(foundations := position.get("foundations"), list):
        position["foundations"] = _heights(foundations, rules)
    if rules.face_down and isinstance(written, list):
        hidden = [min(_count_face_down(column), rules.face_down) for column in written]
        if any(hidden):
            position["hidden"] = hidden
    return position


def _count_face_down(column: object) -> int:
    """Count a column's face-down cards, which Solvitaire shows by a suit in lower case."""
    if not (isinstance(column, list) and column and str(column[-1])[-1:].isupper()):
        return 0
    return next(at for at, card in enumerate(column) if not str(card)[-1:].islower())


def _heights(piles: list[Any], rules: Variant) -> dict[str, list[int]]:
    cards = [card for pile in piles for card in (pile if isinstance(pile, list) else [pile])]
    counts = Counter(card for card in cards if card in DECK)
    heights = {
        suit: [sum(counts[rank + suit] > deck for rank in RANKS) for deck in range(rules.decks)]
        for suit in SUITS
    }
    up = (foundation_cards(suit, height) for suit in SUITS for height in heights[suit])
    if counts.total() < len(cards) or counts != Counter(card for pile in up for card in pile):
        raise FieldError("foundations must list every card that is up, from the ace", "foundations")
    return heights


def _recased(data: dict[str, Any], case: Callable[[str], str]) -> dict[str, Any]:
    return without_repeats([(case(key), value) for key, value in data.items()])


def _respelt(value: object) -> object:
    if isinstance(value, list):
        return [_respelt(item) for item in value]
    return (isinstance(value, str) and card_spelt(value.strip())) or value
