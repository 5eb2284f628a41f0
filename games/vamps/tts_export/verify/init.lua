-- Vamps for `deckbuilder verify`: how it is played by hand, and what a sound table looks like.
local attempts = require("verify.attempts")
local catalogue = require("catalogue")
local map = require("verify.map")
local plan = require("plan")

---@type Referee
local referee = {
  players = { min = catalogue.rules.min_players or 2, max = catalogue.rules.max_players or 6 },
  audit = require("verify.audit"),
  legal = attempts.legal,
  illegal = attempts.illegal,
  waiting_for = attempts.waiting_for,
}

local TURNS_WITHOUT_LIMIT = 80
local AREA = plan.places.city
local SIDE = math.min(AREA.width / map.columns, AREA.length / map.rows)
local LEFT, FAR = AREA.x - SIDE * map.columns / 2, AREA.z + SIDE * map.rows / 2

local function point(district, across, down)
  return { x = LEFT + SIDE * (district.column - 1 + across), z = FAR - SIDE * (district.row - 1 + down) }
end

function referee.expected(state)
  local expected = {}
  for number, district in ipairs(map.districts) do
    local prey = state.prey[district.id]
    if prey then
      local at, labels = point(district, 0.86, 0.14), { string.format("%d", prey) }
      expected[string.format("prey%d", number)] = { token = district.id, at = at, within = 0.2, labels = labels }
    end
  end
  for _, vamp in ipairs(state.vamps) do
    if vamp.at then
      expected[string.format("vamp%d", vamp.id)] = {
        token = map.picture(state, vamp),
        at = point(map.by_id[vamp.at], 0.5, 0.6),
        within = SIDE * 0.4,
        labels = { map.shown(vamp.name), string.format("%d", vamp.blood > 0 and vamp.blood or vamp.countdown) },
      }
    end
  end
  return expected
end

function referee.is_over(state)
  return state.phase == "over"
end

-- Without a turn limit, two families that give orders at random can outlive any test.
function referee.is_long_enough(state)
  return state.turn > TURNS_WITHOUT_LIMIT and state.settings.turn_limit == 0
end

function referee.turns(state)
  return state.turn
end

function referee.private_to(id)
  return id:match("^desk_(%a+)$") or id:match("^report_(%a+)$")
end

return referee
