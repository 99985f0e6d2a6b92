"""Requests that take long."""

from josephine import Game
from josephine.formats.links import link_to
from tests.support.positions import layout

# Deal 52 of Indian, played to a dead end that only a large search proves.
_TO_A_DEAD_END = (
    "1-8.s.9-3.s.s.s.1-4_1-f.s.s.s.2-1.s.5-4.s.6-10_6-f.7-9.w-5.w-5.s.s.s.w-2.7-2.s.s.w-2.s.s.s.s.s"
    ".s.s.s.s_w-f.w-f.s.s.s.s.s.s.w-1.w-f.w-f.w-1.s.s.w-10.s.w-6.s_w-f.s.w-8.s.s.s.s.w-9.s.s.s.s.s"
    ".s.s.s.s.s.s.s.s.s.s.s.s.w-1.s.s.s.s.s.s.s.s_w-f.s.w-2.s.w-6.s.s.w-1.s.s_w-f.w-8.s_w-f.s.s.s"
    ".w-9.s.7-1.w-7.2-5.3-5.3-2.3-10"
)
SLOW_DEAD_END = {"variant": "indian", "deal": "52", "moves": _TO_A_DEAD_END}
# Two nines pass an eight back and forth, so a game can be as long as needed.
SHUFFLES = layout("KC 9S 8S", "KD 9S")


def shuffling_link(steps: int) -> dict[str, object]:
    return {**link_to(Game(SHUFFLES), None), "moves": ".".join(["1-2.2-1"] * (steps // 2))}
