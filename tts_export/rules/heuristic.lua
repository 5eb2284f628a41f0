-- What an action is worth to the heuristic bot, from its own hand and what is public. All values are whole numbers.
local board = require("rules.board")
local cards = require("deckbuilder.cards")

local heuristic = {}

local WIN, KILL, KILL_POINT = 100000, 400, 150
-- A vampire's worth by the attack cards around it, none to four. With the weapon, three is as good as four is risky.
local ARMED = { 0, 10, 24, 34, 30 }
local UNARMED = { 0, -1, -5, -22, -50 }
-- Where discarding is free, bots that liked it would never finish a game.
local WASTED_TURN = 150
local FINISHER_IN_HAND, OPPONENT_WOULD_WIN = 16, 3
-- What it costs to part with a card.
local KEEP = { attack = 0, garlic = -6, mirror = 6, coffin = -3, bite = 14, weapon = 30 }

local function leading_score(view)
  local leading = 0
  for _, seat in ipairs(view.seats) do
    if seat ~= view.seat then
      leading = math.max(leading, board.score(view.kills[seat]))
    end
  end
  return leading
end

local function survey(view)
  local own, leading, target = board.score(view.kills[view.seat]), leading_score(view), view.settings.target_score
  local surveys = {}
  for number, cross in ipairs(view.crosses) do
    if cross.vampire then
      local vampire = cards[cross.vampire]
      local attacks, blockers = board.count(cross)
      local found = { attacks = attacks, blockers = blockers, armed = false, fits = {} }
      found.gain = own + vampire.points >= target and WIN or KILL + KILL_POINT * vampire.points
      found.hope = (vampire.points + 2) * (found.gain == WIN and 2 or 1)
      found.fear = (vampire.points + 2) * (leading + vampire.points >= target and OPPONENT_WOULD_WIN or 1)
      for _, id in ipairs(view.hand) do
        local card = cards[id]
        found.armed = found.armed or (card.kind == "weapon" and board.weapon_suits(id, cross.vampire, view.settings))
        for _, slot in ipairs(card.kind == "attack" and board.SLOTS or {}) do
          local is_open = not cross[slot] or board.is_blocker(cross[slot])
          if is_open and card.edges[board.TOUCHING_EDGE[slot]] == vampire.colour then
            found.fits[slot] = true
          end
        end
      end
      surveys[number] = found
    end
  end
  return surveys
end

-- `filled` is the slot that the action fills, whose card is then no longer in hand.
local function standing(found, attacks, filled)
  if not found.armed then
    return UNARMED[attacks + 1] * found.fear
  end
  local value, fitting = ARMED[attacks + 1], 0
  for _, slot in ipairs(board.SLOTS) do
    fitting = fitting + (found.fits[slot] and slot ~= filled and attacks > 0 and 1 or 0)
  end
  if attacks == 3 then
    -- Three attack cards are a gift to others unless the fourth is in hand.
    return fitting > 0 and (value + FINISHER_IN_HAND) * found.hope or value * found.hope + UNARMED[4] * found.fear
  end
  return (value + fitting * 3) * found.hope
end

local function useless_weapons(view)
  local held, useless = {}, 0
  for _, id in ipairs(view.hand) do
    if cards[id].kind == "weapon" then
      useless = useless + (held[cards[id].colour] and 1 or -1)
      held[cards[id].colour] = true
    end
  end
  return useless
end

local function play_worth(view, found, action)
  local kind = cards[action.card].kind
  if kind == "weapon" then
    return found.gain
  elseif kind == "attack" then
    local displaces = view.crosses[action.cross][action.slot]
    if found.attacks == 3 and found.armed and not (displaces and view.settings.no_combo_after_displacing) then
      return found.gain + 1
    end
    return standing(found, found.attacks + 1, action.slot) - standing(found, found.attacks)
  elseif kind == "bite" then
    return -standing(found, found.attacks) - KEEP.bite
  elseif kind == "mirror" then
    -- The swap gives away the hand: good when it holds no weapon, bad for each one that it does.
    return 20 + 50 * useless_weapons(view) - KEEP.mirror
  end
  return -KEEP[kind]
end

---@param view View
---@return fun(action: Action): integer worth
function heuristic.judge(view)
  local surveys = survey(view)
  return function(action)
    if action.type == "play" then
      return play_worth(view, surveys[action.cross or 0], action)
    elseif action.type == "swap" then
      return board.score(view.kills[action.seat])
    elseif action.type == "move" then
      return surveys[action.cross].armed and -1 or surveys[action.cross].attacks
    elseif action.type == "discard" then
      local kind = cards[action.card].kind
      return (kind == "weapon" and 20 * useless_weapons(view) or 0) - KEEP[kind] - WASTED_TURN
    end
    return 0
  end
end

return heuristic
