"""A typed layout's lines, each put with its pile. What could be read two ways is refused."""

import re
from dataclasses import dataclass

from josephine.core.layout_errors import LayoutError, LayoutFault
from josephine.core.moves import column_name
from josephine.core.spelling import COLUMN, HEADING, LABELS, NOTHING, card_spelt, is_suit, plain

_WORD = re.compile(r"""[<>]|[^\s,;|"'«»“”„<>]+""")
_LABEL = re.compile(
    "(?:"
    + "|".join(f"(?P<{name}>{words})" for name, words in LABELS.items())
    + rf"|(?:(?:{COLUMN}) ?(?:no|#)? ?)?(?P<number>[0-9]{{1,3}})(?:(?:-?й)? (?:{COLUMN}))?"
    + rf"|{COLUMN})(?P<end> ?[:=.)]| [-–—](?= |$)|(?= |$))",
    re.IGNORECASE,
)
_MAY_WRAP = ("stock", "waste", "moves")


@dataclass(frozen=True, slots=True)
class Line:
    number: int
    label: str | None  # a key of LABELS, a column's name, or "" for a column with no number
    words: list[str]


def lines_of(text: str) -> list[Line]:
    """Without blank lines, comments and the title."""
    lines: list[Line] = []
    for number, raw in enumerate(re.split(r"\r\n|[\r\n\x85\u2028]", plain(text)), 1):
        written = " ".join(_WORD.findall(raw))
        if not written or written.startswith("#") or HEADING.fullmatch(written.lower()):
            continue
        line, is_marked = _line(number, written)
        is_early = all(earlier.label == "variant" for earlier in lines[-2:])
        if is_marked or not (is_early and _is_title(line)):
            lines.append(line)
    return lines


def piles_of(lines: list[Line], columns: int) -> dict[str, list[Line]]:
    """Each pile's lines. Only the stock, the waste and the moves may run on."""
    piles: dict[str, list[Line]] = {}
    block = _unnumbered_columns(lines, columns)
    names = {line.number: column_name(index) for index, line in enumerate(block)}
    label = None
    for line in lines:
        if own := line.label or names.get(line.number):
            if own in piles:
                raise LayoutError(LayoutFault.TWICE, line.number, word=own)
            label, piles[own] = own, [line]
        elif label in _MAY_WRAP and line.label is None:
            piles[label].append(line)
        else:
            raise LayoutError(LayoutFault.NO_LABEL, line.number)
    return piles


def _line(number: int, written: str) -> tuple[Line, bool]:
    """Also whether a colon leaves no doubt that it has a label."""
    match = _LABEL.match(written)
    rest = written[match.end() :].split() if match else []
    # In "2 ♠ 9 ♥" the number is a rank.
    is_rank = match and match[0].isdigit() and rest and is_suit(rest[0]) and len(rest) % 2
    if match is None or is_rank:
        return Line(number, None, _paired(written.split())), False
    named = next((name for name in LABELS if match[name]), "")
    label = str(int(match["number"])) if match["number"] else named
    words = rest if label in ("variant", "moves") else _paired(rest)
    is_time = match["number"] and written[match.end() :][:2].isdigit() and not _has_card(words)
    return Line(number, label, words), label == "variant" or (":" in match["end"] and not is_time)


def _paired(words: list[str]) -> list[str]:
    """Joins a rank and a suit that were written apart."""
    joined: list[str] = []
    for word in words:
        if joined and not card_spelt(joined[-1]) and card_spelt(joined[-1] + word):
            joined[-1] += word
        else:
            joined.append(word)
    return joined


def _has_card(words: list[str]) -> bool:
    return any(map(card_spelt, words))


def _is_title(line: Line) -> bool:
    """If this takes a pile for a title, its cards are reported as missing."""
    words = [word for word in line.words if word not in "<>"]
    if not words or (len(words) == 1 and NOTHING.fullmatch(words[0].lower())):
        return False
    return 2 * sum(card_spelt(word) is not None for word in words) < len(words)


def _unnumbered_columns(lines: list[Line], columns: int) -> list[Line]:
    """With no numbers, the columns are the one unbroken block of that many lines."""
    if any(line.label and line.label.isdigit() for line in lines):
        return []
    blocks: list[tuple[str | None, list[Line]]] = [(None, [])]
    for line in lines:
        if line.label:
            blocks.append((line.label, []))
        else:
            blocks[-1][1].append(line)
    free = [block for label, block in blocks if block and label not in _MAY_WRAP]
    candidates = free or [block for _, block in blocks if block]
    fitting = [block for block in candidates if len(block) == columns]
    if len(fitting) > 1:
        raise LayoutError(LayoutFault.NO_LABEL, fitting[1][0].number)
    if candidates and not fitting:
        longest = max(candidates, key=len)
        raise LayoutError(
            LayoutFault.COLUMN_COUNT, longest[0].number, found=len(longest), wanted=columns
        )
    return fitting[0] if fitting else []
