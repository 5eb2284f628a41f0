-- What must hold of every state, and of every step from one to the next, whoever or whatever took it.
local action_cards = require("verify.action_cards")
local cards = require("deckbuilder.cards")
local catalogue = require("catalogue")
local moves = require("verify.moves")
local pile_fault = require("verify.piles")

local function each_card(state, visit)
  local function visit_all(ids)
    for _, id in ipairs(ids) do
      visit(id)
    end
  end
  visit_all(state.piles.draw)
  visit_all(state.piles.vampires)
  visit_all(state.piles.discard)
  for _, seat in ipairs(state.seats) do
    visit_all(state.hands[seat])
    visit_all(state.kills[seat])
  end
  for _, cross in ipairs(state.crosses) do
    for _, slot in ipairs({ "vampire", "above", "right", "below", "left" }) do
      visit_all({ cross[slot] or nil })
    end
  end
  visit_all({ state.pending and state.pending.card or nil })
end

local function count_fault(state)
  local counts = {}
  each_card(state, function(id)
    counts[id] = (counts[id] or 0) + 1
  end)
  for _, entry in ipairs(catalogue.cards) do
    for _, id in ipairs(entry.copies) do
      if counts[id] ~= 1 then
        return string.format("The state has %d of the card '", counts[id] or 0) .. id .. "'."
      end
    end
  end
  return nil
end

local function points_of(state, seat)
  local points = 0
  for _, id in ipairs(state.kills[seat]) do
    points = points + cards[id].points
  end
  return points
end

-- 7.2: points, then vampires, then the latest kill.
local function is_ahead(state, seat, other)
  local by_points = points_of(state, seat) - points_of(state, other)
  local by_vampires = #state.kills[seat] - #state.kills[other]
  if by_points ~= 0 or by_vampires ~= 0 then
    return by_points > 0 or (by_points == 0 and by_vampires > 0)
  end
  return state.last_kill[seat] > state.last_kill[other]
end

local function seat_fault(state, seat)
  local points = points_of(state, seat)
  local vampires_left = moves.count(state) + #state.piles.vampires > 0
  local has_won = points >= state.settings.target_score
  if vampires_left and has_won ~= (state.winner == seat) then
    return seat .. string.format(" has %d points, and ", points) .. (has_won and "has not won." or "has won.")
  elseif not vampires_left and not state.winner then
    return "Every vampire is dead, and nobody has won."
  elseif not vampires_left and is_ahead(state, seat, state.winner) then
    return state.winner .. " has won, though " .. seat .. " is ahead."
  end
  if action_cards.any_unstated then
    return nil -- Such an effect may leave a hand at any size.
  end
  local is_between_turns = state.phase ~= "over" and state.phase ~= "shuffle" and not state.pending
  if is_between_turns and #state.hands[seat] ~= state.settings.hand_size and #state.piles.draw > 0 then
    return seat .. string.format(" holds %d cards.", #state.hands[seat])
  end
  return nil
end

local function is_only_a_shuffle(before, after)
  return after.phase == "play"
    and before.turn == after.turn
    and (before.pending and before.pending.type) == (after.pending and after.pending.type)
    and #before.hands[before.active] == #after.hands[before.active]
end

local function step_fault(before, after)
  if before.phase == "shuffle" and after.phase ~= "shuffle" then
    return not (before.shuffled.draw and before.shuffled.vampires) and "The cards were dealt unshuffled." or nil
  elseif before.phase ~= "play" or is_only_a_shuffle(before, after) then
    return nil
  end
  local fault = nil
  for _, move in ipairs(moves.legal(before)) do
    if not moves.outcome(move, before, after) then
      fault = not action_cards.effects_of(move).unstated and pile_fault(before, after)
      if not fault then
        return nil
      end
    end
  end
  return fault or "The state changed in a way that no legal play of " .. before.active .. "'s explains."
end

---@param before State?
---@param after State
---@return string? fault
return function(before, after)
  local fault = count_fault(after)
  for _, seat in ipairs(after.seats) do
    fault = fault or seat_fault(after, seat)
  end
  return fault or (before and step_fault(before, after))
end
