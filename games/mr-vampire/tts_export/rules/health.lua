-- Health, breath and the dice that follow from them (2.2, 2.3, 5 and 7.5). A step is 1 for d6, up to 4 for d12.
local lookup = require("rules.lookup")

local health = {}

---@param who string
---@return integer steps when unhurt
function health.full(who)
  return math.floor(lookup.pool(lookup.entries[who].health).sides / 2) - 2
end

---@param state State
---@param who string a hunter or "vampire"
---@return integer steps left after injuries; 0 is down
function health.maximum(state, who)
  local figure = lookup.figure(state, who)
  return health.full(who) - figure.injuries - (figure.wounds or 0)
end

---@param state State
---@param who string
---@return boolean standing neither down nor knocked out
function health.stands(state, who)
  return not lookup.figure(state, who).out and health.maximum(state, who) > 0
end

---@param state State
---@return string[] hunters those who stand
function health.standing(state)
  local ids = {}
  for _, id in ipairs(lookup.hunters) do
    if health.stands(state, id) then
      ids[#ids + 1] = id
    end
  end
  return ids
end

---@param state State
---@param who string
---@return integer sides of the current Health die
function health.sides(state, who)
  return 4 + 2 * math.max(1, health.maximum(state, who) - (lookup.figure(state, who).breath or 0))
end

---@param state State
---@param who string
---@return string words "d10", "down" or "out"
function health.words(state, who)
  if lookup.figure(state, who).out then
    return "out"
  end
  return health.stands(state, who) and string.format("d%d", health.sides(state, who)) or "down"
end

---The dice to roll: the profile's unless corrected. How injury lowers them is left to the players.
---@param state State
---@param who string
---@param skill string
---@return Pool
function health.pool(state, who, skill)
  local figure = lookup.figure(state, who)
  local pool = lookup.pool(figure.pools[skill] or lookup.printed(who, skill))
  if state.settings.breath_limits_skills and (figure.breath or 0) > 0 and not figure.pools[skill] then
    return { count = pool.count, sides = math.min(pool.sides, health.sides(state, who)) }
  end
  return pool
end

---@param state State
---@param who string
---@param events Event[]
function health.knock_out(state, who, events)
  lookup.figure(state, who).out = true
  events[#events + 1] = { type = "knocked_out", who = who }
end

---Lose one step.
---@param state State
---@param who string
---@param wound boolean the Vampire did it
---@param events Event[]
function health.hurt(state, who, wound, events)
  if not health.stands(state, who) then
    health.knock_out(state, who, events)
    return
  end
  local figure, tally = lookup.figure(state, who), wound and "wounds" or "injuries"
  figure[tally] = figure[tally] + 1
  if wound and not health.stands(state, who) then
    figure.bitten = true
  end
  events[#events + 1] = { type = "hurt", who = who, wound = wound, health = health.words(state, who) }
end

---@param state State
---@param who string
---@return integer steps that passed Recovery checks could restore (7.5, 7.6)
function health.curable(state, who)
  local figure = lookup.figure(state, who)
  if figure.out or figure.bitten or (who == "vampire" and state.settings.vampire_never_heals) then
    return 0
  end
  return figure.injuries
end

---@param state State
---@param who string
---@return boolean
function health.needs_recovery(state, who)
  return not lookup.figure(state, who).out and (health.curable(state, who) > 0 or not health.stands(state, who))
end

---Carry out a hunter's declaration for the turn (5.1 to 5.3).
---@param state State
---@param id string
---@param events Event[]
function health.breathe(state, id, events)
  local hunter = state.hunters[id]
  if hunter.holding then
    if health.sides(state, id) == 6 then
      hunter.strain = "motionless"
    else
      hunter.breath = hunter.breath + 1
    end
    local motionless = hunter.strain == "motionless"
    events[#events + 1] = { type = "held", who = id, health = health.words(state, id), motionless = motionless }
  elseif hunter.breath > 0 then
    hunter.breath = hunter.breath - 1
    events[#events + 1] = { type = "breathed", who = id, health = health.words(state, id) }
  end
end

return health
