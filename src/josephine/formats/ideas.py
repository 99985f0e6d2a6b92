"""Name the ideas of good play that hints, reviews and the manual teach."""

from typing import Literal, TypeAlias, get_args

Idea: TypeAlias = Literal[
    "win_a_column",  # use an empty column to win another
    "empty_a_column",  # when a column can be cleared, clear it
    "choose_for_gap",  # choose the card for an empty column
    "keep_a_gap",  # leave a column empty until it earns something
    "waste_first",  # play the waste's card before drawing
    "dig_first",  # free the card that you need before covering anything
    "split_a_run",  # part a run to reach a card in it
    "choose_twin",  # of two like cards or places, take the one that frees more
    "hold_back",  # a card that can move need not
]

# Saves and export files name a game's mistake by the idea that it missed. Those of release 0.1
# have these names instead.
EarlierMistake: TypeAlias = Literal["early_draw", "early_foundation", "filled_gap", "hasty_build"]
Mistake: TypeAlias = Literal[Idea, EarlierMistake]

IDEA_MISSED: dict[Mistake, Idea] = {
    **{idea: idea for idea in get_args(Idea)},
    "early_draw": "waste_first",
    "early_foundation": "hold_back",
    "filled_gap": "choose_for_gap",
    "hasty_build": "dig_first",
}
