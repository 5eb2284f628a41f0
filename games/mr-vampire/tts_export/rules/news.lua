-- A line of the log for each of the rules' events. Names are only ever joined, never formatted.
local lookup = require("rules.lookup")
local ground = require("rules.ground")
local lists = require("deckbuilder.lists")

local PURPOSES = {
  breath = "to act without breathing",
  flame = "to keep the flame",
  love = "to resist the Ghost",
  brawl = "to brawl",
  dodge = "to dodge",
  ward = "for the ward",
  move = "to move",
  direction = "for a direction",
}
local PACES = { walk = " walks ", run = " runs ", carried = " is carried ", love = " runs after the Ghost for " }
local PERILS = {
  passed = " passes the Ghost's peril.",
  reward = " is helped through the Ghost's peril.",
  failed = " fails the Ghost's peril, which ends the activation.",
  injured = " fails the Ghost's peril, which ends the activation.",
  outside = " keeps out of the Ghost's area.",
}
local STOPS = { rice = ", and stops an inch short of uncooked rice", edge = ", and stops at the edge" }
local ENDINGS = {
  knockout = "The Vampire is knocked out. The hunters win!",
  overcome = "No hunter can stand again. The Vampire wins.",
  conceded = "The hunters concede. The Vampire wins.",
}

local inches = ground.length_words

local function condition(event)
  return event.health == "down" and "is down." or "has Health " .. event.health .. "."
end

-- These follow the name of `who`.
local after_name = {
  wasted = " gasps, and the action is wasted.",
  lit = " lights a firebrand.",
  scattered = " scatters rice.",
  banished = " sends the Ghost away.",
  slipped = " slips away from the Vampire.",
  knocked_out = " is knocked out.",
}

function after_name.rolled(event)
  local faces = {}
  for index, face in ipairs(event.faces) do
    faces[index] = string.format("%d", face)
  end
  local purpose = PURPOSES[event.purpose] or 'for "' .. lookup.name(event.purpose) .. '"'
  local count = event.successes
  return string.format(" rolls %dd%d ", #faces, event.sides)
    .. purpose
    .. ": "
    .. (#faces > 0 and table.concat(faces, ", ") or "nothing")
    .. (count and string.format(" (%d %s).", count, count == 1 and "success" or "successes") or ".")
end

function after_name.held(event)
  return event.motionless and " holds one last breath, motionless." or " holds a breath, and " .. condition(event)
end

function after_name.breathed(event)
  return " breathes, and " .. condition(event)
end

function after_name.flame(event)
  return event.lit and "'s firebrand burns on." or "'s firebrand goes out."
end

function after_name.moved(event)
  local warning = event.from_brawl and " The rulebook says when a hunter may leave a brawl." or ""
  return PACES[event.pace] .. inches(event.length) .. "." .. warning
end

function after_name.peril(event)
  return PERILS[event.choice]
end

function after_name.attempted(event)
  local name = '"' .. lookup.name(event.challenge) .. '"'
  if event.passed then
    return " passes " .. name .. "."
  end
  local tally = string.format(" with %d of %d", event.successes, event.needed)
  return " falls short of " .. name .. tally .. (event.kept > 0 and ", kept for the next attempt." or ".")
end

function after_name.gained(event)
  return " now has " .. lookup.item_names[event.item] .. "."
end

function after_name.lost(event)
  local names = {}
  for index, item in ipairs(event.items) do
    names[index] = lookup.item_names[item]
  end
  return " loses " .. lists.in_words(names) .. "."
end

function after_name.gave(event)
  return " hands " .. lookup.item_names[event.item] .. " to " .. lookup.called(event.other) .. "."
end

function after_name.healed(event)
  return event.other == event.who and " is healed of a Vampire wound."
    or " heals one of " .. lookup.called(event.other) .. "'s Vampire wounds."
end

function after_name.drew(event)
  return ' draws "' .. lookup.name(event.reward) .. '" ' .. (lookup.entries[event.reward].text or "")
end

function after_name.spent(event)
  return ' discards "' .. lookup.name(event.reward) .. '"'
end

function after_name.attached(event)
  return string.format(" attaches a ward (d%d). Its chances of lasting 1, 2, 3 and 4 checks are ", event.sides)
    .. lists.in_words(event.chances)
    .. (": " .. event.mean .. " activations denied, on average.")
end

function after_name.appeared(event)
  return " appears at " .. lookup.called(event.point) .. "."
end

function after_name.brawled(event)
  local arms = {}
  if event.firebrand then
    arms[1] = "a lit firebrand"
  end
  if event.ward then
    arms[#arms + 1] = "a ward (one extra success)"
  end
  return (event.stance == "dodge" and " dodges the Vampire, " or " brawls with the Vampire, ")
    .. (event.armed and "holding " .. lists.in_words(arms) or "unarmed")
    .. "."
end

function after_name.hurt(event)
  return (event.wound and " takes a Vampire wound, and " or " is injured, and ") .. condition(event)
end

function after_name.recovered(event)
  return " recovers, and " .. condition(event)
end

local lines = {
  ward_held = "The ward holds. The Vampire cannot move.",
  ward_fell = "The ward drops off!",
  lay = "The Vampire is down, and does nothing.",
  left = "The Vampire sees nobody, and leaves the table.",
}

function lines.started(event)
  return "The hunt begins, for " .. lists.in_words(event.seats) .. "."
end

function lines.turn(event)
  return string.format("Turn %d.", event.turn)
end

function lines.over(event)
  return ENDINGS[event.reason]
end

function lines.corrected(event)
  local owner = lookup.entries[event.who] and lookup.name(event.who)
    or event.who == "game" and "The game"
    or "Rice marker"
  return owner .. ", corrected by hand. " .. event.label .. ": " .. event.text .. "."
end

function lines.hopped(event)
  local way = event.target and " towards " .. lookup.called(event.target)
    or event.hour and string.format(" blindly, towards %d o'clock", event.hour)
    or " away from the rice"
  if event.length == 0 and event.stopped == "rice" then
    return "Uncooked rice stops the Vampire from hopping" .. way .. "."
  end
  return "The Vampire hops " .. inches(event.length) .. way .. (STOPS[event.stopped] or "") .. "."
end

function lines.drifted(event)
  local how = event.length > 0 and "drifts " .. inches(event.length) .. " towards " or "lingers by "
  return "The Ghost " .. how .. lookup.called(event.target) .. "."
end

---@param event Event
---@return string? line nil for what is not worth one
return function(event)
  local line = after_name[event.type] or lines[event.type]
  if type(line) == "function" then
    line = line(event)
  end
  return after_name[event.type] and lookup.name(event.who) .. line or line
end
