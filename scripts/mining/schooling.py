"""Make chapters of the numbered puzzles, and mine more for an idea that has too few."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import chain, count

from josephine.deals.puzzles.board import board_of, board_rules
from josephine.deals.puzzles.collection import Label
from josephine.deals.puzzles.puzzle import Goal, Puzzle
from josephine.formats.ideas import Idea
from josephine.rules.cards import rank_of, suit_of
from josephine.rules.moves import FOUNDATION
from scripts.mining.choosing import look_alike, telling_columns
from scripts.mining.finding import puzzles_by_game
from scripts.mining.grading import grade
from scripts.mining.greedy import greedy_move
from scripts.mining.mine import deals_to_mine
from scripts.mining.naming import idea_of, is_bookkeeping, tempting_move

FEWEST_OF_AN_IDEA = 7  # a chapter takes six
# Of 48 model players, how many should solve each of a chapter's puzzles.
_RISE = (48, 43, 36, 27, 16)
_COST_OF_A_MOVE = 1.5  # in players off that mark: a short puzzle shows its idea more plainly


def _has_a_gap(puzzle: Puzzle) -> bool:
    return not all(puzzle.position.columns)


def _invites_covering(puzzle: Puzzle) -> bool:
    """Tell whether the greedy move builds on a card that could soon go up."""
    start = puzzle.position
    made = greedy_move(board_rules(start.variant), board_of(start))
    if not made or made[0].target == FOUNDATION:
        return False
    return any(
        rank_of(onto) - height in (1, 2, 3)
        for onto in start.face_up(made[0].target)[-1:]
        for height in start.heights(suit_of(onto))
    )


# For the rare ideas: the goal that shows them, and a quick test that spares most proofs.
_WHERE_TO_LOOK: dict[Idea, tuple[Goal, Callable[[Puzzle], bool]]] = {
    "keep_a_gap": ("card", _has_a_gap),
    "dig_first": ("column", _invites_covering),
}
_ANYWHERE: tuple[Goal, None] = ("card", None)


def label_of(puzzle: Puzzle) -> Label:
    return Label(idea_of(puzzle), grade(puzzle), is_bookkeeping(puzzle))


def more_of(idea: Idea, known: Sequence[Puzzle]) -> Iterator[Puzzle]:
    """Yield new puzzles of an idea for as long as they are wanted, at most one from a visit."""
    layouts = list(map(telling_columns, known))
    goal, is_worth_proving = _WHERE_TO_LOOK.get(idea, _ANYWHERE)
    # Each run starts on a visit of its own, and so with games that no earlier run has seen.
    for visit in count(len(known)):
        for number in deals_to_mine():
            games = puzzles_by_game(number, goal, visit, is_worth_proving)
            for puzzle in chain.from_iterable(games):
                layout = telling_columns(puzzle)
                is_wanted = idea_of(puzzle) == idea and not is_bookkeeping(puzzle)
                if is_wanted and not any(look_alike(layout, other) for other in layouts):
                    layouts.append(layout)
                    yield puzzle
                    break


def shortfalls(ideas: Sequence[Idea], labels: Sequence[Label]) -> dict[Idea, int]:
    have = Counter(label.idea for label in labels if not label.is_bookkeeping)
    return {idea: max(FEWEST_OF_AN_IDEA - have[idea], 0) for idea in ideas}


def chapter_of(
    idea: Idea, puzzles: Mapping[int, Puzzle], labels: Mapping[int, Label]
) -> dict[str, object]:
    """Choose a chapter's five puzzles, and the shortest of the rest for its demonstration."""
    left = [n for n, label in labels.items() if label.idea == idea and not label.is_bookkeeping]

    def take(solvers: int, cost_of_a_move: float) -> int:
        def misfit(number: int) -> float:
            length = len(puzzles[number].solution)
            return abs(labels[number].solvers - solvers) + cost_of_a_move * length

        left.remove(best := min(left, key=misfit))
        return best

    rising = sorted((take(n, _COST_OF_A_MOVE) for n in _RISE), key=lambda n: -labels[n].solvers)
    example = take(_RISE[1], cost_of_a_move=_RISE[0])
    return {"example": example, "tempting": str(tempting_move(puzzles[example])), "puzzles": rising}
