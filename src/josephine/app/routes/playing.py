"""Playing a game, looking back over it, and deleting it."""

from typing import Annotated, TypeAlias

from josephine.app.routes.bodies import EmptyBody, TurnBody, request_body
from josephine.app.routing import Routes
from josephine.app.services import Services
from josephine.app.table.playing import Mover
from josephine.app.table.snapshot import EndingView, Snapshot
from josephine.app.table.table import GameLink, Look
from josephine.app.table.turns import Turn
from josephine.formats.saved_game import MinutesEast
from josephine.formats.schema import Limits
from josephine.rules.moves import PILE_PATTERN
from josephine.work import Work

_Pile: TypeAlias = Annotated[str, Limits(pattern=f"^({PILE_PATTERN})$")]
_AtLeastOne: TypeAlias = Annotated[int, Limits(minimum=1)]

routes = Routes()


@request_body
class ZonedTurnBody(TurnBody):
    minutes_east: MinutesEast | None = None  # tells whether a daily is won on its day

    def turn(self, game_id: str) -> Turn:
        return Turn(game_id, self.revision, self.elapsed_ms, self.minutes_east)


@request_body
class PlayBody(ZonedTurnBody):
    source: _Pile
    count: _AtLeastOne = 1
    target: _Pile | None = None
    by: Mover = "player"


@request_body
class TravelBody(TurnBody):
    steps: _AtLeastOne = 1


@request_body
class LookBody(TurnBody):
    step: Annotated[int, Limits(minimum=0)]
    marked: bool | None = None


@routes.at("games/{game_id}/play")
def play(services: Services, game_id: str, body: PlayBody) -> Snapshot:
    """Drop cards on the target, or tap them when there is none."""
    turn = body.turn(game_id)
    return services.table.playing.play(turn, body.source, body.count, body.target, body.by)


@routes.at("games/{game_id}/finish")
def finish(services: Services, game_id: str, body: ZonedTurnBody) -> Work[Snapshot]:
    """Win a game that `can_finish`, with moves that count as the player's own."""
    return services.table.playing.finishing(body.turn(game_id))


@routes.at("games/{game_id}/undo")
def undo(services: Services, game_id: str, body: TravelBody) -> Snapshot:
    return services.table.playing.undo(body.turn(game_id), body.steps)


@routes.at("games/{game_id}/redo")
def redo(services: Services, game_id: str, body: TravelBody) -> Snapshot:
    return services.table.playing.redo(body.turn(game_id), body.steps)


@routes.at("games/{game_id}/restart")
def restart(services: Services, game_id: str, body: TurnBody) -> Snapshot:
    return services.table.playing.restart(body.turn(game_id))


@routes.at("games/{game_id}/ending")
def ending(services: Services, game_id: str, body: TurnBody) -> Work[EndingView]:
    """Wait for the search that a snapshot was `searching` for: a dead end, or a plain ending."""
    return services.table.finding_ending(body.turn(game_id))


@routes.at("games/{game_id}/clock")
def clock(services: Services, game_id: str, body: TurnBody) -> None:
    """Save the time played."""
    services.table.playing.keep_time(body.turn(game_id))


@routes.at("games/{game_id}/look")
def look(services: Services, game_id: str, body: LookBody) -> Look:
    """Return the table after that many steps. `marked` sets or clears a bookmark there."""
    return services.table.look(body.turn(game_id), body.step, body.marked)


@routes.at("games/{game_id}/link")
def link(services: Services, game_id: str, body: TurnBody) -> Work[GameLink]:
    return services.table.linking(body.turn(game_id))


@routes.at("games/{game_id}/delete")
def delete(services: Services, game_id: str, body: EmptyBody) -> None:
    services.table.delete(game_id)


@routes.at("games/{game_id}/restore")
def restore(services: Services, game_id: str, body: EmptyBody) -> None:
    """Bring back a deleted game."""
    services.table.restore(game_id)
