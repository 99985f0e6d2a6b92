"""Whether a try at a puzzle can still succeed, why not, and the way on."""

from typing import Literal, TypeAlias, TypedDict

from josephine.app.coach.purpose import Purpose, purpose_of
from josephine.app.puzzles.view import is_solved
from josephine.app.table.view import Arrow, arrow_for
from josephine.deals.puzzles.failure import FatalMove, Obstacle, mistake_in, obstacle_in
from josephine.deals.puzzles.puzzle import Puzzle
from josephine.deals.puzzles.search import Explored, searching
from josephine.rules.cards import Card
from josephine.rules.game import Game
from josephine.rules.moves import Move
from josephine.rules.position import Position
from josephine.work import Work, part

# What of a solution's next move is told: only the card to take, or the whole move.
PuzzleHelp: TypeAlias = Literal["card", "move"]


class Failed(TypedDict):
    back: int  # the steps to undo, so as to stand before the fatal one
    mistake: FatalMove | None  # of the fatal step
    obstacle: Obstacle  # from where the game stands


class FirstCard(TypedDict):
    card: Card
    pile: str


class PointedMove(Arrow):
    purpose: Purpose
    uncovers: Card | None
    is_tempting: bool  # it is the mistake with which a demonstration begins


class PuzzleVerdict(TypedDict):
    failed: Failed | None  # only where that is proved
    card: FirstCard | None  # with the help "card"
    move: PointedMove | None  # with the help "move"


def demonstrating(puzzle: Puzzle, game: Game, tempting: Move) -> Work[PuzzleVerdict]:
    """Point out the tempting move first, and the solution once any move has been tried."""
    if game.steps:
        return (yield from judging(puzzle, game, "move"))
    return PuzzleVerdict(failed=None, card=None, move=_pointed(game.position, tempting, True))


def judging(puzzle: Puzzle, game: Game, wanted: PuzzleHelp | None) -> Work[PuzzleVerdict]:
    verdict = PuzzleVerdict(failed=None, card=None, move=None)
    if is_solved(puzzle, game):
        return verdict
    positions = game.positions
    here = yield from part(_finding(puzzle, game.position), 0, 0.5)
    if here.line and wanted:
        move = here.line[0]
        if wanted == "card":
            card = game.position.face_up(move.source)[-move.count]
            verdict["card"] = FirstCard(card=card, pile=move.source)
        else:
            verdict["move"] = _pointed(game.position, move)
    if not here.is_impossible:
        return verdict
    # Find the last step that could still be solved from. The puzzle's start always can.
    for step in reversed(range(game.cursor)):
        before = yield from part(_finding(puzzle, positions[step]), 0.5, 1)
        if not before.is_impossible:
            break
    mistake = None
    if before.line:
        mistake = mistake_in(positions[step], game.steps[step][0], before.line)
    obstacle = obstacle_in(puzzle, here.boards)
    verdict["failed"] = Failed(back=game.cursor - step, mistake=mistake, obstacle=obstacle)
    return verdict


def _pointed(position: Position, move: Move, is_tempting: bool = False) -> PointedMove:
    purpose, uncovers = purpose_of(position, (move,))
    arrow = arrow_for(position, [move])
    return PointedMove(**arrow, purpose=purpose, uncovers=uncovers, is_tempting=is_tempting)


def _finding(puzzle: Puzzle, position: Position) -> Work[Explored]:
    """Find a way to the goal. On the puzzle's own solution, that is the rest of it."""
    known = puzzle.solved_game().positions
    if position in known:
        return Explored(puzzle.solution[known.index(position) :], [])
    return (yield from searching(puzzle, position))
