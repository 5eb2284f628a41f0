-- What one play may do to the piles and the hands (rules 4.5, 4.7 and 6.1). Anybody may shuffle at the same moment,
-- so this asks which cards are in the draw pile, and about their order only when it is new.
local lists = require("deckbuilder.lists")

-- Fewer cards than this could keep their order through a fair shuffle.
local TELLING_SIZE = 12

local function numbered(ids)
  local numbers = {}
  for number, id in ipairs(ids) do
    numbers[id] = number
  end
  return numbers
end

-- Whether the discards lie as they did, or as they would if the pile were turned over.
local function keeps_order(discards, draw)
  local numbers, previous, rises, falls = numbered(discards), nil, 0, 0
  for _, id in ipairs(draw) do
    local number = numbers[id]
    if number and previous then
      rises = rises + (number > previous and 1 or 0)
      falls = falls + (number < previous and 1 or 0)
    end
    previous = number or previous
  end
  return rises + falls + 1 >= TELLING_SIZE and (rises == 0 or falls == 0)
end

local function draw_fault(before, after)
  local was_there, old, new = numbered(before.piles.draw), 0, 0
  for _, id in ipairs(after.piles.draw) do
    old = old + (was_there[id] and 1 or 0)
    new = new + (was_there[id] and 0 or 1)
  end
  if new == 0 then
    return nil
  elseif old > 0 then
    return "Cards went into the draw pile before it had run out."
  elseif #after.piles.discard > 0 then
    return "The draw pile was rebuilt without some of the discards."
  end
  return keeps_order(before.piles.discard, after.piles.draw) and "The rebuilt draw pile was not shuffled." or nil
end

local function hand_fault(before, after)
  local held = after.hands[before.active]
  for _, seat in ipairs(before.seats) do
    for _, id in ipairs(seat ~= before.active and before.hands[seat] or {}) do
      if not (lists.has(after.hands[seat], id) or lists.has(held, id)) then
        return seat .. " lost a card in " .. before.active .. "'s turn."
      end
    end
  end
  return nil
end

---@param before State
---@param after State
---@return string? fault
return function(before, after)
  return draw_fault(before, after) or hand_fault(before, after)
end
