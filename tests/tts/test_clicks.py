"""The second click of a double click, in any game on the shared table layer."""

import json

import pytest

from deckbuilder.build import assemble_game
from deckbuilder.headless.host import Host, Table
from tests.tts.games import IMAGES_URL, entry, write_game

BUTTONS = ("step", "other", "reword", "open", "shown", "answer")
XML = '{% include "host.xml.j2" %}' + "".join(f'<Button id="{name}" onClick="onPanelClick" />' for name in BUTTONS)
SCRIPT = """\
local panel = require("deckbuilder.table.panel")
local session = require("deckbuilder.table.session")
local rules, buttons = {}, {}
function rules.setup() return { step = 0, other = 0, reword = 0, open = 0, shown = 0, answer = 0 } end
function rules.actors() return {} end
function rules.legal_actions() return {} end
function rules.view(state) return state end
function rules.result() return nil end
function rules.apply(state, _, action)
  state[action.type] = state[action.type] + 1
  return {}
end
for name in pairs(rules.setup()) do
  buttons[name] = function(colour) session.request(colour, colour, { type = name }) end
end
require("deckbuilder.table").start({
  rules = rules,
  buttons = buttons,
  arrange = function() return {} end,
  draw = function()
    local state = session.saved.state
    panel.text("reword", state.reword % 2 == 0 and "Confirm" or "Take it back")
    panel.show("shown", state.open > 0)
    panel.mean("answer", string.format("question %d", state.answer))
  end,
})
"""


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    folder, files = tmp_path_factory.mktemp("game"), {"tts_export/ui.xml.j2": XML}
    game = write_game(folder, [], plan="format: 1\n", script=SCRIPT, pieces=[entry(1)], files=files)
    return Host(assemble_game(game).save(IMAGES_URL))


@pytest.mark.parametrize(
    ("first", "second", "by", "frames", "counted"),
    [
        ("reword", "reword", "White", 10, 1),
        ("open", "shown", "White", 10, 1),
        ("answer", "answer", "White", 10, 1),
        ("step", "step", "White", 5, 2),
        ("step", "other", "White", 10, 2),
        ("reword", "reword", "White", 30, 2),
        ("open", "shown", "White", 30, 2),
        ("open", "shown", "Red", 10, 2),
    ],
)
def test_only_a_quick_second_click_on_what_has_changed_is_ignored(host, first, second, by, frames, counted):
    table = Table(host, people=[{"colour": "White"}, {"colour": "Red"}], switches={"mild": True})
    table.settle()
    assert table.perform({"kind": "click", "by": "White", "id": first})[0]
    table.step(frames)
    assert table.perform({"kind": "click", "by": by, "id": second})[0]
    table.settle()
    assert table.problems() == []
    assert sum(json.loads(table.script_state())["state"].values()) == counted
