-- A seeded generator that gives the same numbers on every Lua. Its whole state is the integer `owner.rng`, so it is
-- saved with the game. Every product stays under 2^53.
local random = {}

local MODULUS = 2147483647

---@alias Generator { rng: integer }

---Stir a number into a generator's state. Neighbouring inputs give unrelated streams.
---@param state integer
---@param number number
---@return integer state
function random.mix(state, number)
  local value = (state + math.floor(math.abs(number)) % MODULUS) % MODULUS
  for _ = 1, 3 do
    -- The generator is linear; multiplying the halves is what breaks the link between neighbours.
    local low = value % 65536
    value = (value * 48271 + (low + 40503) * ((value - low) / 65536 + low + 12289)) % MODULUS
  end
  return value % (MODULUS - 1) + 1
end

---Stir in a number from the table, so that a saved game does not foretell what comes. Anything else is ignored.
---@param owner Generator
---@param entropy any
function random.stir(owner, entropy)
  -- Infinity or NaN would ruin the generator for the rest of the game.
  if type(entropy) == "number" and entropy - entropy == 0 then
    owner.rng = random.mix(owner.rng, entropy)
  end
end

---@param seed number
---@return Generator
function random.new(seed)
  return { rng = random.mix(1, seed) }
end

---A whole number from 1 to `count`.
---@param owner Generator
---@param count integer
---@return integer
function random.draw(owner, count)
  local state = owner.rng * 48271 % MODULUS
  owner.rng = state
  return state % count + 1
end

---@generic T
---@param owner Generator
---@param list T[] not empty
---@return T
function random.pick(owner, list)
  return list[random.draw(owner, #list)]
end

---Shuffle in place.
---@param owner Generator
---@param list any[]
function random.shuffle(owner, list)
  local state = owner.rng
  for last = #list, 2, -1 do
    state = state * 48271 % MODULUS
    local other = state % last + 1
    list[last], list[other] = list[other], list[last]
  end
  owner.rng = state
end

return random
