"""`App`: the whole game behind two methods. It starts no thread and opens no socket."""

from typing import Any

from josephine.app.coach.coach import Coach
from josephine.app.jobs import Jobs
from josephine.app.replies import KeyedReplies, Reply
from josephine.app.routes import ROUTES
from josephine.app.routing import Route, UnknownRouteError, split_name
from josephine.app.services import Services
from josephine.app.table.replays import NotReplayedError
from josephine.app.table.table import Table
from josephine.solver.backends.interface import Backend
from josephine.store.database import Database
from josephine.store.recovery.opening import Trouble
from josephine.work import Work


class App:
    """For one thread. With no `backend` there are no hints and no coach."""

    def __init__(
        self, database: Database, backend: Backend | None, trouble: Trouble | None = None
    ) -> None:
        self._jobs = Jobs()
        self._replies = KeyedReplies()
        self._table = Table(database)
        coach = Coach(backend)
        self._services = Services(database, trouble, self._table, coach, self._replies)

    def call(self, name: str, body: object = None, key: str = "") -> Reply:
        """Begin a request, named as under /api. If its reply is not done, `work` finishes it.

        A repeat with the same `key` gets the same reply, and does nothing more.
        """
        route_name, game_id = split_name(name)
        route = ROUTES.get(route_name)
        if route and not route.remembers:
            self._replies.forget_finished(route_name)
        if route and key and (first := self._replies.find(route_name, name, key)):
            return first
        reply = Reply(self._jobs.start(self._answering(route, game_id, body, key)))
        if route and key:
            self._replies.keep(route_name, name, key, reply)
        return reply

    def work(self) -> bool:
        """Do about 10 ms of long work. Returns False when there is no more."""
        return self._jobs.run_slice()

    def _answering(
        self, route: Route | None, game_id: str | None, body: object, key: str
    ) -> Work[Any]:
        if route is None:
            raise UnknownRouteError
        self._replies.refuse_if_cancelled(key)
        offered = {
            "services": self._services,
            "body": route.checked_body(body),
            "given": body,
            "game_id": game_id,
            "request_key": key,
        }
        arguments = {name: offered[name] for name in offered.keys() & route.annotations.keys()}
        while True:
            try:
                answer = route.handler(**arguments)
                return (yield from answer) if route.is_work else answer
            except NotReplayedError as wanted:
                # The handler's transaction has rolled back, so it can simply run again.
                yield from self._table.replays.loading(wanted.game_id)
