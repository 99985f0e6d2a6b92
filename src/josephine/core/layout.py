"""Reading a position as people type it, or as JSON. docs/formats.md lists the forms."""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from josephine.core.cards import SUITS, Card, foundation_cards, rank_of, suit_of
from josephine.core.errors import PositionError
from josephine.core.layout_errors import LayoutError, LayoutFault
from josephine.core.layout_lines import Line, lines_of
from josephine.core.layout_piles import piles_of, refuse_other_shapes
from josephine.core.moves import column_name
from josephine.core.position_json import check_every_card_is_there
from josephine.core.reading import decoded, parsed_json, without_repeats
from josephine.core.rules import DEFAULT_VARIANT, Rules, rules_for
from josephine.core.spelling import NOTHING, card_spelt, plain, variant_named

LONGEST_LAYOUT = 64_000  # bytes, or characters once it is text

_JSON_UNDER_A_TITLE = re.compile(r"\s*+(?:[^{\n]*+\n\s*+)?(?=\{)")


@dataclass(frozen=True, slots=True)
class Layout:
    position: dict[str, Any]  # in the JSON form, for `Position.from_dict` to check
    moves: list[str]  # of a solution written under it


def layout_text(source: object) -> str:
    if not isinstance(source, str | bytes):
        raise PositionError(f"a position's text must be a string, not {type(source).__name__}")
    if len(source) > LONGEST_LAYOUT:
        raise LayoutError(LayoutFault.TOO_LONG, most=LONGEST_LAYOUT)
    return decoded(source) if isinstance(source, bytes) else source


def read_layout(source: str | bytes, variant: str | None = None) -> Layout:
    """`variant` is for a layout that names none."""
    text, usual = plain(layout_text(source)), variant or DEFAULT_VARIANT
    if start := _JSON_UNDER_A_TITLE.match(text):
        # Blank in place of the title, so that the lines keep their numbers.
        data = parsed_json("\n" * start[0].count("\n") + text[start.end() :])
        return Layout({"variant": usual, **_from_json(data)}, [])
    return _from_lines(lines_of(text), usual)


def _from_json(data: dict[str, Any]) -> dict[str, Any]:
    """A position by itself, or in what `deal --json` prints."""
    given = _recased(
        data["position"] if isinstance(data.get("position"), dict) else data, str.lower
    )
    position = {key: _respelt(value) for key, value in given.items()}
    if isinstance(variant := given.get("variant"), str):
        position["variant"] = variant_named(variant) or variant
    if isinstance(foundations := given.get("foundations"), dict):
        position["foundations"] = _recased(foundations, str.upper)
    return position


def _recased(data: dict[str, Any], case: Callable[[str], str]) -> dict[str, Any]:
    return without_repeats([(case(key), value) for key, value in data.items()])


def _respelt(value: object) -> object:
    if isinstance(value, list):
        return [_respelt(item) for item in value]
    return (isinstance(value, str) and card_spelt(value.strip())) or value


def _from_lines(lines: list[Line], usual: str) -> Layout:
    variant = _variant_in(lines, usual)
    rules = rules_for(variant)
    piles = piles_of([line for line in lines if line.label != "title"], rules)
    if not piles:
        raise LayoutError(LayoutFault.EMPTY)
    piles.pop("variant", None)
    moves = [word for line in piles.pop("moves", []) for word in line.words]
    cards: dict[str, list[Card]] = {}
    hidden: dict[str, int] = {}
    places: list[tuple[Card, int | None]] = []
    for name, own in piles.items():
        for line in own:
            found, hidden[name] = _cards_in(line, rules.face_down if name.isdigit() else 0)
            cards.setdefault(name, []).extend(found)
            if name == "foundations":
                found = _cards_on_foundations(found, line, rules)
            places += [(card, line.number) for card in found]
    check_every_card_is_there(places, variant)
    refuse_other_shapes(piles, {name: len(found) for name, found in cards.items()}, rules)

    names = [column_name(index) for index in range(rules.columns)]
    position = {
        "variant": variant,
        "columns": [cards.get(name, []) for name in names],
        "hidden": [hidden.get(name, 0) for name in names],
        "stock": cards.get("stock", []),
        "waste": cards.get("waste", []),
        "foundations": {
            suit: _heights(cards.get("foundations", []), suit, rules) for suit in SUITS
        },
    }
    return Layout(position, moves)


def _variant_in(lines: list[Line], usual: str) -> str:
    for line in lines:
        if line.label == "variant":
            if variant := variant_named(written := " ".join(line.words)):
                return variant
            raise LayoutError(LayoutFault.VARIANT, line.number, word=written)
    # A title of "Josephine" may well mean the program.
    titles = (line.words[0] for line in lines if line.label == "title")
    return next((title for title in titles if title != DEFAULT_VARIANT), usual)


def _cards_in(line: Line, most_hidden: int) -> tuple[list[Card], int]:
    """Also how many are face down."""
    if all(map(NOTHING.fullmatch, line.words)):
        return [], 0
    cards: list[Card] = []
    hidden, is_down = 0, False
    for word in line.words:
        if line.label == "foundations" and NOTHING.fullmatch(word):
            continue
        if word in "<>":
            is_sound, is_down = is_down == (word == ">"), word == "<"
        elif card := card_spelt(word.removesuffix(".")):
            is_sound = not is_down or len(cards) == hidden < most_hidden
            hidden += is_down
            cards.append(card)
        else:
            raise LayoutError(LayoutFault.NOT_A_CARD, line.number, word=word)
        if not is_sound:
            raise LayoutError(LayoutFault.FACE_DOWN, line.number)
    if is_down or 0 < hidden == len(cards):
        raise LayoutError(LayoutFault.FACE_DOWN, line.number)
    return cards, hidden


def _cards_on_foundations(tops: list[Card], line: Line, rules: Rules) -> list[Card]:
    if any(count > rules.decks for count in Counter(map(suit_of, tops)).values()):
        raise LayoutError(LayoutFault.FOUNDATIONS, line.number, most=rules.decks)
    return [card for top in tops for card in foundation_cards(suit_of(top), rank_of(top))]


def _heights(tops: list[Card], suit: str, rules: Rules) -> list[int]:
    heights = [rank_of(card) for card in tops if suit_of(card) == suit]
    return heights + [0] * (rules.decks - len(heights))
