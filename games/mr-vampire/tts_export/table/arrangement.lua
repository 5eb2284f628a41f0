-- Where each figure, marker, item and reward belongs.
local lookup = require("rules.lookup")
local ground = require("rules.ground")
local belongings = require("rules.belongings")
local mat = require("table.mat")
local plan = require("plan")

local arrangement = {}

local ITEMS = {
  { field = "firebrand", token = "firebrand" },
  { field = "ward", token = "ward" },
  { field = "cooked", token = "cooked-rice" },
  { field = "uncooked", token = "uncooked-rice" },
}
local BESIDE = 75

-- The rules measure between the middles of bases. A ring is what the other base's rim would touch.
local function ring(between_middles, colour)
  return { radius = mat.length(between_middles - ground.BASE / 2), colour = colour }
end

local AREA, FURY = ring(ground.AREA, { 0.6, 0.9, 1 }), ring(ground.FURY_AREA, { 1, 0.45, 0.7 })
local RINGS = {
  ghost = { AREA },
  furious = { AREA, FURY },
  rice = { ring(ground.RICE, { 1, 0.96, 0.8 }) },
  point = { ring(ground.TOUCH, { 0.05, 0.4, 0.3 }) },
  vampire = { ring(ground.TOUCH, { 1, 0.2, 0.15 }) },
  holding = { ring(ground.BASE + 15, { 0.35, 0.55, 1 }) },
}

local function copy_of(reward)
  return lookup.entries[reward].copies[1]
end

local function slot(name, number, count)
  local place = plan.places[name]
  return { x = place.x + place.width * ((number - 0.5) / count - 0.5), z = place.z }
end

local function movable(token, at, rings)
  return { token = token, at = at, handler = true, rings = rings }
end

local function beside(token, spot)
  return { token = token, at = mat.point({ x = spot.x + BESIDE, y = spot.y - BESIDE }) }
end

local function add_hunter(targets, id, hunter)
  local row = id .. "-items"
  if hunter.out then
    targets[id] = { token = id .. "-standee", at = slot(row, 1, 1) }
  else
    local rings = hunter.uncooked and RINGS.rice or hunter.holding and RINGS.holding or nil
    targets[id] = movable(id .. "-standee", mat.point(hunter.at), rings)
  end
  -- Items close up towards their hunter's card, or a lone one could pass for the neighbour's.
  local carried = 0
  for _, item in ipairs(ITEMS) do
    if hunter[item.field] then
      carried = carried + 1
      targets[id .. "-" .. item.field] = { token = item.token, at = slot(row, carried, #ITEMS) }
    end
  end
  if hunter.firebrand == "lit" and not hunter.out then
    targets[id .. "-flame"] = beside("firebrand-marker", hunter.at)
  end
  if hunter.reward then
    targets[copy_of(hunter.reward)] = { at = slot(id .. "-reward", 1, 1) }
  end
end

local function add_pile(targets, name, ids, face_down)
  local pile = { name = name, face_down = face_down, size = #ids }
  for rank, id in ipairs(ids) do
    targets[copy_of(id)] = { pile = pile, rank = rank }
  end
end

---@param state State
---@return table<string, Target>
function arrangement.of(state)
  local targets, is_furious = {}, false
  for _, id in ipairs(lookup.points) do
    targets[id] = movable(id .. "-marker", mat.point(state.points[id]), RINGS.point)
  end
  for _, id in ipairs(lookup.hunters) do
    add_hunter(targets, id, state.hunters[id])
    is_furious = is_furious or belongings.effect(state.hunters[id]) == "fury"
  end
  local vampire, ghost = state.vampire.at, state.ghost.at
  local reach = vampire and RINGS.vampire or nil
  targets.vampire = movable("vampire-standee", vampire and mat.point(vampire) or slot("offstage", 1, 2), reach)
  local area = ghost and (is_furious and RINGS.furious or RINGS.ghost) or nil
  targets.ghost = movable("ghost-standee", ghost and mat.point(ghost) or slot("offstage", 2, 2), area)
  if vampire and state.vampire.ward > 0 then
    targets["vampire-ward"] = beside("ward-marker", vampire)
  end
  for number, spot in ipairs(state.rice) do
    targets[string.format("rice-%d", number)] = movable("rice-marker", mat.point(spot), RINGS.rice)
  end
  add_pile(targets, "rewards", state.deck, true)
  add_pile(targets, "spent", state.spent, false)
  return targets
end

return arrangement
