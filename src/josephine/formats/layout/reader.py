"""Reading a position as people type it, or as JSON. docs/formats.md lists the forms."""

import re
from collections import Counter
from dataclasses import dataclass
from typing import Any

from josephine.formats.errors import LayoutError, LayoutFault, WrongCardsError
from josephine.formats.layout.lines import TextLine, lines_of
from josephine.formats.layout.loose_json import position_from_json
from josephine.formats.layout.markup import unquoted
from josephine.formats.layout.pasted_link import link_in
from josephine.formats.layout.piles import piles_of, refuse_deal_of_another_game
from josephine.formats.layout.spelling import NOTHING, card_spelt, plain, variant_named
from josephine.formats.position_json import check_every_card_is_there, read_json
from josephine.formats.reading import decoded, parsed_json
from josephine.rules.cards import ACE, DECK, SUITS, Card, foundation_cards, rank_of, suit_of
from josephine.rules.errors import PositionError
from josephine.rules.moves import column_name
from josephine.rules.piles import Piles
from josephine.rules.variants import DEFAULT_VARIANT, Variant, rules_for

LONGEST_LAYOUT = 64_000  # bytes, or characters once it is text

_MOST_MISLAID = 12  # With more cards missing and no stock given, they are the stock.
_JSON_START = re.compile(r"(?m)^[^\S\n]*+\{")
_WORD = re.compile(r'[^\s,;"\[\]<>]+')
_OTHER_FORMATS = {
    LayoutFault.RTF: re.compile(r"\s*+\{\\rtf"),
    LayoutFault.KPAT: re.compile(r"\s*+(?:<\?xml[^>]*+>\s*+)?<(?:!DOCTYPE kpat|kpat-game|dealer)"),
    LayoutFault.PYSOL: re.compile(r"\x80.{0,20}PySol", re.DOTALL),
    LayoutFault.SOLVITAIRE: re.compile(r".*--- Tableau Piles ---", re.DOTALL),
    LayoutFault.XML: re.compile(r"\s*+<(?:\?xml|!DOCTYPE|html)", re.IGNORECASE),
}
_WRONG_SHAPE = (LayoutFault.NO_SUCH_COLUMN, LayoutFault.COLUMN_COUNT, LayoutFault.OTHER_GAME)


@dataclass(frozen=True, slots=True)
class Layout:
    position: dict[str, Any]  # in the JSON form, for `Position.from_dict`
    moves: list[str]  # of a solution written under it


def layout_text(source: object) -> str:
    """Return a layout as text. Refuse what is too long, not text, or another program's file."""
    if not isinstance(source, str | bytes):
        raise PositionError(f"a position's text must be a string, not {type(source).__name__}")
    # Before the length, since a word processor's files are long.
    start = source[:200] if isinstance(source, str) else source[:200].decode("latin-1")
    for fault, pattern in _OTHER_FORMATS.items():
        if pattern.match(start):
            raise LayoutError(fault)
    if len(source) > LONGEST_LAYOUT:
        raise LayoutError(LayoutFault.TOO_LONG, most=LONGEST_LAYOUT)
    if isinstance(source, bytes):
        return layout_text(decoded(source))
    if "\0" in source:
        raise LayoutError(LayoutFault.NOT_TEXT)
    return source


def read_layout(source: str | bytes, variant: str | None = None) -> Layout:
    """Read a layout in any of its forms. `variant` serves if it names none."""
    text = unquoted(plain(layout_text(source)))
    try:
        return _from_text(text, variant or DEFAULT_VARIANT)
    except PositionError as error:
        if sorted(filter(None, map(card_spelt, _WORD.findall(text)))) == sorted(DECK):
            raise LayoutError(LayoutFault.ONE_DECK) from error
        raise


def _from_text(text: str, usual: str) -> Layout:
    if link_in(text):
        raise LayoutError(LayoutFault.LINK)
    if start := _JSON_START.search(text):
        return _from_json(text, start.start(), usual)
    lines = lines_of(text)
    variant = _variant_in(lines, usual)
    lines = [line for line in lines if line.label != "title"]
    try:
        return _from_lines(lines, variant)
    except LayoutError as error:
        if error.fault in _WRONG_SHAPE and _lacks_stock(lines):
            raise LayoutError(LayoutFault.NO_STOCK) from error
        raise


def with_dealt_cards_face_down(position: dict[str, Any]) -> dict[str, Any]:
    """Turn down the cards that the rules deal face down, if this is a fresh, unmarked deal."""
    rules = rules_for(position["variant"])
    is_fresh = (
        {len(column) for column in position["columns"]} == {rules.depth}
        and len(position.get("stock", [])) == rules.stock_size
        and not any(position.get("hidden", []))
    )
    return {**position, "hidden": [rules.face_down] * rules.columns} if is_fresh else position


def _from_json(text: str, start: int, usual: str) -> Layout:
    end = text.rfind("}") + 1 or len(text)
    before, inside, after = text[:start], text[start:end], text[max(start, end) :]
    if '"' in after:
        inside, after = text[start:], ""
    # Blank lines stand in for each part, so that the lines keep their numbers.
    data = parsed_json("\n" * before.count("\n") + (inside or text[start:]))
    around = lines_of(before + "\n" * inside.count("\n") + after)
    position = position_from_json(data, _variant_in(around, usual))
    try:
        read_json(position, Piles)
    except WrongCardsError as error:
        _refuse_without_stock(error, bool(position.get("stock")))
        raise
    if not {"columns", "position"} & {key.lower() for key in data}:
        position = with_dealt_cards_face_down(position)
    first = next((at for at, line in enumerate(around) if line.label == "moves"), len(around))
    return Layout(position, [word for line in around[first:] for word in line.words])


def _from_lines(lines: list[TextLine], variant: str) -> Layout:
    rules = rules_for(variant)
    piles = piles_of(lines, rules)
    if not piles:
        raise LayoutError(LayoutFault.EMPTY)
    piles.pop("variant", None)
    moves = [word for line in piles.pop("moves", []) for word in line.words]
    redeals = _redeals_in(piles.pop("redeals", []), rules)
    if rules.aces_home and not any(line.words for line in piles.get("foundations", [])):
        piles["foundations"] = [TextLine(0, "foundations", _aces_left_out(lines, rules))]
    cards: dict[str, list[Card]] = {}
    hidden: dict[str, int] = {}
    places: list[tuple[Card, int | None]] = []
    for name, own in piles.items():
        found, hidden[name] = _cards_in(own, rules.face_down if name.isdigit() else 0)
        cards[name] = [card for card, _ in found]
        places += _cards_under(found, rules) if name == "foundations" else found
    try:
        check_every_card_is_there(places, variant)
    except WrongCardsError as error:
        _refuse_without_stock(error, bool(cards.get("stock")))
        raise
    refuse_deal_of_another_game(piles, {name: len(found) for name, found in cards.items()}, rules)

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
        **({"redeals": redeals} if rules.redeals else {}),
    }
    # `to_text` writes every pile, in this order, and marks every face-down card.
    is_clean = [line.label for line in lines if line.label not in ("variant", "moves", None)] == [
        *("foundations", *names, "stock", "waste")
    ]
    if rules.face_down and not is_clean:
        position = with_dealt_cards_face_down(position)
    return Layout(position, moves)


def _redeals_in(lines: list[TextLine], rules: Variant) -> int:
    """Read how many redeals are left. If no line says, none has been used."""
    if not lines:
        return rules.redeals
    written = " ".join(lines[0].words).removesuffix(".")
    if written not in map(str, range(rules.redeals + 1)):
        raise LayoutError(LayoutFault.REDEALS, lines[0].number, most=rules.redeals)
    return int(written)


def _aces_left_out(lines: list[TextLine], rules: Variant) -> list[Card]:
    """Return all the aces, which start at home, unless the layout puts some ace elsewhere."""
    aces = [card for card in DECK if rank_of(card) == ACE]
    is_any_written = any(card_spelt(word) in aces for line in lines for word in line.words)
    return [] if is_any_written else aces * rules.decks


def _refuse_without_stock(error: WrongCardsError, has_stock: bool) -> None:
    if not (has_stock or error.extra) and len(error.missing) > _MOST_MISLAID:
        raise LayoutError(LayoutFault.NO_STOCK) from error


def _lacks_stock(lines: list[TextLine]) -> bool:
    """Tell whether the lines hold only columns, of whichever variant."""
    others = [line for line in lines if line.label in ("stock", "waste", "foundations")]
    count = sum(card_spelt(word) is not None for line in lines for word in line.words)
    return not any(line.words for line in others) and 20 < count < 2 * len(DECK) - _MOST_MISLAID


def _variant_in(lines: list[TextLine], usual: str) -> str:
    for line in lines:
        if line.label == "variant":
            if variant := variant_named(written := " ".join(line.words)):
                return variant
            raise LayoutError(LayoutFault.VARIANT, line.number, word=written)
    # A title of "Josephine" may well mean the program.
    titles = (line.words[0] for line in lines if line.label == "title")
    return next((title for title in titles if title != DEFAULT_VARIANT), usual)


def _cards_in(pile: list[TextLine], most_hidden: int) -> tuple[list[tuple[Card, int]], int]:
    """Return the pile's cards, each with its line's number, and how many are face down."""
    cards: list[tuple[Card, int]] = []
    hidden, is_down = 0, False
    for line in pile:
        for word in line.words:
            if NOTHING.fullmatch(word):
                continue
            if word in "<>":
                is_sound, is_down = is_down == (word == ">"), word == "<"
            elif card := card_spelt(word.removesuffix(".")):
                is_sound = not is_down or len(cards) == hidden < most_hidden
                hidden += is_down
                cards.append((card, line.number))
            else:
                raise LayoutError(LayoutFault.NOT_A_CARD, line.number, word=word)
            if not is_sound:
                raise LayoutError(LayoutFault.FACE_DOWN, line.number)
    if is_down or 0 < hidden == len(cards):
        raise LayoutError(LayoutFault.FACE_DOWN, pile[0].number)
    return cards, hidden


def _cards_under(tops: list[tuple[Card, int]], rules: Variant) -> list[tuple[Card, int]]:
    """Return all the cards of the foundations that have these top cards."""
    if any(count > rules.decks for count in Counter(suit_of(top) for top, _ in tops).values()):
        raise LayoutError(LayoutFault.FOUNDATIONS, tops[0][1], most=rules.decks)
    return [
        (card, line) for top, line in tops for card in foundation_cards(suit_of(top), rank_of(top))
    ]


def _heights(tops: list[Card], suit: str, rules: Variant) -> list[int]:
    heights = [rank_of(card) for card in tops if suit_of(card) == suit]
    return heights + [0] * (rules.decks - len(heights))
