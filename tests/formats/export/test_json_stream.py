import io
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from josephine.formats.export import json_stream

JSON = st.recursive(
    st.none() | st.booleans() | st.integers(-(10**20), 10**20) | st.text(max_size=60)
    | st.floats(allow_nan=False, allow_infinity=False),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=5), inner),
    max_leaves=8,
)  # fmt: skip


def members(content, chunk):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(json_stream, "_CHUNK", chunk)
        return list(filter(None, json_stream.members_of(io.BytesIO(content), ["list"])))


@given(JSON, st.lists(JSON, max_size=4), st.integers(1, 50), st.sampled_from(["utf-8", "utf-16"]))
def test_values_are_the_same_wherever_the_file_is_cut_into_chunks(first, items, chunk, encoding):
    text = json.dumps({"first": first, "list": items}, indent=chunk % 3 or None, ensure_ascii=False)
    expected = [("first", first), ("list", []), *((None, item) for item in items)]
    assert members(text.encode(encoding), chunk) == expected


@pytest.mark.parametrize(
    "text",
    ['{"list": [1,]}', '{"list": [1 2]}', '{"a": 1,}', '{"a" 1}', "{1: 1}", '{"a": NaN}', "{} x"],
)
def test_what_is_not_json_is_refused(text):
    with pytest.raises(ValueError, match="not valid JSON"):
        members(text.encode(), 3)


def test_a_file_that_is_cut_short_anywhere_is_refused():
    content = b'{"a": "text", "list": [{"b": [1.5, true]}, 22], "c": 333}'
    for end in range(len(content)):
        with pytest.raises(ValueError, match="not valid JSON"):
            members(content[:end], 5)


@pytest.mark.parametrize(
    ("value", "cause"),
    [
        (b"[" + b"0," * 2_000_000 + b"0]", "over 400,000 values"),
        (b"[" * 21 + b"]" * 21, "nested more than 20"),
        (b"[" + b"1" * 5000 + b"]", "a number is too long"),
    ],
    ids=["long", "deep", "digits"],
)
def test_a_value_past_a_limit_is_refused(value, cause):
    with pytest.raises(ValueError, match=cause):
        members(b'{"a": ' + value + b"}", 1 << 16)
