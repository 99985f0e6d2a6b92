"""Plays saved games by calling a `Table` directly."""

from josephine import Move
from josephine.app.records.statistics import computing_statistics
from josephine.app.table.turns import Turn
from josephine.work import finish
from tests.support.deal_seven import WIN


def turn(game, elapsed_ms=0):
    return Turn(game["id"], game["revision"], elapsed_ms)


def play(table, game, *moves, elapsed_ms=0):
    for move in map(Move.parse, moves):
        target = None if move.source == "s" else move.target
        game = table.playing.play(turn(game, elapsed_ms), move.source, move.count, target)
    return game


def win(table, game=None, elapsed_ms=0):
    """Win deal 7: in a new game, or in the given one, which must be at its start."""
    return play(table, game or table.open_deal(None, "7"), *WIN, elapsed_ms=elapsed_ms)


def open_shared(table, game, number=None):
    return finish(table.opening_shared(game, number))


def statistics(database, variant):
    return finish(computing_statistics(database, variant))


def position_of(table, game):
    return table.help.fair_game(turn(game)).position


def take_hint(table, game):
    table.help.count_hint(turn(game), position_of(table, game))
