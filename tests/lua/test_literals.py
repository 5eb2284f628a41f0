import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from lupa import lua52

from deckbuilder.errors import ProblemError
from deckbuilder.lua.literals import to_lua

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=120)
# The same characters as the default, which takes seconds to list.
any_text = st.text(st.characters(exclude_categories=["Cs"]))
texts = any_text | st.text(alphabet="\\\"'[]=-\n\r\0\x1a019end é♠😀\u2028")
scalars = texts | st.booleans() | st.integers(-(2**53), 2**53) | st.floats(allow_nan=False, allow_infinity=False)
data = st.recursive(
    scalars,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(texts | st.integers(-3, 3), inner, max_size=4),
    max_leaves=12,
)


def evaluated(source):
    return as_tables(lua52.LuaRuntime().execute(f"return {source}".encode()))


def as_tables(value):
    """Lua has only one kind of table, and only one kind of number."""
    if isinstance(value, list):
        value = dict(enumerate(value, 1))
    if hasattr(value, "items"):
        return {key: as_tables(item) for key, item in value.items()}
    return value if isinstance(value, str | bool) else float(value)


@seeded
@given(data)
def test_lua_reads_back_what_was_written(value):
    assert evaluated(to_lua(value)) == as_tables(value)


@seeded
@given(texts)
def test_text_is_one_line_and_only_ascii_is_escaped(text):
    literal = to_lua(text)
    assert not re.search(r"[\0-\x1f]", literal)
    assert re.sub(r"[\0-\x7f]", "", literal) == re.sub(r"[\0-\x7f]", "", text)


@seeded
@given(st.dictionaries(texts, scalars))
def test_the_order_of_keys_makes_no_difference(value):
    assert to_lua(value) == to_lua(dict(reversed(value.items())))


@pytest.mark.parametrize(
    ("value", "source"),
    [
        ([1, None, 3], "{ 1, false, 3 }"),
        ({"a": None, "b": 2.0}, "{ b = 2 }"),
        ({"end": 1, "goto": 2, "é": 3, "a\n": 4}, '{ ["a\\n"] = 4, ["end"] = 1, ["goto"] = 2, ["é"] = 3 }'),
        ("\x001", '"\\0001"'),
        ("\ud800", '"\ufffd"'),
        (-0.0, "0"),
        (None, "nil"),
    ],
)
def test_awkward_values(value, source):
    assert to_lua(value) == source


@pytest.mark.parametrize("value", [float("inf"), [float("nan")], 2**53 + 1, 10**400, b"bytes", {None: 1}])
def test_what_lua_cannot_hold_is_refused(value):
    with pytest.raises(ProblemError, match="cannot be given to Lua"):
        to_lua(value)
