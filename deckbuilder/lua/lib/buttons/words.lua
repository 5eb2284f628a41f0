-- Everything that the buttons say to players.
local words = {}

words.take_a_seat = "Take a seat first."
words.nobody_seated = "Nobody has a seat yet."

---@param colour string
---@param label string
---@return string
function words.pressed(colour, label)
  return colour .. " pressed " .. label .. "."
end

---@param label string
---@return string
function words.under_way(label)
  return label .. " is already under way."
end

---@param place string
---@return string
function words.no_cards(place)
  return "There are no more cards at " .. place .. "."
end

---@param place string
---@return string
function words.missing(place)
  return "What began at " .. place .. " is not on the table."
end

---@param colour string
---@param piece string
---@return string
function words.passed(colour, piece)
  return colour .. " now has " .. piece .. "."
end

return words
