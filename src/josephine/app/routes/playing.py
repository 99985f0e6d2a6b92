"""Playing a game, looking back over it, and deleting it."""

from typing import Annotated, TypeAlias

from josephine.app.routes.bodies import DeferrableBody, EmptyBody, TurnBody, request_body
from josephine.app.routing import Routes
from josephine.app.services import Services
from josephine.app.table.snapshot import Snapshot
from josephine.app.table.table import GameLink, Look, Turn
from josephine.formats.saved_game import MinutesEast
from josephine.formats.schema import Limits
from josephine.rules.moves import PILE_PATTERN
from josephine.work import Work

_Pile: TypeAlias = Annotated[str, Limits(pattern=f"^({PILE_PATTERN})$")]
_AtLeastOne: TypeAlias = Annotated[int, Limits(minimum=1)]

routes = Routes()


@request_body
class ChangeBody(TurnBody, DeferrableBody):
    pass


@request_body
class PlayBody(ChangeBody):
    source: _Pile
    count: _AtLeastOne = 1
    target: _Pile | None = None
    careful: bool = False
    minutes_east: MinutesEast | None = None  # tells whether a daily is won on its day

    def turn(self, game_id: str) -> Turn:
        return Turn(game_id, self.revision, self.elapsed_ms, self.minutes_east)


@request_body
class TravelBody(ChangeBody):
    steps: _AtLeastOne = 1


@request_body
class LookBody(TurnBody):
    step: Annotated[int, Limits(minimum=0)]
    marked: bool | None = None


@routes.at("games/{game_id}/play")
def play(services: Services, game_id: str, body: PlayBody) -> Work[Snapshot]:
    """Drop cards on the target, or tap them when there is none."""
    table = services.table
    game = table.play(body.turn(game_id), body.source, body.count, body.target, body.careful)
    return table.settling(game, body.defer_status)


@routes.at("games/{game_id}/undo")
def undo(services: Services, game_id: str, body: TravelBody) -> Work[Snapshot]:
    table = services.table
    return table.settling(table.undo(body.turn(game_id), body.steps), body.defer_status)


@routes.at("games/{game_id}/redo")
def redo(services: Services, game_id: str, body: TravelBody) -> Work[Snapshot]:
    table = services.table
    return table.settling(table.redo(body.turn(game_id), body.steps), body.defer_status)


@routes.at("games/{game_id}/restart")
def restart(services: Services, game_id: str, body: ChangeBody) -> Work[Snapshot]:
    table = services.table
    return table.settling(table.restart(body.turn(game_id)), body.defer_status)


@routes.at("games/{game_id}/clock")
def clock(services: Services, game_id: str, body: TurnBody) -> None:
    """Save the time played."""
    services.table.keep_time(body.turn(game_id))


@routes.at("games/{game_id}/look")
def look(services: Services, game_id: str, body: LookBody) -> Look:
    """The table after that many steps. `marked` sets or clears a bookmark there."""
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
