from pathlib import Path

import pytest

from deckbuilder.errors import Position
from deckbuilder.lua.portability import check_portability
from deckbuilder.lua.syntax import syntax_problem
from deckbuilder.resources import PACKAGE

FILE = Path("rules.lua")
TWO = "local function two() return 1, 2 end "


def problems_in(source):
    assert syntax_problem(source, FILE) is None
    return check_portability(source, FILE)


@pytest.mark.parametrize(
    ("source", "way"),
    [
        ("local x", "= nil"),
        ("local a, b = 1", "each name a value"),
        ("goto out ::out::", "break"),
        ("i, t[i] = 2, 9", "one assignment"),
        ("p.a, p.b, p.c = 1, 2, 3", "one assignment"),
        ("i, t[i] = t[i], i", "one assignment"),
        ("t[#t + 1] = table.remove(t, 1)", "local first"),
        (TWO + "x = { ok and two() }", "brackets"),
        (TWO + "local a, b = ok or two()", "each name a value"),
        (TWO + "x = { [two()] = 5 }", "brackets"),
        ("x = t[s:gsub('a', 'b')]", "brackets"),
        ("return s and s:gsub('a', 'b')", "brackets"),
        ("f(s and string.find(s, 'a'))", "brackets"),
        ("return ok and ...", "brackets"),
        ("function f(a) if a then return 1 end end", "End it with"),
        ("f = function(a) if a then return end return 1 end", "Write 'return nil'"),
        ("function f(a) if a then return 1 elseif b then g() else return 2 end end", "End it with"),
        ("function f() while true do if a then break end return 1 end end", "End it with"),
        ("function f() for _ in g do return true end end", "End it with"),
        ("s:match('^%s*(.-)%s*$')", "[^;]*"),
        ("string.gsub(s, '[%p]', '')", "List the characters"),
        ("s:find('♠')", "plain find"),
        (r"x = '\195\169'", "character itself"),
        (r"x = '\xE9'", "character itself"),
        ("x = { 1, nil, 3 }", "false"),
        ("table.insert(t, 2, nil)", "false"),
        ("table.sort(t, function(a, b) return a.n <= b.n end)", "'<'"),
        ("x = 5 % -3", "positive"),
        ("x = math.random(6)", "deckbuilder.random"),
        ("local r = math['random']", "deckbuilder.random"),
        ("x = math.fmod(5, 3)", "math.floor"),
        ("x = _G.math.modf(5)", "math.floor"),
        ("x = bit32.band(1, 2)", "arithmetic"),
        ("load('x')()", "module"),
        ("require(name)", "module"),
        ("io.write(1)", "catalogue"),
        ("local debug = debug", "error's own text"),
        ("do local io = 1 end x = { [io] = 1 }", "catalogue"),
        ("local function f(io) end io.write(1)", "catalogue"),
        ("x = select('#', ...)", "list"),
        ("f(table.unpack(t))", "Index"),
        ("f(unpack(t))", "Index"),
        ("x = tonumber(s, 16)", "base"),
        ("x = ('%q'):format(s)", "%s"),
        ("x = string.format('%5.2e', n)", "%s"),
        ("error({ code = 1 })", "string"),
        ("pcall(coroutine.wrap(f))", "coroutine.resume"),
    ],
)
def test_unportable_lua_is_refused_with_the_portable_way(source, way):
    (problem,) = problems_in(f"-- first\n{source}")
    assert problem.position.line == 2
    assert way in problem.suggestion


@pytest.mark.parametrize(
    "source",
    [
        "local x = nil; local a, b = 1, 2; local c, d = f(); a, b = f()",
        "t[i], t[j] = t[j], t[i]; a, b = b, a; p.a, p.b = p.b, p.a",
        "t[#t + 1] = table.remove(other, 1)",
        TWO + "x = { ok and (two()) }; local y = ok and two(); f(ok and two(), 1); f(two())",
        "if s and s:find('a') then return ok and one() end return t[key(1)]",
        "return ok and cards.find(id)",
        "function f(a) if a then return end g() end",
        "function f(a) if a then return g() end h() end",
        "function f(a) if a then return 1 elseif b then return 2 else return nil end end",
        "function f(a) if a then return 1 end error('no') end",
        "function f(a)\n return 1 -- why\n -- and more\n end",
        "function f() while true do for _ in g do break end if a then return 1 end end end",
        "function f() repeat if a then return 1 end until false end",
        "function f() do return 1 end end",
        "function f() g(function() return 1 end) end",
        "s:match('%.-'); s:match('[.-]'); s:match('%%p'); s:find('.-♠', 1, true); x = '.- %p %q'",
        r"x = '\\195 \10 \x41 é' .. [[\195]]",
        "x = ('100%%equal %d %.2f %03d'):format(1, 2, 3)",
        "x = { a = nil, 1, nil }; y = -5 % 3",
        "local io = {} io.write(1) local function load() load() end load()",
        "function f(debug, unpack) return debug and unpack(1) end",
        "for _, io in ipairs(t) do f(io) end for load = 1, 2 do f(load) end",
        "repeat local debug = f() until debug",
        "local math = { random = f } math.random()",
        "t.load(); t:unpack(); x = { debug = 1, io = t.io }; function t.load() end -- goto, io",
        "x = select(2, f()); y = tonumber(s); error('x', 0); z = math.floor(os.time()); require('a')",
        "table.sort(t, function(a, b) return a.n < b.n end)",
    ],
)
def test_ordinary_lua_raises_no_alarm(source):
    assert problems_in(source) == []


def test_every_problem_is_listed_in_order_and_columns_count_characters():
    problems = problems_in("x = 'é'; y = math.random()\nlocal z")
    assert [problem.position for problem in problems] == [Position(FILE, 1, 14), Position(FILE, 2, 7)]


def test_our_own_library_is_portable_since_no_build_checks_it():
    files = sorted((PACKAGE / "lua" / "lib").rglob("*.lua"))
    assert len(files) > 50
    assert [problem for file in files for problem in check_portability(file.read_text(encoding="utf-8"), file)] == []
