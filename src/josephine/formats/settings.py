"""The player's settings, as they are saved, exported and sent to the page."""

from dataclasses import dataclass
from typing import Annotated, Literal

from josephine.formats.schema import Limits
from josephine.rules.levels import Level

# Each has its file in page/messages/.
Language = Literal["en", "ru"]
# The last three are the garden's keepsakes.
CardBack = Literal["crimson", "sapphire", "violet", "ivory", "blush", "moonlight", "gilded"]
UTC_TIME = r"^[0-9]{4}-[0-9]{2}-[0-9]{2}T[0-9]{2}:[0-9]{2}:[0-9]{2}\+00:00$"


@dataclass(frozen=True, slots=True)
class Settings:
    """In `language`, "auto" follows the browser; in `indices`, it follows the language."""

    language: Literal["auto", Language] = "auto"
    theme: Literal["green", "night", "contrast"] = "green"
    card_back: CardBack = "crimson"
    four_colour: bool = False
    large_index: bool = False
    large_text: bool = False
    indices: Literal["auto", "latin", "russian"] = "auto"
    left_handed: bool = False
    auto_moves: Literal["off", "safe", "all"] = "safe"
    ask_target: bool = False
    light_kin: bool = True
    speed: Literal["slow", "normal", "fast", "instant"] = "normal"
    sounds: bool = False
    clock: bool = True
    level: Literal[Level, "any"] = "easy"
    guarded: bool = False  # warn when the game is proved lost
    tutorial_seen: bool = False
    # The statistics count only the games that were begun later.
    statistics_since: Annotated[str, Limits(pattern=UTC_TIME)] | None = None


def with_warnings_joined(settings: dict[str, object]) -> dict[str, object]:
    """Carry the two other ways of being warned, which release 0.1 exported, over into `guarded`."""
    earlier = ("live_outlook", "warn_before_draw")
    kept = {name: value for name, value in settings.items() if name not in earlier}
    return kept | {"guarded": True} if any(settings.get(name) is True for name in earlier) else kept
