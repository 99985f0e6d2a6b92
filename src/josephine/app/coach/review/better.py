"""Find a better line than a played move, among the games of the model players who won."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress

from josephine.app.coach.combinations import steps_leading_up, worth_of
from josephine.app.coach.lines import Line, first_gesture
from josephine.app.coach.review.chances import Chances, Noise
from josephine.app.coach.review.harm import clash_between
from josephine.rules.errors import IllegalMoveError
from josephine.rules.game import Game, Step
from josephine.rules.moves import DRAW, FOUNDATION, Move
from josephine.rules.position import Position
from josephine.work import Work

_LONGEST = 10  # steps
_MOST_DRAWS = 3
_WINNERS_READ, _LINES_TRIED = 16, 8
# Lines compete in heats: so many players play on from each, and so many lines go through.
_HEATS = ((12, 3), (36, 1))
_SHORTENING_PLAYERS = _HEATS[-1][0]
# A short line teaches more than a long one, and one without draws more than a lucky one.
_COST_OF_STEP, _COST_OF_DRAW = 0.015, 0.06
_SHARE_KEPT = 0.85  # of the gain, by a line that is cut short
_PLAIN_PAYOFF = 2  # the worth of one card off the waste


def finding_candidate(chances: Chances, position: Position, played: Step) -> Work[Line | None]:
    """Choose, of the winners' lines that avoid the played gesture, the one that wins most."""
    games = yield from chances.playing(position, Noise.CURVE)
    by_end: dict[object, Line] = {}
    for game in [game for game in games if game.is_won][:_WINNERS_READ]:
        line = _up_to_its_point(
            played, _as_steps(position, game.moves_before_draw(_MOST_DRAWS + 1))
        )
        if line and _cost(line) < _cost(by_end.get(key := arrangement(line.end))):
            by_end[key] = line
        yield 0
    lines = sorted(by_end.values(), key=_cost)[:_LINES_TRIED]
    for players, going_on in _HEATS:
        merits = []
        for line in lines:
            chance = yield from chances.measuring(line.end, Noise.CHOICE, players)
            merits.append((chance - _cost(line), line))
        lines = [line for _, line in sorted(merits, key=lambda each: -each[0])[:going_on]]
    return lines[0] if lines else None


def rating(chances: Chances, line: Line) -> Work[float]:
    """Return the chance after a candidate, as it was measured in choosing it."""
    return chances.measuring(line.end, Noise.CHOICE, _SHORTENING_PLAYERS)


def shortening(chances: Chances, line: Line, played: Step, floor: float) -> Work[Line]:
    """Cut a line to its shortest part that shows a payoff and keeps most of its gain.

    `floor` is the chance after the played move.
    """
    wanted = floor + _SHARE_KEPT * ((yield from rating(chances, line)) - floor)
    for shorter in _shorter_forms(line, played):
        # A few players are enough to turn down the many parts that keep little.
        rough = yield from chances.measuring(shorter.end, Noise.CHOICE, _HEATS[0][0])
        if rough > (floor + wanted) / 2 and (yield from rating(chances, shorter)) >= wanted:
            return shorter
    return line


def arrangement(position: Position) -> object:
    """Return a key that is equal for positions that differ only in the order of their columns."""
    return tuple(sorted(position.columns)), position.waste, len(position.stock)


def _as_steps(position: Position, moves: Sequence[Move]) -> Line:
    """Group a model player's moves into steps, as a person with automatic moves would make them.

    Safe cards then go up sooner than some models send them. The line ends where that matters.
    """
    game = Game(position)
    while moves and game.cursor <= _LONGEST and not game.position.is_won:
        gesture = first_gesture(position, moves)
        source, target = gesture[0].source, gesture[0].target
        if gesture[0] == DRAW or game.position.face_up(source) == position.face_up(source):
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


def _up_to_its_point(played: Step, line: Line) -> Line | None:
    """Cut a winner's line at the first draw after it has done what the played gesture prevents."""
    line = line.between(0, _LONGEST)
    if not line.steps or (clash := clash_between(played, line)) is None:
        return None
    draws = (at for at, step in enumerate(line.steps) if step[0] == DRAW)
    return line.between(0, next((at for at in draws if at > (clash.step or 0)), _LONGEST))


def _shorter_forms(line: Line, played: Step) -> list[Line]:
    """List the line's beginnings, with and without their stray steps, the best to show first."""
    clash = clash_between(played, line)
    forms = {
        form: None
        for length in range(1, len(line.steps) + 1)
        for form in _with_and_without_strays(line.between(0, length))
        if (own := clash_between(played, form))
        and clash
        and (own.step is None) == (clash.step is None)
    }
    has_payoff = [form for form in forms if worth_of(form) >= min(_PLAIN_PAYOFF, worth_of(line))]
    return sorted(has_payoff or forms, key=_cost)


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


def _cost(line: Line | None) -> float:
    if line is None:
        return 1
    draws = sum(step[0] == DRAW for step in line.steps)
    return _COST_OF_STEP * len(line.steps) + _COST_OF_DRAW * draws
