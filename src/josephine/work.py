"""Long work as generators, so that whoever runs it decides when, and can drop it to cancel it."""

from collections.abc import Generator
from contextlib import closing
from typing import TypeAlias, TypeVar

_T = TypeVar("_T")

# It yields every few milliseconds, with the share that is done from 0 to 1, and returns its result.
# It holds no transaction open across a yield.
Work: TypeAlias = Generator[float, None, _T]


def finish(work: Work[_T]) -> _T:
    """Run the work to its end, and return its result."""
    with closing(work):
        try:
            while True:
                next(work)
        except StopIteration as end:
            result: _T = end.value
            return result


def part(work: Work[_T], start: float, end: float) -> Work[_T]:
    """Run work as part of a larger one, whose progress it takes from `start` to `end`."""
    with closing(work):
        while True:
            try:
                done = next(work)
            except StopIteration as stop:
                result: _T = stop.value
                return result
            yield start + done * (end - start)
