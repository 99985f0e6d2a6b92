"""The model players' data."""

from ctypes import Structure, c_int8, c_int64
from typing import Annotated

from josephine.solver.kernel.records import (
    MOST_CARDS,
    MOST_COLUMNS,
    Flag,
    Ints,
    Long,
    Rows,
    Words,
    record,
)

WASTE, HOME, STOCK = MOST_COLUMNS, MOST_COLUMNS + 1, MOST_COLUMNS + 2  # piles, after the columns
UNSEEN = 15  # stands in for a face-down card: it plays nowhere and takes nothing
FURTHEST_LOOK = 4  # moves
LONGEST_GAME = 2048  # single moves
MOST_DRAWS = 2 * MOST_CARDS + 2  # more than two passes have, with the redeal counted as a draw
_MOST_CHOICES = 256
_PILE = MOST_CARDS + 4


@record
class Rules(Structure):
    """The rules of a variant."""

    columns: Long
    depth: Long
    decks: Long
    face_down: Long
    runs_move: Flag
    takes: Annotated[Ints, c_int64, 64]  # for each card, those that build on it
    is_by_suit: Flag
    aces_home: Flag
    redeals: Long


@record
class Player(Structure):
    """The fields of `styles.Style`, which says what each means."""

    look_ahead: Long
    plays_whole_line: Flag
    foresees_safe_moves: Flag
    overlooks: Long
    noise: Long
    move: Long
    home: Long
    unsafe_home: Long
    waste: Long
    low_in_waste: Long
    gap: Long
    only_gap: Long
    build: Long
    high_base: Long
    cover: Long
    cover_low: Long
    cover_own_suit: Long


@record
class Start(Structure):
    """The position that games begin in, unseen cards included."""

    # The columns and the waste, each from its most covered card. The stock ends in its next card.
    cards: Annotated[Rows, c_int8, STOCK + 1, _PILE]
    size: Annotated[Ints, c_int64, STOCK + 1]
    hidden: Annotated[Ints, c_int64, STOCK + 1]  # how many cards of each column are face down
    home: Words  # a bag, with rank 0 on every foundation
    redeals: Long  # that are left


@record
class Mind(Structure):
    """All that a player sees and remembers. It never holds an unseen card."""

    cells: Annotated[Rows, c_int64, WASTE + 1, _PILE]  # see `mind.py`; a pile's first is at 1
    size: Annotated[Ints, c_int64, WASTE + 1]
    home: Words
    fits_home: Long  # the cards that a foundation would take
    safe: Long  # those of them that the table will never need
    gaps: Long
    undrawn: Long
    redeals: Long
    redealt: Annotated[Ints, c_int8, _PILE]  # the stock that a redeal made, ending in its next card
    progress: Long  # rises when a card goes home, leaves the waste, or is dug out
    dithering: Long  # choices in a row that made no progress

    moves: Annotated[Ints, c_int64, LONGEST_GAME + 2 * _PILE]  # the game, then the line in mind
    lifted: Annotated[Ints, c_int64, LONGEST_GAME + 2 * _PILE]  # the cell that each move left
    played: Long

    # The noise: see `noise.py`.
    is_steady: Flag
    chance: Long
    blind_spot: Long

    # The look ahead, a row for each move of the line in mind.
    choices: Annotated[Rows, c_int64, FURTHEST_LOOK, _MOST_CHOICES]
    choices_left: Annotated[Ints, c_int64, FURTHEST_LOOK]
    played_before: Annotated[Ints, c_int64, FURTHEST_LOOK]
    gain_before: Annotated[Ints, c_int64, FURTHEST_LOOK]
    best_line: Annotated[Ints, c_int64, FURTHEST_LOOK]
    wanted_by: Annotated[Ints, c_int64, MOST_COLUMNS]  # the cards that each column would take
    effort: Long  # lists of moves made, which is roughly in step with time


@record
class Entry(Structure):
    """A game to be played: by whom, with which noise, and afterwards its cards home."""

    player: Long
    seed: Long
    score: Long


@record
class Round(Structure):
    """Where a list of entries stands between two calls of `play_on`."""

    finished: Long  # entries
    is_in_game: Flag
    # If above 0, the game stops short of this draw, and is played out move by move: the scores of
    # earlier games are neither used nor added to.
    last_draw: Long
    draws: Long  # in this game so far
    unseen_key: Long  # a hash of the noise, and of the stock that is left
    keys: Annotated[Ints, c_int64, MOST_DRAWS]  # a hash of the position before each of those draws
