-- What `deckbuilder simulate` cannot know without the rules. It is not part of the mod.
local legal = require("rules.legal")
local rules = require("rules")

local playtest = {
  describe = require("rules.news"),
  view = rules.reused_view,
  counts = {
    { id = "forced_discards", label = "Forced discards", per = "turn" },
    { id = "kills", label = "Kills", per = "game" },
  },
}

---@param state State
---@return integer
function playtest.turn(state)
  return state.turn
end

---@param record Record
---@param state State
function playtest.on_turn(record, state)
  local view = rules.reused_view(state, state.active)
  local hand, can_play = view.hand, false
  for index = 1, #hand do
    local playable = legal.can_play(view, hand[index])
    record.held(hand[index], playable, state.active)
    can_play = can_play or playable
  end
  if #hand > 0 and not can_play then
    record.count("forced_discards")
  end
end

---@param record Record
---@param event Event
function playtest.on_event(record, event)
  if event.type == "played" then
    record.played(event.card)
  elseif event.type == "killed" then
    record.played(event.card)
    record.count("kills")
  elseif event.type == "starts" then
    record.starts(event.seat)
  end
end

return playtest
