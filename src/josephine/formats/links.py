"""Games that come and go as links and as text."""

from base64 import b64decode, b64encode
from collections.abc import Iterable, Sequence
from typing import TypedDict

from josephine.formats.layout.pasted_link import link_in
from josephine.formats.layout.reader import layout_text, read_layout, with_dealt_cards_face_down
from josephine.formats.layout.spelling import plain
from josephine.formats.steps import checking_steps, writing_steps
from josephine.rules.deal import deal
from josephine.rules.game import Game, replaying
from josephine.rules.moves import Move
from josephine.rules.position import Position
from josephine.rules.variants import DEFAULT_VARIANT
from josephine.work import Work, finish, part

# In a link, these stand between lines or steps, and for a space.
_BREAK, _SPACE = ".", "_"


class Link(TypedDict):
    """The parts of an address. A game has a `deal` or a `layout`."""

    variant: str
    deal: str | None
    layout: str | None
    moves: str


def link_to(game: Game, deal: str | None) -> Link:
    return finish(writing_link(game, deal))


def writing_link(game: Game, deal: str | None) -> Work[Link]:
    """Return the link to the game as it stands. Steps that could be redone are left out."""
    start = game.positions[0]
    steps = yield from writing_steps(game.steps[: game.cursor])
    layout = None if deal else _masked(start)
    return Link(variant=start.variant, deal=deal, layout=layout, moves=_packed(steps))


def linked_layout(layout: str, variant: str | None) -> Position:
    """Read a link's layout: as `_masked` writes it, or as packed text, which has separators."""
    if layout.isascii() and layout.isalnum():
        # A last lone character is no whole byte. The link was cut, and its cards will not add up.
        whole = layout[: -1 if len(layout) % 4 == 1 else None]
        layout = b64decode(whole + "==").decode("ascii", "replace")
    text = "\n".join(_unpacked(layout)).replace("(", "<").replace(")", ">")
    return Position.from_dict(read_layout(text, variant).position)


def linked_game(start: Position, moves: str) -> Game:
    return finish(reading_linked_game(start, moves))


def reading_linked_game(start: Position, moves: str) -> Work[Game]:
    """Play a link's `moves` from its start, and return the game."""
    return _replaying(start, _unpacked(moves), None)


def typed_game(text: str | bytes, variant: str | None) -> Game:
    return finish(reading_typed_game(text, variant))


def reading_typed_game(text: str | bytes, variant: str | None) -> Work[Game]:
    """Return the game of a typed layout, with any solution under it waiting to be redone."""
    layout = read_layout(text, variant)
    # A solution was found for the cards as they are written.
    start = layout.position if layout.moves else with_dealt_cards_face_down(layout.position)
    return _replaying(Position.from_dict(start), layout.moves, 0)


def game_linked_in(source: str | bytes, usual: str | None) -> Game | None:
    """Return the game of a link among other words. `usual` serves if it names no variant."""
    if not (link := link_in(plain(layout_text(source)))):
        return None
    variant = link.get("variant", usual or DEFAULT_VARIANT)
    layout = link.get("layout")
    start = linked_layout(layout, variant) if layout else deal(link["deal"], variant)
    return linked_game(start, link.get("moves", ""))


def solution_text(position: Position, moves: Iterable[Move]) -> str:
    """Write the position with its solution, in a form that `typed_game` reads back."""
    return f"{position.to_text()}moves: {' '.join(map(str, moves))}\n"


def _replaying(start: Position, steps: Sequence[str], cursor: int | None) -> Work[Game]:
    yield from part(checking_steps(start, steps), 0, 0.5)
    return (yield from part(replaying(start, steps, cursor), 0.5, 1))


def _masked(start: Position) -> str:
    """Write the layout in base64, so that nobody reads the stock in passing.

    With no "<" or ">" in the text, that takes only letters and digits, which every messenger keeps.
    """
    lines = start.to_text().replace("<", "(").replace(">", ")").splitlines()[1:]
    return b64encode(_packed(lines).encode()).decode().rstrip("=")


def _packed(lines: Iterable[str]) -> str:
    return _BREAK.join(lines).replace(" ", _SPACE)


def _unpacked(text: str) -> list[str]:
    return list(filter(None, text.replace(_SPACE, " ").split(_BREAK)))
