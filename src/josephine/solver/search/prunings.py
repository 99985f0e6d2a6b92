"""The shortcuts that a proof may take. docs/proofs.md has the argument for each."""

from enum import IntFlag, auto


class Pruning(IntFlag):
    SAFE_HOME = auto()
    DRAW_LAST = auto()
    COLUMN_ORDER = auto()
    MERGED_RUNS = auto()
    SAFE_BUILD = auto()
    LATE_HOME = auto()
    CHEAP_COUNT = auto()
    STRONG_COUNT = auto()
    LANDING_COUNT = auto()
    LONE_BUILD = auto()
    HEAD_COUNT = auto()
    KNOWN_DEADLINES = auto()
    LATE_SHUFFLES = auto()


ALL_PRUNINGS = ~Pruning(0)
