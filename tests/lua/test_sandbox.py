import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from lupa import lua52

from deckbuilder.errors import ProblemError
from deckbuilder.lua.bundle import bundle
from deckbuilder.lua.sandbox import Sandbox

SPIN = "function() while true do end end"


def run(source, sandbox=None):
    sandbox = sandbox or Sandbox(memory=8 * 2**20, instructions=300_000)
    return sandbox.run(bundle("main", {}, {"main": source}))


def test_functions_take_and_return_plain_data():
    module = run("return { echo = function(...) return ... end }")
    value = {"text": "é\0♠", "list": [1, 2.5, False], "sparse": {2: "b"}, "empty": []}
    assert module["echo"](value) == value
    assert module["echo"](None, "why") == (None, "why")
    assert module["echo"]() is None


def test_print_is_collected():
    sandbox = Sandbox()
    run(r"print('a', 1, nil) print('\255')", sandbox)
    assert sandbox.printed == ["a\t1\tnil", "\ufffd"]


@pytest.mark.parametrize(
    "name",
    ["python", "io", "os", "debug", "package", "load", "dofile", "loadfile", "collectgarbage", "_G.require"],
)
def test_nothing_outside_can_be_reached(name):
    assert run(f"return type({name})") == "nil"


def test_the_string_library_has_no_back_door():
    assert run("return { type(string.dump), type(('').dump), getmetatable('') }") == ["nil", "nil", False]


@pytest.mark.parametrize(
    "source",
    [
        "while true do end",
        f"while true do pcall({SPIN}) end",
        f"while true do xpcall({SPIN}, {SPIN}) end",
        f"xpcall(error, {SPIN})",
        f"coroutine.wrap({SPIN})()",
        f"return coroutine.resume(coroutine.create({SPIN}))",
        "local function f(n) if n > 0 then coroutine.wrap(f)(n - 1) coroutine.wrap(f)(n - 1) end end f(60)",
        "return ('a'):rep(60):find(('a*'):rep(30) .. 'b')",
        "return ('a'):rep(60):match(('a?'):rep(60) .. ('a'):rep(60) .. 'b')",
        "return string.gsub(('a'):rep(9999), '.-.-.-.-b', '')",
        "for _ in ('a'):rep(9999):gmatch('(a*)(a*)%1%2b') do end",
        "return ('('):rep(1e6):find('%b()')",
        "return ('a'):rep(2e6):find(('a'):rep(1e6) .. 'b', 1, true)",
    ],
)
def test_endless_work_is_stopped(source):
    with pytest.raises(ProblemError, match="more than 300,000 instructions"):
        run(source)


def test_time_spent_waiting_is_not_counted():
    sandbox = Sandbox(seconds=5)
    # As on Windows, where `os.clock` is wall time, on a computer that sleeps for a minute between any two looks.
    sandbox._lua.execute("local now = 0; function os.time() now = now + 60; return now end; os.clock = os.time")
    assert run("local sum = 0; for _ = 1, 1000 do sum = sum + 1 end; return sum", sandbox) == 1000


def test_dear_instructions_are_stopped_by_the_clock():
    with pytest.raises(ProblemError, match="more than 0 seconds"):
        run("local s = ('a'):rep(1e5) while true do s:upper() end", Sandbox(seconds=0))


@pytest.mark.parametrize(
    "source",
    [
        "local s = 'a' while true do s = s .. s end",
        "return pcall(string.rep, 'a', 1e9)",
        "return xpcall(string.rep, tostring, 'a', 1e9)",
        "return coroutine.resume(coroutine.create(string.rep), 'a', 1e9)",
        "kept = {} for i = 1, 1e9 do kept[i] = ('a'):rep(1e4) .. i end",
    ],
)
def test_memory_is_capped(source):
    with pytest.raises(ProblemError, match="8 MB of memory"):
        run(source)


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("return nil + 1", "Lua error: attempt to perform arithmetic"),
        ("error('mine', 0)", "Lua error: mine."),
        (f"error(setmetatable({{}}, {{ __tostring = {SPIN} }}))", "a table was thrown"),
        (f"setmetatable({{}}, {{ __gc = {SPIN} }})", "Lua error: __gc is not allowed"),
        ("table.insert(setmetatable({}, { __len = function() return 2e9 end }), 1, 1)", "plain list"),
        ("table.insert(nil, 1)", "Lua error: bad argument #1 to 'insert'"),
        ("coroutine.yield()", "outside a coroutine"),
    ],
)
def test_an_error_names_its_line(source, cause):
    with pytest.raises(ProblemError) as caught:
        run(f"local unused = 1\n{source}\n")
    (problem,) = caught.value.problems
    assert cause in problem.message
    assert problem.position.line == 2


@pytest.mark.parametrize(
    "source",
    [
        "local t = {} t.t = t return t",
        "local t = {} for _ = 1, 50 do t = { t, t } end return t",
        "local s, t = ('a'):rep(1e6), {} for i = 1, 9999 do t[i] = s end return t",
        "return { [{}] = 1 }",
        "return { (coroutine.running()) }",
    ],
)
def test_a_result_must_be_plain_and_of_bounded_size(source):
    with pytest.raises(ProblemError, match="The Lua returned"):
        run(source)


def test_reading_a_result_runs_none_of_its_metamethods():
    assert run(f"return setmetatable({{ 1 }}, {{ __index = {SPIN}, __pairs = {SPIN}, __len = {SPIN} }})") == [1]


def test_each_call_has_a_fresh_allowance_even_after_a_stop():
    count = run("return function(n) for _ = 1, n do end return n end")
    with pytest.raises(ProblemError):
        count(10**9)
    assert [count(200_000), count(200_000)] == [200_000, 200_000]


def test_ordinary_errors_coroutines_and_long_lists_still_work():
    source = """
        local next_value = coroutine.wrap(function() pcall(coroutine.yield, 1) return 2 end)
        local list = {}
        for i = 1, 1200 do table.insert(list, -i) end
        table.sort(list)
        local _, handled = xpcall(error, string.upper, "oh")
        return { next_value(), next_value(), pcall(error), handled, table.remove(list, 1), (""):rep(2e9) }"""
    assert run(source) == [1, 2, False, "OH", -1200, ""]


PIECES = ["a", "b*", ".-", "%a+", "[^a]?", "[]a]*", "(a*)", "()", "(b)%1", "%b()", "%f[%w]", "%(", "$", "^", "%s*", "-"]
MATCHES = """return function(text, pattern)
  local found = { text:find(pattern, 2) }
  found[#found + 1] = text:gsub(pattern, "<%0>")
  for first in text:gmatch(pattern) do found[#found + 1] = first end
  return table.concat(found, "|")
end"""


@settings(derandomize=True, database=None, deadline=None)
@given(st.text("ab() $^]", min_size=30, max_size=40), st.lists(st.sampled_from(PIECES), max_size=4))
def test_a_rehearsed_pattern_gives_what_stock_lua_gives(text, pieces):
    # The optional letters make the pattern look dear enough to be rehearsed.
    pattern = "".join([*pieces[:2], "x?" * 5, *pieces[2:]])
    assert run(MATCHES, Sandbox())(text, pattern) == lua52.LuaRuntime().execute(MATCHES)(text, pattern)
