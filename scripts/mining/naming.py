"""Tell what a puzzle teaches, and whether it is only bookkeeping."""

from josephine.app.coach.events import Event, count_gaps, events_of, regaining_gap
from josephine.app.coach.ideas import splits_a_run
from josephine.app.coach.lines import Line
from josephine.app.coach.review.harm import Harm, clash_between
from josephine.app.coach.review.reasons import idea_missed
from josephine.deals.puzzles.board import board_of, board_rules
from josephine.deals.puzzles.puzzle import Puzzle
from josephine.deals.puzzles.search import goal_test, searching
from josephine.formats.ideas import Idea
from josephine.rules.moves import FOUNDATION, WASTE, Move
from josephine.work import finish
from scripts.mining.greedy import greedy_move, urge_of


def is_bookkeeping(puzzle: Puzzle) -> bool:
    """Tell whether sending cards up solves the puzzle, or leaves it one move from solved.

    No card then has to be moved to prepare anything: all that it asks is which twin goes first.
    """
    rules, is_goal = board_rules(puzzle.position.variant), goal_test(puzzle)
    ups = finish(searching(puzzle, is_allowed=lambda _, move: move.target == FOUNDATION))
    ends = (after for board in ups.boards for _, after in rules.moves(board))
    return ups.line is not None or any(map(is_goal, ends))


def tempting_move(puzzle: Puzzle) -> Move:
    """Return an obvious move that fails: a hasty filling if there is one, or else the greedy."""
    made = greedy_move(board_rules(puzzle.position.variant), board_of(puzzle.position))
    assert made, "every numbered puzzle has a greedy move, which fails"
    return _hasty_filling(puzzle) or made[0]


def idea_of(puzzle: Puzzle) -> Idea:
    """Name the idea that the solution follows and the tempting move misses.

    It is the review's name for that mistake, unless the solution turns on something rarer. A
    review meets those at a draw or over many moves, and a puzzle has neither.
    """
    if _hasty_filling(puzzle):
        return "keep_a_gap"
    tempting, line = (tempting_move(puzzle),), _solution_line(puzzle)
    clash = clash_between(tempting, line)
    assert clash, "a move that fails must stand in the solution's way"
    events = events_of(line)
    if clash.harm is Harm.COVERED:
        return "dig_first"
    if splits_a_run(line):
        return "split_a_run"
    if _makes_a_home_for_the_waste(puzzle, events):
        return "waste_first"
    if not count_gaps(line.start) and any(event.takes_gap for event in events):
        return "empty_a_column"
    idea = idea_missed(Line((line.start,)).then(tempting, auto=True), line, clash)
    if idea == "win_a_column" and not _needs_the_column_won(events):
        return "choose_for_gap"
    return idea


def _solution_line(puzzle: Puzzle) -> Line:
    """Return the solution, without the automatic moves that follow its last."""
    line = Line.of(puzzle.solved_game())
    return line.between(0, len(line.steps) - 1).then(puzzle.solution[-1:], auto=False)


def _hasty_filling(puzzle: Puzzle) -> Move | None:
    """Return the most obvious move to an empty column, if it fails and the solution bides its time.

    The solution must leave that column empty at first, and then fill it with a card that could
    not yet have gone there.
    """
    start = puzzle.position
    rules, board = board_rules(start.variant), board_of(start)
    fillings = [
        move
        for move, _ in rules.moves(board)
        if move.target != FOUNDATION and not start.face_up(move.target)
    ]
    obvious = next((move for move in fillings if urge_of(rules, board, move)), None)
    earning = next((each for each in events_of(_solution_line(puzzle)) if each.takes_gap), None)
    if not (obvious and earning):
        return None
    movable = {(move.source, len(start.face_up(move.source)) - move.count) for move in fillings}
    if (earning.lifted.pile, earning.lifted.depth) in movable:
        return None
    return obvious if finish(searching(puzzle, start.play(obvious))).is_impossible else None


def _makes_a_home_for_the_waste(puzzle: Puzzle, events: list[Event]) -> bool:
    """Tell whether the waste's card must be built on a column, where it has no place as yet."""
    start = puzzle.position
    first = next((event for event in events if event.move.source == WASTE), None)
    if not (first and first.onto):
        return False
    ends = (column[-1] for column in start.columns if column)
    return not any(start.rules.builds(first.lifted.card, end) for end in ends)


def _needs_the_column_won(events: list[Event]) -> bool:
    """Tell whether a column that the solution wins back is used again."""
    regaining = regaining_gap(events)
    later = events[events.index(regaining) :] if regaining else []
    return any(event.takes_gap for event in later)
