"""Gives seeded endings with the verdicts that a plain search reaches, from a file.

The search takes a minute, so its verdicts are kept in `plain_verdicts.json`. After a change to the
rules or to `small_position`, write that file again with `python -m tests.support.plain_verdicts`.
"""

import hashlib
import json
import random
import warnings
from collections.abc import Iterator
from functools import cache
from itertools import islice
from pathlib import Path

from josephine import Position
from josephine.rules.variants import VARIANTS
from tests.support.endgames import plainly_winnable, small_position

DECIDED = 2000  # endings of each variant
WON, LOST, TOO_LARGE = "W", "L", "-"

_FILE = Path(__file__).with_suffix(".json")


def search(position: Position) -> str:
    """Work out the letter that stands for the position's verdict."""
    return {True: WON, False: LOST, None: TOO_LARGE}[plainly_winnable(position, 120)]


@cache
def endings_with_letters(variant: str) -> list[tuple[Position, str]]:
    """Pair each of the variant's endings with the letter of its verdict."""
    kept = json.loads(_FILE.read_text()).get(variant, {"letters": "", "digest": None})
    endings = list(islice(_endings(variant), len(kept["letters"])))
    if _digest(endings) == kept["digest"]:
        return list(zip(endings, kept["letters"], strict=True))
    # Not an error, because another Python may draw other endings from the same seed.
    warnings.warn(f"{_FILE.name} lacks these endings of {variant}: searching them", stacklevel=2)
    return _search_endings(variant)


def decided(variant: str) -> list[tuple[Position, bool]]:
    """List the endings that the search could decide, each with whether it can be won."""
    endings = endings_with_letters(variant)
    return [(position, letter == WON) for position, letter in endings if letter != TOO_LARGE]


def _endings(variant: str) -> Iterator[Position]:
    chance = random.Random(variant)
    while True:
        yield small_position(variant, chance)


def _search_endings(variant: str) -> list[tuple[Position, str]]:
    found, endings, wanted = [], _endings(variant), DECIDED
    while wanted:
        position = next(endings)
        found.append((position, letter := search(position)))
        wanted -= letter != TOO_LARGE
    return found


def _digest(positions: list[Position]) -> str:
    text = "".join(position.to_text() for position in positions)
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def _write_file() -> None:
    kept = {}
    for variant in VARIANTS:
        endings, letters = zip(*_search_endings(variant), strict=True)
        kept[variant] = {"digest": _digest(list(endings)), "letters": "".join(letters)}
    _FILE.write_text(json.dumps(kept, indent=2) + "\n")


if __name__ == "__main__":
    _write_file()
