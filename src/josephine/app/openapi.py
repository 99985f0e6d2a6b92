"""The OpenAPI description of the routes, from their annotations."""

from collections.abc import Iterable
from typing import Any

from josephine.app.failures import Failure
from josephine.app.routing import GAME_ID, Route
from josephine.formats.schema import Schema, schema_of

JSON, BYTES = "application/json", "application/octet-stream"

_ID_IN_PATH = {"name": "game_id", "in": "path", "required": True, "schema": {"type": "string"}}


def method_of(route: Route) -> str:
    return "GET" if route.body is None else "POST"


def media_type_of(route: Route) -> str:
    return BYTES if route.body is bytes else JSON


def describe(routes: Iterable[Route], version: str) -> dict[str, Any]:
    named: dict[str, Schema] = {}

    def content(kind: Any, media_type: str = JSON) -> dict[str, Any]:
        file = {"type": "string", "format": "binary"}
        schema = file if kind is bytes else schema_of(kind, named)
        return {"content": {media_type: {"schema": schema}}}

    def operation(route: Route) -> dict[str, Any]:
        described: dict[str, Any] = {
            "operationId": route.handler.__name__,
            "parameters": [_ID_IN_PATH] if GAME_ID in route.name else [],
            "responses": {
                "200": {"description": "Done", **content(route.answer)},
                "4XX": {"description": "Refused", **content(Failure)},
                "503": {"description": "The solver cannot run", **content(Failure)},
                "507": {"description": "The saves cannot be used", **content(Failure)},
            },
        }
        if route.handler.__doc__:
            described["description"] = " ".join(route.handler.__doc__.split())
        if route.body:
            body = content(route.body, media_type_of(route))
            described["requestBody"] = {"required": route.body is not bytes, **body}
        return described

    return {
        "openapi": "3.1.0",
        "info": {"title": "Josephine's page", "version": version},
        "paths": {f"/api/{r.name}": {method_of(r).lower(): operation(r)} for r in routes},
        "components": {"schemas": named},
    }
