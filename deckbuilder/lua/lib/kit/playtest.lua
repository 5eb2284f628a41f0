-- What `simulate` counts in a kit game.
local model = require("deckbuilder.kit.model")
local rules = require("deckbuilder.kit.rules")

local playtest = {}

-- When each card could last be played, counting the turns of all games. It saves making a table for each turn.
local playable_on, turns = {}, 0

---@param state table
---@return integer
function playtest.turn(state)
  return state.turn
end

---Records the cards that the player could be asked to play, and which of them are allowed.
---@param record Record
---@param state table
function playtest.on_turn(record, state)
  if #state.questions > 0 then
    return
  end
  local seat = state.active
  turns = turns + 1
  local actions = rules.legal_actions(state, seat)
  for index = 1, #actions do
    playable_on[actions[index].card or false] = turns
  end
  for number = 1, #model.zones do
    local zone = model.zones[number]
    local ids = state.zones[zone.keys[seat]]
    for index = 1, zone.shape == "hand" and zone.dragged_from and #ids or 0 do
      record.held(ids[index], playable_on[ids[index]] == turns, seat)
    end
  end
end

---@param record Record
---@param event table
function playtest.on_event(record, event)
  if event.type == "played" then
    record.played(event.card, event.seat)
  elseif event.type == "gained" then
    record.gained(event.card, event.seat)
  end
end

---@param event table
---@return string?
function playtest.describe(event)
  return event.text
end

return playtest
