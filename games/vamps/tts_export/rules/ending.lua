-- Section 8: who is out, and who has won.
local lists = require("deckbuilder.lists")
local report = require("rules.report")
local vamps = require("rules.vamps")

local ending = {}

local function finish(state, events, reason, seats)
  state.phase = "over"
  state.ending = { reason = reason, seats = seats }
  events[#events + 1] = { type = "over", reason = reason, seats = lists.copy(seats) }
end

local function with_most(seats, amounts)
  local best = {}
  for _, seat in ipairs(seats) do
    if not best[1] or amounts[seat] > amounts[best[1]] then
      best = { seat }
    elseif amounts[seat] == amounts[best[1]] then
      best[#best + 1] = seat
    end
  end
  return best
end

---Call at the end of Encounters, of Harvests and of Recovery (8.2).
---@param state State
---@param events Event[]
---@param turn_is_over boolean
function ending.check(state, events, turn_is_over)
  local counts, blood = vamps.tally(state)
  local left, wiped_out = {}, {}
  for _, seat in ipairs(state.seats) do
    local family = state.families[seat]
    if counts[seat] > 0 then
      left[#left + 1] = seat
    elseif not family.out then
      family.out = true
      wiped_out[#wiped_out + 1] = seat
      report.add(state, events, { type = "out", seat = seat })
    end
  end
  if #left == 0 then
    finish(state, events, "draw", wiped_out)
  elseif #left == 1 then
    finish(state, events, "last", left)
  elseif turn_is_over and state.turn == state.settings.turn_limit then
    finish(state, events, "limit", with_most(with_most(left, counts), blood))
  end
end

return ending
