-- Putting a figure, a plot point or a rice marker elsewhere by hand (1.1, 4.5). It is not a move, so nothing follows.
local lookup = require("rules.lookup")
local ground = require("rules.ground")
local lang = require("deckbuilder.lang")
local lists = require("deckbuilder.lists")

local positions = {}

local function marker_index(state, who)
  local digits = type(who) == "string" and who:match("^rice%-(%d+)$")
  local index = digits and tonumber(digits)
  return index and state.rice[index] and index or nil
end

---@param state State
---@param who any
---@param to any a Spot, or false for off the table
---@return string? fault
function positions.fault(state, who, to)
  local can_leave = who == "vampire" or who == "ghost" or marker_index(state, who)
  if not (can_leave or lookup.is_hunter(who) or lists.has(lookup.points, who)) then
    return lang.say("There is no such piece.")
  elseif to == false then
    return not can_leave and lang.say("{name} stays on the mat.", lookup.named(who)) or nil
  end
  return ground.fault(to)
end

---@param state State
---@param who string
---@param to Spot|false
---@return string words for where it now is
function positions.set(state, who, to)
  local spot, index = to and ground.spot(to), marker_index(state, who)
  if index and spot then
    state.rice[index] = spot
  elseif index then
    table.remove(state.rice, index)
  elseif state.points[who] then
    state.points[who] = spot
  else
    lookup.figure(state, who).at = spot
  end
  return spot
      and lang.say("{east} east, {north} north", { east = ground.inches(spot.x), north = ground.inches(spot.y) })
    or lang.say("off the table")
end

return positions
