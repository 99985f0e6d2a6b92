"""Why a layout is refused. The page words each fault itself, from its details."""

from enum import StrEnum

from josephine.rules.cards import Card
from josephine.rules.errors import PositionError
from josephine.rules.variants import VARIANTS

_MOST_NAMED = 24  # cards or lines


class LayoutFault(StrEnum):
    EMPTY = "empty"
    TOO_LONG = "too_long"
    TOO_DEEP = "too_deep"
    NOT_TEXT = "not_text"
    JSON = "json"
    VARIANT = "variant"
    NO_LABEL = "no_label"
    UNKNOWN_LABEL = "unknown_label"
    TWICE = "twice"
    NO_SUCH_COLUMN = "no_such_column"
    COLUMN_COUNT = "column_count"
    FEW_COLUMNS = "few_columns"
    ACROSS = "across"
    NOT_A_CARD = "not_a_card"
    FACE_DOWN = "face_down"
    FOUNDATIONS = "foundations"
    REDEALS = "redeals"
    MOVE = "move"
    RTF = "rtf"
    KPAT = "kpat"
    PYSOL = "pysol"
    SOLVITAIRE = "solvitaire"
    ONE_DECK = "one_deck"
    XML = "xml"
    SAVES = "saves"
    LINK = "link"
    MANY_LINKS = "many_links"
    NO_STOCK = "no_stock"
    OTHER_GAME = "other_game"
    GAPS = "gaps"
    JSON_KEY = "json_key"
    UNKNOWN_KEY = "unknown_key"


_SENTENCES = {
    LayoutFault.EMPTY: "it is empty, or holds no cards",
    LayoutFault.TOO_LONG: "it is over {most:,} bytes: no position is so long",
    LayoutFault.TOO_DEEP: "the JSON is nested more than {most} deep",
    LayoutFault.NOT_TEXT: "it is not plain text: save it as text in UTF-8",
    LayoutFault.JSON: "it is not valid JSON: {detail}",
    LayoutFault.VARIANT: "unknown variant {word!r}; the variants are " + ", ".join(VARIANTS),
    LayoutFault.NO_LABEL: "it has no label, such as '3:' or 'stock:', so its pile is unclear",
    LayoutFault.UNKNOWN_LABEL: "there is no pile called {word!r}",
    LayoutFault.TWICE: "{word!r} is given a second time",
    LayoutFault.NO_SUCH_COLUMN: "there is no column {word}: this variant has {wanted}."
    " Name another on a line such as 'variant: maria'",
    LayoutFault.COLUMN_COUNT: "the lines with no label number {found}, and this variant has"
    " {wanted} columns. Write a column to a line, '-' for an empty one, and label the stock",
    LayoutFault.FEW_COLUMNS: "this is a deal on {found} columns, and the variant has {wanted}."
    " Name another variant, or write out the empty columns",
    LayoutFault.ACROSS: "the lines could be columns, or could run across the table. Write each"
    " column on a line of its own, and number them all, the empty ones too",
    LayoutFault.NOT_A_CARD: "{word!r} is not a card",
    LayoutFault.FACE_DOWN: "only the cards that this game deals face down can be written as <3D>,"
    " and never a column's last",
    LayoutFault.FOUNDATIONS: "give only each foundation's top card, at most {most} of a suit",
    LayoutFault.REDEALS: "give the redeals that are left as one number: this game has {most}",
    LayoutFault.MOVE: "move {number}, {word!r}, cannot be played",
    LayoutFault.RTF: "it is formatted text (RTF): save it as plain text",
    LayoutFault.KPAT: "it is a game saved by KPat, in XML. KPat's games and deal numbers are not"
    " Josephine's",
    LayoutFault.PYSOL: "it is a game saved by PySolFC. Enter its deal's number instead: the"
    " numbers are the same",
    LayoutFault.SOLVITAIRE: "it is a printout by Solvitaire. Give that program's JSON of the deal"
    " instead",
    LayoutFault.ONE_DECK: "it has 52 different cards, so it is a one-deck game such as FreeCell."
    " Josephine's games have two decks or more",
    LayoutFault.XML: "it is XML or HTML: copy the cards from it as plain text",
    LayoutFault.SAVES: "it is a file of saved games, for 'josephine import'",
    LayoutFault.LINK: "it is a link to a game: open it in the page, or with 'josephine solve'",
    LayoutFault.MANY_LINKS: "it holds links to several games: leave only one",
    LayoutFault.NO_STOCK: "the stock is missing. Add a line 'stock:' with its cards, starting with"
    " the next draw",
    LayoutFault.OTHER_GAME: "the layout has {found} columns, and this variant has {wanted}. Name"
    " its variant, as with --variant or a first line 'variant: ...': {variants}",
    LayoutFault.GAPS: "the lines run across the table, and it is unclear which column each card is"
    " in. Give every line {wanted} places, with '-' where there is no card",
}


class LayoutError(PositionError):
    def __init__(self, fault: LayoutFault, line: int | None = None, **details: str | int) -> None:
        super().__init__(fault, line)
        self.fault, self.line = fault, line
        self.details = {name: _short(value) for name, value in details.items()}

    def __str__(self) -> str:
        sentence = _SENTENCES[self.fault].format_map(self.details)
        return f"line {self.line}: {sentence}" if self.line else sentence


class FieldError(LayoutError):
    """A fault in a position's JSON. `word` is the key or the value that the page names."""

    def __init__(self, message: str, word: object, fault: LayoutFault = LayoutFault.JSON_KEY):
        super().__init__(fault, word=str(word))
        self.args = (message, word, fault)

    def __str__(self) -> str:
        return str(self.args[0])


class WrongCardsError(PositionError):
    """The cards are not the variant's decks. `lines` are those that hold an `extra` card."""

    def __init__(
        self, variant: str, extra: list[Card], missing: list[Card], lines: list[int]
    ) -> None:
        super().__init__(variant, extra, missing, lines)
        self.variant, self.extra, self.missing, self.lines = variant, extra, missing, lines

    def __str__(self) -> str:
        parts = [f"{self.variant} has {VARIANTS[self.variant].decks} of each card"]
        if self.extra:
            label = "line" if len(self.lines) == 1 else "lines"
            where = f" (see {label} {_some(self.lines, ', ')})" if self.lines else ""
            parts.append(f"too many: {_some(self.extra, ' ')}{where}")
        if self.missing:
            parts.append(f"missing: {_some(self.missing, ' ')}")
        if self.mixes_up_t:
            parts.append("a Latin T is a ten, and a Cyrillic \u0422 an ace")
        return "; ".join(parts)

    @property
    def mixes_up_t(self) -> bool:
        swapped = {"A": "T", "T": "A"}
        return any(swapped.get(card[0], "") + card[1] in self.missing for card in self.extra)


def other_game_error(found: int, wanted: int, line: int | None = None) -> LayoutError | None:
    """Return the error that names the variants with `found` columns, if there are any."""
    others = [name for name, rules in VARIANTS.items() if rules.columns == found != wanted]
    if not others:
        return None
    error = LayoutError(LayoutFault.OTHER_GAME, line, found=found, wanted=wanted)
    error.details["variants"] = " or ".join(others)
    return error


def _short(value: str | int) -> str | int:
    return value[:37] + "..." if isinstance(value, str) and len(value) > 40 else value


def _some(items: list[Card] | list[int], between: str) -> str:
    more = f" and {len(items) - _MOST_NAMED} more" if len(items) > _MOST_NAMED else ""
    return between.join(map(str, items[:_MOST_NAMED])) + more
