from dataclasses import dataclass
from typing import Annotated, Literal, NotRequired, TypedDict

import pytest

from josephine.formats.schema import Limits, ShapeError, checked, schema_of


@dataclass
class Order:
    count: Annotated[int, Limits(minimum=1)]
    colour: Literal["red", "black"] | None = None


class Parcel(TypedDict):
    orders: list[Order]
    note: NotRequired[str]


def test_good_data_becomes_the_dataclass():
    assert checked(Order, {"count": 2}) == checked(Order, {"count": 2, "colour": None}) == Order(2)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ({}, "count: it is missing"),
        ({"count": 1.0}, "count: it must be integer"),
        ({"count": True}, "count: it must be integer"),
        ({"count": 0}, "count: it must be bigger than or equal to 1"),
        ({"count": 1, "colour": "blue"}, "colour: it must be one of"),
        ({"count": 1, "size": 1}, "there is no key 'size'"),
    ],
)
def test_a_refusal_names_the_field_and_the_fault(data, message):
    with pytest.raises(ShapeError, match=message):
        checked(Order, data)


def test_classes_are_named_once_and_referred_to():
    named = {}
    assert schema_of(Parcel, named) == {"$ref": "#/components/schemas/Parcel"}
    assert named["Parcel"]["required"] == ["orders"]
    assert named["Parcel"]["properties"]["orders"]["items"]["$ref"].endswith("/Order")
    with pytest.raises(TypeError, match="two types are called Order"):
        schema_of(TypedDict("Order", {"other": int}), named)
