"""Review a game, and let the player try its moments again. None of this changes its moves."""

from typing import Annotated, TypedDict

from josephine.app.coach.habits import Habit, habit_of, note_costliest_mistake
from josephine.app.coach.lines import Line
from josephine.app.coach.review.chances import MOST_SAMPLES
from josephine.app.coach.review.moments import Moment
from josephine.app.coach.review.tries import TryVerdict
from josephine.app.routes.bodies import TurnBody, request_body
from josephine.app.routes.coaching import consulting
from josephine.app.routing import Routes
from josephine.app.services import Services
from josephine.app.table.gestures import moves_for
from josephine.app.table.view import Grip, Transfer, grips, trail, visible_piles
from josephine.formats.schema import Limits
from josephine.rules.cards import Card
from josephine.rules.game import Game
from josephine.rules.moves import PILE_PATTERN
from josephine.work import Work

_Pile = Annotated[str, Limits(pattern=f"^({PILE_PATTERN})$")]

routes = Routes()


@request_body
class ChancesBody(TurnBody):
    samples: Annotated[int, Limits(minimum=2, maximum=MOST_SAMPLES)]


class TriedGesture(TypedDict):
    source: _Pile
    count: Annotated[int, Limits(minimum=1)]
    target: _Pile | None


@request_body
class TryBody(TurnBody):
    step: Annotated[int, Limits(minimum=1)]  # a moment's
    gestures: list[TriedGesture]  # all of this try so far


class Curve(TypedDict):
    chances: list[float]  # for each position from the deal on, those that can be redone included


class Review(Curve):
    lost_from: int | None  # the first position that is proved lost
    moments: list[Moment]
    habit: Habit | None


class Attempt(TypedDict):
    """The table after a try's gestures. `trail` holds the moves of the last."""

    piles: dict[str, list[Card | None]]
    redeals: int  # that are left
    grips: list[Grip]
    trail: list[Transfer]
    verdict: TryVerdict


@routes.at("games/{game_id}/chances")
def chances(services: Services, game_id: str, body: ChancesBody) -> Work[Curve]:
    """Sketch the curve of chances. Asking for more samples each time draws it as it is found."""
    game = yield from consulting(services, body.turn(game_id))
    sketch = services.coach.reviewer.sketching(Line.of(game), body.samples)
    return Curve(chances=(yield from services.coach.taking_turn(sketch)))


@routes.at("games/{game_id}/review")
def review(services: Services, game_id: str, body: TurnBody) -> Work[Review]:
    """Give the whole curve, the moments at which it turned, and the player's habit."""
    game = yield from consulting(services, body.turn(game_id))
    watched_from = services.table.record_of(game_id).watched_from
    reviewing = services.coach.reviewer.reviewing(Line.of(game), watched_from)
    found = yield from services.coach.taking_turn(reviewing)
    moments = [moment for moment, _ in found.moments]
    note_costliest_mistake(services.database, game_id, moments)
    habit = habit_of(services.database)
    return Review(chances=found.chances, lost_from=found.lost_from, moments=moments, habit=habit)


@routes.at("games/{game_id}/try")
def try_moment(services: Services, game_id: str, body: TryBody) -> Work[Attempt]:
    """Play gestures from the position before a moment's step, and judge them."""
    history = Line.of((yield from consulting(services, body.turn(game_id))))
    attempt = Game(history.positions[min(body.step - 1, len(history.steps))])
    for gesture in body.gestures:
        attempt.play(*moves_for(attempt.position, **gesture))
        yield 0
    watched_from = services.table.record_of(game_id).watched_from
    judging = services.coach.reviewer.judging(history, body.step, Line.of(attempt), watched_from)
    return Attempt(
        verdict=(yield from services.coach.taking_turn(judging)),
        piles=visible_piles(attempt.position),
        redeals=attempt.position.redeals,
        grips=grips(attempt.position),
        trail=trail(attempt.positions[-2], attempt.steps[-1]) if attempt.steps else [],
    )
