-- How a person plays The Vampires with mouse and keyboard, rightly and wrongly.
local cards = require("deckbuilder.cards")
local lists = require("deckbuilder.lists")
local moves = require("verify.moves")
local plan = require("plan")

local attempts = {}

local function place_of(move)
  return move.cross and string.format("cross%d.%s", move.cross, move.spot) or "discard"
end

local function attempt_of(sitting, seat, move)
  local before = sitting.state
  return {
    seat = seat,
    what = seat .. (move.button and " clicks " .. move.button or " drags " .. move.card .. " to " .. place_of(move)),
    gestures = function()
      return move.button and sitting:click(seat, move.button)
        or not move.button and sitting:drag(seat, move.card, sitting:aim(place_of(move)))
    end,
    outcome = function(after)
      return moves.outcome(move, before, after)
    end,
  }
end

local function shuffle(sitting, seat, pile)
  local before = sitting.state.piles[pile]
  return {
    seat = seat,
    what = seat .. " shuffles the pile '" .. pile .. "'",
    gestures = function()
      local by_key = #before > 1 and sitting:chance(70) and sitting:press_r(seat, before[1])
      return by_key or sitting:click(seat, "shuffle_" .. pile)
    end,
    outcome = function(after)
      local is_same = table.concat(after.piles[pile], " ") == table.concat(before, " ")
      return (not after.shuffled[pile] or (#before > 12 and is_same)) and "The pile was not shuffled" or nil
    end,
  }
end

local function deal(sitting, seat)
  local attempt = attempt_of(sitting, seat, { button = "deal" })
  function attempt.outcome(after)
    return after.phase ~= "roll" and "The cards were not dealt" or nil
  end
  return attempt
end

local function roll(sitting, seat)
  local dice, before = { seat .. ".die1", seat .. ".die2" }, sitting.state
  -- One person may speak for several seats, and the button would roll for the first of them.
  local by_key = sitting:chance(70) or sitting.world.hotseat or sitting.saved.solo
  return {
    seat = seat,
    what = seat .. " rolls",
    gestures = function()
      if not by_key then
        return sitting:click(seat, "roll")
      end
      local first = sitting:press_r(seat, dice[1])
      sitting:step(sitting.random:int(0, 20))
      return sitting:press_r(seat, dice[2]) and first
    end,
    outcome = function(after)
      local rolls, total = {}, 0
      for _, id in ipairs(dice) do
        total = total + tonumber((sitting.world:die_value(sitting:object(id))))
      end
      -- After a disruption, a die that was rolled earlier may be the one that counts.
      total = sitting.figures.mischief > 0 and after.rolls[seat] or total
      for _, other in ipairs(before.contenders) do
        rolls[other] = other == seat and total or before.rolls[other]
      end
      if after.phase == "roll" then
        return next(after.rolls) and after.rolls[seat] ~= total and "The dice were misread" or nil
      end
      for _, other in ipairs(sitting.figures.mischief == 0 and before.contenders or {}) do
        if other ~= after.active and rolls[other] >= rolls[after.active] then
          return "The highest roll did not start"
        end
      end
      return nil
    end,
  }
end

-- A card is chosen first, and a weapon whenever one fits, or the many places for a bite would crowd out the rest.
local function choose(sitting, legal)
  local card = sitting:pick(sitting.state.hands[sitting.state.active])
  local with_card, weapons = {}, {}
  for _, move in ipairs(legal) do
    if move.card == card then
      with_card[#with_card + 1] = move
    end
    if move.spot == "weapon" and cards[move.card].kind == "weapon" then
      weapons[#weapons + 1] = move
    end
  end
  return sitting:chance(80) and sitting:pick(weapons) or sitting:pick(with_card) or sitting:pick(legal)
end

---@param sitting Sitting
---@param seat string
---@return Attempt
function attempts.legal(sitting, seat)
  local state = sitting.state
  if state.phase == "shuffle" then
    local pile = (state.shuffled.draw or (not state.shuffled.vampires and sitting:chance(50))) and "vampires" or "draw"
    return state.shuffled[pile] and deal(sitting, seat) or shuffle(sitting, seat, pile)
  elseif state.phase == "roll" then
    return roll(sitting, seat)
  end
  return attempt_of(sitting, seat, choose(sitting, moves.legal(state)))
end

-- Mostly near misses: a weapon on a vampire that is nearly ready, an attack card in an empty slot.
local function wrong_drop(sitting, state, id)
  local kind, wrong, near = cards[id].kind, {}, {}
  for number, cross in ipairs(state.crosses) do
    for _, spot in ipairs(moves.SPOTS) do
      local move = not moves.fits(state, id, number, spot) and { card = id, cross = number, spot = spot }
      local is_near = kind == "weapon" and (moves.fits(state, id, number, "weapon") or spot == "weapon" and cross.below)
        or kind ~= "weapon" and cross[spot] ~= nil
      wrong[#wrong + 1] = move or nil
      near[#near + 1] = cross.vampire and is_near and move or nil
    end
  end
  return sitting:chance(80) and sitting:pick(near) or sitting:pick(wrong)
end

local function tempting_card(sitting, state)
  local hand = state.hands[state.active]
  for _, move in ipairs(moves.legal(state)) do
    if move.card and (cards[move.card].kind == "weapon" or state.pending) then
      return move.card
    end
  end
  return sitting:pick(hand)
end

-- A weapon that is wrong in one way only (place, colour, a blocker, a missing card) is too rare to leave to luck.
local function wrong_weapon(sitting, state)
  local rare, early = {}, {}
  for number, cross in ipairs(state.crosses) do
    for _, id in ipairs(cross.vampire and state.hands[state.active] or {}) do
      local move = cards[id].kind == "weapon" and { card = id, cross = number, spot = "weapon" }
      if move and moves.fits(state, id, number, "weapon") then
        move.spot = sitting:chance(20) and "centre" or sitting:pick(moves.SLOTS)
        rare[#rare + 1] = move
      elseif move and cross.above and cross.right and cross.below and cross.left then
        rare[#rare + 1] = move
      elseif move and cards[id].colour == cards[cross.vampire].colour then
        early[#early + 1] = move
      end
    end
  end
  return sitting:chance(80) and sitting:pick(rare) or sitting:chance(25) and sitting:pick(early)
end

---@param sitting Sitting
---@param seat string
---@return Attempt?
function attempts.illegal(sitting, seat)
  local state = sitting.state
  if state.phase == "shuffle" then
    return not (state.shuffled.draw and state.shuffled.vampires) and deal(sitting, seat) or nil
  end
  local other = sitting:pick(state.seats)
  if state.phase == "roll" or (other ~= seat and sitting:chance(25)) then
    -- Out of turn, a play that would otherwise be fine.
    local as_if = setmetatable({ active = other, pending = false }, { __index = state })
    local move = sitting:pick(moves.legal(as_if))
    return move.card and attempt_of(sitting, other, move) or nil
  end
  local move = wrong_weapon(sitting, state)
  if move then
    return attempt_of(sitting, seat, move)
  end
  local id = tempting_card(sitting, state)
  local must_play = not state.settings.free_discard and moves.legal(state)[1].cross
  -- On the discard pile, a coffin or an action card may count as played.
  if id and must_play and cards[id].kind ~= "coffin" and cards[id].kind ~= "action" and sitting:chance(15) then
    move = { card = id }
  elseif id then
    move = wrong_drop(sitting, state, id)
  end
  return move and attempt_of(sitting, seat, move)
end

---@param sitting Sitting
---@return string[]
function attempts.waiting_for(sitting)
  local state, seats = sitting.state, {}
  if state.phase == "shuffle" then
    local players, empty = 0, nil
    for _, seat in ipairs(plan.seats) do
      local is_seated = sitting.world:person(seat.colour)
      seats[#seats + 1] = is_seated and seat.colour or nil
      players = players + ((is_seated or sitting.saved.bots[seat.colour]) and 1 or 0)
      empty = not is_seated and not sitting.saved.bots[seat.colour] and seat.colour or empty
    end
    return (players < state.settings.min_players or #seats == 0) and { empty or plan.seats[1].colour } or seats
  end
  for _, seat in ipairs(state.seats) do
    if seat == state.active or (lists.has(state.contenders, seat) and not state.rolls[seat]) then
      seats[#seats + 1] = state.phase ~= "over" and seat or nil
    end
  end
  return seats
end

return attempts
