"""A typed layout's lines, each with its label, and without the prose around them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from itertools import chain, pairwise

from josephine.formats.layout.markup import cells_of, is_table_rule, without_margin
from josephine.formats.layout.spelling import (
    COLUMN_OR_ROW,
    LABELS,
    NOTHING,
    card_spelt,
    foundation_spelt,
    is_suit,
    variant_named,
)

_BLANK = "\0"  # the word for an empty cell
_LABEL = re.compile(
    "(?:[-–—\0] )*+(?P<label>"
    + "|".join(f"(?P<{name}>{words})" for name, words in LABELS.items())
    + rf"|(?:(?P<before>{COLUMN_OR_ROW}) ?(?:no|#)? ?)?(?P<number>[0-9]{{1,3}})"
    + rf"(?:(?:-?[йя])? (?P<after>{COLUMN_OR_ROW}))?"
    + rf"|(?P<alone>{COLUMN_OR_ROW})|(?=:))"
    + r"(?: ?\([0-9]+[^()]{0,9}\))?(?P<end> ?[:=.)]| [-–—](?= |$)|(?= |$))",
    re.IGNORECASE,
)
_BREAK = re.compile(
    "|[-–—=_~]{3,}|(?:- )?(columns|piles|tableau|ряды|столбцы|колонки) ?:?", re.IGNORECASE
)
_MOVE = re.compile(r"[sr]|(?:w|[0-9]{1,2})-(?:f|[0-9]{1,2})(?:x[0-9]+)?", re.IGNORECASE)
# As in "From: Maria" and "Maria,".
_PERSON = re.compile(r"^\W*(?:from|to|cc|от|кому)\b|[,!] *$", re.IGNORECASE)


class Parted(Enum):
    """How a line's cards are set apart."""

    BY_SPACES = auto()
    ALIGNED = auto()  # by spaces, with wide ones
    IN_CELLS = auto()
    UNEVENLY = auto()


@dataclass(frozen=True, slots=True)
class TextLine:
    """One line of a layout, split into its label and its words.

    `label` is a key of LABELS, a column's name, "title", "heading", or "" for some column.
    """

    number: int
    label: str | None
    words: list[str]
    places: list[str] = field(default_factory=list)  # a card's words each, or "" for a gap
    parted: Parted = Parted.BY_SPACES
    noun: str = ""  # the word in a column's label, such as "row"
    end: str = ""  # the sign that ends its label
    is_apart: bool = False  # after a blank line, a rule or a heading
    blank_rows: int = 0  # of a spreadsheet, just before it

    @property
    def is_numbered(self) -> bool:
        return (self.label or "").isdigit()


def lines_of(text: str) -> list[TextLine]:
    """Return the lines that describe piles, leaving out the prose around them.

    If a pile is taken for prose, its cards are later reported as missing. A line labelled "title"
    names a game, and a "heading" names the piles of the grid under it.
    """
    lines: list[TextLine] = []
    has_piles = is_under_moves = False
    end = 0
    for line, raw in _written_lines(text):
        if is_under_moves and line.is_numbered and _are_moves(line.words):
            line = replace(line, label=None)  # a numbered list of them
        is_under_moves = line.label == "moves" if line.label else is_under_moves
        is_sure = _is_marked(line) or not _is_prose(line) or (has_piles and _are_moves(line.words))
        # Between piles, a doubtful line is kept, so that a slip in it is named.
        is_doubtful = has_piles and (line.label or is_under_moves or _cards_among(line.words))
        if is_sure or is_doubtful:
            lines.append(line)
            has_piles |= line.label not in ("variant", "redeals", "heading")
            end = len(lines) if is_sure else end
        elif not has_piles and (variant := _game_in_title(raw)):
            lines.append(TextLine(line.number, "title", [variant]))
            end = len(lines)
    # What follows the last pile is a sign-off.
    return lines[:end]


def _written_lines(text: str) -> Iterator[tuple[TextLine, str]]:
    """Yield each line that has words, with its text."""
    is_apart, blank_rows = False, 0
    for number, raw in enumerate(without_margin(text.split("\n")), 1):
        if not raw:
            is_apart = True
        elif not is_table_rule(raw):
            cells = cells_of(raw)
            if _BREAK.fullmatch(written := " ".join(chain(*cells))):
                is_apart, blank_rows = True, blank_rows + (len(cells) > 1 and not written)
                continue
            line = _heading(number, cells) or _line(number, cells, _parted(raw, cells))
            if is_apart:
                line = replace(line, is_apart=True, blank_rows=blank_rows)
            yield line, raw
            is_apart, blank_rows = False, 0


def _game_in_title(raw: str) -> str | None:
    name = " ".join(chain(*cells_of(raw))).rpartition(":")[2]
    return None if _PERSON.search(raw) else variant_named(name)


def _heading(number: int, cells: list[list[str]]) -> TextLine | None:
    """Read a grid's heading, such as "1 2 3 4 5 6 7 8", or return None if this is not one."""
    labels = cells if len(cells) > 1 else [[word] for word in cells[0]]
    names: list[str] = []
    for cell in filter(None, labels):
        match = _LABEL.fullmatch(" ".join(cell))
        if not (match and (names or match["number"] or len(cells) > 1)):
            return None
        names.append(_label_of(match))
    numbers = [int(name) for name in names if name.isdigit()]
    if len(numbers) < 3 or numbers != list(range(numbers[0], numbers[0] + len(numbers))):
        return None
    places = iter(names)
    return TextLine(number, "heading", [], [next(places) if cell else "" for cell in labels])


def _parted(raw: str, cells: list[list[str]]) -> Parted:
    if len(cells) > 1:
        counts = [_cards_among(_paired(cell)) for cell in cells if cell]
        if max(counts) <= 1:
            return Parted.IN_CELLS
        if sum(map(bool, counts)) > 1:
            return Parted.UNEVENLY
    return Parted.ALIGNED if "  " in raw.partition("#")[0].strip() else Parted.BY_SPACES


def _line(number: int, cells: list[list[str]], parted: Parted) -> TextLine:
    written = " ".join(" ".join(cell) or _BLANK for cell in cells)
    match = _LABEL.match(written)
    rest = written[match.end() :].split() if match else []
    given = [word for word in rest if word != _BLANK]
    # In "2 ♠ 9 ♥" the number is a rank.
    is_rank = match and match["label"].isdigit() and not match["end"]
    if match is None or (is_rank and given and is_suit(given[0]) and len(given) % 2):
        return TextLine(number, None, *_words_and_places(written.split()), parted)

    label, end = _label_of(match), match["end"].strip()
    noun = (match["before"] or match["after"] or match["alone"] or "").lower()
    if label in ("variant", "redeals", "moves"):
        return TextLine(number, label, given, end=end)
    if label == "foundations":
        rest = [foundation_spelt(word) for word in rest]
    # A dash after a row's number may be a gap.
    gap = [_BLANK] if end in ("-", "–", "—") else []
    return TextLine(number, label, *_words_and_places(gap + rest), parted, noun, end)


def _label_of(match: re.Match[str]) -> str:
    named = next((name for name in LABELS if match[name]), "")
    return str(int(match["number"])) if match["number"] else named


def _words_and_places(written: list[str]) -> tuple[list[str], list[str]]:
    words = _paired(written)
    places: list[str] = []
    for before, word in pairwise(["", *words]):
        if places and (before == "<" or word == ">"):
            places[-1] += f" {word}"
        else:
            places.append("" if word == _BLANK or NOTHING.fullmatch(word) else word)
    if _BLANK in words:
        words = _paired([word for word in words if word != _BLANK])
    return words, places


def _paired(words: list[str]) -> list[str]:
    """Join each rank and suit that were written apart."""
    joined: list[str] = []
    for word in words:
        if joined and not card_spelt(joined[-1]) and card_spelt(joined[-1] + word):
            joined[-1] += word
        else:
            joined.append(word)
    return joined


def _cards_among(words: list[str]) -> int:
    return sum(card_spelt(word.removesuffix(".")) is not None for word in words)


def _is_marked(line: TextLine) -> bool:
    """Tell whether the line surely has a label. "12:30", "Variant 2" and ":)" only seem to."""
    if line.label == "redeals":
        return ":" in "".join([line.end, *line.words]) or len(line.words) == 1
    if line.words and not any(map(card_spelt, line.words)):
        is_smiley = line.label == "" and not line.noun
        if is_smiley or line.words[0].isdigit():
            return False
    return line.label in ("variant", "heading") or line.end == ":"


def _is_prose(line: TextLine) -> bool:
    words = [word for word in line.words if word not in "<>" and not NOTHING.fullmatch(word)]
    return 2 * _cards_among(words) < len(words)


def _are_moves(words: list[str]) -> bool:
    return 2 * sum(_MOVE.fullmatch(word) is not None for word in words) >= len(words) > 0
