"""Text and JSON as people's programs save them."""

import json
import re
from collections import Counter
from typing import Any

from josephine.formats.errors import LayoutError, LayoutFault

MOST_DEPTH = 20

_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1251"]
_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]++|\\.)*+"?|([\[{])|([\]}])', re.DOTALL)


def decoded(content: bytes) -> str:
    """Return the text of a file in UTF-8, Windows-1251, or UTF-16 with its byte order mark."""
    from charset_normalizer import from_bytes

    # The last three arguments stop it from judging whether the text looks like prose: cards do not.
    matches = from_bytes(content, cp_isolation=_ENCODINGS, steps=1, chunk_size=1, threshold=100)
    if (match := matches.best()) is None:
        raise LayoutError(LayoutFault.NOT_TEXT)
    return str(match)


def parsed_json(text: str) -> Any:
    """Parse JSON, raising LayoutError if it is invalid, too deep or repeats a key."""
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
    """Make a dictionary of the pairs, refusing a repeated key, of which JSON keeps the last."""
    data = dict(pairs)
    if len(data) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise LayoutError(LayoutFault.TWICE, word=key)
    return data
