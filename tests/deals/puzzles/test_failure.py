from josephine import Move
from josephine.deals.puzzles.collection import COUNT, numbered_puzzle
from josephine.deals.puzzles.failure import mistake_in, obstacle_in
from josephine.deals.puzzles.puzzle import Puzzle
from josephine.deals.puzzles.search import searching
from josephine.rules.moves import DRAW, FOUNDATION, WASTE
from josephine.work import finish
from tests.support.positions import TWO_TRAP, layout
from tests.support.puzzles import after, plainly_reached


def fatal_moves(step):
    for puzzle in map(numbered_puzzle, range(1, COUNT + 1, step)):
        for move in set(puzzle.position.legal_moves()) - {DRAW}:
            position = after(puzzle.position, move)
            if (finding := finish(searching(puzzle, position, 40))).is_impossible:
                yield puzzle, move, position, finding


def landings(puzzle):
    """Each lifted card of the solution, with the card that it lands on, "gap" or "up"."""
    position = puzzle.position
    for move in (move for step in puzzle.solved_game().steps for move in step):
        card = position.face_up(move.source)[-move.count]
        is_up = move.target == FOUNDATION
        yield card, "up" if is_up else (position.face_up(move.target) or ["gap"])[-1]
        position = position.play(move)


def test_every_mistake_is_true_of_the_move_and_of_a_solution():
    kinds = set()
    for puzzle, move, _, _ in fatal_moves(7):
        before = puzzle.position
        if not (mistake := mistake_in(before, move, puzzle.solution)):
            continue
        kind, card, other, pile, onto = mistake.values()
        kinds.add(kind)
        assert kind == "cover" or other in before.face_up(pile)
        assert card == before.face_up(move.source)[-move.count]
        assert (move.target == FOUNDATION) == (kind in ("holder", "foundation"))
        if kind == "gap":
            assert (before.columns.count(()), before.face_up(move.target)) == (1, ())
        elif onto:
            assert before.face_up(move.target)[-1] == onto
        claimed = {
            "holder": (other, card),
            "foundation": (card, "up"),
            "gap": (other, "gap"),
            "place": (other, onto),
            "cover": (onto, "up"),
        }
        assert claimed[kind] in landings(puzzle)
    assert kinds == {"holder", "foundation", "gap", "place", "cover"}


def test_every_obstacle_stands_in_every_position_that_can_be_reached():
    kinds = set()
    for puzzle, _, position, finding in fatal_moves(23):
        kind, card = obstacle_in(puzzle, finding.boards).values()
        kinds.add(kind)
        for reached in plainly_reached(puzzle, position, 100):
            assert not puzzle.is_solved_at(reached)
            if kind == "waste":
                assert card in reached.waste
            elif kind == "buried":
                [pile] = (p for p in (reached.waste, *reached.columns) if puzzle.card in p)
                assert card in pile[pile.index(puzzle.card) + 1 :]
    assert kinds == {"buried", "waste", "goal"}


def test_the_wrong_twin_is_named():
    solution = finish(searching(Puzzle(TWO_TRAP, "win"))).line
    mistake = mistake_in(TWO_TRAP, Move("7", FOUNDATION), solution)
    assert (mistake["kind"], mistake["pile"]) == ("foundation", WASTE)


def test_a_move_that_the_solution_makes_too_is_not_blamed_for_its_place():
    position = layout("9H", "KC 7H", "KD", "KD", "KS", "KS", "KH", "KH", waste="8H")
    move = Move(WASTE, "1")
    assert mistake_in(position, move, (move, Move("2", "1"))) is None
