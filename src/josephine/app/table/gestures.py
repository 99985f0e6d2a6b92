"""What a drop or a tap means, as moves. Nothing here reads an unseen card."""

from josephine.rules.automatic import is_safe
from josephine.rules.errors import Code, IllegalMoveError, Reason
from josephine.rules.legality import lift_refusal
from josephine.rules.moves import DRAW, FOUNDATION, STOCK, WASTE, Move, column_index
from josephine.rules.position import Position


def drops(position: Position, source: str, count: int) -> dict[str, list[Move]]:
    """Where the last `count` face-up cards of a pile can land, and the moves that take them."""
    cards = position.face_up(source)[-count:]
    if position.rules.first_break(cards) or (source == WASTE and count > 1):
        return {}
    landings = {}
    if going_up := _moves_up(position, source, count):
        landings[FOUNDATION] = going_up
    if count == 1 or position.rules.runs_move:
        landings |= {move.target: [move] for move in position.moves_to_columns(source, count)}
    return landings


def tap_target(
    position: Position, source: str, count: int, landings: dict[str, list[Move]]
) -> str | None:
    """Of the cards' `drops`: a safe foundation move, a build, another foundation move, a space."""
    columns = [target for target in landings if target != FOUNDATION]
    all_go_up = len(landings.get(FOUNDATION, ())) == count
    if all_go_up and _all_safe(position, source, count):
        return FOUNDATION
    builds = [target for target in columns if position.face_up(target)]
    if builds:
        return builds[0]
    if all_go_up:
        return FOUNDATION
    is_whole_column = source != WASTE and count == len(position.columns[column_index(source)])
    return None if is_whole_column else next(iter(columns), None)


def moves_for(position: Position, source: str, count: int, target: str | None) -> list[Move]:
    """The moves of a drop on `target`, or of a tap when there is none.

    A drop that the rules forbid still comes back as a move, which says why when played.
    """
    if source == STOCK and target is None:
        return [DRAW]
    obstacle = lift_refusal(position, source, count)
    # A run that may not move as a block can still go up card by card.
    if obstacle and obstacle.code is not Code.RUNS_DO_NOT_MOVE:
        raise IllegalMoveError(obstacle)
    landings = drops(position, source, count)
    target = target or tap_target(position, source, count, landings)
    if target is None:
        card = position.face_up(source)[-count]
        # A tap passes over only the empty columns, and only for a whole column.
        code = Code.HEADS_ITS_COLUMN if landings else Code.NOWHERE_TO_GO
        raise IllegalMoveError(obstacle or Reason(code, card=card))
    if moves := landings.get(target):
        return moves
    is_run = not position.rules.first_break(position.face_up(source)[-count:])
    return [Move(source, target, 1 if target == FOUNDATION and is_run else count)]


def _moves_up(position: Position, source: str, most: int) -> list[Move]:
    moves: list[Move] = []
    while len(moves) < most and position.fits_foundation(position.face_up(source)[-1]):
        moves.append(Move(source, FOUNDATION))
        position = position.play(moves[-1])
    return moves


def _all_safe(position: Position, source: str, count: int) -> bool:
    for _ in range(count):
        if not is_safe(position, position.face_up(source)[-1]):
            return False
        position = position.play(Move(source, FOUNDATION))
    return True
