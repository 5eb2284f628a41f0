-- Makes the table match the state. A pass looks at everything and takes one step for whatever is out of place;
-- passes repeat until nothing is, then stop. So a rewind, a lost card or a missed event heals itself.
local figures = require("deckbuilder.table.figures")
local fixed_objects = require("deckbuilder.table.fixed_objects")
local lang = require("deckbuilder.lang")
local messages = require("deckbuilder.table.messages")
local moves = require("deckbuilder.table.moves")
local objects = require("deckbuilder.table.objects")
local plain = require("deckbuilder.plain")
local plan = require("plan")
local seats = require("deckbuilder.table.seats")
local stretch = require("deckbuilder.table.stretch")
local survey = require("deckbuilder.table.survey")
local tokens = require("deckbuilder.table.tokens")

local sync = {}

local PASS_SECONDS = 0.08
-- These count passes. A card that is spawning or merging can be seen twice, or not at all, for a moment.
local DOUBT, SLOW_STEP, MERGE, GLIDE, PATIENCE = 10, 10, 25, 40, 500
local DROP_REPORT = 3
-- A new game sends every card home at once, which is too much for one frame.
local REPAIRS_A_PASS, JOINS_A_PASS, CARRIES_A_PASS = 4, 4, 16
local SEEING_COLOURS =
  { "White", "Brown", "Red", "Orange", "Yellow", "Green", "Teal", "Blue", "Purple", "Pink", "Grey" }

---@type table<string, Target>?
local targets = nil
local bases, memos, doubts, awaiting_judgement = {}, {}, {}, {}
-- By id, how many more passes leave a released piece alone while its drop has not been reported.
local awaiting_drop = {}
local clock, deadline, scheduled, carries = 0, 0, false, 0
-- Loose objects found in place during this run. They are passed over until its last pass.
local settled = {}
-- What the last pass left out of place. While all of it is gliding, there is nothing to look at.
local unsettled = {}

-- What is remembered of a live object. A GUID comes back on a new object when a card leaves a deck.
local function memo_of(object)
  local guid = object.getGUID()
  local memo = memos[guid]
  if not (memo and not memo.object.isDestroyed() and memo.object == object) then
    memo = { object = object, busy_until = 0, shown_to = "everybody" }
    memos[guid] = memo
  end
  return memo
end

-- Hand zones hide a card only while it is in them. This also covers one that is carried, dropped or on its way.
local function show_only_to(object, memo, seat)
  if memo.shown_to ~= seat then
    memo.shown_to = seat
    local hidden_from = {}
    for _, colour in ipairs(seat ~= "everybody" and SEEING_COLOURS or {}) do
      if colour ~= seat then
        hidden_from[#hidden_from + 1] = colour
      end
    end
    object.setHiddenFrom(hidden_from)
  end
end

local function audience(object, target)
  local seat = target.hand or target.seen_by
  if seat then
    return seat ~= "nobody" and seats.hands_are_open() and "everybody" or seat
  end
  return target.pile and target.pile.face_down and not object.is_face_down and "nobody" or "everybody"
end

---@param colour string
---@param target Target
---@return boolean
function sync.may_handle(colour, target)
  local seat = target.hand or target.handler
  if seat == true then
    return seats.is_seated(colour)
  end
  return target.anyone or target.free or (seat ~= nil and seats.may_act_for(colour, seat))
end

local function take_out(item, entry, on_spawned)
  local object = item.object
  local options = { index = entry.index, smooth = true, callback_function = on_spawned }
  if entry.id then
    local position, rotation = moves.arrival(objects.by_id[entry.id], targets[entry.id])
    options.position = position
    options.rotation = rotation
  else
    local point = object.getPosition()
    options.position = { x = point.x + plan.card.width * 1.3, y = point.y + 1, z = point.z }
  end
  object.takeObject(options)
end

local function tend_pile_part(item, joining)
  local object, pile = item.object, item.pile
  local is_base = bases[pile] == item
  if pile.face_down and (item.id or not is_base) then
    moves.turn_face_down(object)
  end
  if is_base and not moves.to_pile_place(object, pile) then
    return false
  elseif item.stray then
    take_out(item, item.stray)
    return false
  elseif is_base then
    item.ready = not item.doubles
    return true
  elseif carries < CARRIES_A_PASS and moves.over_pile(object, pile) then
    joining[#joining + 1] = item
  else
    carries = carries + 1
  end
  return false
end

-- A glide that never reports its end, against an obstacle or in a hand, is not waited for.
local function is_gliding(object, memo)
  memo.glide_passes = object.isSmoothMoving() and (memo.glide_passes or 0) + 1 or 0
  return memo.glide_passes > 0 and memo.glide_passes < GLIDE
end

local function awaits_drop(id)
  local passes = awaiting_drop[id]
  if passes then
    awaiting_drop[id] = passes > 1 and passes - 1 or nil
  end
  return passes ~= nil
end

local function tend(item, joining)
  local object, target = item.object, item.target
  if object.spawning then
    return false
  end
  local memo = memo_of(object)
  if target and (target.labels or target.rings) and not memo.stretch then
    stretch.follow(object, memo, sync.wake)
  end
  if target and target.token then
    tokens.write(object, target, memo)
  elseif target then
    show_only_to(object, memo, audience(object, target))
  end
  if target and (target.token or object.type == "Figurine") then
    figures.tend(object, item.id, target, memo)
  end
  local holder = object.held_by_color
  if holder and (item.pile or target) then
    if target and sync.may_handle(holder, target) then
      -- It may be held for minutes. The drop starts the passes again.
      return true
    end
    object.drop()
    return false
  elseif item.id and awaits_drop(item.id) then
    return false
  elseif memo.busy_until > clock or awaiting_judgement[item.id or ""] or is_gliding(object, memo) then
    return false
  elseif item.doubles and bases[item.pile or ""] ~= item and not item.stray then
    return false
  elseif item.pile then
    return tend_pile_part(item, joining)
  elseif item.stray then
    take_out(item, item.stray)
    return false
  elseif target.hand then
    local done, slow = moves.to_hand(object, target.hand)
    memo.busy_until = slow and clock + SLOW_STEP or 0
    return done
  elseif target.free then
    return true
  elseif target.handler == true then
    return moves.to_exact_spot(object, target, memo)
  end
  return moves.to_spot(object, target)
end

-- A face-up pile is joined in order, so that the last card discarded shows.
local function next_ranks(items)
  local ranks = {}
  for _, item in ipairs(items) do
    local pile = item.pile
    if pile and item.id and not (pile.face_down or item == bases[pile] or item.doubles) then
      ranks[pile] = math.min(ranks[pile] or item.target.rank, item.target.rank)
    end
  end
  return ranks
end

local function join(joining, items)
  local joined, ranks = 0, joining[1] and next_ranks(items)
  for _, item in ipairs(joining) do
    local base, rank = bases[item.pile], item.id and ranks[item.pile]
    if base.ready and joined < JOINS_A_PASS and not (rank and rank < item.target.rank) then
      joined = joined + 1
      memo_of(item.object).busy_until = clock + MERGE
      if base.id then
        -- Two cards make a new deck, and this reference dies.
        base.ready = false
        memo_of(base.object).busy_until = clock + MERGE
      end
      moves.release(item.object)
      base.object.putObject(item.object)
    end
  end
end

local function remove_double(item)
  if item.id or (#item.doubles == item.size and item.object.type == "Deck") then
    item.object.destruct()
  else
    -- Destroyed as soon as it is out, or it would fall back in. A shuffle can make it another card, so look first.
    local double = item.doubles[1]
    take_out(item, { index = double.index }, function(card)
      if objects.record_of(card) == objects.by_id[double.id] then
        card.destruct()
      end
    end)
  end
end

local function repair(items, seen)
  local earlier, repairs = doubts, 0
  doubts = {}
  local function is_certain(subject, beyond_doubt)
    doubts[subject] = beyond_doubt and DOUBT or (earlier[subject] or 0) + 1
    if doubts[subject] < DOUBT or repairs >= REPAIRS_A_PASS then
      return false
    end
    repairs = repairs + 1
    return true
  end
  for _, item in ipairs(items) do
    if item.doubles and objects.alive(item.object) and not item.object.spawning then
      local memo = memo_of(item.object)
      if is_certain(memo, item.left_over) and not item.stray and memo.busy_until <= clock then
        remove_double(item)
      end
    end
  end
  local missing = {}
  for id in pairs(targets) do
    if not seen[id] then
      missing[id] = true
    end
  end
  for _, id in ipairs(plain.sorted_keys(missing)) do
    if is_certain(id) then
      local record = objects.by_id[id]
      doubts[id] = -DOUBT
      local position, rotation = moves.arrival(record, targets[id])
      fixed_objects.spawn(record, position, rotation)
    end
  end
  return next(doubts) == nil
end

local function are_all_gliding()
  for _, object in ipairs(unsettled) do
    if not (objects.alive(object) and object.isSmoothMoving()) then
      return false
    end
  end
  return #unsettled > 0
end

local function pass()
  scheduled = false
  if not targets then
    return
  end
  clock = clock + 1
  if clock < deadline and are_all_gliding() then
    scheduled = true
    Wait.time(pass, PASS_SECONDS)
    return
  end
  unsettled = {}
  carries = 0
  local items, found, seen = survey(targets)
  bases = found
  local joining, done, is_thorough = {}, true, next(settled) == nil
  for _, item in ipairs(items) do
    local id = not (item.pile or item.doubles) and item.id
    if not (id and settled[id]) then
      local is_in_place = tend(item, joining)
      if not is_in_place then
        done = false
        unsettled[#unsettled + 1] = item.object
      elseif id then
        settled[id] = true
      end
    end
  end
  join(joining, items)
  done = repair(items, seen) and done
  if done then
    settled = {}
  end
  if (done and is_thorough) or scheduled then
    return
  elseif clock < deadline then
    scheduled = true
    Wait.time(pass, PASS_SECONDS)
  else
    messages.announce(lang.say("Some pieces will not go back to their places. The host can try Resync."))
  end
end

---Look again soon. Our own moves fire events too, so this does not prolong a run that is getting nowhere.
function sync.nudge()
  unsettled = {}
  if not scheduled and clock < deadline then
    scheduled = true
    Wait.frames(pass, 1)
  end
end

---Look again soon, because a person did something or the state changed.
function sync.wake()
  deadline = clock + PATIENCE
  settled = {}
  sync.nudge()
end

---Hide the hidden cards in this very frame. The game forgets who may see what when it loads or rewinds.
function sync.conceal()
  for _, item in ipairs(targets and survey(targets) or {}) do
    if item.target and not item.object.spawning then
      show_only_to(item.object, memo_of(item.object), audience(item.object, item.target))
    end
  end
end

---@param new_targets table<string, Target> where everything belongs from now on
function sync.follow(new_targets)
  for id, target in pairs(next(plan.tokens) and new_targets or {}) do
    if target.token and not (targets and targets[id]) then
      -- A new token is not lost, so there is no need to wait for it to turn up.
      doubts[id] = DOUBT
    end
  end
  targets = new_targets
  sync.wake()
end

---Hand every piece over to the players, until the next `follow`.
function sync.stop()
  local items = targets and survey(targets) or {}
  targets = nil
  for _, item in ipairs(items) do
    if (item.id or item.pile) and not item.object.spawning then
      show_only_to(item.object, memo_of(item.object), "everybody")
      moves.release(item.object)
    end
  end
end

local function is_of_a_pile(record)
  return targets[record.id] and targets[record.id].pile
end

---Where an object belongs. A deck is its pile, even while it holds a card just drawn.
---Nil if it is not ours or the sync is stopped.
---@param object Object
---@return Target? target
---@return string? id
function sync.target_of(object)
  local record = targets and (objects.record_of(object, is_of_a_pile) or objects.record_of(object))
  if not record then
    return nil
  end
  return targets[record.id], record.id
end

---The deck or lone card that is this pile, as last seen.
---@param name string
---@return Object?
function sync.pile_object(name)
  for pile, base in pairs(bases) do
    if pile.name == name and objects.alive(base.object) then
      return base.object
    end
  end
  return nil
end

---The game reports a drop a frame or two after the release. Until then, the piece must not be sent home.
---@param id string
---@param waiting boolean
function sync.await_drop(id, waiting)
  awaiting_drop[id] = waiting and DROP_REPORT or nil
end

---Leave a dropped card where it is until the rules have judged the drop.
---@param id string
---@param waiting boolean
function sync.await_judgement(id, waiting)
  awaiting_judgement[id] = waiting or nil
end

return sync
