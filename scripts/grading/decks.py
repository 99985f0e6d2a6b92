"""Makes decks, and has model players play them. Importing this compiles or loads `kernel/`."""

from itertools import chain
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
from numba import types
from numpy.typing import ArrayLike, NDArray

from josephine.rules.cards import ACE, SUITS
from josephine.rules.deal import UNSHUFFLED
from josephine.rules.moves import Move
from josephine.rules.position import Position
from josephine.rules.variants import rules_for
from josephine.solver.backends.compiler import as_numpy, compiled, numba_type
from josephine.solver.backends.digest import KERNEL_FOLDER, digest_of
from josephine.solver.kernel.players.records import Mind, Player, Rules, Start
from josephine.solver.players.codec import encode_rules, encode_style, moves_made
from josephine.solver.players.styles import Style
from josephine.solver.search.codec import CODES
from josephine.solver.support import require_solver
from scripts.grading.kernel import games
from scripts.grading.kernel.shuffle import Twisters, shuffle_decks
from scripts.grading.kernel.traits import TRAITS, measure_decks

Decks: TypeAlias = NDArray[np.int8]
Numbers: TypeAlias = NDArray[np.int64]

SHUFFLED = range(32_000, 2**32)  # the deals that the kernel can shuffle


def _entry_points() -> tuple[Any, Any, Any]:
    digest = digest_of(KERNEL_FOLDER) + digest_of(Path(games.__file__).parent)
    rules, player, mind, start, twisters = map(numba_type, (Rules, Player, Mind, Start, Twisters))
    longs, decks = types.int64[::1], types.int8[:, ::1]
    return (
        compiled(digest, games.play_decks, rules, player, mind, start, decks, longs, longs),
        compiled(digest, shuffle_decks, twisters, longs, decks),
        compiled(digest, measure_decks, rules, decks, types.float32[:, ::1]),
    )


_play_decks, _shuffle_decks, _measure_decks = _entry_points()


def decks_of(variant: str, numbers: ArrayLike) -> Decks:
    """Return a row for each deal: its cards in the order that they are dealt."""
    numbers = np.ascontiguousarray(numbers, np.int64)
    if ((numbers < SHUFFLED.start) | (numbers >= SHUFFLED.stop)).any():
        raise ValueError(f"only deals {SHUFFLED[0]:,} to {SHUFFLED[-1]:,} can be graded")
    cards = [CODES[card] for card in UNSHUFFLED[::-1]] * rules_for(variant).decks
    twisters, decks = as_numpy(Twisters()), np.empty((len(numbers), len(cards)), np.int8)
    twisters["unshuffled"][: len(cards)] = cards
    _shuffle_decks(twisters, numbers, decks)
    if rules_for(variant).aces_home:
        dealt = len(cards) - len(SUITS) * rules_for(variant).decks
        return np.asarray(decks[decks & 15 != ACE].reshape(len(numbers), dealt))
    return decks


def deck_of(start: Position) -> Decks:
    """Return such a row for a deal of any number, which `decks_of` may not be able to shuffle."""
    rows = zip(*start.columns, strict=True)
    return np.array([CODES[card] for card in chain(*rows, start.stock)], np.int8)


def traits_of(variant: str, decks: Decks) -> NDArray[np.float32]:
    """Return a row of counts for each deck, which tell how kind it is. They read unseen cards."""
    if rules_for(variant).depth < 2:
        raise ValueError("the traits need two cards in each column")
    traits = np.empty((len(decks), TRAITS), np.float32)
    _measure_decks(_rules(variant), decks, traits)
    return traits


def cards_home(variant: str, style: Style, decks: Decks, seeds: Numbers) -> Numbers:
    """Play one game on each deck, and return the scores. The same seed gives the same noise."""
    return _play(variant, style, decks, seeds)[0]


def moves_of(variant: str, style: Style, deck: Decks, seed: int) -> list[Move]:
    """Return every move of one game."""
    mind = _play(variant, style, deck[np.newaxis], np.array([seed], np.int64))[1]
    return list(moves_made(mind))


def _play(variant: str, style: Style, decks: Decks, seeds: Numbers) -> tuple[Numbers, Mind]:
    mind, scores = Mind(), np.empty(len(decks), np.int64)
    records = map(as_numpy, (encode_style(style), mind, Start()))
    _play_decks(_rules(variant), *records, decks, seeds, scores)
    return scores, mind


def _rules(variant: str) -> Any:
    require_solver(variant)
    return as_numpy(encode_rules(rules_for(variant)))
