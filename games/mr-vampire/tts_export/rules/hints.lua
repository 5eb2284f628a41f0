-- Why a hunter who stands by a plot point or a monster is offered no challenge there.
local activation = require("rules.activation")
local lookup = require("rules.lookup")
local challenges = require("rules.challenges")
local distance = require("deckbuilder.distance")
local ground = require("rules.ground")
local lang = require("deckbuilder.lang")
local lists = require("deckbuilder.lists")

-- Between middles. It takes in the clearing that the mat paints round each plot point.
local CLOSE_BY = 3 * ground.INCH

local function nearest_place(state, at)
  local nearest, least = nil, CLOSE_BY + 1
  local function try(id, spot)
    local length = spot and distance.between(at, spot) or least
    if length < least then
      nearest = id
      least = length
    end
  end
  for _, id in ipairs(lookup.points) do
    try(id, state.points[id])
  end
  try("vampire", state.vampire.at)
  try("ghost", state.ghost.at)
  return nearest, least
end

local function first_fault(state, id, place)
  for _, challenge in ipairs(lookup.challenges) do
    local entry = lookup.entries[challenge]
    if lists.has(entry.where, place) then
      local action = { hunter = id, challenge = challenge, skill = entry.skills[1], rice = "cooked" }
      return challenges.attempt.fault(state, action)
    end
  end
  return nil
end

---@param state State
---@param id string a hunter
---@param offers Offer[] that hunter's
---@return string? hint
return function(state, id, offers)
  if activation.fault(state, id) then
    return nil
  end
  local place, length = nearest_place(state, state.hunters[id].at)
  if not place then
    return nil
  elseif length > ground.TOUCH then
    return lang.say(
      "{name} is {distance} short of {place}: the bases must touch.",
      { name = lookup.name(id), distance = ground.length_words(length - ground.TOUCH), place = lookup.called(place) }
    )
  end
  for _, offer in ipairs(offers) do
    if offer.action.challenge and lists.has(lookup.entries[offer.action.challenge].where, place) then
      return nil
    end
  end
  return activation.action_fault(state, id) or (place ~= "vampire" and first_fault(state, id, place)) or nil
end
