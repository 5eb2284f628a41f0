import os
import re
from pathlib import Path

import pytest
from lupa import lua52

from deckbuilder.errors import Position, ProblemError
from deckbuilder.lua.bundle import bundle, read_bundle

BROKEN = {
    "main.lua": 'local a = require("a")\nreturn a.fail()',
    "a/init.lua": "local a = {}\n\nfunction a.fail()\n  return nil + 1\nend\nreturn a\n",
}


def bundled(folder, files, generated=None):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return bundle("main", {"": folder, "shared": folder / "library"}, generated)


def refusals(folder, files):
    with pytest.raises(ProblemError) as caught:
        bundled(folder, files)
    return caught.value.problems


def run(script):
    lua = lua52.LuaRuntime()
    lua.execute("load, require, io, debug, package = nil")
    return lua.execute(script.source.encode(), name="=chunk")


def test_modules_run_once_and_only_those_reached_get_in(tmp_path):
    files = {
        "main.lua": "require 'a'; require[[a]]\nreturn runs .. require('shared.b') .. require(\"data\") -- the end",
        "a.lua": "runs = (runs or 0) + 1",
        "library/b/init.lua": "return ...",
        "unused.lua": "this is not Lua",
    }
    script = bundled(tmp_path, files, {"data": "return '!'", "spare": "return 1"})
    assert run(script) == "1shared.b!"
    assert not re.search(r"load|require|\bio\b|debug|unused|spare", script.source)


def test_only_the_global_require_is_rewritten(tmp_path):
    main = """-- require("comment")
        local t = { require = function(name) return name end }
        local require = t.require
        return require("é") .. t.require("b") .. 'require("c")'"""
    assert run(bundled(tmp_path, {"main.lua": main})) == 'ébrequire("c")'


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_the_bytes_depend_on_neither_the_folder_nor_the_editor(tmp_path, encoding, newline):
    text = "#!/usr/bin/env lua\nreturn [[café\nnoir]]\n"
    script = bundled(tmp_path / "one", {"main.lua": text.replace("\n", newline).encode(encoding)})
    assert script.source == bundled(tmp_path / "two", {"main.lua": text}).source
    assert run(script) == "café\nnoir"


def test_an_error_maps_back_to_its_file_and_line(tmp_path):
    script = bundled(tmp_path, BROKEN)
    with pytest.raises(lua52.LuaError) as caught:
        run(script)
    explained = script.explain(str(caught.value))
    assert explained.startswith(f"{Position(tmp_path / 'a' / 'init.lua', 4)}: attempt to")
    assert script.explain(explained) == explained
    assert script.locate(1) is None


@pytest.mark.parametrize("place", ["chunk_3:({},2-16)", "Global:({},2-99,4)", '[string "<python>"]:{}', "chunk:{}"])
def test_the_map_is_read_back_from_the_script_alone(tmp_path, place):
    source = bundled(tmp_path, BROKEN).source
    line = source.split("\n").index("  return nil + 1") + 1
    explained = read_bundle(source.replace("\n", "\r\n")).explain(f"Error: {place.format(line)}: oh no")
    assert explained == f"Error: {Path('a/init.lua')}:4: oh no"


def test_a_module_cannot_forge_a_marker(tmp_path):
    script = bundled(tmp_path, {"main.lua": "-- file: other.lua (5 lines)\n\nreturn 1"})
    assert [module.file for module in script.modules] == [tmp_path / "main.lua"]


def test_every_missing_module_is_reported_at_its_line(tmp_path):
    files = {"main.lua": '\nlocal a = require("helpr")\nrequire("Helper")', "helper.lua": ""}
    typo, wrong_case = refusals(tmp_path, files)
    assert (typo.position, typo.suggestion) == (Position(tmp_path / "main.lua", 2, 11), "Did you mean 'helper'?")
    assert wrong_case.position.line == 3


def test_a_cycle_is_reported_where_it_closes(tmp_path):
    (problem,) = refusals(tmp_path, {"main.lua": 'require("a")', "a.lua": 'require("b")', "b.lua": '\nrequire("a")'})
    assert "a -> b -> a" in problem.message
    assert problem.position == Position(tmp_path / "b.lua", 2, 1)


@pytest.mark.parametrize("call", ['"../secret"', '"/secret"', '"a..b"', '""', "name", '"a" .. name'])
def test_only_plain_names_in_quotes_are_followed(tmp_path, call):
    (tmp_path / "secret.lua").write_text("return 1")
    (problem,) = refusals(tmp_path / "game", {"main.lua": f"\nreturn require({call})"})
    assert problem.position.line == 2
    assert "name" in problem.message


def test_a_link_cannot_lead_out_of_the_folder(tmp_path, needs):
    needs("symbolic links")
    (tmp_path / "secret.lua").write_text("return 1")
    (tmp_path / "game").mkdir()
    (tmp_path / "game" / "link.lua").symlink_to(tmp_path / "secret.lua")
    (problem,) = refusals(tmp_path / "game", {"main.lua": 'return require("link")'})
    assert "outside the game's folder" in problem.message


@pytest.mark.parametrize(
    ("line", "way"),
    [
        ("if a != b then end", "~="),
        ("x = a // b", "math.floor"),
        *((f"x = a {operator} b", "arithmetic") for operator in ("&", "|", "~", "<<", ">>")),
        ("x += 1", "x = x + 1"),
        ("local é = 1", "ASCII"),
        (r'x = "\u{2660}"', "character itself"),
        ("end, function()", ""),
    ],
)
def test_what_is_not_lua_5_2_is_refused_with_the_way_to_write_it(tmp_path, line, way):
    (problem,) = refusals(tmp_path, {"main.lua": f"local a, b = 1, 2\n{line}\n"})
    assert problem.position == Position(tmp_path / "main.lua", 2)
    assert way in (problem.suggestion or "")


@pytest.mark.parametrize("make", [os.mkdir, getattr(os, "mkfifo", os.mkdir)], ids=["folder", "pipe"])
def test_a_module_that_is_no_file_is_named_as_such(tmp_path, make):
    make(tmp_path / "a.lua")
    (problem,) = refusals(tmp_path, {"main.lua": 'return require("a")'})
    assert (problem.message, problem.position) == ("This is not a file.", Position(tmp_path / "a.lua"))
