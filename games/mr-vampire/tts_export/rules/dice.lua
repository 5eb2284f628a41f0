-- All of the rules' chance. It comes from `roll` and `pick` alone, so that tests can script it.
local pools = require("deckbuilder.pools")
local random = require("deckbuilder.random")

local dice = { SUCCESS = 4, roll = random.draw, stir = random.stir }

---One of a list. A list of one takes no chance.
---@generic T
---@param state State
---@param list T[] not empty
---@return T
function dice.pick(state, list)
  return #list == 1 and list[1] or random.pick(state, list)
end

local function throw(state, events, who, purpose, pool)
  local faces = {}
  for index = 1, pool.count do
    faces[index] = dice.roll(state, pool.sides)
  end
  local roll = { type = "rolled", who = who, purpose = purpose, sides = pool.sides, faces = faces, successes = false }
  events[#events + 1] = roll
  return roll
end

---Roll a pool in the open and count its successes (2.1).
---@param state State
---@param events Event[]
---@param who string
---@param purpose string
---@param pool Pool
---@return integer
function dice.successes(state, events, who, purpose, pool)
  local roll = throw(state, events, who, purpose, pool)
  roll.successes = pools.successes(roll.faces, dice.SUCCESS)
  return roll.successes
end

---Roll a pool in the open and add it up.
---@param state State
---@param events Event[]
---@param who string
---@param purpose string
---@param pool Pool
---@return integer
function dice.total(state, events, who, purpose, pool)
  local total = 0
  for _, face in ipairs(throw(state, events, who, purpose, pool).faces) do
    total = total + face
  end
  return total
end

return dice
