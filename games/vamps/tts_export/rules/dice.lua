-- All of the rules' chance, in one place so that tests can script it.
local random = require("deckbuilder.random")

local dice = { pick = random.pick, shuffle = random.shuffle, stir = random.stir }

---@param state State
---@return integer
function dice.roll(state)
  return random.draw(state, 6)
end

return dice
