-- Everything that the buttons say to players.
local button_steps = require("button_steps")
local lang = require("deckbuilder.lang")

local words = {}

words.take_a_seat = lang.say("Take a seat first.")
words.nobody_seated = lang.say("Nobody has a seat yet.")

local function name_of(place)
  return button_steps.names and button_steps.names[place] or place
end

---@param colour string
---@param label string
---@return string
function words.pressed(colour, label)
  return lang.say("{player} pressed {button}.", { player = lang.seat(colour), button = label })
end

---@param label string
---@return string
function words.under_way(label)
  return lang.say("{button} is already under way.", { button = label })
end

---@param place string
---@return string
function words.no_cards(place)
  return lang.say("There are no more cards at {place}.", { place = name_of(place) })
end

---@param place string
---@return string
function words.missing(place)
  return lang.say("What began at {place} is not on the table.", { place = name_of(place) })
end

---@param colour string
---@param piece string
---@return string
function words.passed(colour, piece)
  return lang.say("{player} now has {piece}.", { player = lang.seat(colour), piece = piece })
end

return words
