-- Totals over a batch of games. All are whole numbers, so batches add up exactly, however they are shared out.
local cards = require("deckbuilder.cards")
local catalogue = require("catalogue")
local game = require("simulator.game")
local lists = require("deckbuilder.lists")
local playtest = require("simulator.parts").playtest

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

local function zeros(length)
  local list = {}
  for index = 1, length do
    list[index] = 0
  end
  return list
end

-- What a ratio of y to x needs for an interval that treats each game as one observation.
local function ratios(length)
  local list = {}
  for index = 1, length do
    list[index] = zeros(5)
  end
  return list
end

local function add(sums, y, x)
  sums[1] = sums[1] + y
  sums[2] = sums[2] + x
  sums[3] = sums[3] + y * y
  sums[4] = sums[4] + x * x
  sums[5] = sums[5] + x * y
end

local function unknown(what, id)
  error("rules/playtest.lua recorded the unknown " .. what .. " '" .. tostring(id) .. "'.", 0)
end

-- The game in hand.
local played, held, dead = zeros(#catalogue.cards), zeros(#catalogue.cards), zeros(#catalogue.cards)
local counted, starter = zeros(#COUNTS), nil

---What a game's `rules/playtest.lua` writes to.
---@class Record
local record = {}

---@param seat string wins are counted by seat from this one
function record.starts(seat)
  starter = seat
end

---@param id string a copy of a card
function record.played(id)
  local index = card_index[id] or unknown("card", id)
  played[index] = played[index] + 1
end

---@param id string a copy of a card
---@param playable boolean
function record.held(id, playable)
  local index = card_index[id] or unknown("card", id)
  held[index] = held[index] + 1
  dead[index] = dead[index] + (playable and 0 or 1)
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
    playtest.on_turn(record, state)
  end
end

function observer.acted(state, _, _, events)
  for index = 1, playtest.on_event and #events or 0 do
    playtest.on_event(record, events[index], state)
  end
end

local function position_of(match, seat)
  return lists.index_of(match.seats, seat) or error("'" .. tostring(seat) .. "' is not one of the game's seats.", 0)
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
    local seat = (position_of(match, winners[1]) - position_of(match, starter or outcome.opener)) % #match.seats + 1
    local bot = lists.index_of(match.bots, outcome.bots[winners[1]])
    totals.seat_wins[seat] = totals.seat_wins[seat] + 1
    totals.bot_wins[bot] = totals.bot_wins[bot] + 1
  end
end

---@param match Match
---@return { play: fun(seed: integer), value: table } batch
return function(match)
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
  }
  local function play(seed)
    starter = nil
    local outcome = game.play(match, seed, observer)
    totals.turns[#totals.turns + 1] = outcome.turns
    add_ending(totals, match, outcome)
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
