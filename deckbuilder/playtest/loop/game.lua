-- One game between bots, played through the rules' contract alone.
local parts = require("simulator.parts")
local random = require("deckbuilder.random")
local rules = require("rules")

local game = {}

---@class Match
---@field seats string[] clockwise
---@field bots string[] one for each seat
---@field max_turns integer
---@field sample_before? integer games with a lower seed count their choices, even where that takes extra work

---@class Observer
---@field turn fun(state: table, turn: integer) a turn begins
---@field acted fun(state: table, seat: string?, action: table, events: table[])
---@field choices? fun(count: integer) a seat decides among this many legal actions

---@class Outcome
---@field state table
---@field result table|false false if the game was stopped at the cap
---@field turns integer
---@field bots table<string, string> by seat
---@field opener string the seat that acted first, if it alone could; else the first seat

---The game's bots by name, each as a function of the state, a seat and a generator. The second result, if any, is how
---many legal actions there were.
game.bots = {
  random = function(state, seat, generator)
    local actions = rules.legal_actions(state, seat)
    return { #actions > 0 and random.pick(generator, actions) or nil }, #actions
  end,
}
local view_of = parts.playtest.view or rules.view
for name, bot in pairs(parts.bots) do
  game.bots[name] = function(state, seat, generator)
    return (bot(view_of(state, seat), generator))
  end
end

local function refused(who, action, reason)
  error(string.format("The rules refused %s '%s': %s", who, tostring(action.type), tostring(reason)), 0)
end

-- As at the table, a bot thinks again when a later step of its play no longer fits.
local function carry_out(state, seat, name, generator, observer, is_counted)
  local play, choices = game.bots[name](state, seat, generator)
  if type(play) ~= "table" or type(play[1]) ~= "table" then
    error("The game waits for " .. seat .. ", but the " .. name .. " bot gave no list of actions.", 0)
  end
  for step = 1, #play do
    if step > 1 and rules.result(state) then
      return
    end
    local count = is_counted and (choices or #rules.legal_actions(state, seat))
    local events, reason = rules.apply(state, seat, play[step])
    if events then
      if count then
        observer.choices(count)
      end
      observer.acted(state, seat, play[step], events)
    elseif step == 1 then
      refused("the " .. name .. " bot's", play[1], reason)
    else
      return
    end
  end
end

local function take_automatic_step(state, observer)
  local action = rules.automatic and rules.automatic(state)
  if not action then
    return false
  end
  local events, reason = rules.apply(state, nil, action)
  if not events then
    refused("their own automatic", action, reason)
  end
  observer.acted(state, nil, action, events)
  return true
end

local function checked(result)
  if type(result.winners) ~= "table" or type(result.turns) ~= "number" or result.turns % 1 ~= 0 then
    error("rules.result must give a list of winners and a whole number of turns.", 0)
  end
  return result
end

-- Only the simulator's own bot lists the legal actions anyway.
local function counts_choices(match, seed)
  local is_free = not parts.bots.random
  for _, name in ipairs(match.bots) do
    is_free = is_free and name == "random"
  end
  return is_free or seed < (match.sample_before or 0)
end

---The seed decides everything, even where each bot sits, so that any game can be played again by itself.
---@param match Match
---@param seed integer
---@param observer Observer
---@return Outcome
function game.play(match, seed, observer)
  local seats, names, turn_of = {}, {}, parts.playtest.turn
  for index, seat in ipairs(match.seats) do
    seats[index] = seat
    names[seat] = match.bots[(index - 1 + seed) % #match.seats + 1]
  end
  local state = rules.setup({ seed = seed, seats = seats, settings = {} })
  -- The bots' chance is kept apart from the game's own.
  local generator = { rng = random.mix(random.new(seed).rng, 1) }
  local plays, announced, opener = 0, 0, nil
  local is_counted = observer.choices and counts_choices(match, seed)
  local result = rules.result(state)
  while not result do
    local turn = turn_of and turn_of(state) or plays + 1
    if turn > match.max_turns then
      break
    elseif turn ~= announced then
      announced = turn
      observer.turn(state, turn)
    end
    if not take_automatic_step(state, observer) then
      local actors = rules.actors(state)
      if #actors == 0 then
        error("The game is stuck: it has no result, no actors and no automatic step.", 0)
      end
      -- Always asking the first would hand it every race.
      local seat = #actors == 1 and actors[1] or random.pick(generator, actors)
      local name = names[seat] or error("The game waits for " .. tostring(seat) .. ", who is not playing.", 0)
      opener = opener or (#actors == 1 and seat) or match.seats[1]
      carry_out(state, seat, name, generator, observer, is_counted)
      plays = plays + 1
    end
    result = rules.result(state)
  end
  return {
    state = state,
    result = result and checked(result) or false,
    turns = result and result.turns or match.max_turns,
    bots = names,
    opener = opener or match.seats[1],
  }
end

return game
