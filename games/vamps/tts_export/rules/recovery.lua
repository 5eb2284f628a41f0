-- Section 7: prey grows, vamps hunger and caskets count down. Each list is a queue, whose last is first.
local city = require("rules.city")
local dice = require("rules.dice")
local report = require("rules.report")
local vamps = require("rules.vamps")

local recovery = {}

---@return string[]
function recovery.districts()
  local queue, ids = {}, city.ids
  local count = #ids
  for index = 1, count do
    queue[index] = ids[count + 1 - index]
  end
  return queue
end

local function ids_of(state, awake)
  local queue, all = {}, state.vamps
  for index = #all, 1, -1 do
    if (all[index].blood > 0) == awake then
      queue[#queue + 1] = all[index].id
    end
  end
  return queue
end

---@param state State
---@return integer[] ids
function recovery.awake(state)
  return ids_of(state, true)
end

---@param state State
---@return integer[] ids
function recovery.sleeping(state)
  return ids_of(state, false)
end

---7.1 and 7.2.
---@param state State
---@param district string
---@param events Event[]
function recovery.grow(state, district, events)
  local roll, prey = dice.roll(state), state.prey[district]
  local grows = roll <= prey or (roll == 1 and state.settings.prey_returns)
  prey = grows and prey + 1 or prey
  state.prey[district] = prey
  report.add(state, events, { type = grows and "grew" or "stagnated", district = district, roll = roll, count = prey })
end

---7.3.
---@param state State
---@param id integer
---@param events Event[]
function recovery.hunger(state, id, events)
  local vamp, roll = vamps.find(state, id), dice.roll(state)
  local hungers = roll <= vamp.blood
  vamp.blood = hungers and vamp.blood - 1 or vamp.blood
  vamps.befall(state, events, vamp, { type = hungers and "hungered" or "endured", roll = roll, blood = vamp.blood })
  if vamp.blood == 0 then
    vamps.entomb(state, events, vamp, { type = "starved" })
  end
end

---7.4.
---@param state State
---@param id integer
---@param events Event[]
function recovery.count_down(state, id, events)
  local vamp, roll = vamps.find(state, id), dice.roll(state)
  if roll == 1 then
    vamps.destroy(state, events, vamp, "casket", roll)
    return
  end
  vamp.countdown = vamp.countdown - 1
  if vamp.countdown > 0 then
    vamps.befall(state, events, vamp, { type = "slept", roll = roll, count = vamp.countdown })
  else
    vamp.blood = 1
    vamps.befall(state, events, vamp, { type = "woke", roll = roll })
  end
end

return recovery
