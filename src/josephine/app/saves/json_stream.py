"""Reading a large JSON object piece by piece, so that it is never all in memory."""

import codecs
import json
from collections.abc import Iterator
from itertools import islice
from types import SimpleNamespace
from typing import Any, BinaryIO, TypeAlias

import ijson

from josephine.formats.reading import MOST_DEPTH, without_repeats

_MOST_VALUES = 400_000  # in one piece: the longest game has three lists of 100,000

_Event: TypeAlias = tuple[str, Any]


class BadItemError(ValueError):
    """The fault is within the long list's next item."""


def pieces_of(file: BinaryIO, long_list: str) -> Iterator[tuple[str | None, Any]]:
    """The object's keys with their values; anything but an object has none. Raises ValueError.

    The list under the key `long_list` comes empty, and its items follow under the key None.
    """
    encoding = json.detect_encoding(file.read(4))
    file.seek(0)
    # Only ASCII has a meaning in our files, so Windows-1251 needs no decoding of its own.
    as_utf8 = codecs.EncodedFile(file, "utf-8", encoding, errors="replace")
    # Given the wrapper itself, ijson would call `readinto`, which passes the bytes on undecoded.
    events = ijson.basic_parse(SimpleNamespace(read=as_utf8.read), use_float=True)
    kind = ValueError
    try:
        first = next(events)
        if first[0] != "start_map":
            _piece(first, events)
        for event, key in events:
            if event != "map_key":
                continue
            first = next(events)
            if key == long_list and first[0] == "start_array":
                yield key, []
                while (first := next(events))[0] != "end_array":
                    kind = BadItemError
                    yield None, _piece(first, events)
                    kind = ValueError
            else:
                yield key, _piece(first, events)
    except (ijson.JSONError, UnicodeError) as error:
        cause = str(error).partition("\n")[0].partition("\\n")[0].rpartition("error: ")[2]
        raise kind(f"it is not valid JSON: {cause.rstrip('.')}") from error
    except ValueError as error:
        raise kind(str(error)) from error


def _piece(first: _Event, events: Iterator[_Event]) -> Any:
    """The value that begins with that event."""
    return _value(first[0], first[1], islice(events, _MOST_VALUES), 1)


def _value(event: str, value: Any, events: Iterator[_Event], depth: int) -> Any:
    if event not in ("start_map", "start_array"):
        return value
    if depth > MOST_DEPTH:
        raise ValueError(f"it is nested more than {MOST_DEPTH} deep")
    items: list[Any] = []
    for inner, item in events:
        if inner == "end_array":
            return items
        if inner == "end_map":
            return without_repeats(list(zip(items[::2], items[1::2], strict=True)))
        items.append(_value(inner, item, events, depth + 1) if item is None else item)
    raise ValueError(f"a part of it has over {_MOST_VALUES:,} values")
