"""The players of `verify`, in corners that few whole games reach."""

from pathlib import Path

import pytest

from deckbuilder import headless
from deckbuilder.lua.game import bundle_game
from deckbuilder.lua.literals import to_lua
from deckbuilder.plan.inventory import plan_as_data
from tests.games.built import built, verifier_of

LET_GO = """
local Sitting = require("driver.sitting")
local disruptions = require("driver.disruptions")
local random = require("engine.random")
local referee = require("verify")

return function(new_world, options)
  local world = new_world(options)
  local sitting = Sitting.new(world, referee, random.new(1, 2))
  sitting:settle()
  local _, block = sitting:perform({ kind = "spawn", by = "White", x = 0, z = 20 })
  sitting:settle()
  local was_held = sitting:perform({ kind = "pick_up", by = "White", object = block })
  sitting:perform({ kind = "end_turn", by = "White" })
  disruptions.let_go(sitting)
  return was_held, world:object(block).holder, world.turns.turn_color
end
"""


@pytest.mark.parametrize("fate", ["stuck", "handed_on"])
def test_they_put_down_what_was_held_as_the_hotseat_turn_passed(fate):
    mod, folder = built("vampires").mod, Path(headless.__file__).parent
    modules = {"let_go": LET_GO, "plan": f"return {to_lua(plan_as_data(mod.catalogue, mod.plan))}"}
    driver = bundle_game(mod.catalogue, "let_go", modules, {name: folder / name for name in ("driver", "engine")})
    people = [{"colour": colour} for colour in ("White", "Red", "Yellow")]
    options = {"seed": 1, "people": people, "hotseat": True, "switches": {"held_after_turn": fate}}
    assert verifier_of("vampires").host.drive(driver, options) == (True, None, "Red")
