-- Mr. Vampire for `deckbuilder verify`: how it is played by hand, and what a sound table looks like.
local attempts = require("verify.attempts")
local catalogue = require("catalogue")
local plan = require("plan")
local village = require("verify.village")

---@type Referee
local referee = {
  players = { min = catalogue.rules.min_players or 1, max = catalogue.rules.max_players or 3 },
  audit = require("verify.audit"),
  legal = attempts.legal,
  illegal = require("verify.offences"),
}

local ITEMS = { firebrand = "firebrand", ward = "ward", cooked = "cooked-rice", uncooked = "uncooked-rice" }
local NO_RINGS, RICE_RING, BREATH_RING, REACH_RING = {}, { 1.5 }, { 0.65 }, { 0.75 }

local function on_mat(token, spot, rings)
  return { token = token, at = village.point(spot), within = 0.6, movable = true, rings = rings or NO_RINGS }
end

local function beside(token, spot)
  return { token = token, at = village.point(spot), within = 1 }
end

local function within(token, name, movable)
  local place = plan.places[name]
  return { token = token, at = place, within = place.width / 2, movable = movable, rings = NO_RINGS }
end

local function expect_hunter(expected, id, hunter)
  local rings = hunter.uncooked and RICE_RING or hunter.holding and BREATH_RING
  expected[id] = hunter.out and within(id .. "-standee", id .. "-items") or on_mat(id .. "-standee", hunter.at, rings)
  for field, token in pairs(ITEMS) do
    expected[id .. "-" .. field] = hunter[field] and within(token, id .. "-items") or nil
  end
  expected[id .. "-flame"] = hunter.firebrand == "lit" and not hunter.out and beside("firebrand-marker", hunter.at)
    or nil
  if hunter.reward then
    expected[village.rewards[hunter.reward].copies[1]] = { place = id .. "-reward" }
  end
end

function referee.expected(state)
  local expected, area = {}, { 3.5 }
  for _, id in ipairs(village.POINTS) do
    expected[id] = on_mat(id .. "-marker", state.points[id], REACH_RING)
  end
  for _, id in ipairs(village.hunters) do
    local reward = village.rewards[state.hunters[id].reward]
    area[2] = reward and reward.effect == "fury" and not state.hunters[id].out and 6.5 or area[2]
    expect_hunter(expected, id, state.hunters[id])
  end
  for _, id in ipairs({ "vampire", "ghost" }) do
    local token, at = id .. "-standee", state[id].at
    expected[id] = at and on_mat(token, at, id == "ghost" and area or REACH_RING) or within(token, "offstage", true)
  end
  if state.vampire.at and state.vampire.ward > 0 then
    expected["vampire-ward"] = beside("ward-marker", state.vampire.at)
  end
  for number, spot in ipairs(state.rice) do
    expected[string.format("rice-%d", number)] = on_mat("rice-marker", spot, RICE_RING)
  end
  for _, id in ipairs(state.deck) do
    expected[village.rewards[id].copies[1]] = { pile = "rewards", face_down = true }
  end
  for _, id in ipairs(state.spent) do
    expected[village.rewards[id].copies[1]] = { pile = "spent", face_down = false }
  end
  return expected
end

-- Whoever is seated may do anything, so a seat is awaited only when all are empty.
function referee.waiting_for(sitting)
  local seated = {}
  for _, seat in ipairs(plan.seats) do
    seated[#seated + 1] = sitting.world:person(seat.colour) and seat.colour or nil
  end
  return seated[1] and seated or { plan.seats[1].colour }
end

-- The corrections list every reward in a fixed order. Anybody can tell which are in the deck; only its order is secret.
function referee.may_name_any_card(id)
  return id:find("^value_%d+$") ~= nil
end

function referee.is_over(state)
  return state.phase == "over"
end

function referee.turns(state)
  return state.turn
end

return referee
