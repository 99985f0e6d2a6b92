"""Read the game that a command's argument names: a deal's number, a file, a link or stdin."""

import os

import click

from josephine.formats.layout.reader import LONGEST_LAYOUT, read_layout
from josephine.formats.links import game_linked_in, typed_game
from josephine.formats.steps import GameTooLongError
from josephine.hosts.cli.options import read_file
from josephine.rules.deal import deal, looks_like_deal_number
from josephine.rules.errors import DealNumberError, PositionError
from josephine.rules.game import Game
from josephine.rules.position import Position
from josephine.rules.variants import DEFAULT_VARIANT

SOURCE = "NUMBER|FILE|LINK|-"


def game_from(source: str, variant: str | None, *, plays_solution: bool) -> Game:
    """Return the game with a link's moves played, and a layout's too if `plays_solution`."""
    is_file = os.path.lexists(source)
    if source.isdecimal() or (looks_like_deal_number(source) and not is_file):
        try:
            return Game(deal(source, variant or DEFAULT_VARIANT))
        except DealNumberError as error:
            raise click.ClickException(str(error)) from error
    is_link = "/?" in source and not is_file
    content = source if is_link else read_file(source, LONGEST_LAYOUT)
    try:
        game = game_linked_in(content, variant) or _laid_out(content, variant, plays_solution)
    except (PositionError, DealNumberError, GameTooLongError) as error:
        name = "the link" if is_link else "standard input" if source == "-" else source
        raise click.ClickException(f"{name}: {error}") from error
    if variant not in (None, game.position.variant):
        raise click.ClickException(f"the position is of {game.position.variant}, not of {variant}")
    return game


def _laid_out(content: str | bytes, variant: str | None, plays_solution: bool) -> Game:
    if plays_solution:
        typed = typed_game(content, variant)
        return Game(typed.position, typed.steps)
    layout = read_layout(content, variant)
    if layout.moves:
        click.echo(
            "The 'moves:' line is not played: the answer is for the layout before those moves.",
            err=True,
        )
    return Game(Position.from_dict(layout.position))
