"""Positions and moves in colour. Piped elsewhere, a position is its plain text form."""

import re

from rich.console import Console
from rich.text import Text

from josephine.rules.cards import RANKS, SUITS, is_red, suit_of
from josephine.rules.moves import DRAW, FOUNDATION, REDEAL, Move
from josephine.rules.position import Position

_CARD = re.compile(rf"\b[{RANKS}][{SUITS}]\b")


def console() -> Console:
    return Console(highlight=False, markup=False, emoji=False)


def with_coloured_cards(words: str) -> Text:
    text = Text(words)
    text.highlight_regex(_CARD, lambda card: "bold red" if is_red(suit_of(card)) else "bold")
    return text


def position_text(position: Position) -> Text:
    text = with_coloured_cards(position.to_text().rstrip("\n"))
    text.highlight_regex(r"(?m)^\w+:", "dim")
    return text


def move_lines(position: Position, moves: list[Move]) -> list[Text]:
    """Return a numbered line for each move: its notation, and what it does."""
    lines = []
    for number, move in enumerate(moves, 1):
        line = Text.assemble((f"{number:>3}. ", "dim"), (f"{move!s:<8}", "cyan"))
        lines.append(line + with_coloured_cards(_in_words(position, move)))
        position = position.play(move)
    return lines


def _in_words(position: Position, move: Move) -> str:
    if move == DRAW:
        return f"draw {position.stock[0]}"
    if move == REDEAL:
        return "turn the waste over"
    cards = position.face_up(move.source)[-move.count :]
    what = cards[0] if move.count == 1 else f"{cards[0]}-{cards[-1]}"
    if move.target == FOUNDATION:
        return f"{what} up"
    column = position.face_up(move.target)
    return f"{what} on {column[-1]}" if column else f"{what} to a gap"
