"""Finding damage in a game that was read from the saves, and repairing it from a good copy."""

from dataclasses import replace

from josephine.formats.saved_game import FIELDS, SavedGame, checking_game, game_as_json
from josephine.formats.schema import ShapeError
from josephine.formats.steps import checking_steps
from josephine.rules.position import Position
from josephine.work import Work, part


def finding_fault(game: SavedGame, good_copy: SavedGame | None = None) -> Work[ValueError | None]:
    """Return why an import would refuse the game, or None if it would not."""
    try:
        yield from part(checking_game(game_as_json(game)), 0, 0.1)
        # Steps that a good copy begins with need no replay.
        if not (good_copy and _begins_with(good_copy, game)):
            yield from part(checking_steps(Position.from_dict(game.start), game.steps), 0.1, 1)
    except ValueError as error:
        return error
    return None


def repairing(game: SavedGame, good_copy: SavedGame) -> Work[SavedGame]:
    """Return the game with the copy's values in its damaged fields, or failing that the copy."""
    while fault := (yield from finding_fault(game, good_copy)):
        name = fault.key if isinstance(fault, ShapeError) else None
        if name not in FIELDS or getattr(game, name) is getattr(good_copy, name):
            return good_copy
        game = replace(game, **{name: getattr(good_copy, name)})
    return game


def _begins_with(game: SavedGame, other: SavedGame) -> bool:
    return game.start == other.start and game.steps[: len(other.steps)] == other.steps
