"""The obvious move, which every puzzle must punish."""

from josephine.deals.puzzles.board import CARDS, Board, BoardRules, Key
from josephine.rules.cards import rank_of
from josephine.rules.moves import FOUNDATION, WASTE, Move, column_index


def greedy_move(rules: BoardRules, board: Board) -> tuple[Move, Board] | None:
    """Return the most obvious move and the board after it, or None if there is none.

    From most obvious to least: a card up, the lowest first; the waste's card onto a card; a whole
    run onto a card; the waste's card to an empty column; a whole run to an empty column. The
    leftmost wins a tie.
    """
    ranked = [
        (urge, move, after)
        for move, after in rules.moves(board)
        if (urge := urge_of(rules, board, move)) is not None
    ]
    return min(ranked, key=lambda entry: entry[0])[1:] if ranked else None


def greedy_wins(rules: BoardRules, board: Board, known: dict[Key, bool]) -> bool:
    """Tell whether greedy moves alone clear the board. `known` keeps the answers on the way."""
    passed = []
    while (key := board.key) not in known:
        passed.append(key)
        if made := greedy_move(rules, board):
            board = made[1]
        else:
            known[key] = not any(key)
    known.update(dict.fromkeys(passed, known[key]))
    return known[key]


def urge_of(rules: BoardRules, board: Board, move: Move) -> tuple[int, int] | None:
    """Rank a move, lower being more obvious. One that only splits a run gets None."""
    is_from_waste = move.source == WASTE
    pile = board.waste if is_from_waste else board.columns[column_index(move.source)]
    if move.target == FOUNDATION:
        return 0, rank_of(CARDS[pile[-1]])
    beneath = pile[: -move.count]
    if not is_from_waste and beneath and pile[-move.count] in rules.takes[beneath[-1]]:
        return None
    return 1 if board.columns[column_index(move.target)] else 2, 0 if is_from_waste else 1
