"""`validate` finds whatever stops a build, and says where."""

import pytest
from click.testing import CliRunner

from deckbuilder.cli import main
from deckbuilder.render import check
from deckbuilder.validation import validate
from tests.tts.games import PLAN, SCRIPT, entry, write_game

LAYOUTS = """\
format: 1
layouts:
  thing: {size: [500, 700], boxes: {a: {use: inner}}}
  inner: {size: [10, 10], boxes: {a: {shape: rect, fill: red, box: [0, 0, 5, 5]}}}
  plain: {size: [60, 40], boxes: {a: {text: Mat, size: 10}}}
  spot: {size: [20, 20], boxes: {a: {text: "{{ place }}", size: 5}}}
  default-back: {boxes: {a: {text: "{{ name | default('Back') }}", box: [0, 0, 300, 60]}}}
"""
TURN = {"tts_export/table/init.lua": 'return require("rules.turn")'}


def art(old, new):
    assert old in LAYOUTS
    return {"card_art/layouts.yaml": LAYOUTS.replace(old, new)}


BROKEN = {
    "a stretched box": (art("[0, 0, 5, 5]", "[0, 0, 200, 200]"), "layouts.yaml:4:"),
    "a turned box": (art("[0, 0, 5, 5]", "[0, 0, 250, 1], rotate: 45"), "layouts.yaml:4:"),
    "a box on the mat": (art("text: Mat, size: 10", "shape: rect, box: [0, 0, 900, 900]"), "layouts.yaml:5:"),
    "text on the mat": (art("text: Mat, size: 10", "text: Mat, size: 90"), "layouts.yaml:5:"),
    "a mark": (art("{{ place }}", "{{ plaice }}"), "layouts.yaml:6:"),
    "the face of a hidden card": (art("'Back'", "'Back ' * 40"), "layouts.yaml:7:"),
    "a picture": (art("text: Mat, size: 10", "picture: a.png") | {"card_art/a.png": "no"}, "a.png"),
    "the plan": ({"tts_export/table.yaml": PLAN.replace("mark: spot", "mark: spit")}, "table.yaml:12:"),
    "the table's Lua": ({"tts_export/table/init.lua": "\nlocal = 1"}, "init.lua:2:"),
    "the rules' Lua": (TURN | {"tts_export/rules/turn.lua": "\n\nif x != 1 then end"}, "turn.lua:3:"),
    "a missing module": (TURN, "init.lua:1:"),
    "unportable Lua": ({"tts_export/table/init.lua": 'return io.open("a")'}, "init.lua:1:"),
    "the interface": ({"tts_export/ui.xml.j2": "<Panel>\n<Text a=b/>\n</Panel>"}, "ui.xml.j2:2:"),
    "the notebook": (
        {"tts_export/table.yaml": PLAN + "notebook: {Rules: rules.txt}", "tts_export/rules.txt": "\n{{ nothing }}"},
        "rules.txt:2:",
    ),
}


def game(root, files=()):
    return write_game(root, plan=PLAN, script=SCRIPT, files={"card_art/layouts.yaml": LAYOUTS, **dict(files)})


def errors_of(*arguments):
    result = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
    return result.exit_code, [line for line in result.stderr.splitlines() if "error: " in line]


@pytest.mark.parametrize("fault", BROKEN)
def test_validate_and_build_tell_the_same_fault_at_its_place(tmp_path, fault):
    files, place = BROKEN[fault]
    assert validate(game(tmp_path)).problems == []  # What the cache remembers of the sound game must hide nothing.
    game(tmp_path, files)
    code, errors = errors_of("validate", tmp_path)
    assert code == 1
    assert errors and all(place in error for error in errors)
    assert errors_of("build", tmp_path, "--out", tmp_path / "out") == (code, errors)


def test_lua_is_checked_beside_a_broken_plan(tmp_path):
    problems = validate(game(tmp_path, BROKEN["the plan"][0] | BROKEN["the table's Lua"][0])).problems
    assert {problem.position.file.name for problem in problems} == {"table.yaml", "init.lua"}


def test_too_many_sheets_are_refused(tmp_path, monkeypatch):
    monkeypatch.setattr("deckbuilder.validation.MAX_SHEETS", 1)
    (problem,) = validate(write_game(tmp_path, [entry(number) for number in range(70)])).problems
    assert "need 2 sheets" in problem.message


def test_only_the_scenes_that_an_edit_changes_are_checked_again(tmp_path, monkeypatch):
    validate(game(tmp_path))
    fitted = []
    monkeypatch.setattr(check, "shrunk_by_a_word", lambda text, *_: fitted.append(text.spans[0].content))
    validate(game(tmp_path, art("'Back'", "'Rear'")))
    assert fitted == ["Rear"]
