-- A line of the log or the report for each of the rules' events. Names are only ever joined, never formatted.
local city = require("rules.city")
local lists = require("deckbuilder.lists")

local function who(event)
  return event.name .. " " .. event.surname
end

local function place(id)
  return city.districts[id].name
end

local function rolls(event, reason)
  return who(event) .. string.format(" rolls %d ", event.roll) .. reason
end

local lines = {}

function lines.started(event)
  return lists.in_words(event.seats) .. " found their families."
end

function lines.founded(event)
  return event.seat .. "'s " .. (event.figure == "sire" and "Sire" or "Dame") .. " is " .. who(event) .. "."
end

function lines.chose(event)
  return who(event) .. " starts in " .. place(event.district) .. "."
end

function lines.renamed(event)
  return event.was .. " " .. event.surname .. " is now called " .. event.name .. "."
end

function lines.confirmed(event)
  return event.seat .. " is ready."
end

function lines.unconfirmed(event)
  return event.seat .. " thinks again."
end

function lines.moved_on(event)
  return "The host moves on without " .. event.seat .. "."
end

function lines.turn(event)
  return string.format("Turn %d begins.", event.turn)
end

function lines.stocked(event)
  return place(event.district) .. string.format(" rolls %d for its prey.", event.roll)
end

function lines.moved(event)
  return who(event) .. " moves from " .. place(event.district) .. " to " .. place(event.to) .. "."
end

function lines.encounter(event)
  return "Rivals meet in " .. place(event.district) .. "."
end

function lines.nerve(event)
  local outcome = event.roll > event.blood and "panics." or "stands firm."
  return rolls(event, string.format("for nerve against blood %d and ", event.blood)) .. outcome
end

function lines.fled(event)
  return who(event) .. " flees to " .. place(event.to) .. "."
end

function lines.cornered(event)
  return who(event) .. " has nowhere to flee and stays."
end

function lines.wounded(event)
  return who(event) .. string.format(" is wounded: blood %d.", event.blood)
end

function lines.felled(event)
  return who(event) .. " falls into a casket in " .. place(event.to) .. string.format(": countdown %d.", event.roll)
end

function lines.fed(event)
  return rolls(event, "and feeds in ")
    .. place(event.district)
    .. string.format(": blood %d, prey %d.", event.blood, event.count)
end

function lines.sated(event)
  return rolls(event, string.format("to feed against blood %d and stops.", event.blood))
end

function lines.embraced(event)
  return who(event)
    .. " embraces in "
    .. place(event.district)
    .. string.format(": blood %d, prey %d.", event.blood, event.count)
end

function lines.born(event)
  return who(event) .. string.format(" rises with blood %d.", event.blood)
end

local THWARTED = {
  no_meal = " finds no prey to feed on in ",
  no_victim = " finds no prey to embrace in ",
  too_weak = " has too little blood to embrace in ",
}

function lines.thwarted(event)
  return who(event) .. THWARTED[event.cause] .. place(event.district) .. "."
end

function lines.pushed(event)
  return who(event) .. " is crowded out to " .. place(event.to) .. "."
end

function lines.grew(event)
  return place(event.district) .. string.format(" rolls %d: prey grows to %d.", event.roll, event.count)
end

function lines.stagnated(event)
  return place(event.district) .. string.format(" rolls %d: prey stays at %d.", event.roll, event.count)
end

function lines.hungered(event)
  return rolls(event, string.format("for hunger: blood falls to %d.", event.blood))
end

function lines.endured(event)
  return rolls(event, string.format("for hunger: blood stays at %d.", event.blood))
end

function lines.starved(event)
  return who(event) .. string.format(" starves into a casket: countdown %d.", event.roll)
end

function lines.slept(event)
  return rolls(event, string.format("in the casket: countdown %d.", event.count))
end

function lines.woke(event)
  return rolls(event, "in the casket and wakes with blood 1.")
end

local DOOMS = { cornered = " panics", wounds = " falls", crowding = " is crowded out" }

function lines.destroyed(event)
  if event.cause == "casket" then
    return rolls(event, "in the casket and is destroyed.")
  end
  return who(event) .. DOOMS[event.cause] .. " with nowhere to go, and is destroyed."
end

function lines.out(event)
  return event.seat .. "'s family is no more."
end

function lines.over(event)
  local seats = lists.in_words(event.seats)
  if event.reason == "draw" then
    return seats .. " perish together and draw."
  end
  local verdict = #event.seats == 1 and " wins!" or " share the win!"
  return (event.reason == "limit" and "The last turn is over. " or "") .. seats .. verdict
end

---@param event Event|{ type: "over", reason: string, seats: string[] }
---@return string
return function(event)
  return lines[event.type](event)
end
