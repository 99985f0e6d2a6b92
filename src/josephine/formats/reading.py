"""Text and JSON as people's programs save them."""

import codecs
import json
import re
from collections import Counter
from typing import Any

from josephine.formats.errors import LayoutError, LayoutFault

MOST_DEPTH = 20

# UTF-32's marks begin like UTF-16's, so they come first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")
_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]++|\\.)*+"?|([\[{])|([\]}])', re.DOTALL)


def decoded(content: bytes) -> str:
    """From UTF-8 or UTF-16, with or without a mark, or from Windows-1251."""
    for encoding in _encodings_to_try(content):
        try:
            text = content.decode(encoding)
        except UnicodeDecodeError:
            continue
        if not _CONTROL.search(text):
            return text
    raise LayoutError(LayoutFault.NOT_TEXT)


def _encodings_to_try(content: bytes) -> tuple[str, ...]:
    for mark, encoding in _MARKS:
        if content.startswith(mark):
            return (encoding,)
    even, odd = content[0:2000:2].count(0), content[1:2000:2].count(0)
    if even or odd:
        return ("utf-16-be" if even > odd else "utf-16-le",)
    return "utf-8", "cp1251"


def parsed_json(text: str) -> Any:
    depth = 0
    for match in _STRING_OR_BRACKET.finditer(text):
        depth += bool(match[1]) - bool(match[2])
        if depth > MOST_DEPTH:
            line = text.count("\n", 0, match.start()) + 1
            raise LayoutError(LayoutFault.TOO_DEEP, line, most=MOST_DEPTH)
    try:
        return json.loads(text, object_pairs_hook=without_repeats)
    except json.JSONDecodeError as error:
        raise LayoutError(LayoutFault.JSON, error.lineno, detail=error.msg) from error
    except LayoutError:
        raise
    except ValueError as error:
        raise LayoutError(LayoutFault.JSON, detail="a number is too long") from error


def without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """Else the last would win, in silence."""
    data = dict(pairs)
    if len(data) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise LayoutError(LayoutFault.TWICE, word=key)
    return data
