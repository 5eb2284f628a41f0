-- The last turn's events, kept in the state. Each is packed into two numbers, since tables would fill the saved game.
local city = require("rules.city")
local lists = require("deckbuilder.lists")

---@class Report
---@field turn integer the turn that it is about; 0 for the setup's prey
---@field codes integer[]
---@field fallen { id: integer, seat: string, name: string }[] the vamps that it names and that are gone

local report = {}

-- Saved games hold places in these lists, so add only at the end.
-- stylua: ignore
local TYPES = {
  "stocked", "moved", "encounter", "nerve", "fled", "cornered", "wounded", "felled", "fed", "sated", "embraced", "born",
  "thwarted", "pushed", "grew", "stagnated", "hungered", "endured", "starved", "slept", "woke", "destroyed", "out",
}
local CAUSES = { "no_meal", "no_victim", "too_weak", "cornered", "wounds", "crowding", "casket" }
-- How many values each part can take. Both numbers stay under 2^31, which is all that Windows' Lua can write.
local KINDS, SMALL, PLACES, COUNTS = 32, 8, 65, 10000

local function numbered(list)
  local numbers = {}
  for index, item in ipairs(list) do
    numbers[item] = index
  end
  return numbers
end

local type_number, cause_number, district_number = numbered(TYPES), numbered(CAUSES), numbered(city.ids)

---@param turn integer
---@return Report
function report.new(turn)
  return { turn = turn, codes = {}, fallen = {} }
end

---Add an event to `events` and to the report.
---@param state State
---@param events Event[]
---@param event Event
function report.add(state, events, event)
  events[#events + 1] = event
  local code = event.cause and cause_number[event.cause] or 0
  code = code * PLACES + (event.to and district_number[event.to] or 0)
  code = code * PLACES + (event.district and district_number[event.district] or 0)
  code = (code * SMALL + (event.blood or -1) + 1) * SMALL + (event.roll or 0)
  local who = event.vamp or (event.seat and lists.index_of(state.seats, event.seat)) or 0
  local codes = state.report.codes
  local length = #codes
  codes[length + 1] = code * KINDS + type_number[event.type]
  codes[length + 2] = who * COUNTS + (event.count and math.min(event.count + 1, COUNTS - 1) or 0)
end

---@param source State|View
---@return integer
function report.length(source)
  return math.floor(#source.report.codes / 2)
end

---What kind of event the report has at that place, and its cause. It is much quicker than `event`.
---@param source State|View
---@param index integer from 1 to `length`
---@return string type
---@return string? cause
function report.kind(source, index)
  local code = source.report.codes[2 * index - 1]
  return TYPES[code % KINDS], CAUSES[math.floor(code / (KINDS * SMALL * SMALL * PLACES * PLACES))]
end

local function with_id(list, id)
  for index = 1, #list do
    if list[index].id == id then
      return list[index]
    end
  end
  return nil
end

---One event as it was given, but with today's names. It takes up to 300 instructions, so read a page at a time.
---@param source State|View
---@param index integer from 1 to `length`
---@return Event
function report.event(source, index)
  local code, second = source.report.codes[2 * index - 1], source.report.codes[2 * index]
  local function take(size)
    local part = code % size
    code = (code - part) / size
    return part
  end
  local event = { type = TYPES[take(KINDS)] }
  local roll = take(SMALL)
  local blood = take(SMALL)
  event.district = city.ids[take(PLACES)]
  event.to = city.ids[take(PLACES)]
  event.cause = CAUSES[code]
  event.roll = roll > 0 and roll or nil
  event.blood = blood > 0 and blood - 1 or nil
  local who, count = math.floor(second / COUNTS), second % COUNTS
  event.count = count > 0 and count - 1 or nil
  if event.type == "out" then
    event.seat = source.seats[who]
  elseif who > 0 then
    local vamp = with_id(source.vamps, who) or with_id(source.report.fallen, who)
    event.vamp = who
    event.seat = vamp.seat
    event.name = vamp.name
    event.surname = source.families[vamp.seat].surname
  end
  return event
end

return report
