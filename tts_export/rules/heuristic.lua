-- What an action is worth to the heuristic bot, from its own hand and what is public. All values are whole numbers.
local board = require("rules.board")
local cards = require("deckbuilder.cards")
local effects = require("rules.effects")

local SLOTS, TOUCHING_EDGE = board.SLOTS, board.TOUCHING_EDGE

local heuristic = {}

local WIN, KILL, KILL_POINT = 1000000, 10000, 1000
-- Where discarding is free, bots that liked it would never finish a game.
local WASTED_TURN = 5000

-- The weights below were fitted on two-player games against the random bot.
-- Hope in a vampire, and fear of it, grow with its points, unless killing it would end the game.
local HOPE, WINNING_HOPE, FEAR, LOSING_FEAR = 2, 11, 1, 13
-- By the attack cards around a vampire, none to four. The bot is armed when it holds the vampire's weapon.
local PROGRESS = { 0, 10, 24, 43, 61 }
local FITTING_CARD = { 2, 5, 7, 16, 0 }
local ARMED_RISK = { 0, 0, 0, 8, 30 }
local UNARMED_RISK = { 0, 0, 1, 18, 51 }
local CAN_FINISH_ALONE = 8
local PLAYING = { garlic = 100, coffin = 45, bite = -27, mirror = 120 }
-- For an effect that names no worth of its own.
local ANY_EFFECT = 50
-- A mirror gives the hand away, and with it each weapon and what was built for it.
local WEAPON_GIVEN, PROGRESS_GIVEN = 33, 5
-- Weapons wait in a hand until they can be used, so an opponent's hand improves through the opening.
local OPENING_TURNS, EARLY_SWAP = 20, 5
-- A blocker stops nobody who holds the fitting card, and the random bot is drawn to displace it. So it goes where help
-- is wanted.
local LURE_HELPS, LURE_HARMS = 2, 2
local KEEPING = { only_weapon = 3, attack = 2, spare_weapon = 1 }

local function leading_score(view)
  local leading = 0
  for _, seat in ipairs(view.seats) do
    if seat ~= view.seat then
      leading = math.max(leading, board.score(view.kills[seat]))
    end
  end
  return leading
end

local function count_weapons(hand, colour)
  local count = 0
  for index = 1, #hand do
    local card = cards[hand[index]]
    if card.kind == "weapon" and (not colour or card.colour == colour) then
      count = count + 1
    end
  end
  return count
end

-- Counts the open slots that the hand could fill, and marks each card that is alone in fitting one.
local function match_hand(prospect, hand, cross)
  local colour = cards[cross.vampire].colour
  for _, slot in ipairs(SLOTS) do
    if not cross[slot] or board.is_blocker(cross[slot]) then
      local last, count = nil, 0
      for index = 1, #hand do
        local card = cards[hand[index]]
        if card.kind == "attack" and card.edges[TOUCHING_EDGE[slot]] == colour then
          last = hand[index]
          count = count + 1
        end
      end
      prospect.fitting = prospect.fitting + math.min(count, 1)
      prospect.lacks[slot] = count == 0
      if count == 1 then
        prospect.needs[last] = true
      end
    end
  end
end

---What each vampire promises and threatens, by its cross. It is worked out once for all the actions of a decision.
---@param view View
---@return (table|false)[] prospects
function heuristic.survey(view)
  local own, leading, target = board.score(view.kills[view.seat]), leading_score(view), view.settings.target_score
  local prospects = {}
  for number, cross in ipairs(view.crosses) do
    prospects[number] = false
    if cross.vampire then
      local points = cards[cross.vampire].points
      local wins = own + points >= target
      local prospect = {
        attacks = (board.count(cross)),
        armed = board.weapon_for(view.hand, cross.vampire, view.settings) ~= nil,
        gain = wins and WIN or KILL + KILL_POINT * points,
        hope = wins and WINNING_HOPE or HOPE + points,
        fear = leading + points >= target and LOSING_FEAR or FEAR + points,
        fitting = 0,
        needs = {},
        lacks = {},
      }
      if prospect.armed then
        match_hand(prospect, view.hand, cross)
      end
      prospects[number] = prospect
    end
  end
  return prospects
end

local function standing(prospect, attacks, fitting)
  if not prospect.armed then
    return -UNARMED_RISK[attacks + 1] * prospect.fear
  end
  local promise = PROGRESS[attacks + 1] + FITTING_CARD[attacks + 1] * fitting
  if attacks + fitting == 4 then
    promise = promise + CAN_FINISH_ALONE
  end
  return promise * prospect.hope - ARMED_RISK[attacks + 1] * prospect.fear
end

local function change(prospect, attacks_added, fitting_spent)
  local attacks, fitting = prospect.attacks, prospect.fitting
  return standing(prospect, attacks + attacks_added, fitting - fitting_spent) - standing(prospect, attacks, fitting)
end

local function attack_worth(view, prospects, action)
  local target = prospects[action.cross]
  local displaces = view.crosses[action.cross][action.slot]
  if target.attacks == 3 and target.armed and not (displaces and view.settings.no_combo_after_displacing) then
    return target.gain + 1
  end
  local worth = change(target, 1, 1)
  for number = 1, #prospects do
    local other = prospects[number]
    if other and other ~= target and other.needs[action.card] then
      worth = worth + change(other, 0, 1)
    end
  end
  return worth
end

local function blocker_worth(prospect, slot)
  if prospect.lacks[slot] then
    return LURE_HELPS * prospect.hope * (prospect.attacks + prospect.fitting)
  end
  return prospect.armed and 0 or -LURE_HARMS * prospect.fear * prospect.attacks
end

local function swap_cost(view, prospects)
  local cost = WEAPON_GIVEN * count_weapons(view.hand, nil) + EARLY_SWAP * math.max(OPENING_TURNS - view.turn, 0)
  for number = 1, #prospects do
    local prospect = prospects[number]
    if prospect and prospect.armed then
      cost = cost + PROGRESS_GIVEN * prospect.hope * (prospect.attacks + prospect.fitting)
    end
  end
  return cost
end

local function effects_worth(view, prospects, action)
  local worth = 0
  for _, effect in ipairs(cards[action.card].effects) do
    worth = worth + (effects[effect.name].worth or ANY_EFFECT)
    if effect.name == "clear" then
      worth = worth + change(prospects[action.cross], -prospects[action.cross].attacks, 0)
    elseif effect.name == "swap hands" then
      worth = worth - swap_cost(view, prospects)
    end
  end
  return worth
end

local function play_worth(view, prospects, action)
  local kind = cards[action.card].kind
  if kind == "attack" then
    return attack_worth(view, prospects, action)
  elseif kind == "weapon" then
    return prospects[action.cross].gain
  elseif kind == "bite" then
    local target = prospects[action.cross]
    return PLAYING.bite + change(target, -target.attacks, 0)
  elseif kind == "mirror" then
    return PLAYING.mirror - swap_cost(view, prospects) + blocker_worth(prospects[action.cross], action.slot)
  elseif kind == "garlic" then
    return PLAYING.garlic + blocker_worth(prospects[action.cross], action.slot)
  end
  return kind == "action" and effects_worth(view, prospects, action) or PLAYING.coffin
end

local function keeping_worth(hand, card)
  if card.kind == "weapon" then
    return count_weapons(hand, card.colour) > 1 and KEEPING.spare_weapon or KEEPING.only_weapon
  end
  return KEEPING[card.kind] or 0
end

---@param view View
---@param prospects (table|false)[] from `heuristic.survey`
---@param action Action
---@return integer
function heuristic.worth(view, prospects, action)
  if action.type == "play" then
    return play_worth(view, prospects, action)
  elseif action.type == "swap" then
    return board.score(view.kills[action.seat])
  elseif action.type == "move" then
    return blocker_worth(prospects[action.cross], action.slot)
  elseif action.type == "discard" then
    return -WASTED_TURN - keeping_worth(view.hand, cards[action.card])
  end
  return 0
end

return heuristic
