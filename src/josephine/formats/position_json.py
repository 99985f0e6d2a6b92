"""Positions as JSON data. Reading is where an impossible position is refused."""

import reprlib
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any, TypeVar

from josephine.formats.errors import FieldError, LayoutFault, WrongCardsError
from josephine.rules.cards import DECK, KING, SUITS, Card, foundation_cards
from josephine.rules.errors import PositionError
from josephine.rules.piles import Piles
from josephine.rules.variants import DEFAULT_VARIANT, Variant, rules_for

_KEYS = ("variant", "columns", "stock", "waste", "foundations", "hidden")
_REDEALS = "redeals"  # a key only in the games that have one

_P = TypeVar("_P", bound=Piles)


def write_json(piles: Piles) -> dict[str, Any]:
    return {
        "variant": piles.variant,
        "columns": [list(column) for column in piles.columns],
        "stock": list(piles.stock),
        "waste": list(piles.waste),
        "foundations": {suit: list(piles.heights(suit)) for suit in SUITS},
        "hidden": list(piles.hidden),
        **({_REDEALS: piles.redeals} if piles.rules.redeals else {}),
    }


def read_json(data: object, kind: type[_P]) -> _P:
    if not isinstance(data, Mapping):
        raise PositionError(f"a position must be an object, not {reprlib.repr(data)}")
    variant = data.get("variant", DEFAULT_VARIANT)
    rules = rules_for(variant)
    fields = _mapping(data, "a position", (*_KEYS, _REDEALS) if rules.redeals else _KEYS)
    columns = tuple(
        _cards(column, f"column {number}")
        for number, column in enumerate(_list(fields.get("columns"), "columns", rules.columns), 1)
    )
    piles = kind(
        variant=variant,
        columns=columns,
        stock=_cards(fields.get("stock", []), "stock"),
        waste=_cards(fields.get("waste", []), "waste"),
        foundations=_foundations(fields.get("foundations", {}), rules),
        hidden=_hidden(fields.get("hidden", [0] * rules.columns), columns, rules),
        redeals=_whole_number(fields.get(_REDEALS, rules.redeals), _REDEALS, rules.redeals),
    )
    check_every_card_is_there([(card, None) for card in _every_card(piles)], variant)
    return piles


def _wrong(name: str, complaint: str) -> FieldError:
    """Return the error for a place such as "column 3", tagged with the JSON key that it is in."""
    keys = (key for key in reversed((*_KEYS, _REDEALS)) if key.removesuffix("s") in name)
    return FieldError(name + complaint, next(keys))


def _mapping(value: object, name: str, keys: Sequence[str]) -> Mapping[str, Any]:
    if not isinstance(value, Mapping):
        raise _wrong(name, f" must be an object, not {reprlib.repr(value)}")
    for key in value:
        if key not in keys:
            message = f"unknown key {reprlib.repr(key)} in {name}; the keys are {', '.join(keys)}"
            raise FieldError(message, key, LayoutFault.UNKNOWN_KEY)
    return value


def _list(value: object, name: str, length: int | None = None) -> Sequence[Any]:
    if not isinstance(value, list | tuple):
        raise _wrong(name, f" must be a list, not {reprlib.repr(value)}")
    if length is not None and len(value) != length:
        raise _wrong(name, f": this variant has {length}, not {len(value)}")
    return value


def _cards(value: object, name: str) -> tuple[Card, ...]:
    cards = tuple(_list(value, name))
    for card in cards:
        if card not in DECK:
            message = f"{name}: {reprlib.repr(card)} is not a card"
            word = card if isinstance(card, str) else reprlib.repr(card)
            raise FieldError(message, word, LayoutFault.NOT_A_CARD)
    return cards


def _whole_number(value: object, name: str, most: int) -> int:
    if type(value) is not int or not 0 <= value <= most:
        allowed = f"from 0 to {most}" if most else "0"
        raise _wrong(name, f" must be {allowed}, not {reprlib.repr(value)}")
    return value


def _foundations(value: object, rules: Variant) -> tuple[tuple[int, ...], ...]:
    by_suit = _mapping(value, "foundations", tuple(SUITS))
    foundations = []
    for suit in SUITS:
        as_dealt = [rules.first_height] * rules.decks
        given = _list(by_suit.get(suit, as_dealt), f"foundations of {suit}", rules.decks)
        heights = [_whole_number(height, f"a foundation of {suit}", KING) for height in given]
        foundations.append(tuple(sorted(heights, reverse=True)))
    return tuple(foundations)


def _hidden(value: object, columns: Sequence[Sequence[Card]], rules: Variant) -> tuple[int, ...]:
    counts = _list(value, "hidden", rules.columns)
    hidden = []
    for number, (count, column) in enumerate(zip(counts, columns, strict=True), 1):
        name = f"hidden (face-down) cards in column {number}"
        hidden.append(_whole_number(count, name, rules.face_down))
        if count and count >= len(column):
            raise _wrong(name, ": the last card of a column is always face up")
    return tuple(hidden)


def _every_card(piles: Piles) -> list[Card]:
    up = (foundation_cards(suit, height) for suit in SUITS for height in piles.heights(suit))
    return [card for pile in (piles.stock, piles.waste, *piles.columns, *up) for card in pile]


def check_every_card_is_there(places: Sequence[tuple[Card, int | None]], variant: str) -> None:
    """Raise WrongCardsError unless these are the variant's cards. Each has its line, or None."""
    found, wanted = Counter(card for card, _ in places), Counter(DECK * rules_for(variant).decks)
    if found != wanted:
        extra = found - wanted
        raise WrongCardsError(
            variant=variant,
            extra=sorted(extra.elements()),
            missing=sorted((wanted - found).elements()),
            lines=sorted({line for card, line in places if line and card in extra}),
        )
