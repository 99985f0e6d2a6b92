"""Playing a game, looking back over it, and deleting it."""

from typing import Annotated

from pydantic import Field

from josephine.app.table.snapshot import Snapshot
from josephine.app.table.table import GameLink, Look, Table
from josephine.hosts.server.api import Api
from josephine.hosts.server.wire import Body, TurnBody
from josephine.rules.moves import PILE_PATTERN

_Pile = Annotated[str, Field(pattern=f"^({PILE_PATTERN})$")]


class PlayBody(TurnBody):
    source: _Pile
    count: int = Field(default=1, ge=1)
    target: _Pile | None = None
    careful: bool = False


class TravelBody(TurnBody):
    steps: int = Field(default=1, ge=1)


class LookBody(TurnBody):
    step: int = Field(ge=0)
    marked: bool | None = None


def add_routes(api: Api, table: Table) -> None:
    @api.at("/games/{game_id}/play")
    def play(game_id: str, body: PlayBody) -> Snapshot:
        return table.play(body.turn(game_id), body.source, body.count, body.target, body.careful)

    @api.at("/games/{game_id}/undo")
    def undo(game_id: str, body: TravelBody) -> Snapshot:
        return table.undo(body.turn(game_id), body.steps)

    @api.at("/games/{game_id}/redo")
    def redo(game_id: str, body: TravelBody) -> Snapshot:
        return table.redo(body.turn(game_id), body.steps)

    @api.at("/games/{game_id}/restart")
    def restart(game_id: str, body: TurnBody) -> Snapshot:
        return table.restart(body.turn(game_id))

    @api.at("/games/{game_id}/clock")
    def clock(game_id: str, body: TurnBody) -> None:
        table.keep_time(body.turn(game_id))

    @api.at("/games/{game_id}/look")
    def look(game_id: str, body: LookBody) -> Look:
        return table.look(body.turn(game_id), body.step, body.marked)

    @api.at("/games/{game_id}/link")
    def link(game_id: str, body: TurnBody) -> GameLink:
        return table.link(body.turn(game_id))

    @api.at("/games/{game_id}/delete")
    def delete(game_id: str, body: Body) -> None:
        table.delete(game_id)

    @api.at("/games/{game_id}/restore")
    def restore(game_id: str, body: Body) -> None:
        table.restore(game_id)
