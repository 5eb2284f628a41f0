-- Carrying out a play that is known to be legal, in the order of rule 4.5.
local board = require("rules.board")
local cards = require("deckbuilder.cards")
local lists = require("deckbuilder.lists")
local random = require("deckbuilder.random")

local turn = {}

local function discard(state, card)
  local pile = state.piles.discard
  pile[#pile + 1] = card
end

---@param state State
---@param cross Cross
local function clear_slots(state, cross)
  for _, slot in ipairs(board.SLOTS) do
    if cross[slot] then
      discard(state, cross[slot])
      cross[slot] = false
    end
  end
end

---Draw up to a full hand, rebuilding the pile at the moment it runs out (4.7, 7.3).
---@param state State
---@param seat string
---@param events Event[]
function turn.refill_hand(state, seat, events)
  local hand, piles = state.hands[seat], state.piles
  while #hand < state.settings.hand_size and #piles.draw + #piles.discard > 0 do
    if #piles.draw == 0 then
      piles.draw = piles.discard
      piles.discard = {}
      random.shuffle(state, piles.draw)
      events[#events + 1] = { type = "rebuilt" }
    end
    local card = table.remove(piles.draw)
    hand[#hand + 1] = card
  end
end

local function raise_vampire(state, events)
  for number, cross in ipairs(state.crosses) do
    if not cross.vampire and #state.piles.vampires > 0 then
      cross.vampire = table.remove(state.piles.vampires)
      events[#events + 1] = { type = "risen", vampire = cross.vampire, cross = number }
      return
    end
  end
end

turn.clear_slots = clear_slots
turn.raise_vampire = raise_vampire

---Bring the vampires in play up to the minimum, as far as the pile allows (6.3, 6.4).
---@param state State
---@param events Event[]
function turn.refill_vampires(state, events)
  local least = math.min(state.settings.min_vampires, #state.crosses)
  while board.vampires_in_play(state.crosses) < least and #state.piles.vampires > 0 do
    raise_vampire(state, events)
  end
end

-- 7.2: points, then vampires, then the latest kill.
local function leader(state)
  local best, best_rank = state.seats[1], -1
  for _, seat in ipairs(state.seats) do
    local kills = state.kills[seat]
    local rank = (board.score(kills) * 10000 + #kills) * 1000000 + state.last_kill[seat]
    if rank > best_rank then
      best = seat
      best_rank = rank
    end
  end
  return best
end

local function kill(state, weapon, cross, events)
  local seat, kills = state.active, state.kills[state.active]
  kills[#kills + 1] = cross.vampire
  state.last_kill[seat] = state.turn
  events[#events + 1] = { type = "killed", seat = seat, card = weapon, vampire = cross.vampire }
  cross.vampire = false
  clear_slots(state, cross)
  discard(state, weapon)
  local none_left = #state.piles.vampires == 0 and board.vampires_in_play(state.crosses) == 0
  if none_left or board.score(kills) >= state.settings.target_score then
    state.phase = "over"
    state.pending = false
    state.effect = false
    state.winner = none_left and leader(state) or seat
    events[#events + 1] = { type = "won", seat = state.winner }
  else
    turn.refill_vampires(state, events)
  end
end

local function next_seat(state, seat)
  return state.seats[(lists.index_of(state.seats, seat) - (state.reversed and 2 or 0)) % #state.seats + 1]
end

---Steps 4 to 6: draw, exchange hands, pass the turn. It pauses when a mirror's player has an opponent to choose.
---@param state State
---@param events Event[]
---@param opponent? string
function turn.finish(state, events, opponent)
  local seat = state.active
  local following = next_seat(state, seat)
  if state.effect == "mirror" and not opponent then
    if #state.seats > 2 then
      state.pending = { type = "swap" }
      return
    end
    opponent = following
  end
  turn.refill_hand(state, seat, events)
  if opponent then
    local hands = state.hands
    hands[seat], hands[opponent] = hands[opponent], hands[seat]
    events[#events + 1] = { type = "swapped", seat = seat, opponent = opponent }
  end
  if state.again then
    events[#events + 1] = { type = "again", seat = seat }
    state.again = nil
    following = seat
  elseif state.skip or state.effect == "garlic" then
    events[#events + 1] = { type = "skipped", seat = following, by_card = state.skip }
    state.skip = nil
    following = next_seat(state, following)
  end
  state.pending = false
  state.effect = false
  state.active = following
  state.turn = state.turn + 1
end

-- The pause comes whether or not the player holds the weapon: otherwise it would tell everyone that they do.
local function offer_combo(state, number, displaced, events)
  local attacks = board.count(state.crosses[number])
  if attacks == 4 and not (displaced and state.settings.no_combo_after_displacing) then
    state.pending = { type = "combo", cross = number }
  else
    turn.finish(state, events)
  end
end

local function attack(state, action, events)
  local cross = state.crosses[action.cross]
  local blocker = cross[action.slot]
  cross[action.slot] = action.card
  if blocker and board.count_empty_slots(state.crosses, action.cross) > 0 then
    state.pending = { type = "move", card = blocker, cross = action.cross }
    return
  elseif blocker then
    discard(state, blocker)
    events[#events + 1] = { type = "crowded_out", card = blocker }
  end
  offer_combo(state, action.cross, blocker, events)
end

---@param state State
---@param action Action
---@param events Event[]
function turn.play(state, action, events)
  local card, kind = action.card, cards[action.card].kind
  local cross = kind ~= "coffin" and state.crosses[action.cross]
  lists.remove(state.hands[state.active], card)
  if kind == "weapon" then
    kill(state, card, cross, events)
  else
    events[#events + 1] = { type = "played", seat = state.active, card = card, vampire = cross and cross.vampire }
  end
  if kind == "attack" then
    attack(state, action, events)
    return
  elseif kind == "coffin" then
    raise_vampire(state, events)
    discard(state, card)
  elseif kind == "bite" then
    clear_slots(state, cross)
    discard(state, card)
  elseif board.is_blocker(card) then
    cross[action.slot] = card
    state.effect = kind
  end
  if state.phase == "play" then
    turn.finish(state, events)
  end
end

---@param state State
---@param action Action
---@param events Event[]
function turn.move_blocker(state, action, events)
  local blocker, cross = state.pending.card, state.crosses[action.cross]
  cross[action.slot] = blocker
  state.effect = state.settings.moved_blockers_fire and cards[blocker].kind
  events[#events + 1] = { type = "moved", seat = state.active, card = blocker, vampire = cross.vampire }
  offer_combo(state, state.pending.cross, true, events)
end

---@param state State
---@param card string
---@param events Event[]
function turn.discard(state, card, events)
  lists.remove(state.hands[state.active], card)
  discard(state, card)
  events[#events + 1] = { type = "discarded", seat = state.active, card = card }
  turn.finish(state, events)
end

return turn
