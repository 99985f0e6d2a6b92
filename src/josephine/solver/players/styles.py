"""The styles of imperfect play that the model players have."""

import random
from dataclasses import dataclass, fields, replace


@dataclass(frozen=True, slots=True)
class Style:
    """How a model player thinks. Its values are in hundredths of a card sent home."""

    look_ahead: int  # moves, from 1 to 4
    plays_whole_line: bool = True  # or thinks again after each move
    foresees_safe_moves: bool = True  # or counts each as one of its moves ahead
    overlooks: int = 0  # of 1,024 cards, how many it does not think of moving until the next draw
    noise: int = 40  # the most by which it misjudges a line
    move: int = 2  # the cost of each move
    home: int = 100  # a safe card sent home
    unsafe_home: int = 100  # any other
    waste: int = 100  # the cost of a card in the waste
    low_in_waste: int = 0  # more, for each rank below the seven
    gap: int = 200  # an empty column
    only_gap: int = 0  # more, for having one at all
    build: int = 50  # a card that lies on one that takes it
    high_base: int = 0  # for each rank of a column's first card
    cover: int = 50  # the cost of a card that lies on one that does not take it
    cover_low: int = 0  # more, for each rank by which a card beneath is below the seven
    cover_own_suit: int = 0  # more, for each lower card of its own suit beneath


STYLES = {
    "hasty": Style(1, waste=130, gap=90, build=40, cover=70, high_base=4, noise=30),
    "tidy": Style(2, gap=170, build=70, cover=60, unsafe_home=60, overlooks=10),
    "eager": Style(2, False, unsafe_home=140, waste=80, gap=120, build=20, cover=40, noise=50),
    "digger": Style(2, waste=70, gap=150, build=30, cover=60, cover_low=8, cover_own_suit=40),
    "steady": Style(3, gap=220, build=40, cover=40, noise=60),
    "hoarder": Style(3, False, waste=70, gap=300, only_gap=100, build=60, cover=20),
    "spender": Style(3, True, False, waste=150, gap=110, build=30, cover=60, high_base=6),
    "builder": Style(3, False, False, waste=60, gap=180, build=80, cover=0, unsafe_home=130),
    "careless": Style(3, waste=110, gap=200, build=10, cover=80, noise=110, overlooks=30),
    "cautious": Style(3, False, unsafe_home=20, low_in_waste=8, gap=150, only_gap=90, build=40),
    "collector": Style(3, waste=40, gap=120, build=15, cover=20, noise=25),
    "planner": Style(4, True, False, gap=230, build=30, cover=60, cover_own_suit=30, high_base=5),
}

# Kept off the panel, so that its results show how well grades and reviews hold for other players.
ORDINARY = Style(3, False, waste=80, gap=190, build=35, cover=35, noise=55, overlooks=5)

_SPREAD = 0.3


def population(size: int) -> list[Style]:
    """Return that many players: each of `STYLES` in turn, with its values varied a little."""
    chance, styles = random.Random(0), list(STYLES.values())
    return [_varied(styles[index % len(styles)], chance) for index in range(size)]


def _varied(style: Style, chance: random.Random) -> Style:
    values = {
        field.name: round(getattr(style, field.name) * (1 + _SPREAD * (2 * chance.random() - 1)))
        for field in fields(style)
        if field.type is int and field.name != "look_ahead"
    }
    return replace(style, **values)


# The screeners pick the deals worth grading. Whoever picked a deal would flatter it, so other
# players, the panel, grade it. The panel also gives the review its chances.
_EVERYONE = tuple(population(72))
SCREENERS, PANEL = _EVERYONE[:24], _EVERYONE[24:]
