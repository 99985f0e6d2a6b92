"""JSON Schema from annotations, and checking data against it.

It is pure Python, so that it runs on every computer and inside the browser.
"""

import reprlib
from collections.abc import Callable, Hashable
from dataclasses import MISSING, fields, is_dataclass
from enum import Enum, EnumType
from functools import cache
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    NotRequired,
    Required,
    TypeAlias,
    TypeVar,
    Union,
    cast,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

import fastjsonschema

Schema: TypeAlias = dict[str, Any]

_T = TypeVar("_T")
_PLAIN = {bool: "boolean", int: "integer", float: "number", str: "string", NoneType: "null"}
# In later drafts, 1.0 passes for an integer.
_DRAFT = "http://json-schema.org/draft-04/schema#"


class ShapeError(ValueError):
    """The data does not fit its type. `key` is the field at fault, if it is one field."""

    def __init__(self, message: str, key: str | None = None) -> None:
        super().__init__(message)
        self.key = key


class Limits:
    """JSON Schema keywords for `Annotated`, such as `Limits(minimum=0)`."""

    def __init__(self, **keywords: object) -> None:
        self.keywords = keywords


class FieldsOf:
    """For `Annotated`: the dictionary holds the fields of this dataclass."""

    def __init__(self, kind: type) -> None:
        self.kind = kind


def checked(kind: type[_T], data: object) -> _T:
    """Check a JSON object and build the dataclass from it. Its fields are plain values or enums."""
    check(kind, data)
    assert isinstance(data, dict)
    enums = _enum_fields(cast(Hashable, kind))
    members = {name: enum(data[name]) for name, enum in enums if name in data}
    return kind(**data | members)


def check(kind: Any, data: object) -> None:
    """Raise ShapeError, naming the first fault and its place, unless the data is of that type."""
    try:
        _validator(kind)(data)
    except fastjsonschema.JsonSchemaValueException as error:
        raise _worded(error) from None


def schema_of(kind: Any, named: dict[str, Schema] | None = None) -> Schema:
    """Return a type's JSON Schema. With `named`, classes are put there and referred to by name."""
    origin, parts = get_origin(kind), get_args(kind)
    if origin is Annotated:
        if isinstance(parts[1], FieldsOf):
            return schema_of(parts[1].kind, named)
        keywords = {key: value for limits in parts[1:] for key, value in limits.keywords.items()}
        return schema_of(parts[0], named) | keywords
    if origin in (Required, NotRequired):
        return schema_of(parts[0], named)
    if origin in (Union, UnionType):
        return _any_of([schema_of(each, named) for each in parts])
    if origin is Literal:
        return {"type": _PLAIN[type(parts[0])], "enum": list(parts)}
    if origin is list:
        return {"type": "array", "items": schema_of(parts[0], named)}
    if origin is dict:
        return {"type": "object", "additionalProperties": schema_of(parts[1], named) or True}
    if kind is Any:
        return {}
    if kind is None or kind in _PLAIN:
        return {"type": _PLAIN[kind or NoneType]}
    schema = _schema_of_class(kind, named)
    if named is None:
        return schema
    if named.setdefault(kind.__name__, schema) != schema:
        raise TypeError(f"two types are called {kind.__name__}")
    return {"$ref": f"#/components/schemas/{kind.__name__}"}


def _schema_of_class(kind: Any, named: dict[str, Schema] | None) -> Schema:
    """Describe an enum, a TypedDict or a dataclass. Only a dataclass refuses unknown keys."""
    if issubclass(kind, Enum):
        return {"type": "string", "enum": [member.value for member in kind]}
    hints = get_type_hints(kind, include_extras=True)
    properties = {name: schema_of(hint, named) for name, hint in hints.items()}
    schema: Schema = {"type": "object", "properties": properties}
    if is_typeddict(kind):
        required = [name for name in hints if name in kind.__required_keys__]
    elif is_dataclass(kind):
        required = [f.name for f in fields(kind) if f.default is f.default_factory is MISSING]
        schema["additionalProperties"] = False
    else:
        raise TypeError(f"{kind} has no JSON form")
    return schema | ({"required": required} if required else {})


def _any_of(choices: list[Schema]) -> Schema:
    """Describe a union. "X or null" is written as one schema, which gives clearer refusals."""
    first, *others = choices
    if others == [{"type": "null"}] and "type" in first:
        flat = first | {"type": [first["type"], "null"]}
        return flat | ({"enum": [*first["enum"], None]} if "enum" in first else {})
    return {"anyOf": choices}


@cache
def _enum_fields(kind: Any) -> list[tuple[str, Any]]:
    return [pair for pair in get_type_hints(kind).items() if isinstance(pair[1], EnumType)]


@cache
def _validator(kind: Any) -> Callable[[object], object]:
    validate: Callable[[object], object] = fastjsonschema.compile(
        {"$schema": _DRAFT, **schema_of(kind)}
    )
    return validate


def _worded(error: Any) -> ShapeError:
    place, cause = error.path[1:], error.message.removeprefix(f"{error.name} ")
    if error.rule == "required":
        place.append(next(key for key in error.rule_definition if key not in error.value))
        cause = "it is missing"
    elif error.rule == "additionalProperties":
        key = next(key for key in error.value if key not in error.definition["properties"])
        cause = f"there is no key {reprlib.repr(key)}"
    else:
        cause = f"it {cause}"
    where = ".".join(step[:40] for step in place)
    return ShapeError(f"{where}: {cause}" if where else cause, next(iter(place), None))
