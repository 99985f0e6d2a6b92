"""Model players, and the decks that they play. Importing this compiles or loads them."""

from dataclasses import astuple
from functools import cache
from itertools import chain
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
from numba import types
from numpy.typing import ArrayLike, NDArray

from josephine.rules.cards import DECK
from josephine.rules.deal import UNSHUFFLED
from josephine.rules.moves import DRAW, FOUNDATION, WASTE, Move, column_name
from josephine.rules.position import Position
from josephine.rules.variants import Build, rules_for
from josephine.solver.backends.compiler import compiled, dtype_of, numba_type
from josephine.solver.backends.digest import KERNEL_FOLDER, digest_of
from josephine.solver.search.codec import CODES
from josephine.solver.support import require_solver
from josephine.survey.grading.model import records
from josephine.survey.grading.model.playing import play_decks
from josephine.survey.grading.model.shuffle import Twisters, shuffle_decks
from josephine.survey.grading.model.table import unpack
from josephine.survey.grading.model.traits import TRAITS, measure_decks
from josephine.survey.grading.styles import Style

Decks: TypeAlias = NDArray[np.int8]
Numbers: TypeAlias = NDArray[np.int64]

SHUFFLED = range(32_000, 2**32)  # the deals that the kernel can shuffle

_DEPTHS = range(2, 8)  # of a column as dealt: the traits need two cards, and `Table` holds seven
_RECORDS = records.Rules, records.Player, records.Table, Twisters
_RULES, _PLAYER, _TABLE, _TWISTERS = map(dtype_of, _RECORDS)
_PILE_NAMES = {records.WASTE: WASTE, records.HOME: FOUNDATION}


def _entry_points() -> tuple[Any, Any, Any]:
    digest = digest_of(KERNEL_FOLDER) + digest_of(Path(records.__file__).parent)
    rules, player, table, twisters = map(numba_type, _RECORDS)
    longs, decks = types.int64[::1], types.int8[:, ::1]
    return (
        compiled(digest, play_decks, rules, player, table, decks, longs, longs),
        compiled(digest, shuffle_decks, twisters, longs, decks),
        compiled(digest, measure_decks, rules, decks, types.float32[:, ::1]),
    )


_play_decks, _shuffle_decks, _measure_decks = _entry_points()


def decks_of(variant: str, numbers: ArrayLike) -> Decks:
    """A row for each deal: its cards in the order that they are dealt."""
    numbers = np.ascontiguousarray(numbers, np.int64)
    if ((numbers < SHUFFLED.start) | (numbers >= SHUFFLED.stop)).any():
        raise ValueError(f"only deals {SHUFFLED[0]:,} to {SHUFFLED[-1]:,} can be graded")
    cards = [CODES[card] for card in UNSHUFFLED[::-1]] * int(_rules(variant)["decks"])
    twisters, decks = np.zeros(1, _TWISTERS)[0], np.empty((len(numbers), len(cards)), np.int8)
    twisters["unshuffled"][: len(cards)] = cards
    _shuffle_decks(twisters, numbers, decks)
    return decks


def deck_of(start: Position) -> Decks:
    """One such row, for a deal of any number."""
    rows = zip(*start.columns, strict=True)
    return np.array([CODES[card] for card in chain(*rows, start.stock)], np.int8)


def traits_of(variant: str, decks: Decks) -> NDArray[np.float32]:
    """A row of counts for each deck, which read its unseen cards."""
    traits = np.empty((len(decks), TRAITS), np.float32)
    _measure_decks(_rules(variant), decks, traits)
    return traits


def cards_home(variant: str, style: Style, decks: Decks, seeds: Numbers) -> Numbers:
    """The score of one game on each deck. The same seed gives the same noise."""
    return _play(variant, style, decks, seeds)[0]


def moves_of(variant: str, style: Style, deck: Decks, seed: int) -> list[Move]:
    """Every move of one game."""
    table = _play(variant, style, deck[np.newaxis], np.array([seed], np.int64))[1]
    return [_move(*unpack(move)) for move in table["moves"][: table["played"]].tolist()]


def _play(variant: str, style: Style, decks: Decks, seeds: Numbers) -> tuple[Numbers, Any]:
    if not 1 <= style.look_ahead <= records.FURTHEST_LOOK:
        raise ValueError(f"a player looks 1 to {records.FURTHEST_LOOK} moves ahead")
    table, scores = np.zeros(1, _TABLE)[0], np.empty(len(decks), np.int64)
    _play_decks(_rules(variant), _player(style), table, decks, seeds, scores)
    return scores, table


@cache
def _player(style: Style) -> Any:
    return np.array([astuple(style)], _PLAYER)[0]


@cache
def _rules(variant: str) -> Any:
    require_solver(variant)
    rules, record = rules_for(variant), np.zeros(1, _RULES)[0]
    if rules.depth not in _DEPTHS:
        raise ValueError(f"only columns of {_DEPTHS[0]} to {_DEPTHS[-1]} cards can be graded")
    for name in ("columns", "depth", "decks", "face_down", "runs_move"):
        record[name] = getattr(rules, name)
    record["is_by_suit"] = rules.build is Build.SAME_SUIT
    for onto in DECK:
        takes = sum(1 << CODES[card] for card in DECK if rules.builds(card, onto))
        record["takes"][CODES[onto]] = takes
    return record


def _move(source: int, target: int, count: int) -> Move:
    if source == records.STOCK:
        return DRAW
    source_name, target_name = (_PILE_NAMES.get(p) or column_name(p) for p in (source, target))
    return Move(source_name, target_name, count)
