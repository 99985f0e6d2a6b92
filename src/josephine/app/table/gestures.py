"""What a drop or a tap means, as moves. Nothing here reads an unseen card."""

from josephine.rules.automatic import is_safe
from josephine.rules.carrying import carry_refusal, carrying_moves
from josephine.rules.errors import Code, IllegalMoveError, Reason
from josephine.rules.legality import run_refusal
from josephine.rules.moves import DRAW, FOUNDATION, STOCK, WASTE, Move, column_index
from josephine.rules.position import Position


def drops(position: Position, source: str, count: int) -> dict[str, list[Move]]:
    """Return, by target, the moves of each legal drop of a pile's last `count` face-up cards.

    A run that has to be carried is given as one move, which `moves_for` spells out.
    """
    cards = position.face_up(source)[-count:]
    if position.rules.first_break(cards) or (source == WASTE and count > 1):
        return {}
    landings = {}
    if going_up := _moves_up(position, source, count):
        landings[FOUNDATION] = going_up
    for move in position.moves_to_columns(source, count):
        if not (_is_carried(position, move) and carry_refusal(position, move)):
            landings[move.target] = [move]
    return landings


def tap_target(
    position: Position, source: str, count: int, landings: dict[str, list[Move]]
) -> str | None:
    """Choose where a tap sends the cards, among the `landings` that `drops` gave.

    It prefers a safe foundation move, then a build, any foundation move, and an empty column.
    """
    columns = [target for target in landings if target != FOUNDATION]
    all_go_up = len(landings.get(FOUNDATION, ())) == count
    if all_go_up and _all_safe(position, source, count):
        return FOUNDATION
    builds = [target for target in columns if position.face_up(target)]
    if builds:
        return builds[0]
    if all_go_up:
        return FOUNDATION
    return None if _is_whole_column(position, source, count) else next(iter(columns), None)


def moves_for(position: Position, source: str, count: int, target: str | None) -> list[Move]:
    """Return the moves of a drop on `target`, or of a tap when there is none.

    A gesture that the rules forbid raises IllegalMoveError, here or when its move is played.
    """
    if source == STOCK and target is None:
        return [position.stock_move or DRAW]
    if obstacle := run_refusal(position, source, count):
        if obstacle.code is Code.RUN_BROKEN and not position.rules.runs_move:
            obstacle = Reason(Code.COVERED, card=position.face_up(source)[-count])
        raise IllegalMoveError(obstacle)
    landings = drops(position, source, count)
    target = target or tap_target(position, source, count, landings)
    if target is None:
        raise IllegalMoveError(_tap_refusal(position, source, count))
    if target == FOUNDATION:
        return landings.get(FOUNDATION) or [Move(source, FOUNDATION)]
    move = Move(source, target, count)
    return carrying_moves(position, move) if _is_carried(position, move) else [move]


def _tap_refusal(position: Position, source: str, count: int) -> Reason:
    """Return why a tap on a playable card or a run has no natural move."""
    card, moves = position.face_up(source)[-count], position.moves_to_columns(source, count)
    builds = [move for move in moves if position.face_up(move.target)]
    if moves and not builds and _is_whole_column(position, source, count):
        return Reason(Code.HEADS_ITS_COLUMN, card=card)
    too_long = carry_refusal(position, (builds or moves)[0]) if moves else None
    return too_long or Reason(Code.NOWHERE_TO_GO, card=card)


def _is_carried(position: Position, move: Move) -> bool:
    return move.count > 1 and not position.rules.runs_move


def _is_whole_column(position: Position, source: str, count: int) -> bool:
    return source != WASTE and count == len(position.columns[column_index(source)])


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
