"""Model players, and the decks that they play. Importing this loads their kernel."""

from dataclasses import astuple
from functools import cache
from itertools import chain
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from josephine.rules.cards import DECK, RANKS
from josephine.rules.moves import DRAW, FOUNDATION, WASTE, Move, column_name
from josephine.rules.position import Position
from josephine.rules.variants import Build, rules_for
from josephine.solver.kernel.players import entry, records
from josephine.solver.kernel.players.shuffle import Twisters
from josephine.solver.kernel.players.table import unpack
from josephine.solver.kernel.players.traits import TRAITS
from josephine.solver.kernel.records import dtype_of
from josephine.solver.search.codec import CODES
from josephine.survey.grading.styles import Style

Decks: TypeAlias = NDArray[np.int8]
Numbers: TypeAlias = NDArray[np.int64]

SHUFFLED = range(32_000, 2**32)  # the deals that the kernel can shuffle

_LAYOUT, _PLAYER, _TABLE, _TWISTERS = map(
    dtype_of, (records.Layout, records.Player, records.Table, Twisters)
)
_UNSHUFFLED = [CODES[rank + suit] for suit in "CSHD" for rank in RANKS]
_PILE_NAMES = {records.WASTE: WASTE, records.HOME: FOUNDATION}


def decks_of(variant: str, numbers: ArrayLike) -> Decks:
    """A row for each deal: its cards in the order that they are dealt."""
    numbers = np.ascontiguousarray(numbers, np.int64)
    if ((numbers < SHUFFLED.start) | (numbers >= SHUFFLED.stop)).any():
        raise ValueError(f"only deals {SHUFFLED[0]:,} to {SHUFFLED[-1]:,} can be graded")
    cards = (_UNSHUFFLED * rules_for(variant).decks)[::-1]
    twisters, decks = np.zeros(1, _TWISTERS)[0], np.empty((len(numbers), len(cards)), np.int8)
    twisters["unshuffled"][: len(cards)] = cards
    entry.shuffle_decks(twisters, numbers, decks)
    return decks


def deck_of(start: Position) -> Decks:
    """One such row, for a deal of any number."""
    rows = zip(*start.columns, strict=True)
    return np.array([CODES[card] for card in chain(*rows, start.stock)], np.int8)


def traits_of(variant: str, decks: Decks) -> NDArray[np.float32]:
    """A row of counts for each deck, which read its unseen cards."""
    traits = np.empty((len(decks), TRAITS), np.float32)
    entry.measure_decks(_layout(variant), decks, traits)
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
    entry.play_decks(_layout(variant), _player(style), table, decks, seeds, scores)
    return scores, table


@cache
def _player(style: Style) -> Any:
    return np.array([astuple(style)], _PLAYER)[0]


@cache
def _layout(variant: str) -> Any:
    rules, layout = rules_for(variant), np.zeros(1, _LAYOUT)[0]
    for name in ("columns", "depth", "decks", "face_down", "runs_move"):
        layout[name] = getattr(rules, name)
    layout["is_by_suit"] = rules.build is Build.SAME_SUIT
    for onto in DECK:
        takes = sum(1 << CODES[card] for card in DECK if rules.builds(card, onto))
        layout["takes"][CODES[onto]] = takes
    return layout


def _move(source: int, target: int, count: int) -> Move:
    if source == records.STOCK:
        return DRAW
    source_name, target_name = (_PILE_NAMES.get(p) or column_name(p) for p in (source, target))
    return Move(source_name, target_name, count)
