"""An enforced game in which each seat has its own deck, beside things that are the players' own."""

from click.testing import CliRunner

from deckbuilder.cli import main
from tests.plan.components import TABLE, write_table

RULES = """\
local cards = require("deckbuilder.cards")
local lists = require("deckbuilder.lists")
local OTHER = { White = "Red", Red = "White" }
local rules = {}
function rules.setup()
  local state = { active = "White", turns = 0 }
  for seat in pairs(OTHER) do
    state[seat] = { hand = { seat .. ".scout.1" }, deck = { seat .. ".scout.2", seat .. ".scout.3" }, discard = {} }
  end
  return state
end
function rules.actors(state) return state.turns < 6 and { state.active } or {} end
function rules.legal_actions(state, seat)
  return seat == state.active and { { type = "play", card = state[seat].hand[1] } } or {}
end
function rules.apply(state, seat, action)
  local own = state[seat]
  if seat ~= state.active or not lists.has(own.hand, action.card) then return nil, "Not now." end
  assert(cards[action.card].id == "scout" and cards["Nobody.scout.1"] == nil)
  table.insert(own.discard, action.card)
  own.hand = { (table.remove(own.deck)) }
  state.active = OTHER[seat]
  state.turns = state.turns + 1
  return {}
end
function rules.view(state, seat) return { hand = state[seat].hand } end
function rules.result(state) return state.turns == 6 and { winners = { "White" }, turns = 6 } or nil end
function rules.where(state)
  local found = {}
  for _, id in ipairs({ "c1.1", "c1.2", "c2.1" }) do found[id] = { pile = "supply", face_down = true } end
  for seat in pairs(OTHER) do
    for _, id in ipairs(state[seat].hand) do found[id] = { hand = seat } end
    for _, name in ipairs({ "deck", "discard" }) do
      for rank, id in ipairs(state[seat][name]) do
        found[id] = { pile = seat .. "." .. name, face_down = name == "deck", rank = rank }
      end
    end
  end
  return found
end
return rules
"""
SCRIPT = """\
local rules = require("rules")
local function arrange(state)
  local targets, piles = rules.where(state), {}
  for _, target in pairs(targets) do
    if target.pile then
      local pile = piles[target.pile] or { name = target.pile, face_down = target.face_down, size = 0 }
      piles[pile.name] = pile
      target.pile = pile
      pile.size = pile.size + 1
    end
  end
  return targets
end
require("deckbuilder.table").start({
  rules = rules,
  arrange = arrange,
  dropped = function(_, id) return { type = "play", card = id } end,
  bot = function(view) return { { type = "play", card = view.hand[1] } } end,
})
"""
REFEREE = """\
local referee = { players = { min = 2, max = 2 }, expected = require("rules").where }
function referee.audit() return nil end
function referee.legal(sitting, seat)
  local id = sitting.state[seat].hand[1]
  local function gestures() return sitting:drag(seat, id, sitting:aim(seat .. ".discard")) end
  return id and { seat = seat, what = "a play", gestures = gestures }
end
function referee.illegal(sitting, seat) return referee.legal(sitting, seat == "White" and "Red" or "White") end
function referee.waiting_for(sitting) return { sitting.state.turns < 6 and sitting.state.active or nil } end
function referee.turns(state) return state.turns end
function referee.is_over(state) return state.turns == 6 end
return referee
"""


def test_unruly_players_finish_a_game_with_no_card_lost_doubled_or_shown(tmp_path):
    files = {
        "tts_export/rules/init.lua": RULES,
        "tts_export/verify/init.lua": REFEREE,
        "tts_export/ui.xml.j2": '{% include "host.xml.j2" %}',
    }
    plan = TABLE.replace("players: 4", "players: 2").replace(", shuffle: true", "").replace(", face_up: true", "")
    game = write_table(tmp_path, plan, script=SCRIPT, files=files)
    result = CliRunner().invoke(main, ["verify", str(game.root), "--games", "4"], catch_exceptions=False)
    assert result.exit_code == 0, result.output
