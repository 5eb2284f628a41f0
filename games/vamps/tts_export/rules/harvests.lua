-- Section 6: feeding, embracing and crowding.
local city = require("rules.city")
local dice = require("rules.dice")
local families = require("rules.families")
local orders = require("rules.orders")
local vamps = require("rules.vamps")

local harvests = {}

---The ids of the vamps with a harvest to make, district by district, the last first (6.1, 6.2).
---@param state State
---@return integer[]
function harvests.harvesters(state)
  local queue, groups, ids = {}, vamps.awake_by_district(state), city.ids
  for number = #ids, 1, -1 do
    local group = groups[ids[number]]
    if group then
      dice.shuffle(state, group)
      for index = #group, 1, -1 do
        if orders.harvests(group[index]) then
          queue[#queue + 1] = group[index].id
        end
      end
    end
  end
  return queue
end

local function feed(state, vamp, events)
  local prey, at = state.prey, vamp.at
  if prey[at] == 0 then
    vamps.befall(state, events, vamp, { type = "thwarted", cause = "no_meal" })
  end
  local hungry = true
  while hungry and prey[at] > 0 do
    local roll = dice.roll(state)
    hungry = roll > vamp.blood
    if hungry then
      prey[at] = prey[at] - 1
      vamp.blood = math.min(vamp.blood + 1, state.settings.max_blood)
    end
    local event = { type = hungry and "fed" or "sated", roll = roll, blood = vamp.blood, count = prey[at] }
    vamps.befall(state, events, vamp, event)
  end
end

-- The family's names are taken in turn, after the founders' two, and then again with a number: "Ivy 2".
local function unused_name(state, seat)
  local family, offered = state.families[seat], families[seat].first_names
  local name = ""
  while name == "" or vamps.called(state.vamps, seat, name) do
    family.births = family.births + 1
    local place = family.births + 1
    local round = math.floor(place / #offered)
    name = offered[place % #offered + 1] .. (round > 0 and string.format(" %d", round + 1) or "")
  end
  return name
end

local function embrace(state, vamp, events)
  local prey, at = state.prey, vamp.at
  if prey[at] == 0 or vamp.blood < 2 then
    vamps.befall(state, events, vamp, { type = "thwarted", cause = prey[at] == 0 and "no_victim" or "too_weak" })
    return
  end
  prey[at] = prey[at] - 1
  vamp.blood = vamp.blood - 1
  vamps.befall(state, events, vamp, { type = "embraced", blood = vamp.blood, count = prey[at] })
  local child = vamps.create(state, vamp.seat, unused_name(state, vamp.seat), at, state.settings.new_vamp_blood)
  vamps.befall(state, events, child, { type = "born", blood = child.blood })
end

---One vamp's go (6.3 to 6.6).
---@param state State
---@param id integer
---@param events Event[]
function harvests.harvest(state, id, events)
  local vamp = vamps.find(state, id)
  local order = orders.of(vamp)
  if order.feed then
    feed(state, vamp, events)
  end
  if order.embrace then
    embrace(state, vamp, events)
  end
end

local function is_crowd(group)
  return #group > 1
end

---@param state State
---@return string[] districts
function harvests.crowded(state)
  return vamps.districts_where(state, is_crowd)
end

---6.7 and 6.8.
---@param state State
---@param district string
---@param events Event[]
function harvests.disperse(state, district, events)
  local group, kept = vamps.awake_in(state, district), false
  dice.shuffle(state, group)
  for blood = state.settings.max_blood, 1, -1 do
    for index = 1, #group do
      local vamp = group[index]
      if vamp.blood == blood then
        local refuge = kept and vamps.refuge(state, vamp)
        if refuge then
          vamps.befall(state, events, vamp, { type = "pushed", to = refuge })
        elseif kept then
          vamps.destroy(state, events, vamp, "crowding")
        end
        kept = true
      end
    end
  end
end

return harvests
