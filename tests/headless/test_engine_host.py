"""The Python side, and the engine as a whole: safe, repeatable, portable and documented."""

import json
import re
from pathlib import Path

import pytest
from PIL import Image

from deckbuilder.errors import ProblemError
from deckbuilder.headless.host import Host, Table, engine_bundle, world_inputs
from deckbuilder.headless.inputs import read_api
from deckbuilder.lua.bundle import bundle
from deckbuilder.lua.portability import check_portability
from deckbuilder.tts.links import file_link
from tests.headless.stand_in import PEOPLE, Bench, make_save

ROOT = Path(__file__).parents[2]

RIOT = """
local state = options.seed
local function pick(count) state = state * 48271 % 2147483647 return state % count + 1 end
local kinds = { "pick_up", "drop", "drop", "carry", "flip", "rotate", "randomize", "draw", "search", "cut", "split",
  "group", "lock", "spawn", "save", "load", "rewind" }
local colours = { "White", "Red" }
for _ = 1, 250 do
  local loose = world:objects()
  local first, second = loose[pick(#loose)].handle, loose[pick(#loose)].handle
  world:perform({ kind = kinds[pick(#kinds)], by = colours[pick(2)], object = first,
    objects = pick(2) == 1 and { first, second } or nil, top = pick(2) == 1, count = pick(3), piles = 2,
    index = pick(3), degrees = 15, x = pick(8) - 4, z = pick(3) - 2,
    hand = pick(5) == 1 and colours[pick(2)] or nil })
  world:step(pick(12) - 1)
end
local settled = world:settle()
local cards = {}
local function count(notes, contents)
  if string.find(" c1 c2 c3 c4 c5 ace king secret spare ", " " .. notes .. " ", 1, true) then
    cards[#cards + 1] = notes
  end
  for _, data in ipairs(contents or {}) do count(data.GMNotes, data.ContainedObjects) end
end
for _, object in ipairs(world:objects()) do count(object.notes, object.contents) end
return settled, cards, world.errors, world.digest
"""
WATCHER = """
function onObjectDrop(colour, object) printToAll(colour .. object.getGMNotes()) object.highlightOn("Red") end
function onObjectEnterContainer(container, object) printToAll(container.guid .. object.guid) end
"""


@pytest.fixture(scope="module")
def watched():
    return Bench(WATCHER)


@pytest.mark.parametrize("seed", range(1, 31))
def test_no_run_of_gestures_loses_or_doubles_a_card(watched, seed):
    settled, cards, errors, _ = watched.run(RIOT, seed)
    assert (settled, errors) == (True, [])
    assert sorted(cards) == ["ace", "c1", "c2", "c3", "c4", "c5", "king", "secret", "spare"]


def test_the_log_replays_to_the_same_digest_in_a_fresh_interpreter(watched):
    log, frame, digest = watched.run(f"do (function() {RIOT} end)() end return world.log, world.frame, world.digest", 5)
    table = Table(Host(make_save(WATCHER)), seed=5, people=PEOPLE, raw_library=True)
    for entry in log:
        table.step(entry["frame"] - table.read("frame"))
        assert table.perform(entry["gesture"])[0] == entry["happened"]
    table.step(frame - table.read("frame"))
    assert table.read("digest") == digest
    assert Bench(WATCHER.replace('"Red"', '"Blue"')).run(RIOT, 5)[3] != digest


@pytest.mark.parametrize(("line", "cause"), [("local x = nil + 1", "arithmetic"), ("UI.hide('no')", "no element")])
def test_an_error_is_placed_at_its_source_line(line, cause):
    source = f"function onChat()\n  {line}\nend"
    table = Table(Host(make_save(bundle("main", {}, {"main": source}).source)), people=PEOPLE)
    table.step(4)
    table.perform({"kind": "chat", "by": "Red", "text": "hi"})
    (problem,) = table.problems()
    assert str(problem.position) == "main (generated):2"
    assert cause in problem.message
    assert "frame 4" in problem.message


@pytest.mark.parametrize(("script", "xml", "cause"), [("if", "", "Lua error"), ("", "<Panel>", "not well-formed")])
def test_a_broken_save_is_a_problem(script, xml, cause):
    with pytest.raises(ProblemError, match=cause):
        Host(make_save(script, xml))


def test_a_misspelt_gesture_or_switch_is_a_problem(watched):
    with pytest.raises(ProblemError, match="no gesture 'juggle'"):
        Table(watched.host).perform({"kind": "juggle"})
    with pytest.raises(ProblemError, match="no switch 'gravity'"):
        Table(watched.host, switches={"gravity": 1})


def test_the_script_has_no_way_out():
    script = "found = load or loadstring or dofile or require or io or debug or python or os.execute or new_world"
    assert Bench(f"{script} or 'nothing'").run("return game.found") == "nothing"


def test_an_endless_loop_is_an_error_of_the_script():
    (message,) = Bench("function onLoad() while true do end end").errors("")
    assert "never ends its frame" in message


@pytest.mark.parametrize(
    ("script", "limit"),
    [
        ("while true do pcall(function() while true do end end) end", "instructions"),
        ("local text = 'x' while true do text = text .. text end", "memory"),
    ],
)
def test_the_caps_hold(script, limit):
    with pytest.raises(ProblemError, match=limit):
        Bench(script, instructions=2_000_000, memory=32 * 2**20).run("")


def test_the_meter_counts_the_script_and_not_the_engine():
    bench = Bench("function spin() for _ = 1, 40000 do end end function ask() for _ = 1, 200 do getObjects() end end")
    body = 'world:reset_meter() world:emit("%s") world:step(1) world:emit("%s") world:step(99) return world.meter'
    spinning, asking = bench.run(body % ("spin", "spin")), bench.run(body % ("ask", "ask"))
    assert spinning["peak"] == pytest.approx(40_000, rel=0.02)
    assert spinning["total"] == pytest.approx(80_000, rel=0.02)
    assert asking["total"] < 5_000


def test_a_seat_s_snapshot_leaves_out_what_it_may_not_see(watched):
    table = Table(watched.host, people=PEOPLE)
    table.settle()
    in_hand = {
        colour: next(each for each in table.snapshot(colour)["objects"] if each["type"] == "Card" and "hand" in each)
        for colour in ("White", "Red")
    }
    assert (in_hand["White"]["notes"], in_hand["White"]["image"]) == ("secret", "faces.jpg")
    assert in_hand["Red"]["image"] == "back.jpg"
    assert not {"notes", "cell", "label"} & set(in_hand["Red"])


def test_a_tile_s_image_is_measured(tmp_path):
    Image.new("RGB", (30, 10)).save(tmp_path / "mat.png")
    link = file_link(tmp_path / "mat.png")
    save = {"ObjectStates": [{"CustomImage": {"ImageURL": link}}]}
    assert world_inputs(save, tmp_path)["images"] == {link: {"width": 30, "height": 10}}


def test_the_engine_is_portable():
    assert [problem for each in engine_bundle().modules for problem in check_portability(each.text, each.file)] == []


def test_every_switch_is_used_and_documented(watched):
    switches = set(Table(watched.host).read("switches"))
    used = set(re.findall(r"switches\.(\w+)", engine_bundle().source))
    documented = set(re.findall(r"`(\w+)`", (ROOT / "docs/develop/stand-in.md").read_text(encoding="utf-8")))
    assert switches - used == set()
    assert switches - documented == set()


def test_the_api_lists_nothing_that_the_game_lacks():
    source = ROOT.parent / "shared" / "tts" / "api.json"
    if not source.is_file():
        pytest.skip("the full description of the game's API is not beside this checkout")
    classes = json.loads(source.read_text(encoding="utf-8"))["classes"]
    # The counter's page gives no signature for this, and says that it behaves as the object's does.
    classes["Counter"]["functions"]["setValue"] = classes["Object"]["functions"]["setValue"]
    for name, ours in read_api()["classes"].items():
        assert set(ours["members"]) == set(classes[name]["members"])
        for function, signature in ours["functions"].items():
            theirs = classes[name]["functions"][function]["params"]
            assert [each["type"] for each in signature["parameters"]] == [each["type"] for each in theirs]
