"""Prints links to games that a model beginner lost on Easy and Medium deals, or won.

    .venv/bin/python -m benchmarks.solver.beginner VARIANT COUNT [--won]

The beginner shares no code with the model players of the review. It makes the most obvious move,
overlooks some, fills an empty column at once with whatever is at hand, and only now and then sees
that a few shuffles would free a card. It reads no unseen card and never undoes.
"""

import random
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, islice

import click

from josephine import Game, Move, Position, deal
from josephine.deals.catalogue import catalogue
from josephine.formats.links import link_to
from josephine.rules.cards import rank_of
from josephine.rules.dead_end import finding_way_to_progress, is_progress
from josephine.rules.moves import FOUNDATION, WASTE, column_index
from josephine.rules.variants import VARIANTS
from josephine.work import finish

# The chances that it overlooks a move, that it leaves an empty column for the next card, and that
# it looks for shuffles before a draw.
_OVERLOOKS, _KEEPS_GAP, _LOOKS_FURTHER = 0.06, 0.35, 0.4
_ARRANGEMENTS, _ARRANGEMENTS_AT_THE_END = 15, 2000  # that it tries in mind


def beginners_game(variant: str, number: int, attempt: int = 0) -> Game:
    """Play the deal until it is won or the beginner finds no move. An attempt is always alike."""
    game, chance = Game(deal(number, variant)), random.Random(number + attempt)
    while not game.position.is_won:
        if move := _obvious_move(game.position, chance):
            game.play(move)
        elif not (turn := game.position.stock_move):
            if not _shuffle_to_progress(game, _ARRANGEMENTS_AT_THE_END):
                break
        elif not (chance.random() < _LOOKS_FURTHER and _shuffle_to_progress(game, _ARRANGEMENTS)):
            game.play(turn)
    return game


def beginners_games(variant: str, *, won: bool) -> Iterator[tuple[int, Game]]:
    """Yield the deals that end that way, with their games, from Easy and Medium deals in turn."""
    deals = catalogue(variant)
    for number in chain(*zip(deals["easy"], deals["medium"], strict=False)):
        game = beginners_game(variant, number)
        if game.position.is_won == won:
            yield number, game


def _obvious_move(position: Position, chance: random.Random) -> Move | None:
    fills_gap = chance.random() >= _KEEPS_GAP
    appeals = {
        move: appeal + chance.random()
        for move in position.legal_moves()
        if (appeal := _appeal(position, move, fills_gap)) and chance.random() >= _OVERLOOKS
    }
    return max(appeals, key=appeals.__getitem__, default=None)


def _appeal(position: Position, move: Move, fills_gap: bool) -> float:
    """Rate a move at first sight. One that it would not think of gets 0."""
    if move.turns_stock:
        return 0
    if move.target == FOUNDATION:
        return 4
    if position.face_up(move.target):
        if is_progress(position, move):
            return 3
        return 3.5 if move.count == len(position.columns[column_index(move.source)]) else 0
    if not (fills_gap and is_progress(position, move)):
        return 0
    return 1 + rank_of(position.face_up(move.source)[-move.count]) / 20 + (move.source == WASTE) / 4


def _shuffle_to_progress(game: Game, arrangements: int) -> bool:
    """Play the fewest shuffles that lead to progress, and that move. Tell whether any was found."""
    while True:
        table = replace(game.position, stock=(), redeals=0)
        if not (move := finish(finding_way_to_progress(table, arrangements))):
            return False
        is_last = is_progress(game.position, move)
        game.play(move)
        if is_last:
            return True


@click.command(help=__doc__)
@click.argument("variant", type=click.Choice(list(VARIANTS)))
@click.argument("count", type=click.IntRange(1))
@click.option("--won", is_flag=True, help="List games that it won.")
def main(variant: str, count: int, won: bool) -> None:
    for number, game in islice(beginners_games(variant, won=won), count):
        click.echo(f"/?variant={variant}&deal={number}#moves={link_to(game, str(number))['moves']}")


if __name__ == "__main__":
    main()
