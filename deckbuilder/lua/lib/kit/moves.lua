-- What the player in turn may do: one test, `fault`, serves the rules, the hints and the bots.
local current = require("deckbuilder.kit.current")
local lang = require("deckbuilder.lang")
local lists = require("deckbuilder.lists")
local model = require("deckbuilder.kit.model")
local words = require("deckbuilder.kit.words")
local zones = require("deckbuilder.kit.zones")

local moves = {}

local function is_blind(move)
  return move.source.seen_by == "nobody"
end

-- What stops the move, whichever card it is made with: a sentence, and the zone that it is about.
local function fault_for_any_card(move, seat)
  local state = current.state
  if move.phase and move.phase ~= state.phase then
    return words.not_now, nil
  elseif move.source and #state.zones[move.source.keys[seat]] == 0 then
    return words.empty, move.source.label
  elseif move.target and zones.is_full(move.target.keys[seat]) then
    return words.full, move.target.label
  end
  return nil, nil
end

local function refusal(move, seat, id)
  return move.refuse and move.refuse(id and zones.card[id], seat) or nil
end

local function action_for(move, id)
  local key = id or ""
  local action = move.actions[key]
  if not action then
    action = { type = "move", move = move.name, card = id }
    move.actions[key] = action
  end
  return action
end

---@param seat string
---@return table[] actions the list is new, but the actions are shared and must not be changed
function moves.actions(seat)
  local actions, count = {}, 0
  current.is_listing = true
  for number = 1, #model.moves do
    local move = model.moves[number]
    local source = move.source
    local possible = not fault_for_any_card(move, seat)
    if possible and source and not is_blind(move) then
      local ids, refuse, cards = current.state.zones[source.keys[seat]], move.refuse, zones.card
      for index = source.shape == "pile" and #ids or 1, #ids do
        if not (refuse and refuse(cards[ids[index]], seat)) then
          count = count + 1
          actions[count] = action_for(move, ids[index])
        end
      end
    elseif possible and not refusal(move, seat, nil) then
      count = count + 1
      actions[count] = action_for(move, nil)
    end
  end
  current.is_listing = false
  return actions
end

-- The card's index in its zone, or nil and a reason. A face-down pile gives its top card, whichever was named.
local function locate(move, seat, id)
  local ids = current.state.zones[move.source.keys[seat]]
  local is_pile = move.source.shape == "pile"
  if is_blind(move) or (is_pile and id == nil) then
    return #ids, nil
  end
  local index = lists.index_of(ids, id)
  if not index then
    return nil, words.say(words.not_from_there, { zone = move.source.label })
  elseif is_pile and index < #ids then
    return nil, words.only_the_top
  end
  return index, nil
end

local function log_line(move, seat, name)
  local of_seat = move.lines[seat] or {}
  move.lines[seat] = of_seat
  if not of_seat[name] then
    local usual = move.source and (move.source.each_seat and words.plays or words.takes) or words.pressed
    of_seat[name] = words.say(move.log or usual, { player = seat, card = name, move = move.label })
  end
  return of_seat[name]
end

local function announce(move, seat, card)
  local shown = card and (move.source.seen_by == "all" or move.target.seen_by == "all")
  local is_gain = shown and not move.source.each_seat and move.target.each_seat
  current.tell({
    type = is_gain and "gained" or shown and "played" or "moved",
    seat = seat,
    move = move.name,
    card = shown and card.copy or nil,
    text = move.log ~= false and log_line(move, seat, shown and card.name or lang.say(words.a_card)) or nil,
  })
end

local function carry(move, seat, index)
  local source = move.source
  local from = source.keys[seat]
  zones.transfer(from, index, move.target.keys[seat])
  -- The new card takes the gap, so that the rest of a row stays where it is.
  if source.shape == "row" and source.refill then
    zones.draw(zones.key(source.refill, seat), from, index)
  end
end

---Have a card's effects happen, before any that are waiting.
---@param card table
---@param seat string
function moves.queue_effects(card, seat)
  local waiting = current.state.effects
  for index, effect in ipairs(card.effects or {}) do
    table.insert(waiting, index, { name = effect.name, amount = effect.amount, seat = seat })
  end
end

---Make a move, unless it is refused.
---@param seat string
---@param action table
---@return string? fault
function moves.make(seat, action)
  local state, move = current.state, model.move[action.move or false]
  if not move then
    return words.unknown_action
  end
  local fault, zone = fault_for_any_card(move, seat)
  local index = nil
  if fault then
    return words.say(fault, { zone = zone })
  elseif move.source then
    index, fault = locate(move, seat, action.card)
  end
  local id = index and state.zones[move.source.keys[seat]][index]
  fault = fault or words.reason(refusal(move, seat, id and not is_blind(move) and id or nil))
  if fault then
    return fault
  end
  local card = id and zones.card[id]
  announce(move, seat, card)
  if card then
    carry(move, seat, index)
  end
  if move.effects then
    moves.queue_effects(card, seat)
  end
  state.next_turn = move.ends_turn or false
  if move.run then
    move.run(card, seat)
  end
  return nil
end

return moves
