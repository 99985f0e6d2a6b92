"""Changes an open page's screen."""

from functools import cache
from typing import NamedTuple

NO_INSETS = {"top": 0, "right": 0, "bottom": 0, "left": 0}

# A resize takes three frames: the table is laid out, a panel takes its width from the table, and
# the table then makes room for the panel's height.
_SETTLE = """async () => {
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
}"""


class Screen(NamedTuple):
    width: int
    height: int
    insets: dict[str, int] = NO_INSETS  # what a notch and the home bar take


def use_screen(player, screen):
    _devtools(player.page).send("Emulation.setSafeAreaInsetsOverride", {"insets": screen.insets})
    player.page.set_viewport_size({"width": screen.width, "height": screen.height})
    player.page.evaluate(_SETTLE)


@cache
def _devtools(page):
    return page.context.new_cdp_session(page)
