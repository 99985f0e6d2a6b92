"""Writes rules, styles and positions as the model players' records, and reads their moves back."""

from dataclasses import astuple
from functools import cache

from josephine.rules.cards import DECK
from josephine.rules.moves import DRAW, FOUNDATION, REDEAL, WASTE, Move, column_name
from josephine.rules.position import Position
from josephine.rules.variants import Build, Variant
from josephine.solver.kernel.players import records
from josephine.solver.kernel.players.mind import unpack
from josephine.solver.kernel.players.records import Mind, Player, Rules, Start
from josephine.solver.players.styles import Style
from josephine.solver.search.codec import CODES, home_bag

_PILE_NAMES = {records.WASTE: WASTE, records.HOME: FOUNDATION}


@cache
def encode_rules(variant: Variant) -> Rules:
    rules = Rules(variant.columns, variant.depth, variant.decks, variant.face_down)
    rules.runs_move, rules.is_by_suit = variant.runs_move, variant.build is Build.SAME_SUIT
    rules.aces_home, rules.redeals = variant.aces_home, variant.redeals
    for onto in DECK:
        takes = (CODES[card] for card in DECK if variant.builds(card, onto))
        rules.takes[CODES[onto]] = sum(1 << card for card in takes)
    return rules


@cache
def encode_style(style: Style) -> Player:
    if not 1 <= style.look_ahead <= records.FURTHEST_LOOK:
        raise ValueError(f"a player looks 1 to {records.FURTHEST_LOOK} moves ahead")
    return Player(*astuple(style))


def encode_start(position: Position) -> Start:
    start = Start(hidden=position.hidden, home=home_bag(position), redeals=position.redeals)
    others = (records.WASTE, position.waste), (records.STOCK, position.stock[::-1])
    for pile, cards in (*enumerate(position.columns), *others):
        start.cards[pile][: len(cards)] = [CODES[card] for card in cards]  # type: ignore[assignment]
        start.size[pile] = len(cards)
    return start


def moves_made(mind: Mind) -> tuple[Move, ...]:
    """Return the moves of the game that the mind played last."""
    return tuple(_move(*unpack(mind.moves[index])) for index in range(mind.played))


@cache
def _move(source: int, target: int, count: int) -> Move:
    if source == records.STOCK:
        return REDEAL if target == records.STOCK else DRAW
    source_name, target_name = (_PILE_NAMES.get(p) or column_name(p) for p in (source, target))
    return Move(source_name, target_name, count)
