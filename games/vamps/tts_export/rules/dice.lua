-- All of the rules' chance, in one place so that tests can script it.
local random = require("deckbuilder.random")

local dice = { pick = random.pick, shuffle = random.shuffle }

---@param state State
---@return integer
function dice.roll(state)
  return random.draw(state, 6)
end

---Stir in a number from the table's clock, so that a saved game does not foretell the rolls.
---@param state State
---@param entropy any
function dice.stir(state, entropy)
  -- Infinity or NaN would ruin the generator for the rest of the game.
  if type(entropy) == "number" and entropy - entropy == 0 then
    state.rng = random.mix(state.rng, entropy)
  end
end

return dice
