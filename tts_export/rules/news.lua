-- A line of the log for each of the rules' events.
local cards = require("deckbuilder.cards")
local lists = require("deckbuilder.lists")

local function name(id)
  return cards[id].name
end

local lines = {}

function lines.shuffled(event)
  return event.seat .. " shuffles the " .. (event.pile == "draw" and "draw" or "vampire") .. " pile."
end

function lines.dealt()
  return "The cards are dealt."
end

function lines.rolled(event)
  local first, second = event.dice[1], event.dice[2]
  return event.seat .. string.format(" rolls %d + %d = %d.", first, second, first + second)
end

function lines.tied(event)
  return lists.in_words(event.seats) .. string.format(" tie on %d and roll again.", event.total)
end

function lines.starts(event)
  return event.seat .. " starts."
end

function lines.played(event)
  local kind = cards[event.card].kind
  if kind == "coffin" then
    return event.seat .. " opens a coffin."
  elseif kind == "action" then
    return event.seat .. " plays " .. name(event.card) .. (event.vampire and " on " .. name(event.vampire) or "") .. "."
  end
  local verb = kind == "attack" and " attacks " or kind == "bite" and " bites away the cards around "
  return event.seat .. (verb or " plays " .. name(event.card) .. " beside ") .. name(event.vampire) .. "."
end

function lines.moved(event)
  return event.seat .. " moves the " .. name(event.card) .. " to " .. name(event.vampire) .. "."
end

function lines.crowded_out(event)
  return "The " .. name(event.card) .. " has nowhere to go and is discarded."
end

function lines.discarded(event)
  return event.seat .. " discards " .. name(event.card) .. "."
end

function lines.killed(event)
  return event.seat .. " kills " .. name(event.vampire) .. string.format(" (+%d).", cards[event.vampire].points)
end

function lines.risen(event)
  return name(event.vampire) .. " rises."
end

function lines.skipped(event)
  return event.seat .. " smells garlic and loses a turn."
end

function lines.swapped(event)
  return event.seat .. " swaps hands with " .. event.opponent .. "."
end

function lines.rebuilt()
  return "The discards are shuffled into a new draw pile."
end

function lines.won(event)
  return event.seat .. " wins!"
end

---@param event Event
---@return string
return function(event)
  return event.text or lines[event.type](event)
end
