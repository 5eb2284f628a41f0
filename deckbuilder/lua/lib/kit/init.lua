-- All that a game.lua can call. docs/script/kit.md describes each function.
local counters = require("deckbuilder.kit.counters")
local current = require("deckbuilder.kit.current")
local description = require("deckbuilder.kit.description")
local flow = require("deckbuilder.kit.flow")
local lang = require("deckbuilder.lang")
local lists = require("deckbuilder.lists")
local matching = require("deckbuilder.kit.matching")
local mistakes = require("deckbuilder.kit.mistakes")
local model = require("deckbuilder.kit.model")
local moves = require("deckbuilder.kit.moves")
local questions = require("deckbuilder.kit.questions")
local random = require("deckbuilder.random")
local words = require("deckbuilder.kit.words")
local zones = require("deckbuilder.kit.zones")

local game = {}

---@alias Card table the catalogue's fields, and `copy`
---@alias Test table|fun(card: Card): any the fields that a card must have, or a function that says whether it will do

-- Describing the game

---@param min integer
---@param max? integer
function game.players(min, max)
  description.add("players", "players", { min = min, max = max or min })
end

---@param name string
---@param options table
function game.setting(name, options)
  description.add("setting", name, options)
end

---@param name string
---@param options? table
function game.zone(name, options)
  description.add("zone", name, options)
end

---@param name string
---@param options? table
function game.counter(name, options)
  description.add("counter", name, options)
end

---@param name string
---@param options table
function game.move(name, options)
  description.add("move", name, options)
end

---@param name string
---@param options table
function game.question(name, options)
  description.add("question", name, options)
end

---@param name string
---@param options table
function game.effect(name, options)
  description.add("effect", name, options)
end

---@param name string
---@param options? table
function game.phase(name, options)
  description.add("phase", name, options)
end

---@param run fun()
function game.setup(run)
  description.add("setup", "setup", { run = run })
end

---@param run fun(seat: string)
function game.each_turn(run)
  description.add("each_turn", "each_turn", { run = run })
end

---@param options table
function game.ending(options)
  description.add("ending", "ending", options)
end

-- Cards

local function whole(count)
  if type(count) ~= "number" or count % 1 ~= 0 then
    mistakes.raise("This needs a whole number, not " .. tostring(count) .. ".", "Check the order of what it is given.")
  end
  return count
end

---@param zone string
---@param seat? string
---@return Card[] cards bottom first
function game.cards(zone, seat)
  return zones.cards(zones.ids(zone, seat))
end

---@param zone string
---@param seat? string
---@return integer
function game.count(zone, seat)
  return #zones.ids(zone, seat)
end

---@param zone string
---@param seat? string
---@return Card?
function game.top(zone, seat)
  local ids = zones.ids(zone, seat)
  return #ids > 0 and zones.card[ids[#ids]] or nil
end

---@param zone string
---@param seat? string
---@return Card? card the first that was put there
function game.bottom(zone, seat)
  local ids = zones.ids(zone, seat)
  return #ids > 0 and zones.card[ids[1]] or nil
end

---@param zone string
---@param test Test
---@param seat? string
---@return Card? first
function game.find(zone, test, seat)
  local ids = zones.ids(zone, seat)
  local index = matching.first(ids, test, 1)
  return index and zones.card[ids[index]]
end

---@param zone string
---@param test Test
---@param seat? string
---@return Card[]
function game.find_all(zone, test, seat)
  local ids, found = zones.ids(zone, seat), {}
  local index = matching.first(ids, test, 1)
  while index do
    found[#found + 1] = zones.card[ids[index]]
    index = matching.first(ids, test, index + 1)
  end
  return found
end

---@param test Test
---@return string? seat the first who has such a card in any of their zones
function game.holder(test)
  for _, seat in ipairs(current.state.seats) do
    for _, zone in ipairs(model.zones) do
      if zone.each_seat and game.find(zone.name, test, seat) then
        return seat
      end
    end
  end
  return nil
end

---@param cards Card|Card[]
---@param zone string
---@param seat? string
function game.put(cards, zone, seat)
  if type(cards) ~= "table" then
    mistakes.raise("game.put needs a card or a list of cards.", "game.top and game.find give nil if there is none.")
  end
  local list, key = cards.copy and { cards } or cards, zones.key(zone, seat)
  for index = 1, #list do
    zones.put(type(list[index]) == "table" and list[index].copy or "", key)
  end
end

---@param count integer
---@param from string
---@param to string
---@param seat? string
---@return integer drawn
function game.draw(count, from, to, seat)
  for drawn = 0, whole(count) - 1 do
    if not zones.draw(zones.key(from, seat), zones.key(to, seat)) then
      return drawn
    end
  end
  return math.max(count, 0)
end

---@param count integer
---@param from string
---@param to string
function game.deal(count, from, to)
  local seats = current.state.seats
  for _ = 1, whole(count) do
    for index = 1, #seats do
      zones.draw(zones.key(from, seats[index]), zones.key(to, seats[index]))
    end
  end
end

---@param zone string
---@param seat? string
function game.shuffle(zone, seat)
  random.shuffle(current.state, zones.ids(zone, seat))
end

---@param zone string
---@param steps? integer
function game.pass_round(zone, steps)
  local from, to = {}, {}
  for index, seat in ipairs(current.state.seats) do
    from[index] = zones.key(zone, seat)
    to[index] = zones.key(zone, game.next(seat, steps))
  end
  zones.exchange(from, to)
end

---@param card Card
function game.run_effects(card)
  moves.queue_effects(card, current.seat)
end

-- Counters and settings

---@param name string
---@param seat? string
---@return integer|string|boolean
function game.get(name, seat)
  return (counters.get(name, seat))
end

---@param name string
---@param value integer|string
---@param seat? string
function game.set(name, value, seat)
  counters.set(name, value, seat)
end

---@param name string
---@param amount integer
---@param seat? string
function game.add(name, amount, seat)
  counters.add(name, amount, seat)
end

---@param name string a counter, or a zone whose cards are counted
---@return integer
function game.highest(name)
  return counters.best(name, 1)
end

---@param name string a counter, or a zone whose cards are counted
---@return integer
function game.lowest(name)
  return counters.best(name, -1)
end

-- Players and turns

---@return string[] seats clockwise, from the first player
function game.seats()
  return lists.copy(current.state.seats)
end

---@return string seat
function game.active()
  return current.state.active
end

---@param seat? string
---@param steps? integer
---@return string seat
function game.next(seat, steps)
  return flow.seat_after(seat or current.seat, whole(steps or 1))
end

---@param seat? string
---@return string[] seats in the order of play
function game.others(seat)
  local others = {}
  for steps = 1, #current.state.seats - 1 do
    others[steps] = game.next(seat, steps)
  end
  return others
end

---@param seat? string whose turn comes next, if not the next player's
function game.end_turn(seat)
  local state = current.state
  state.next_turn = seat == nil or state.seats[current.index_of(seat)]
end

---@param seat string who acts now, in the same turn
function game.give_turn(seat)
  local state = current.state
  state.active = state.seats[current.index_of(seat)]
end

function game.skip()
  current.state.skips = current.state.skips + 1
end

function game.reverse()
  current.state.direction = -current.state.direction
  current.say(lang.say(words.reversed))
end

---@param phase string
function game.go_to(phase)
  current.state.next_phase = model.phase[phase] and phase or mistakes.unknown("phase", phase, model.phase)
end

---@param question string
---@param seats? string|string[]
---@param count? integer
function game.ask(question, seats, count)
  for _, seat in ipairs(type(seats) == "table" and seats or { seats or current.seat }) do
    current.index_of(seat)
    questions.ask(question, seat, count and whole(count))
  end
end

---A sentence with values in it, in the players' language.
---@param sentence string such as "Play a {colour} card."
---@param values table<string, string|number|Card|table> text, numbers, cards, and lists of those
---@return string
function game.text(sentence, values)
  if type(sentence) ~= "string" or type(values) ~= "table" then
    local suggestion = 'For example: game.text("{player} is out.", { player = seat })'
    mistakes.raise("game.text needs a sentence, and its values in braces.", suggestion)
  elseif current.is_listing then
    return sentence
  end
  local shown = {}
  for name, value in pairs(values) do
    shown[name] = words.value(value)
  end
  return lang.counted(sentence, shown)
end

---@param text string
function game.say(text)
  current.say(lang.say(tostring(text)))
end

---@param text string a line for the log that is meant to name a hidden card
function game.reveal(text)
  current.say(lang.say(tostring(text)), true)
end

---@param sides integer
---@return integer
function game.roll(sides)
  return random.draw(current.state, math.max(whole(sides), 1))
end

setmetatable(game, {
  __index = function(_, name)
    mistakes.unknown("kit function", name, game)
  end,
  __newindex = function(_, name)
    local suggestion = "Call the kit's functions, as in game.setup(function() ... end), and make your own ones local."
    mistakes.raise("'" .. tostring(name) .. "' cannot be added to the kit.", suggestion)
  end,
})

return game
