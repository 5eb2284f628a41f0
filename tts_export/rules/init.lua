-- The rules of The Vampires, in plain Lua that knows nothing of Tabletop Simulator.
local action_cards = require("rules.action_cards")
local board = require("rules.board")
local cards = require("deckbuilder.cards")
local lang = require("deckbuilder.lang")
local legal = require("rules.legal")
local lists = require("deckbuilder.lists")
local reasons = require("rules.reasons")
local start = require("rules.start")
local turn = require("rules.turn")

---Plain data. A card is the id of one copy, such as "stake.2".
---@class State
---@field rng integer
---@field settings table
---@field phase "shuffle"|"roll"|"play"|"over"
---@field seats string[] clockwise
---@field shuffled { draw: boolean, vampires: boolean }
---@field piles { draw: string[], vampires: string[], discard: string[] } the last of each is its top
---@field hands table<string, string[]>
---@field kills table<string, string[]>
---@field last_kill table<string, integer> the turn of each seat's latest kill
---@field crosses Cross[]
---@field contenders string[] seats still rolling for the first turn
---@field rolls table<string, integer>
---@field turn integer
---@field active string|false
---@field pending false|{ type: "move"|"combo"|"swap", cross?: integer, card?: string } the choice that the turn awaits
---@field effect false|"garlic"|"mirror" what happens at the end of this turn
---@field winner string|false
---@field reversed? true play goes anticlockwise
---@field again? true an action card has earned another turn
---@field skip? true an action card costs the next player a turn, once the turn passes

---One of:
---  shuffle {pile, entropy?}    deal {seats?, settings?}    roll {dice?}
---  play {card, cross?, slot?}  `slot` is above, right, below, left or weapon; a bite needs none, a coffin no cross,
---                              and an action card only a cross, if it is played on a vampire
---  move {cross, slot}          the displaced blocker
---  pass {}                     decline the combo, or end a turn with an empty hand
---  swap {seat}                 the mirror's opponent
---  discard {card}
---@class Action
---@field type string

---What happened. Events are public: none names a hidden card.
---@class Event
---@field type string
---@field text? string its line in the log, if rules/news.lua has none

local rules = { setup = start.setup, settings = require("rules.settings"), effects = require("rules.effects") }

---@param state State
---@return string[] seats that the game is waiting for
function rules.actors(state)
  if state.phase == "play" then
    return { state.active }
  elseif state.phase == "roll" then
    return start.yet_to_roll(state)
  end
  return state.phase == "shuffle" and lists.copy(state.seats) or {}
end

---@return View
local function fill_view(into, state, seat)
  ---@class View
  local view = into
  view.seat = seat or false
  view.hand = seat and state.hands[seat] or {}
  view.actors = rules.actors(state)
  view.settings = state.settings
  view.phase = state.phase
  view.seats = state.seats
  view.shuffled = state.shuffled
  view.pile_sizes.draw = #state.piles.draw
  view.pile_sizes.vampires = #state.piles.vampires
  view.discards = state.piles.discard
  view.kills = state.kills
  view.crosses = state.crosses
  view.rolls = state.rolls
  view.turn = state.turn
  view.active = state.active
  view.pending = state.pending
  view.winner = state.winner
  view.reversed = state.reversed
  return view
end

---What one seat may know (2.4). It shares tables with the state, so it is only to be read.
---@param state State
---@param seat? string nil, or a seat that is not playing, sees only what is public
---@return View
function rules.view(state, seat)
  return fill_view({ pile_sizes = {} }, state, seat)
end

local reused = { pile_sizes = {} }

---The same, in one table that the next call overwrites. A turn needs several views, and new ones are costly.
---@param state State
---@param seat? string
---@return View
function rules.reused_view(state, seat)
  return fill_view(reused, state, seat)
end

---@param state State
---@param seat string
---@return Action[]
function rules.legal_actions(state, seat)
  return legal.actions(rules.reused_view(state, seat))
end

---@param state State
---@return { winners: string[], scores: table<string, integer>, turns: integer }? result nil until the game is over
function rules.result(state)
  if state.phase ~= "over" then
    return nil
  end
  local scores = {}
  for _, seat in ipairs(state.seats) do
    scores[seat] = board.score(state.kills[seat])
  end
  return { winners = { state.winner }, scores = scores, turns = state.turn }
end

local ANY_TIME = { shuffle = start.shuffle, deal = start.deal, roll = start.roll }
local OUT_OF_PLAY = {
  shuffle = lang.mark("The game has not started: shuffle both piles, then deal."),
  roll = lang.mark("Roll the dice first, to see who starts."),
  over = lang.mark("The game is over."),
}
local ALLOWED = {
  turn = { play = true, discard = true, pass = true },
  move = { move = true },
  combo = { play = true, pass = true },
  swap = { swap = true },
}
local AWAITED = {
  turn = lang.mark("Play a card from your hand."),
  move = lang.mark("First move the displaced blocker to an empty slot of another vampire."),
  combo = lang.mark("Play the weapon now, or end your turn."),
  swap = lang.mark("First choose whose hand you take."),
}

local function turn_refusal(view, action)
  local step = view.pending and view.pending.type or "turn"
  local kind = action.type
  local fault = nil
  if view.phase ~= "play" then
    return lang.say(OUT_OF_PLAY[view.phase])
  elseif view.seat ~= view.active then
    return lang.say("It is {player}'s turn.", { player = lang.seat(view.active) })
  elseif not ALLOWED[step][kind] or (kind == "pass" and step == "turn" and #view.hand > 0) then
    return lang.say(AWAITED[step])
  elseif (kind == "play" or kind == "discard") and not lists.has(view.hand, action.card) then
    return lang.say("That card is not in your hand.")
  elseif kind == "swap" and (action.seat == view.seat or not lists.has(view.seats, action.seat)) then
    return lang.say("Choose one of your opponents.")
  elseif kind == "discard" and not view.settings.free_discard then
    local playable = legal.first_playable(view)
    return playable and reasons.must_play(view, legal.uses(view, playable)[1])
  elseif kind == "play" then
    fault = legal.play_fault(view, action.card, action.cross, action.slot)
  elseif kind == "move" then
    fault = legal.move_fault(view, action.cross, action.slot)
  end
  return fault and reasons.explain(fault, view, action)
end

---Carry out an action, changing `state`. A refused action changes nothing.
---@param state State
---@param seat string
---@param action Action
---@return Event[]? events nil if it is refused
---@return string? reason why, for that player's eyes alone
function rules.apply(state, seat, action)
  if type(action) ~= "table" or type(action.type) ~= "string" then
    return nil, lang.say("That is not an action.")
  elseif ANY_TIME[action.type] then
    return ANY_TIME[action.type](state, seat, action)
  end
  local reason = turn_refusal(rules.reused_view(state, seat), action)
  if reason then
    return nil, reason
  end
  local events = {}
  if action.type == "play" then
    local play = cards[action.card].kind == "action" and action_cards.play or turn.play
    play(state, action, events)
  elseif action.type == "move" then
    turn.move_blocker(state, action, events)
  elseif action.type == "discard" then
    turn.discard(state, action.card, events)
  else
    turn.finish(state, events, action.type == "swap" and action.seat or nil)
  end
  return events
end

return rules
