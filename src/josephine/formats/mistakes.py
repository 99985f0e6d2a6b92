"""The kinds of mistake that reviews find, as they are saved and sent to the page."""

from typing import Literal, TypeAlias

Mistake: TypeAlias = Literal["early_draw", "early_foundation", "filled_gap", "hasty_build"]
