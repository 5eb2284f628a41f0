-- What `deckbuilder simulate` cannot know without the rules. It is not part of the mod.
local news = require("rules.news")

local playtest = {
  counts = {
    { id = "encounter", label = "Encounters", per = "game" },
    { id = "born", label = "Vamps embraced", per = "game" },
    { id = "fights", label = "Destroyed in fights", per = "game" },
    { id = "crowding", label = "Destroyed by crowding", per = "game" },
    { id = "casket", label = "Destroyed in caskets", per = "game" },
    { id = "limit", label = "Decided by the turn limit", per = "game" },
  },
}

local LOSSES = { cornered = "fights", wounds = "fights", crowding = "crowding", casket = "casket" }

---@param state State
---@return integer
function playtest.turn(state)
  return state.turn
end

---@param event Event
---@return string?
function playtest.describe(event)
  return event.type ~= "turn" and event.type ~= "confirmed" and news(event) or nil
end

---@param record Record
---@param event Event
function playtest.on_event(record, event)
  local kind = event.type
  if kind == "encounter" or kind == "born" then
    record.count(kind)
  elseif kind == "destroyed" then
    record.count(LOSSES[event.cause])
  elseif kind == "over" and event.reason == "limit" then
    record.count("limit")
  end
end

return playtest
