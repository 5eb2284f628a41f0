-- Totals over a batch of games.
local cards = require("deckbuilder.cards")
local catalogue = require("catalogue")
local game = require("simulator.game")
local lists = require("deckbuilder.lists")
local playtest = require("simulator.parts").playtest
local rules = require("rules")
local shares = require("simulator.shares")
local sums = require("simulator.sums")

local add, ratios, zeros = sums.add, sums.ratios, sums.zeros
local COUNTS = playtest.counts or {}

local card_index, count_index = {}, {}
for index, card in ipairs(catalogue.cards) do
  for _, id in ipairs(card.copies) do
    card_index[id] = index
  end
end
-- A seat's own copy counts as the card that it is a copy of.
setmetatable(card_index, {
  __index = function(_, id)
    return cards[id] and rawget(card_index, cards[id].copies[1])
  end,
})
for index, count in ipairs(COUNTS) do
  count_index[count.id] = index
end

local function unknown(what, id)
  error("rules/playtest.lua recorded the unknown " .. what .. " '" .. tostring(id) .. "'.", 0)
end

-- The game in hand. `holders` has the seat for which a copy was last counted, until it is played; `gainers` has the
-- seat that gained it.
local played, held, dead = zeros(#catalogue.cards), zeros(#catalogue.cards), zeros(#catalogue.cards)
local counted, starter, holders, gainers = zeros(#COUNTS), nil, {}, {}
-- The batch in hand.
local drawn, gained, choices, positions = nil, nil, nil, nil
-- Who is meant when `record` is given no seat. As a turn begins that is found from its state, and only if needed.
local actor, turn_state = nil, nil

-- The keys stay, since growing a new table for each game is slow.
local function forget(seats)
  for id in pairs(seats) do
    seats[id] = false
  end
end

local function position_of(seat)
  return positions[seat] or error("'" .. tostring(seat) .. "' is not one of the game's seats.", 0)
end

local function acting_seat()
  if turn_state then
    local actors = rules.actors(turn_state)
    actor = #actors == 1 and actors[1] or nil
    turn_state = nil
  end
  return actor
end

local function reaches(id, index, seat)
  if seat and holders[id] ~= seat and gainers[id] ~= seat then
    holders[id] = seat
    shares.count(drawn, index, position_of(seat))
  end
end

---What a game's `rules/playtest.lua` writes to.
---@class Record
local record = {}

---@param seat string wins are counted by seat from this one
function record.starts(seat)
  starter = seat
end

---@param id string a copy of a card
---@param seat? string by default, the one that acts
function record.played(id, seat)
  local index = card_index[id] or unknown("card", id)
  played[index] = played[index] + 1
  reaches(id, index, seat or acting_seat())
  holders[id] = false
end

---@param id string a copy of a card that the seat chose to take
---@param seat? string by default, the one that acts
function record.gained(id, seat)
  local index = card_index[id] or unknown("card", id)
  gainers[id] = seat or acting_seat() or error("rules/playtest.lua must say which seat gained '" .. id .. "'.", 0)
  shares.count(gained, index, position_of(gainers[id]))
end

---@param id string a copy of a card
---@param playable boolean
---@param seat? string by default, the one whose turn begins
function record.held(id, playable, seat)
  local index = card_index[id] or unknown("card", id)
  held[index] = held[index] + 1
  dead[index] = dead[index] + (playable and 0 or 1)
  reaches(id, index, seat or acting_seat())
end

---@param id string a copy of a card that came to the seat by chance
---@param seat? string by default, the one that acts
function record.drawn(id, seat)
  reaches(id, card_index[id] or unknown("card", id), seat or acting_seat())
end

---@param id string one of the game's `counts`
---@param amount? integer
function record.count(id, amount)
  local index = count_index[id] or unknown("count", id)
  counted[index] = counted[index] + (amount or 1)
end

local observer = {}

function observer.turn(state)
  if playtest.on_turn then
    turn_state = state
    playtest.on_turn(record, state)
  end
end

function observer.acted(state, seat, _, events)
  actor = seat
  turn_state = nil
  for index = 1, playtest.on_event and #events or 0 do
    playtest.on_event(record, events[index], state)
  end
end

function observer.choices(count)
  choices.actions = choices.actions + count
  choices.decisions = choices.decisions + 1
end

local function add_ending(totals, match, outcome)
  local winners = outcome.result and outcome.result.winners
  if not winners then
    totals.unfinished = totals.unfinished + 1
  elseif #winners == 0 then
    totals.draws = totals.draws + 1
  elseif #winners > 1 then
    totals.shared = totals.shared + 1
  else
    local seat = (position_of(winners[1]) - position_of(starter or outcome.opener)) % #match.seats + 1
    local bot = lists.index_of(match.bots, outcome.bots[winners[1]])
    totals.seat_wins[seat] = totals.seat_wins[seat] + 1
    totals.bot_wins[bot] = totals.bot_wins[bot] + 1
  end
end

local function parts_of_win(match, outcome)
  local wins, winners = zeros(#match.seats), outcome.result and outcome.result.winners or {}
  for _, seat in ipairs(winners) do
    if positions[seat] then
      wins[positions[seat]] = 1 / #winners
    end
  end
  return wins
end

---@param match Match
---@return { play: fun(seed: integer), value: table } batch
return function(match)
  drawn = shares.new(#played, #match.seats)
  gained = shares.new(#played, #match.seats)
  choices = { actions = 0, decisions = 0 }
  positions = {}
  for position, seat in ipairs(match.seats) do
    positions[seat] = position
  end
  local totals = {
    turns = {},
    unfinished = 0,
    draws = 0,
    shared = 0,
    seat_wins = zeros(#match.seats),
    bot_wins = zeros(#match.seats),
    counts = ratios(#COUNTS),
    played = ratios(#played),
    dead = ratios(#played),
    choices = choices,
    drawn = drawn.totals,
    gained = gained.totals,
  }
  local function play(seed)
    starter = nil
    forget(holders)
    forget(gainers)
    local outcome = game.play(match, seed, observer)
    totals.turns[#totals.turns + 1] = outcome.turns
    add_ending(totals, match, outcome)
    local wins = parts_of_win(match, outcome)
    shares.end_game(drawn, wins)
    shares.end_game(gained, wins)
    for index = 1, #COUNTS do
      add(totals.counts[index], counted[index], COUNTS[index].per == "turn" and outcome.turns or 1)
      counted[index] = 0
    end
    for index = 1, #played do
      add(totals.played[index], played[index], 1)
      add(totals.dead[index], dead[index], held[index])
      played[index] = 0
      held[index] = 0
      dead[index] = 0
    end
  end
  return { play = play, value = totals }
end
