"""The kernel's data: C structures, whose fields are declared as annotations."""

from ctypes import Structure, c_bool, c_int8, c_int16, c_int32, c_int64, c_uint8
from typing import Annotated, Any, Protocol, TypeAlias, TypeVar, get_type_hints

_T = TypeVar("_T")
_Record = TypeVar("_Record", bound=type[Structure])


class Array(Protocol[_T]):
    def __getitem__(self, index: Any) -> _T: ...
    def __setitem__(self, index: Any, value: _T) -> None: ...
    def __len__(self) -> int: ...


Ints: TypeAlias = Array[int]
Rows: TypeAlias = Array[Ints]

MOST_COLUMNS = 13
MOST_CARDS = 156
MOST_MOVES = 512  # from one position
SLOTS_A_WORD = 56
ANSWERS, RECENT_FITS = 5, 4  # that the strong count remembers: see `Count` and `Context`
_SLOTS = MOST_CARDS + 2

Flag: TypeAlias = Annotated[bool, c_bool]
Byte: TypeAlias = Annotated[int, c_uint8]
Short: TypeAlias = Annotated[int, c_int16]
Whole: TypeAlias = Annotated[int, c_int32]
Long: TypeAlias = Annotated[int, c_int64]
Words: TypeAlias = Annotated[Ints, c_int64, 3]


def record(structure: _Record) -> _Record:
    """Lay out a structure from its `Annotated[python_type, c_type, *shape]` fields."""
    fields = []
    for name, hint in get_type_hints(structure, include_extras=True).items():
        kind, *shape = hint.__metadata__
        for length in reversed(shape):
            kind = kind * length
        fields.append((name, kind))
    structure._fields_ = fields
    return structure


@record
class Context(Structure):
    """What stays the same throughout a search, and its scratch space.

    Each card that does not start in play has a numbered slot, so that one bit can say whether it is
    still where it began. The cards buried in the columns come first. Then comes the pile: the waste
    from its bottom, followed by the stock in the order of drawing.

    A redeal goes back to the start of the pile. The slots of the cards that have been played are
    then holes in the stock, and drawing one only steps over it.
    """

    columns: Long
    decks: Long
    by_suit: Flag
    by_colour: Flag
    runs_move: Flag
    takers: Annotated[Ints, c_int64, 4]  # for a suit, rank 0 of each suit that builds on it

    # The prunings in force.
    safe_home: Flag
    draw_last: Flag
    column_order: Flag
    merged_runs: Flag
    safe_build: Flag
    late_home: Flag
    cheap_count: Flag
    strong_count: Flag
    landing_count: Flag
    head_count: Flag
    lone_build: Flag
    known_deadlines: Flag
    late_shuffles: Flag

    dealt: Annotated[Ints, c_int8, MOST_COLUMNS, _SLOTS]  # each column at the start
    column_slot: Annotated[Ints, c_int16, MOST_COLUMNS]  # the slot of its most covered card
    # For each depth of a column, how many of its cards so far lie over a lower one of their suit.
    blockers: Annotated[Ints, c_int16, MOST_COLUMNS, _SLOTS]
    pile: Annotated[Ints, c_int8, _SLOTS]
    pile_start: Long
    pile_end: Long
    pile_slots: Words
    undrawn: Annotated[Rows, c_int64, _SLOTS, 3]  # a bag for each value of `State.drawn`
    # Which stock those bags are for, and from which slot up: see `piles.restock`.
    stock_id: Long
    stocked_from: Long
    redeals_played: Long  # in the whole search

    # A beam's random charge for leaving each slot's card where it is, and the sum of those charges
    # for each depth of a column.
    whims: Annotated[Ints, c_int16, _SLOTS]
    column_whims: Annotated[Ints, c_int16, MOST_COLUMNS, _SLOTS]

    moves: Annotated[Ints, c_int64, MOST_MOVES]
    move_count: Long
    notes: Annotated[Ints, c_int64, MOST_MOVES]  # the single moves that one move came to
    note_count: Long
    noting: Flag

    # The waste of the position in hand, with an entry for each of its bottom parts, by size.
    waste_cards: Annotated[Ints, c_int8, _SLOTS]
    waste_slots: Annotated[Ints, c_int16, _SLOTS]
    waste_bags: Annotated[Rows, c_int64, _SLOTS, 3]
    waste_costs: Annotated[Ints, c_int32, _SLOTS]
    part_slots: Annotated[Rows, c_int64, _SLOTS, 3]
    priced_from: Long  # the smallest size that has its bag and cost

    # The strong count's options: a column, and a depth to which it stays buried. A bag's three
    # masks are in three rows.
    column_cards: Annotated[Ints, c_int64, 3, MOST_COLUMNS]
    option_absent: Annotated[Ints, c_int64, 3, SLOTS_A_WORD]
    option_held: Annotated[Ints, c_int64, 3, SLOTS_A_WORD]
    option_maybe: Annotated[Ints, c_int64, 3, SLOTS_A_WORD]  # absent, or in a later column
    option_head: Annotated[Ints, c_int64, SLOTS_A_WORD]
    option_slots: Annotated[Ints, c_int64, SLOTS_A_WORD]
    option_next: Annotated[Ints, c_int64, SLOTS_A_WORD]  # the first option of the next column
    # Its branch and bound, a row for each number of options taken.
    tried_absent: Annotated[Rows, c_int64, MOST_COLUMNS + 1, 3]
    tried_held: Annotated[Rows, c_int64, MOST_COLUMNS + 1, 3]
    tried_heads: Annotated[Ints, c_int64, MOST_COLUMNS + 1]
    tried_slots: Annotated[Ints, c_int64, MOST_COLUMNS + 1]
    untried: Annotated[Ints, c_int64, MOST_COLUMNS + 1]
    counting_steps: Long  # for one position; after that, the strong count assumes room
    counting_left: Long
    recent_fits: Annotated[Ints, c_int64, RECENT_FITS]  # the buried slots of each, latest first

    nodes: Long
    effort: Long  # roughly in step with time, which can so be shared out without a clock


@record
class State(Structure):
    """A position in a search. A column is some buried cards, still as dealt, under one run.

    The run's highest card is its head. A head is pinned while cards are buried under it.
    """

    untouched: Words  # a bit for each slot whose card is still there
    home: Words  # a bag, with rank 0 on every foundation
    buried_cards: Words
    pinned: Words  # with merged runs: the pinned heads
    loose: Words  # with merged runs: every other card in a run
    ends: Long  # the cards that end a column
    runs_keys: Annotated[Ints, c_int64, 2]  # without merged runs: two hashes of them
    # Two parts of the beam's cost that a draw does not change: see `evaluation.price_table`.
    bare_parents: Long
    table_cost: Long
    key: Long  # for the proof: see `Seen`
    runs: Annotated[Ints, c_int32, MOST_COLUMNS]  # without merged runs: see `columns.py`
    buried: Annotated[Ints, c_int16, MOST_COLUMNS]
    drawn: Short  # the slot of the next card in the stock
    top: Short  # the slot of the waste's top card
    waste_size: Short
    gaps: Short
    redeals: Short  # that are left
    stock_id: Whole  # 0 for the stock that the search began with; each redeal gives a new number
    move: Whole  # the move that led here
    before: Whole  # the move before that, in the search's trail


@record
class TrailEntry(Structure):
    """A move, and the index of the one before it. The trail leads back to the start."""

    move: Whole
    before: Whole


@record
class Count(Structure):
    """The strong count's remembered answers for one set of cards in the stock and the waste."""

    away: Words
    # Latest first. Either the slots that may stay buried and leave room, or, negated with `~`, the
    # buried slots of a position in which no way of digging does.
    answers: Annotated[Ints, c_int64, ANSWERS]


@record
class WastePart(Structure):
    """What has been worked out for one bottom part of a waste. See `waste_parts.py`."""

    slots: Words
    waste: Words
    summed: Whole  # the terms that each card adds
    cost: Whole
    deadline: Byte
    most_rises: Byte
    most_fewest: Byte
    most_ends: Byte
    is_missed: Flag  # the count stopped short, so the true deadline may be earlier


@record
class Seen(Structure):
    """A position that the proof has reached."""

    key: Long
    # A second hash. Its low byte is 1 + the fewest cards drawn at any visit, so 0 means unused.
    check: Long


@record
class Checkpoint(Structure):
    """Where a search stands between two calls of the kernel."""

    size: Long  # of the proof's stack, or of the beam's trail
    seen: Long
    width: Long
    drawn: Long
    redeals: Long
    side: Long  # which of the beam's two layers is being expanded
    expanded: Long
    last_entry: Long  # of a win, in the trail
