"""Requests that take long."""

from josephine import Game
from josephine.formats.links import link_to
from tests.support.positions import layout

# Indian, played to a dead end that only a search of about a second proves.
_TO_A_DEAD_END = (
    "2-6_6-f_7-f_8-f.s.w-2.9-10.4-2.6-4.s.s.4-f.s.s.3-6.8-4.3-9.7-8.s.s.w-10.s.s.w-6.s_w-f.s.4-f."
    "s.1-f.s.s.w-7.s.s.s.w-5.s.s.s_w-f.s.s.s.s.s.s.s.s.s.s.s.w-2.s.s_w-f.s.4-2.s.s.s.s.w-10.s.s_w"
    "-f.s.s.s.w-9.s.s.s.w-3.s.s.w-3.s.w-7.s.s.s.s.s.s.w-6.s.1-6.w-10.w-5.s.s.s.s.w-9.s.s.s.w-4.s."
    "s.w-7.s.9-f.10-f.w-1.s.w-4.s.w-f.s.s.s.6-f.7-f.s.s.s_w-f.w-1.5-8.5-f.7-5.7-f.3-1.3-f.7-3.w-7"
    ".1-3.1-7.1-f.w-1.8-5.8-4.8-7.w-8.w-f.w-1.9-f.10-f.10-5.10-4.10-3_10-f_10-f.w-10"
)
SLOW_DEAD_END = {"variant": "indian", "deal": "123", "moves": _TO_A_DEAD_END}
# Two nines pass an eight back and forth, so a game can be as long as needed.
SHUFFLES = layout("KC 9S 8S", "KD 9S")


def shuffling_link(steps: int) -> dict[str, object]:
    return {**link_to(Game(SHUFFLES), None), "moves": ".".join(["1-2.2-1"] * (steps // 2))}
