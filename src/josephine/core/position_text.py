"""Positions as text: a line for each pile, face-down cards in <>."""

from typing import Any

from josephine.core.cards import DECK, SUITS, Card, make_card, rank_of, suit_of
from josephine.core.errors import PositionError
from josephine.core.moves import column_name
from josephine.core.piles import Piles
from josephine.core.rules import DEFAULT_VARIANT, rules_for


def write_text(piles: Piles) -> str:
    tops = [make_card(height, suit) for suit in SUITS for height in piles.heights(suit) if height]
    lines = [["variant:", piles.variant], ["foundations:", *tops]]
    for index, column in enumerate(piles.columns):
        name = column_name(index)
        face_down = [f"<{card}>" for card in column[: piles.hidden[index]]]
        lines.append([f"{name}:", *face_down, *piles.face_up(name)])
    lines += [["stock:", *piles.stock], ["waste:", *piles.waste]]
    return "".join(" ".join(words) + "\n" for words in lines)


def read_text(text: str) -> dict[str, Any]:
    """The JSON form of the text. Whether such a position can exist is checked on that."""
    if not isinstance(text, str):
        raise PositionError(f"a position's text must be a string, not {type(text).__name__}")
    lines = _labelled_lines(text.removeprefix("\N{BYTE ORDER MARK}"))
    variant = " ".join(lines.pop("variant", [DEFAULT_VARIANT]))
    rules = rules_for(variant)
    columns = [_column(lines.pop(column_name(index), []), index) for index in range(rules.columns)]
    data = {
        "variant": variant,
        "columns": [cards for cards, _ in columns],
        "hidden": [hidden for _, hidden in columns],
        "stock": lines.pop("stock", []),
        "waste": lines.pop("waste", []),
        "foundations": _foundations(lines.pop("foundations", []), rules.decks),
    }
    if lines:
        raise PositionError(f"{variant} has no pile called {next(iter(lines))!r}")
    return data


def _labelled_lines(text: str) -> dict[str, list[str]]:
    lines: dict[str, list[str]] = {}
    for number, line in enumerate(text.splitlines(), 1):
        if not line.strip():
            continue
        label, colon, rest = line.strip().partition(":")
        if not colon:
            raise PositionError(f"line {number} has no label, such as '3:' or 'stock:'")
        if label in lines:
            raise PositionError(f"line {number} gives {label!r} a second time")
        lines[label] = rest.split()
    return lines


def _column(words: list[str], index: int) -> tuple[list[Card], int]:
    face_down = [word.startswith("<") and word.endswith(">") for word in words]
    hidden = sum(face_down)
    if any(face_down[hidden:]):
        raise PositionError(f"column {column_name(index)}: face-down cards must come first")
    return [word[1:-1] for word in words[:hidden]] + words[hidden:], hidden


def _foundations(tops: list[Card], decks: int) -> dict[str, list[int]]:
    heights: dict[str, list[int]] = {suit: [] for suit in SUITS}
    for card in tops:
        if card not in DECK:
            raise PositionError(f"foundations: {card!r} is not a card")
        heights[suit_of(card)].append(rank_of(card))
    return {suit: given + [0] * (decks - len(given)) for suit, given in heights.items()}
