"""Games that come and go as links and as text."""

import re
from collections.abc import Iterable, Sequence
from typing import TypedDict

from josephine.formats.layout.pasted_link import link_in
from josephine.formats.layout.reader import layout_text, read_layout, with_dealt_cards_face_down
from josephine.formats.layout.spelling import plain
from josephine.formats.steps import check_steps, step_text
from josephine.rules.deal import deal
from josephine.rules.game import Game
from josephine.rules.moves import Move
from josephine.rules.position import Position
from josephine.rules.variants import DEFAULT_VARIANT

# In a link, these stand between lines or steps, and for a space.
_BREAK, _SPACE = ".", "_"


class Link(TypedDict):
    """The parts of an address. A game has a `deal` or a `layout`."""

    variant: str
    deal: str | None
    layout: str | None
    moves: str


def link_to(game: Game, deal: str | None) -> Link:
    start = game.positions[0]
    lines = start.to_text().replace("<", "(").replace(">", ")").splitlines()[1:]
    steps = map(step_text, game.steps[: game.cursor])
    layout = None if deal else _packed(lines)
    return Link(variant=start.variant, deal=deal, layout=layout, moves=_packed(steps))


def linked_layout(layout: str, variant: str | None) -> Position:
    text = "\n".join(_unpacked(layout)).replace("(", "<").replace(")", ">")
    return Position.from_dict(read_layout(text, variant).position)


def linked_game(start: Position, moves: str) -> Game:
    return _replayed(start, _unpacked(moves), None)


def typed_game(text: str, variant: str | None) -> Game:
    """The moves of a solution under the layout are left to be redone."""
    layout = read_layout(text, variant)
    # A solution was found for the cards as they are written.
    start = layout.position if layout.moves else with_dealt_cards_face_down(layout.position)
    return _replayed(Position.from_dict(start), layout.moves, 0)


def game_linked_in(source: str | bytes, usual: str | None) -> Game | None:
    """The game of a link among other words. `usual` is the variant, if the link names none."""
    if not (link := link_in(plain(layout_text(source)))):
        return None
    variant = link.get("variant", usual or DEFAULT_VARIANT)
    layout = link.get("layout")
    start = linked_layout(layout, variant) if layout else deal(link["deal"], variant)
    return linked_game(start, link.get("moves", ""))


def solution_text(position: Position, moves: Iterable[Move]) -> str:
    """`typed_game` reads it back."""
    return f"{position.to_text()}moves: {' '.join(map(str, moves))}\n"


def _replayed(start: Position, steps: Sequence[str], cursor: int | None) -> Game:
    check_steps(start, steps)
    return Game(start, steps, cursor)


def _packed(lines: Iterable[str]) -> str:
    return _BREAK.join(lines).replace(" ", _SPACE)


def _unpacked(text: str) -> list[str]:
    return re.findall(f"[^{_BREAK}]+", text.replace(_SPACE, " "))
