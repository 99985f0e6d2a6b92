"""Find a better line than a played move, among wins from the position before it."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress

from josephine.app.coach.combinations import steps_leading_up
from josephine.app.coach.lines import Line, first_gesture
from josephine.app.coach.payoffs import payoffs_beyond
from josephine.app.coach.review.chances import Chances, Noise, at_next_draw
from josephine.app.coach.review.harm import clash_between
from josephine.rules.errors import IllegalMoveError
from josephine.rules.game import Game, Step
from josephine.rules.moves import FOUNDATION, Move
from josephine.rules.position import Position
from josephine.work import Work

_LONGEST = 12  # steps
_MOST_DRAWS = 3
_WINNERS_READ, _LINES_TRIED = 16, 10
_FIRST_HEAT, _FINALISTS = 12, 3  # the players who try every line, and the lines that all then try
# A short line teaches more than a long one, and one without draws more than a lucky one.
_COST_OF_STEP, _COST_OF_DRAW = 0.01, 0.04
_SHARE_KEPT = 0.9  # of the gain, by a line that is cut short
_PLAIN_PAYOFF = 2  # the worth of one card off the waste


def finding_candidate(
    chances: Chances, position: Position, played: Step, proved_win: Sequence[Move]
) -> Work[Line | None]:
    """Choose, of the winning lines that avoid the played gesture, the one that wins most.

    They come from the model players who won, and from the solver if it has a `proved_win`.
    """
    games = yield from chances.playing(position, Noise.CURVE)
    winners = [game for game in games if game.is_won][:_WINNERS_READ]
    openings = {game.moves_before_draw(_MOST_DRAWS + 1): None for game in winners}
    by_end: dict[object, Line] = {}
    for moves in (*openings, proved_win):
        for line in _up_to_draws(played, _as_steps(position, moves)):
            shortest = by_end.get(key := arrangement(line.end), line)
            by_end[key] = min(shortest, line, key=_cost)
        yield 0
    lines = sorted(by_end.values(), key=_cost)[:_LINES_TRIED]
    for players, going_on in ((_FIRST_HEAT, _FINALISTS), (None, 1)):
        merits = {}
        for line in lines:
            chance = yield from chances.measuring(line.end, Noise.CHOICE, players)
            merits[line] = chance - _cost(line)
        lines = sorted(merits, key=lambda line: -merits[line])[:going_on]
    return lines[0] if lines else None


def shortening(chances: Chances, line: Line, played: Step, own: Line, floor: float) -> Work[Line]:
    """Cut a line to its shortest part that shows a payoff and keeps most of its gain.

    `own` is what the player did up to the next draw: what that gained too is no payoff.
    `floor` is the chance after the played move.
    """
    whole = yield from chances.measuring(line.end, Noise.CHOICE)
    wanted = floor + _SHARE_KEPT * (whole - floor)
    for shorter in _shorter_forms(line, played, own):
        # A few players are enough to turn down the many parts that keep little.
        rough = yield from chances.measuring(shorter.end, Noise.CHOICE, _FIRST_HEAT)
        if (
            rough > (floor + wanted) / 2
            and (yield from chances.measuring(shorter.end, Noise.CHOICE)) >= wanted
            and (yield from chances.measuring(at_next_draw(shorter.end), Noise.CHOICE)) >= wanted
        ):
            return shorter
    return line


def arrangement(position: Position) -> object:
    """Return a key that is equal for positions that differ only in the order of their columns."""
    return tuple(sorted(position.columns)), position.waste, len(position.stock), position.redeals


def _as_steps(position: Position, moves: Sequence[Move]) -> Line:
    """Group a model player's moves into steps, as a person with automatic moves would make them.

    Safe cards then go up sooner than some models send them. The line ends where that matters.
    """
    game = Game(position)
    while moves and game.cursor <= _LONGEST and not game.position.is_won:
        gesture = first_gesture(position, moves)
        source, target = gesture[0].source, gesture[0].target
        if gesture[0].turns_stock or game.position.face_up(source) == position.face_up(source):
            try:
                game.play(*gesture)
            except IllegalMoveError:
                break
        elif target != FOUNDATION:
            break
        for move in gesture:
            position = position.play(move)
        moves = moves[len(gesture) :]
    return Line.of(game)


def _up_to_draws(played: Step, line: Line) -> list[Line]:
    """Cut a winning line before its first draw, and its last, once it has made its point.

    Its point is the move that the played gesture prevents. It has none if they do not clash.
    """
    line = line.between(0, _LONGEST)
    if not line.steps or (clash := clash_between(played, line)) is None:
        return []
    point = clash.event.step if clash.event else 0
    draws = [at for at, step in enumerate(line.steps) if step[0].turns_stock]
    ends = [at for at in [*draws, len(line.steps)][: _MOST_DRAWS + 1] if at > point]
    return [line.between(0, end) for end in (*ends[:1], *ends[-1:])]


def _shorter_forms(line: Line, played: Step, own: Line) -> list[Line]:
    """List the line's beginnings that make its point, with and without stray steps, best first."""

    def has_point(form: Line) -> bool | None:
        clash = clash_between(played, form)
        return clash.event is not None if clash else None

    def extra_worth(form: Line) -> float:
        return max((each.worth for each in payoffs_beyond(form, own)), default=0)

    beginnings = (line.between(0, length) for length in range(1, len(line.steps) + 1))
    forms = dict.fromkeys(form for each in beginnings for form in _with_and_without_strays(each))
    point, payoff = has_point(line), min(_PLAIN_PAYOFF, extra_worth(line))
    telling = (form for form in forms if has_point(form) == point and extra_worth(form) >= payoff)
    return sorted(telling, key=_cost)


def _with_and_without_strays(line: Line) -> Iterator[Line]:
    needed = steps_leading_up(line)
    if len(needed) < len(line.steps):
        with suppress(IllegalMoveError):
            yield _replayed(line, needed)
    yield line


def _replayed(line: Line, steps: Iterable[int]) -> Line:
    game = Game(line.start)
    for index in steps:
        game.play(*first_gesture(line.positions[index], line.steps[index]))
    return Line.of(game)


def _cost(line: Line) -> float:
    draws = sum(step[0].turns_stock for step in line.steps)
    return _COST_OF_STEP * len(line.steps) + _COST_OF_DRAW * draws
