-- The referee's own reading of the catalogue, the mat and a saved state.
local catalogue = require("catalogue")
local plan = require("plan")

local village = { hunters = {}, pieces = {}, rewards = {}, POINTS = { "house", "woods", "undertaker" } }

-- Between the middles of two bases, in hundredths of an inch.
village.BASE = 100
village.TOUCH = 125
village.CLEAR_OF_RICE = 200
-- Spots are rounded to a hundredth of an inch.
village.ROUNDING = 3

for _, piece in ipairs(catalogue.pieces) do
  village.pieces[piece.id] = piece
  if piece.kind == "hunter" then
    table.insert(village.hunters, piece.id)
  end
end
for _, card in ipairs(catalogue.cards) do
  village.rewards[card.id] = card
end

---@param first Spot
---@param second Spot
---@return number
function village.apart(first, second)
  local east, north = first.x - second.x, first.y - second.y
  return math.sqrt(east * east + north * north)
end

---@param spot Spot
---@return { x: number, z: number }
function village.point(spot)
  local mat = plan.mat
  return { x = mat.x + (spot.x / 3600 - 0.5) * mat.width, z = mat.z + (spot.y / 3600 - 0.5) * mat.length }
end

---How many steps of Health a character has left. None is down.
---@param state State
---@param who string
---@return integer
function village.steps_left(state, who)
  local figure = state.hunters[who] or state.vampire
  return tonumber(village.pieces[who].health:match("d(%d+)")) / 2 - 2 - figure.injuries - (figure.wounds or 0)
end

---@param state State
---@param who string
---@return boolean
function village.stands(state, who)
  return not (state.hunters[who] or state.vampire).out and village.steps_left(state, who) > 0
end

---@param state State
---@param who string
---@param purpose string
---@return Roll?
function village.last_roll(state, who, purpose)
  for _, roll in ipairs(state.rolls) do
    if roll.who == who and roll.purpose == purpose then
      return roll
    end
  end
  return nil
end

---@param state State
---@return Spot[] spots all that the Vampire shuns
function village.rice(state)
  local spots = {}
  for _, spot in ipairs(state.rice) do
    spots[#spots + 1] = spot
  end
  for _, id in ipairs(village.hunters) do
    if state.hunters[id].uncooked then
      spots[#spots + 1] = state.hunters[id].at
    end
  end
  return spots
end

return village
