"""Give hints, warnings, the way back and the win. Each is long work, as the solver may be busy."""

from typing import Annotated

from josephine.app.coach.coach import Solution, WinningMove
from josephine.app.coach.hint import Hint, finding_hint
from josephine.app.coach.last_chance import Bounds
from josephine.app.coach.lines import Line
from josephine.app.routes.bodies import EmptyBody, TurnBody, request_body
from josephine.app.routing import Routes
from josephine.app.services import Services
from josephine.app.table.turns import Turn
from josephine.formats.schema import Limits
from josephine.rules.game import Game
from josephine.store.settings import load_settings
from josephine.work import Work

routes = Routes()


@request_body
class HelpBody(TurnBody):
    # The position after that many steps, as in `look`. By default the game's own.
    step: Annotated[int, Limits(minimum=0)] | None = None

    def index_in(self, game: Game) -> int:
        return game.cursor if self.step is None else min(self.step, len(game.steps))


@routes.at("wake")
def wake(services: Services, body: EmptyBody) -> None:
    """Begin to load the solver, ahead of the first question."""
    services.coach.wake()


@routes.at("games/{game_id}/hint")
def hint(services: Services, game_id: str, body: HelpBody) -> Work[Hint | None]:
    """Suggest a move and the combination that it begins, without reading an unseen card."""
    kernel = yield from services.coach.waking()
    turn = body.turn(game_id)
    game = services.table.help.fair_game(turn)
    position = game.positions[body.index_in(game)]
    answer = yield from finding_hint(kernel, position, _has_automatic_moves(services))
    services.table.help.count_hint(turn, position)
    return answer


@routes.at("games/{game_id}/warning")
def warning(services: Services, game_id: str, body: TurnBody) -> Work[Bounds | None]:
    """Tell if the game is proved lost. Silence gives nothing away, so it marks nothing."""
    coach, turn = services.coach, body.turn(game_id)
    yield from coach.waking()
    game = services.table.help.fair_game(turn)
    bounds = yield from coach.taking_turn(coach.finding_warning(Line.of(game), game.cursor))
    # In a deal that was never winnable, the warning helps to no win.
    if bounds and bounds["first_lost"] > 0:
        services.table.help.coached_game(turn)
    return bounds


@routes.at("games/{game_id}/rescue")
def rescue(services: Services, game_id: str, body: TurnBody) -> Work[Bounds]:
    """Find the latest position that is proved winnable."""
    game = yield from consulting(services, body.turn(game_id))
    question = services.coach.finding_way_back(Line.of(game), game.cursor)
    return (yield from services.coach.taking_turn(question))


@routes.at("games/{game_id}/winning")
def winning(services: Services, game_id: str, body: HelpBody) -> Work[WinningMove]:
    """Give the next move of a proved win, and the combination that it begins."""
    game = yield from consulting(services, body.turn(game_id))
    index, auto = body.index_in(game), _has_automatic_moves(services)
    question = services.coach.finding_winning_move(Line.of(game), index, auto)
    return (yield from services.coach.taking_turn(question))


@routes.at("games/{game_id}/solution")
def solution(services: Services, game_id: str, body: TurnBody) -> Work[Solution]:
    """Write out the layout with a win from it."""
    game = yield from consulting(services, body.turn(game_id))
    question = services.coach.finding_solution(Line.of(game), game.cursor)
    return (yield from services.coach.taking_turn(question))


def consulting(services: Services, turn: Turn) -> Work[Game]:
    """Wait for the solver, and load the game for help that reads the stock, which marks it."""
    yield from services.coach.waking()
    return services.table.help.coached_game(turn)


def _has_automatic_moves(services: Services) -> bool:
    return load_settings(services.database).auto_moves != "off"
