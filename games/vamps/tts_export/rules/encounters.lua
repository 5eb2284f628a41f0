-- Section 5: nerve, flight and wounds.
local dice = require("rules.dice")
local lists = require("deckbuilder.lists")
local report = require("rules.report")
local vamps = require("rules.vamps")

local encounters = {}

local function is_contested(group)
  for index = 2, #group do
    if group[index].seat ~= group[1].seat then
      return true
    end
  end
  return false
end

---5.1. A forced move never starts a fight, so the list holds for the whole phase.
---@param state State
---@return string[] districts
function encounters.contested(state)
  return vamps.districts_where(state, is_contested)
end

local function test_nerves(state, district, events)
  report.add(state, events, { type = "encounter", district = district })
  local fleeing = {}
  for _, vamp in ipairs(vamps.awake_in(state, district)) do
    local roll = dice.roll(state)
    vamps.befall(state, events, vamp, { type = "nerve", roll = roll, blood = vamp.blood })
    if roll > vamp.blood then
      fleeing[#fleeing + 1] = vamp
    end
  end
  dice.shuffle(state, fleeing)
  for _, vamp in ipairs(fleeing) do
    local refuge = vamps.refuge(state, vamp)
    if refuge then
      vamps.befall(state, events, vamp, { type = "fled", to = refuge })
    elseif state.settings.cornered_is_destroyed then
      vamps.destroy(state, events, vamp, "cornered")
    else
      vamps.befall(state, events, vamp, { type = "cornered" })
    end
  end
end

local function wound(state, fighters, events)
  local vamp = dice.pick(state, fighters)
  vamp.blood = vamp.blood - 1
  vamps.befall(state, events, vamp, { type = "wounded", blood = vamp.blood })
  if vamp.blood == 0 then
    lists.remove(fighters, vamp)
    local refuge = vamps.refuge(state, vamp)
    if refuge then
      vamps.entomb(state, events, vamp, { type = "felled", to = refuge })
    else
      vamps.destroy(state, events, vamp, "wounds")
    end
  end
end

---Carry an encounter on, until it is over or there are `limit` events.
---@param state State
---@param district string
---@param events Event[]
---@param limit integer
---@return boolean unfinished
function encounters.resolve(state, district, events, limit)
  if not state.fighting then
    test_nerves(state, district, events)
  end
  local fighters = vamps.awake_in(state, district)
  while is_contested(fighters) and #events < limit do
    wound(state, fighters, events)
  end
  state.fighting = is_contested(fighters)
  return state.fighting
end

return encounters
