-- Says why a card that a player turned is laid upright. Each colour hears it once.
local lang = require("deckbuilder.lang")
local messages = require("deckbuilder.table.messages")
local places = require("deckbuilder.table.places")

local straightening = {}

local UPRIGHT, NOTICEABLE = 180, 40

local told = {}

local function differ(first, second)
  return math.abs((first - second + 540) % 360 - 180) > NOTICEABLE
end

---Call once the rules have accepted a drop, before the sync has moved the card.
---@param colour string
---@param object Object
---@param from Target where it belonged
---@param to Target? where it belongs now
function straightening.explain(colour, object, from, to)
  if told[colour] or not (from.hand and to and to.at) then
    return
  end
  local spin = object.getRotation().y
  if differ(spin, places.hands[from.hand].spin) and differ(spin, to.spin or UPRIGHT) then
    told[colour] = true
    messages.tell(colour, lang.say("Cards are played upright, so yours was straightened."))
  end
end

return straightening
