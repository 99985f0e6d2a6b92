"""A JSON Lines file that long work adds to as it goes, and picks up from."""

import json
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import asdict, fields
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO, Generic, TypeVar

from josephine.formats.schema import ShapeError, checked

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

_Result = TypeVar("_Result", bound="DataclassInstance")


class JournalError(Exception):
    """The file cannot be used. It is left as it was."""


class Journal(Generic[_Result]):
    """An open file of results. `earlier` is what it held when it was opened."""

    def __init__(self, file: BinaryIO, kind: type[_Result]) -> None:
        self._file = file
        self.earlier: list[_Result] = []
        opening = f'{{"{fields(kind)[0].name}": '.encode()
        file.seek(0)
        line = b"\n"
        for number, line in enumerate(file.read().splitlines(keepends=True), 1):
            try:
                if text := line.removeprefix(b"\xef\xbb\xbf").strip():
                    self.earlier.append(checked(kind, json.loads(text)))
            except (ValueError, RecursionError) as error:
                is_json = isinstance(error, ShapeError)
                is_unfinished = not (is_json or line.endswith(b"\n"))
                if is_unfinished and opening.startswith(line[: len(opening)]):
                    file.truncate(file.tell() - len(line))
                    return
                cause = error if is_json else "it is not valid JSON"
                raise JournalError(
                    f"line {number} of {file.name} is not one of this command's results ({cause})."
                    " Name another file with --output"
                ) from error
        if not line.endswith(b"\n"):
            file.write(b"\n")

    def add(self, line: _Result) -> None:
        try:
            self._file.write(json.dumps(asdict(line)).encode() + b"\n")
        except OSError as error:
            raise JournalError(f"cannot write {self._file.name}: {error.strerror}") from error


@contextmanager
def open_journal(path: Path, kind: type[_Result]) -> Iterator[Journal[_Result]]:
    """Open or create a file whose lines are `kind`. A last line that was cut short is dropped."""
    with ExitStack() as stack:
        try:
            journal = Journal(stack.enter_context(path.open("a+b", buffering=0)), kind)
        except OSError as error:
            raise JournalError(f"cannot write {path}: {error.strerror or error}") from error
        yield journal
