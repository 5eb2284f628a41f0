-- What it means to drop a card, and what its holder is told beforehand.
local plain = require("deckbuilder.plain")
local rules = require("rules")
local words = require("deckbuilder.kit.table.words")
local zones = require("deckbuilder.kit.table.zones")

local dragging = {}

local function zone_in_words(name, seat)
  local zone = zones.named(name, seat)
  return zone.in_hand and words.your_hand or words.zone(zone)
end

---@param move table
---@param seat string
---@return string
function dragging.instruction(move, seat)
  return words.drag(move.label, zone_in_words(move.from, seat), zone_in_words(move.to, seat))
end

local function refusal(state, seat, action)
  local events, reason = rules.apply(plain.copy(state), seat, action)
  return not events and reason or nil
end

local function action_of(move, id)
  return { type = "move", move = move.name, card = id }
end

local function is_choosing_from(state, seat, zone)
  local question = rules.question(state, seat)
  return question ~= nil and question.zone == zone.key
end

---Where the card may go, or else why it may not.
---@param state table
---@param seat string
---@param id string
---@return string hint
---@return boolean fits
function dragging.hint(state, seat, id)
  local zone, uses, reason = zones.holding(state, id), {}, nil
  if is_choosing_from(state, seat, zone) then
    reason = refusal(state, seat, { type = "choose", card = id })
    return reason or words.drop_to_choose, not reason
  end
  for _, move in ipairs(zone.moves) do
    local fault = refusal(state, seat, action_of(move, id))
    reason = reason or fault
    if not fault then
      uses[#uses + 1] = words.drop(move.label, zone_in_words(move.to, seat))
    end
  end
  return #uses > 0 and table.concat(uses, " ") or reason or words.stays, #uses > 0
end

---@param state table
---@param seat string
---@param id string
---@param point Point
---@return table? action
---@return string? reason
function dragging.action_for(state, seat, id, point)
  local zone, aimed = zones.holding(state, id), {}
  if is_choosing_from(state, seat, zone) then
    return { type = "choose", card = id }
  end
  for _, move in ipairs(zone.moves) do
    if zones.is_at(zones.named(move.to, seat), point) then
      aimed[#aimed + 1] = action_of(move, id)
    end
  end
  -- Of moves between the same two zones, the first that the rules allow is meant.
  for index, action in ipairs(aimed) do
    if index == #aimed or not refusal(state, seat, action) then
      return action
    end
  end
  -- A card that is put back was only looked at.
  return nil, not zones.is_at(zone, point) and (dragging.hint(state, seat, id)) or nil
end

return dragging
