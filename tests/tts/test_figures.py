"""Standees, rings, tokens that anybody moves and places beside the mat: in the save and on the stand-in."""

import io
import json
from math import hypot
from pathlib import Path

import pytest
from PIL import Image
from pytest import approx

from deckbuilder import headless
from deckbuilder.build import assemble_game
from deckbuilder.catalogue.load import load_catalogue
from deckbuilder.headless.host import Host, Table
from deckbuilder.headless.screenshot import draw_table
from deckbuilder.lua.bundle import bundle
from deckbuilder.lua.literals import to_lua
from deckbuilder.plan.inventory import plan_as_data
from deckbuilder.validation import check_catalogue
from tests.marks import one_in
from tests.tts.games import IMAGES_URL, entry, every_link, of_type, write_game

PLAN = """\
format: 1
mat: {layout: plain, size: [12, 12]}
tokens:
  c1: {length: 2.4, shape: standee}
  c2: {length: 1, shape: circle}
places:
  d8: {at: [9, 3], die: Die_8}
  d10: {at: [9, 0], die: Die_10}
  d12: {at: [9, -3], die: Die_12}
  aid: {at: [-9, 0], piece: c3}
"""
LAYOUTS = """\
format: 1
layouts:
  thing: {size: [60, 90], boxes: {body: {shape: rect, box: [20, 0, 20, 90], fill: "#FF0000"}}}
  default-back: {size: [60, 90], background: "#000080", boxes: {}}
  plain: {size: [60, 60], background: "#000000", boxes: {}}
"""
SCRIPT = """\
local rules = {}
function rules.setup() return { hero = { x = 0, z = 0 }, spot = { x = 3, z = 3 }, by = "", reach = 3 } end
function rules.actors() return { "White" } end
function rules.legal_actions() return {} end
function rules.view(state) return state end
function rules.result() return nil end
function rules.apply(state, seat, action)
  if action.z < -4 then return nil, "Too far." end
  state[action.id] = { x = action.x, z = action.z }
  state.by = seat
  state.reach = action.id == "spot" and 0 or 2
  return {}
end
require("deckbuilder.table").start({
  rules = rules,
  arrange = function(state)
    local rings = state.reach > 0 and { { radius = state.reach, colour = { 0, 1, 0 } } } or nil
    return {
      hero = { token = "c1", at = state.hero, handler = true, rings = rings },
      spot = { token = "c2", at = state.spot, handler = true, rings = { { 1.5 } } },
    }
  end,
  dropped = function(_, id, point, colour)
    printToAll(colour .. " drops " .. id)
    return { type = "move", id = id, x = math.floor(point.x + 0.5), z = math.floor(point.z + 0.5) }
  end,
  rolled = function(_, die, value) printToAll(die .. " shows " .. value) end,
})
"""
INSPECT = """\
return function(new_world)
  local world, faults = new_world({ seed = 1, people = { { colour = "White" } } }), {}
  world:settle()
  local inspection = require("driver.inspection")
  local hero = world:find(inspection.token_notes("hero", "c1"))
  local expected = {
    hero = { token = "c1", at = { x = 0, z = 0 }, movable = true, rings = { 3 } },
    spot = { token = "c2", at = { x = 3, z = 3 }, movable = true },
  }
  DAMAGE
  local function fail(_, fault) faults[#faults + 1] = fault end
  inspection.check_table({ world = world, expected = expected, strangers = {}, fail = fail })
  return faults
end
"""


def write(root, plan=PLAN):
    files = {"card_art/layouts.yaml": LAYOUTS, "tts_export/ui.xml.j2": '{% include "host.xml.j2" %}'}
    return write_game(root, [], plan=plan, script=SCRIPT, pieces=[entry(1), entry(2), entry(3)], files=files)


@pytest.fixture(scope="module")
def mod(tmp_path_factory):
    return assemble_game(write(tmp_path_factory.mktemp("game")))


@pytest.fixture(scope="module")
def host(mod):
    return Host(mod.save(IMAGES_URL))


class FigureTable(Table):
    def __init__(self, host, seed=1, **switches):
        people = [{"colour": "White"}, {"colour": "Red"}, {"colour": "Grey", "name": "Watcher"}]
        super().__init__(host, seed=seed, people=people, switches=switches)
        self.rest()

    def rest(self):
        is_idle = self.settle()
        assert self.problems() == []
        assert is_idle

    def thing(self, key):
        (found,) = (each for each in self.snapshot()["objects"] if f'"id":"{key}' in each["notes"])
        return found

    def do(self, kind, key=None, by="Red", **details):
        chosen = {"object": self.thing(key)["handle"]} if key else {}
        happened, detail = self.perform({"kind": kind, "by": by, **chosen, **details})
        assert happened, detail

    def drag(self, key, x, z, **details):
        self.do("pick_up", key)
        self.do("drop", x=x, z=z, **details)
        self.rest()

    def where(self, key):
        return self.thing(key)["position"][::2]

    def radii(self, key):
        lines = self.thing(key).get("lines", ())
        return [{round(hypot(*point), 2) for point in line["points"]} for line in lines]

    def said(self):
        return [message["text"] for message in self.read("messages")]


def test_a_standee_is_a_figurine_with_a_clear_picture(mod):
    save = mod.save(IMAGES_URL)
    (figurine,) = of_type(save, "Figurine_Custom")
    pictures = {f"{IMAGES_URL}/{picture.name}": picture for picture in mod.pictures}
    assert set(every_link(save)) == pictures.keys()
    assert figurine["CustomImage"]["ImageSecondaryURL"] == figurine["CustomImage"]["ImageURL"]
    image = Image.open(io.BytesIO(pictures[figurine["CustomImage"]["ImageURL"]].content))
    assert (image.format, image.getpixel((5, 45))[3], image.getpixel((30, 45))) == ("PNG", 0, (255, 0, 0, 255))


@pytest.mark.parametrize(
    ("place", "message"),
    [
        ("{at: [0, 10]}", None),
        ("{at: [0, 10], mark: plain}", "'new' leaves the mat."),
        ("{at: [0, 6]}", "'new' leaves the mat."),
        ("{at: [0, 17]}", "'new' leaves the table."),
    ],
)
def test_a_place_is_on_the_mat_or_beside_it(tmp_path, place, message):
    catalogue, _ = load_catalogue(write(tmp_path, f"{PLAN}  new: {place}\n"))
    problems = check_catalogue(catalogue).problems
    assert [problem.message for problem in problems] == ([message] if message else [])


def test_what_lies_beside_the_mat_rests_on_the_table(host):
    assert FigureTable(host).thing("c3")["position"][1] == approx(0.98, abs=0.02)


@pytest.mark.parametrize(("base", "height"), [(0.9, 2.15), (1.15, 2)])
def test_a_standee_is_brought_to_size_and_its_rings_are_in_the_tables_units(host, base, height):
    table = FigureTable(host, figurine_base=base, figurine_height=height)
    assert table.thing("hero")["size"] == approx([1, 2.4, 1])
    assert (table.radii("hero"), table.radii("spot")) == ([{3}], [{1.5}])


@pytest.mark.parametrize("seed", range(1, 5))
def test_anybody_seated_moves_a_token_and_it_stands_where_the_state_says(host, seed):
    table = FigureTable(host, seed)
    table.drag("hero", 3.2, 2.9, face_down=True)
    assert "Red drops hero" in table.said()
    assert json.loads(table.script_state())["state"]["by"] == "Red"
    table.drag("hero", 0, -5.5)
    assert "Too far." in table.said()
    assert not table.perform({"kind": "pick_up", "by": "Watcher", "object": table.thing("hero")["handle"]})[0]
    hero = table.thing("hero")
    assert (table.where("hero"), hero["rotation"], hero["locked"]) == (approx([3, 3]), approx([0, 180, 0]), False)
    assert table.radii("hero") == [{2}]


def test_rings_that_a_load_brings_back_go_with_the_state(host):
    table = FigureTable(host)
    table.do("save", by="White")
    table.do("load", by="White")
    table.rest()
    assert table.radii("hero") == [{3}]
    table.drag("spot", -2.1, 1.1)
    assert (table.where("spot"), table.radii("hero")) == (approx([-2, 1]), [])


@pytest.mark.parametrize("tilt", [{"rotX": 80}, {"rotZ": 280}])
def test_a_toppled_standee_is_stood_up(mod, tilt):
    save = mod.save(IMAGES_URL)
    (master,) = of_type(save, "Figurine_Custom")
    notes = '{"id":"hero","card":"c1","kind":"thing","token":true}'
    fallen = {"GMNotes": notes, "Locked": False, "Transform": master["Transform"] | {"posY": 1.1} | tilt}
    save["ObjectStates"].append(master | fallen | {"GUID": "fa11e2"})
    assert FigureTable(Host(save)).thing("hero")["rotation"] == approx([0, 180, 0])


@pytest.mark.parametrize(
    ("damage", "fault"),
    [
        ("", None),
        ("hero.rx = 80", "has fallen over"),
        ("hero.sy = 2", "is not the size of the plan"),
        ("hero.locked = true", "is locked, so nobody can move it"),
        ("expected.hero.rings = { 6 }", "has no ring of radius 6"),
        ("expected.hero.rings = {}", "has 1 rings in place of 0"),
    ],
)
def test_verify_inspects_a_standee(mod, host, damage, fault):
    modules = {
        "main": INSPECT.replace("DAMAGE", damage),
        "plan": f"return {to_lua(plan_as_data(mod.catalogue, mod.plan))}",
    }
    faults = host.drive(bundle("main", {"driver": Path(headless.__file__).parent / "driver"}, modules))
    assert faults == ([f"The token 'hero' {fault}."] if fault else [])


@pytest.mark.parametrize("sides", one_in(3, [8, 10, 12]))
def test_a_die_beside_the_mat_rolls_every_face_and_is_put_back(host, sides):
    table, die = FigureTable(host, die_scatter=2, resting_lag=2, roll_frames=30), f"d{sides}"
    home, faces = table.where(die), set()
    while len(faces) < sides and table.read("frame") < 30_000:
        table.do("randomize", die)
        table.rest()
        faces.add(face := table.thing(die)["value"])
        assert table.said()[-1] == f"{die} shows {face}"
        assert table.where(die) == approx(home, abs=0.8)
    assert faces == set(range(1, sides + 1))


def test_the_screenshot_shows_a_standee_upright_within_its_ring(mod, host, tmp_path):
    for picture in mod.pictures:
        (tmp_path / picture.name).write_bytes(picture.content)
    hero = FigureTable(host).thing("hero")
    ground = {"type": "Tile", "name": "", "handle": 0, "position": [0, 0.5, 0], "rotation": [0, 0, 0]}
    picture = draw_table(
        {"objects": [hero, ground | {"size": [7, 0, 7], "tint": dict.fromkeys("rgb", 0)}]}, {}, tmp_path
    )
    seen = [picture.getpixel((1200 + 240 * x, 1200 - 240 * z)) for x, z in ((0, 2), (1, 2), (0, -2), (3, 0))]
    assert seen == [(255, 0, 0), (0, 0, 0), (0, 0, 0), (0, 255, 0)]


@pytest.mark.parametrize("stretches", [False, True])
def test_a_ring_on_a_round_token_is_round(mod, tmp_path, stretches):
    for picture in mod.pictures:
        (tmp_path / picture.name).write_bytes(picture.content)
    table = FigureTable(Host(mod.save(IMAGES_URL), images=tmp_path), cards_stretch=stretches, image_frames=90)
    for _ in range(2):
        (ring,) = table.thing("spot")["lines"]
        assert [hypot(*point) for point in ring["points"]] == approx([1.5] * 49, abs=0.01)
        table.perform({"kind": "save"})
        table.perform({"kind": "load"})
        table.rest()


@pytest.mark.parametrize("size", [[12, 20], [20, 12]])
@pytest.mark.parametrize("keeps_width", [False, True])
def test_a_mat_with_no_script_to_measure_it_has_the_size_of_the_plan(tmp_path, size, keeps_width):
    plan = f"format: 1\nmat: {{layout: plain, size: {size}}}\n"
    mod = assemble_game(
        write_game(tmp_path, [], plan=plan, pieces=[entry(1)], files={"card_art/layouts.yaml": LAYOUTS})
    )
    for picture in mod.pictures:
        (tmp_path / picture.name).write_bytes(picture.content)
    table = Table(Host(mod.save(IMAGES_URL), images=tmp_path), switches={"mild": True, "tile_keeps_width": keeps_width})
    (mat,) = (thing for thing in table.snapshot()["objects"] if thing["type"] == "Tile")
    assert mat["size"][::2] == approx(size, abs=0.01)
