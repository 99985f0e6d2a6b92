"""The words of a pasted line, without the markup of a chat, a mail or a spreadsheet."""

import re
from itertools import takewhile

from josephine.formats.layout.spelling import COLUMN_OR_ROW

_SIGNATURE = re.compile(r"(?m)^-- $")
_QUOTE = re.compile(r"(?m)^(?:[ \t]*+>)++ ?")
_MARGIN = re.compile(r"(?:[ \t;,]|[-–—] )*+")
_BULLET = re.compile(r"^ *+[•◦‣▪●+]")
_EMPHASIS = re.compile(r"[*`]|(?<!\w)_++(?=\w)|(?<=[^\s,;|_])_++(?!\w)")
# The sign in "Column #3" begins no comment.
_BEFORE_COMMENT = re.compile(rf"(?:[^#\w]*+(?:{COLUMN_OR_ROW}) ?#(?= ?[0-9]))?[^#]*", re.IGNORECASE)
_TABLE_RULE = re.compile(r"(?=.*[|+])(?=.*(?:--|==|:-|\|-+\|))[-=:|+ ]+")
_WORD = re.compile(r"""[<>]|[^\s,;|"'«»“”„<>\[\]\0]+""")


def unquoted(text: str) -> str:
    """Return the text with plain line ends, and without a mail's quoting or signature mark."""
    return _SIGNATURE.sub("", _QUOTE.sub("", re.sub(r"\r\n|[\r\x85\u2028]", "\n", text)))


def without_margin(lines: list[str]) -> list[str]:
    """Remove the indent, empty cells or bullet that all lines begin with."""
    starts = zip(*(line for line in lines if line.strip()), strict=False)
    shared = takewhile(lambda signs: len(set(signs)) == 1, starts)
    margin = _MARGIN.match("".join(signs[0] for signs in shared))
    return [line.removeprefix(margin[0] if margin else "") for line in lines]


def is_table_rule(line: str) -> bool:
    return _TABLE_RULE.fullmatch(line) is not None


def cells_of(line: str) -> list[list[str]]:
    """Split a line into cells at bars, tabs, semicolons or commas, and each cell into words."""
    line = _EMPHASIS.sub("", _BULLET.sub("", line))
    line = kept[0] if (kept := _BEFORE_COMMENT.match(line)) else line
    if line.lstrip().startswith("|"):
        line = line.strip()[1:].removesuffix("|")
    separator = next((sign for sign in "|\t;," if sign in line), "\n")
    return [_WORD.findall(cell) for cell in line.split(separator)]
