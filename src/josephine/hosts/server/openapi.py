"""The OpenAPI description of the page's API."""

import operator
from collections.abc import Sequence
from functools import cache, reduce
from importlib.metadata import version
from types import UnionType
from typing import Any, NotRequired, Union, get_args, get_origin, get_type_hints, is_typeddict

import typing_extensions
from pydantic import TypeAdapter

from josephine.hosts.server.api import JSON, Endpoint
from josephine.hosts.server.failures import Failure

_GAME_ID = {"name": "game_id", "in": "path", "required": True, "schema": {"type": "string"}}


def describe(endpoints: Sequence[Endpoint]) -> dict[str, Any]:
    kinds = {Failure, *(kind for each in endpoints for kind in (each.body, each.answer) if kind)}
    schemas, shared = TypeAdapter.json_schemas(
        [(kind, "validation", TypeAdapter(_readable(kind))) for kind in sorted(kinds, key=str)],
        ref_template="#/components/schemas/{model}",
    )

    def content(kind: Any, media_type: str = JSON) -> dict[str, Any]:
        return {"content": {media_type: {"schema": schemas[kind, "validation"]}}}

    def operation(endpoint: Endpoint) -> dict[str, Any]:
        described: dict[str, Any] = {
            "operationId": endpoint.handler.__name__,
            "parameters": [_GAME_ID] if "{game_id}" in endpoint.path else [],
            "responses": {
                "200": {"description": "Done", **content(endpoint.answer)},
                "4XX": {"description": "Refused", **content(Failure)},
                "503": {"description": "The solver cannot run", **content(Failure)},
                "507": {"description": "The saves cannot be used", **content(Failure)},
            },
        }
        if endpoint.body:
            body = content(endpoint.body, endpoint.media_type)
            described["requestBody"] = {"required": endpoint.media_type == JSON, **body}
        return described

    return {
        "openapi": "3.1.0",
        "info": {"title": "Josephine's page", "version": version("josephine")},
        "paths": {f"/api{each.path}": {each.method.lower(): operation(each)} for each in endpoints},
        "components": {"schemas": shared["$defs"]},
    }


@cache
def _readable(kind: Any) -> Any:
    """Before Python 3.12, pydantic reads only the TypedDict of typing_extensions."""
    if is_typeddict(kind):
        fields = {name: _readable(hint) for name, hint in get_type_hints(kind).items()}
        fields |= {name: NotRequired[fields[name]] for name in kind.__optional_keys__}
        make: Any = typing_extensions.TypedDict
        return make(kind.__name__, fields)
    origin, parts = get_origin(kind), get_args(kind)
    if origin in (Union, UnionType):
        return reduce(operator.or_, map(_readable, parts))
    return origin[tuple(map(_readable, parts))] if origin in (list, dict) else kind
