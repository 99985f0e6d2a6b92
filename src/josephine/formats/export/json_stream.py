"""Reading a large JSON object a value at a time, so that it is never all in memory.

The standard decoder parses each value. It is compiled on every host, the browser included.
"""

import codecs
import json
import re
from collections.abc import Container, Generator, Iterator
from typing import Any, BinaryIO, NoReturn

from josephine.formats.reading import MOST_DEPTH, without_repeats

_MOST_VALUES = 400_000  # in one value: the longest game has three lists of 100,000
_MOST_CHARACTERS = 50 * _MOST_VALUES
_CHUNK = 1 << 16  # bytes
_LONGEST_WORD = 32  # a number or a word this near the end of the text in hand may go on
_SPACE = re.compile(r"[ \t\r\n]*")
_TOO_DEEP = f"it is nested more than {MOST_DEPTH} deep"


class BadItemError(ValueError):
    """The fault is within a long list's next item."""


def members_of(
    file: BinaryIO, long_lists: Container[str]
) -> Iterator[tuple[str | None, Any] | None]:
    """Yield the keys of the file's JSON object, each with its value. Raises ValueError.

    A list under one of the keys `long_lists` is yielded empty, and its items follow one by one
    with None for a key. A bare None is yielded after each read, as a chance to pause.
    JSON that is not an object yields no keys.
    """
    text = _Text(file)
    if (yield from text.taking("{")):
        yield from _members(text, long_lists)
    else:
        yield from text.parsing()
    if (yield from text.peeking()):
        _refuse("more follows its end")


def _members(text: "_Text", long_lists: Container[str]) -> Iterator[tuple[str | None, Any] | None]:
    has_more = not (yield from text.taking("}"))
    while has_more:
        key = yield from text.parsing()
        if not (isinstance(key, str) and (yield from text.taking(":"))):
            _refuse("expecting a key and ':'")
        if key in long_lists and (yield from text.taking("[")):
            yield key, []
            yield from _items(text)
        else:
            yield key, (yield from text.parsing())
        has_more = yield from text.taking_comma_or("}")


def _items(text: "_Text") -> Iterator[tuple[None, Any] | None]:
    has_more = not (yield from text.taking("]"))
    while has_more:
        try:
            item = yield from text.parsing()
        except ValueError as error:
            raise BadItemError(str(error)) from error
        yield None, item
        has_more = yield from text.taking_comma_or("]")


class _Text:
    """The unread rest of a file. Each method yields None after it has read more."""

    def __init__(self, file: BinaryIO) -> None:
        start = file.read(4)
        encoding = json.detect_encoding(start)
        self._file = file
        # Only ASCII has a meaning in our files, so Windows-1251 needs no decoding of its own.
        self._decode = codecs.getincrementaldecoder(encoding)("replace").decode
        self._parse = json.JSONDecoder(
            object_pairs_hook=without_repeats, parse_constant=_refuse
        ).raw_decode
        self._text, self._place, self._is_all_read = self._decode(start), 0, False

    def peeking(self) -> Generator[None, None, str]:
        """Skip white space, and return the next character, or "" at the end."""
        while True:
            space = _SPACE.match(self._text, self._place)
            self._place = space.end() if space else self._place
            if self._place < len(self._text) or self._is_all_read:
                return self._text[self._place : self._place + 1]
            self._read_more()
            yield

    def taking(self, mark: str) -> Generator[None, None, bool]:
        """Skip that character if it is next, and return whether it was."""
        is_next = (yield from self.peeking()) == mark
        self._place += is_next
        return is_next

    def taking_comma_or(self, closing: str) -> Generator[None, None, bool]:
        """Return whether it was the comma."""
        if (yield from self.taking(",")):
            return True
        if not (yield from self.taking(closing)):
            _refuse(f"expecting ',' or {closing!r}")
        return False

    def parsing(self) -> Generator[None, None, Any]:
        """Return the next value."""
        yield from self.peeking()
        while not (found := self._whole_value()):
            if self._text.count(",", self._place) > _MOST_VALUES:
                raise ValueError(f"a part of it has over {_MOST_VALUES:,} values")
            if len(self._text) - self._place > _MOST_CHARACTERS:
                raise ValueError(f"a part of it has over {_MOST_CHARACTERS:,} characters")
            self._read_more()
            yield
        value, end = found
        is_long, self._place = end - self._place > _CHUNK, end
        if is_long:
            yield
        _check_depth(value)
        return value

    def _whole_value(self) -> tuple[Any, int] | None:
        """Return the next value and its end, or None if it may go on beyond the text in hand."""
        sure = len(self._text) - (0 if self._is_all_read else _LONGEST_WORD)
        try:
            value, end = self._parse(self._text, self._place)
        except RecursionError:
            raise ValueError(_TOO_DEEP) from None
        except json.JSONDecodeError as error:
            # The place that is given for an open string is its start.
            if self._is_all_read or (error.pos < sure and "Unterminated" not in error.msg):
                _refuse(error.msg.lower().removesuffix(" at").removesuffix(" starting"))
            return None
        except ValueError as error:
            # Python's words for it name a setting of its own.
            if "int_max_str_digits" in str(error):
                _refuse("a number is too long")
            raise
        return (value, end) if end <= sure else None

    def _read_more(self) -> None:
        """Double the text in hand, so that a long value is parsed only a few times."""
        rest = self._text[self._place :]
        content = self._file.read(max(_CHUNK, len(rest)))
        self._is_all_read = not content
        self._text, self._place = rest + self._decode(content, self._is_all_read), 0


def _check_depth(value: Any) -> None:
    level = [value] if isinstance(value, dict | list) else []
    for _ in range(MOST_DEPTH):
        groups = (each.values() if isinstance(each, dict) else each for each in level)
        nested = (items for items in groups if not {dict, list}.isdisjoint(map(type, items)))
        level = [item for items in nested for item in items if isinstance(item, dict | list)]
        if not level:
            return
    raise ValueError(_TOO_DEEP)


def _refuse(cause: str) -> NoReturn:
    raise ValueError(f"it is not valid JSON: {cause}")
