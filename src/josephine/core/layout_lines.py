"""A typed layout's lines, each with its label, and without what only dresses them."""

import re
from dataclasses import dataclass, replace

from josephine.core.spelling import COLUMN, LABELS, NOTHING, card_spelt, is_suit, variant_named

_WORD = re.compile(r"""[<>]|[^\s,;|"'«»“”„<>\[\]]+""")
_LABEL = re.compile(
    "(?:"
    + "|".join(f"(?P<{name}>{words})" for name, words in LABELS.items())
    + rf"|(?:(?:{COLUMN}) ?(?:no|#)? ?)?(?P<number>[0-9]{{1,3}})(?:(?:-?й)? (?:{COLUMN}))?"
    + rf"|{COLUMN})(?: ?\([0-9]+[^()]{{0,9}}\))?(?P<end> ?[:=.)]| [-–—](?= |$)|(?= |$))",
    re.IGNORECASE,
)
_BREAK = re.compile("|#.*|[-–—=_*~]{3,}|(columns|tableau|ряды|столбцы|колонки) ?:?", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Line:
    number: int
    label: str | None  # a key of LABELS, a column's name, or "" for a column with no number
    words: list[str]
    is_apart: bool = False  # after a blank line, a rule or a heading

    @property
    def is_numbered(self) -> bool:
        return (self.label or "").isdigit()


def lines_of(text: str) -> list[Line]:
    """A title is left out, but one that names a game is kept, with the label "title"."""
    lines: list[Line] = []
    is_apart = has_piles = False
    for number, raw in enumerate(re.split(r"\r\n|[\r\n\x85\u2028]", text), 1):
        written = " ".join(_WORD.findall(raw))
        if _BREAK.fullmatch(written):
            is_apart = True
            continue
        line, is_marked = _line(number, written)
        if is_marked or has_piles or not _is_title(line):
            lines.append(replace(line, is_apart=is_apart))
            has_piles |= line.label != "variant"
        elif variant := variant_named(written.rpartition(":")[2]):
            lines.append(Line(number, "title", [variant]))
        is_apart = False
    return lines


def _line(number: int, written: str) -> tuple[Line, bool]:
    """Also whether there is no doubt that it has a label."""
    match = _LABEL.match(written)
    rest = written[match.end() :].split() if match else []
    # In "2 ♠ 9 ♥" the number is a rank.
    is_rank = match and match[0].isdigit() and rest and is_suit(rest[0]) and len(rest) % 2
    if match is None or is_rank:
        return Line(number, None, _paired(written.split())), False
    named = next((name for name in LABELS if match[name]), "")
    label = str(int(match["number"])) if match["number"] else named
    words = rest if label in ("variant", "moves") else _paired(rest)
    # As in the titles "12:30" and "Variant 2".
    is_figure = bool(words) and words[0].isdigit() and not any(map(card_spelt, words))
    return Line(number, label, words), (label == "variant" or ":" in match["end"]) and not is_figure


def _paired(words: list[str]) -> list[str]:
    """Joins a rank and a suit that were written apart."""
    joined: list[str] = []
    for word in words:
        if joined and not card_spelt(joined[-1]) and card_spelt(joined[-1] + word):
            joined[-1] += word
        else:
            joined.append(word)
    return joined


def _is_title(line: Line) -> bool:
    """If this takes a pile for a title, its cards are reported as missing."""
    words = [word for word in line.words if word not in "<>" and not NOTHING.fullmatch(word)]
    return 2 * sum(card_spelt(word) is not None for word in words) < len(words)
