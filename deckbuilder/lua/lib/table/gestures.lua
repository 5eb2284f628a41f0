-- What players do with the pieces. A gesture is only a request: the rules decide, and the sync moves the objects.
local dice = require("deckbuilder.table.dice")
local fixed_objects = require("deckbuilder.table.fixed_objects")
local lang = require("deckbuilder.lang")
local messages = require("deckbuilder.table.messages")
local objects = require("deckbuilder.table.objects")
local places = require("deckbuilder.table.places")
local random = require("deckbuilder.random")
local seats = require("deckbuilder.table.seats")
local session = require("deckbuilder.table.session")
local straightening = require("deckbuilder.table.straightening")
local sync = require("deckbuilder.table.sync")

local gestures = {}

-- Long enough for cards dropped together to be reported, and for one that Esc sent back to start moving.
local SETTLING_FRAMES = 3

---@type Game
local game = nil
local dropped, held = {}, {}
-- The ids of pieces that `take_back` made somebody drop, until they are next picked up.
local taken_back = {}

---@param new_game Game
function gestures.start(new_game)
  game = new_game
end

local function not_yours(target)
  if target.hand then
    return lang.say("That card is in {player}'s hand.", { player = lang.seat(target.hand) })
  elseif target.pile then
    return lang.say("The piles look after themselves: cards are drawn for you.")
  elseif target.handler == true then
    return lang.say("Take a seat to move that.")
  end
  return target.handler and lang.say("{player} has to move that.", { player = lang.seat(target.handler) })
    or (target.token and lang.say("The script moves that piece.") or lang.say("Played cards stay where they are."))
end

local function judge(colour, drop, count)
  local object = drop.object
  local target = sync.target_of(object)
  if not target or object.held_by_color or not sync.may_handle(colour, target) or target.anyone then
    return
  end
  local point = object.getPositionSmooth() or object.getPosition()
  local seat, hand = target.hand or target.handler or colour, places.hand_at(point)
  local is_shared = seat == true
  seat = is_shared and colour or seat
  if hand and not (target.free or is_shared or (target.may_enter_hand and hand.colour == seat)) then
    if hand.colour ~= target.hand then
      messages.refuse(colour, lang.say("Cards cannot be passed to a hand."))
    end
  elseif count > 1 and not target.free then
    messages.refuse(
      colour,
      drop.first and (is_shared and lang.say("Move one piece at a time.") or lang.say("Play one card at a time."))
        or nil
    )
  else
    local action, reason =
      game.dropped(game.rules.view(session.saved.state, seat), objects.by_id[drop.id].key or drop.id, point, seat)
    if action then
      local done, refusal = session.act(seat, action)
      reason = refusal
      if done then
        straightening.explain(colour, object, target, (sync.target_of(object)))
      end
    end
    messages.refuse(colour, reason)
  end
end

---@param colour string
---@param object Object
function gestures.onObjectDrop(colour, object)
  local target, id = sync.target_of(object)
  sync.wake()
  if not target or object.type == "Deck" then
    return
  end
  sync.await_drop(id, false)
  held[colour] = nil
  game.holding(colour, nil)
  if not dropped[colour] then
    dropped[colour] = {}
    Wait.frames(function()
      local drops = dropped[colour]
      dropped[colour] = nil
      for _, drop in ipairs(drops) do
        sync.await_judgement(drop.id, false)
        judge(colour, drop, #drops)
      end
      sync.wake()
    end, SETTLING_FRAMES)
  end
  -- A card that the sync took from somebody is not being played, even if it has become theirs since.
  if sync.may_handle(colour, target) and not taken_back[id] then
    sync.await_judgement(id, true)
    table.insert(dropped[colour], { object = object, id = id, first = #dropped[colour] == 0 })
  end
end

---@param colour string
---@param object Object
function gestures.onObjectPickUp(colour, object)
  local target, id = sync.target_of(object)
  if not target then
    return
  end
  dice.cancel(id)
  taken_back[id] = nil
  sync.await_drop(id, object.type ~= "Deck" and sync.may_handle(colour, target))
  if not sync.may_handle(colour, target) or object.type == "Deck" then
    sync.wake()
  elseif target.hand or (target.handler and target.handler ~= true) then
    held[colour] = object
    game.holding(colour, id, target.hand or target.handler)
  elseif target.handler == true then
    game.lifted(colour, objects.by_id[id].key or id, object)
  end
end

---Tell the game again who holds what. A card can be lost without a drop: to a swap, a seat change or the sync.
---@param actors string[]
function gestures.review_held(actors)
  for _, colour in ipairs(Player.getColors()) do
    local object = held[colour]
    local target, id = sync.target_of(object)
    local seat = target
      and object.held_by_color == colour
      and sync.may_handle(colour, target)
      and (target.hand or target.handler)
    if seat and seat == actors[1] then
      game.holding(colour, id, seat)
    elseif object and not seat then
      held[colour] = nil
      game.holding(colour, nil)
    end
  end
end

---Make a colour let go of the game's pieces, without playing them. When the hotseat turn passes, they might otherwise
---hang in the air, fall as a play, or go with the mouse to the next player.
---@param colour string
function gestures.take_back(colour)
  -- While the turn passes, nobody has a pointer, and the game gives nil.
  for _, object in ipairs(Player[colour].getHoldingObjects() or {}) do
    local target, id = sync.target_of(object)
    if target then
      taken_back[id] = true
      object.drop()
      sync.wake()
    end
  end
end

local function veto(colour, action, object, target)
  local Action = Player.Action
  if action == Action.Select or action == Action.Randomize or action == Action.Paste then
    return nil
  elseif action == Action.Copy or action == Action.Cut or action == Action.Delete or action == Action.Group then
    return lang.say("The game's own pieces cannot be copied, deleted or grouped.")
  elseif object.type == "Deck" and not (target.pile or target.free or target.anyone) then
    -- While a whole deck is dealt, its target is that of one card, whose owner may not handle the others.
    return lang.say("Wait until these cards have been dealt.")
  end
  return not sync.may_handle(colour, target) and not_yours(target) or nil
end

---Stops what can be stopped before it shows a hidden card. The sync undoes the rest.
---@param player Player
---@param action integer
---@param chosen Object[]
---@return boolean allowed
function gestures.onPlayerAction(player, action, chosen)
  for _, object in ipairs(chosen) do
    local target = sync.target_of(object)
    local reason = target and veto(player.color, action, object, target)
    if target then
      sync.wake()
    end
    if reason then
      messages.refuse(player.color, reason)
      return false
    end
  end
  return true
end

---Only parts of one pile may join, and nothing of ours mixes with anything else.
---@param container Object
---@param object Object
---@return boolean allowed
function gestures.tryObjectEnterContainer(container, object)
  local outer, inner = sync.target_of(container), sync.target_of(object)
  if not (outer or inner) then
    return true
  end
  sync.nudge()
  if not outer and container.type == "Deck" and container.getQuantity() <= 0 then
    -- Two cards that join may be offered to their new deck while it is still empty.
    return inner.pile ~= nil
  end
  return outer ~= nil and inner ~= nil and outer.pile ~= nil and outer.pile == inner.pile
end

---@param object Object
---@param colour string
---@return boolean blocked
function gestures.onObjectNumberTyped(object, colour)
  local target = sync.target_of(object)
  if target and target.pile then
    messages.refuse(colour, not_yours(target))
  end
  return target ~= nil and not target.free
end

---@param object Object
---@return boolean allowed
function gestures.tryObjectRandomize(object)
  local target = sync.target_of(object)
  return not (target and target.pile and not target.pile.face_down)
end

-- The game's own shuffle is the best chance there is, so its result goes into the rules' generator.
local function entropy_of(deck)
  local entropy = session.clock()
  for index, entry in ipairs(objects.alive(deck) and deck.getObjects() or {}) do
    local record = objects.by_notes[entry.gm_notes]
    if record and record.number and index <= 12 then
      entropy = random.mix(entropy, record.number)
    end
  end
  return entropy
end

-- With enforcement off the sync knows no piles, but the deal may still wait for them to be shuffled.
local function target_before_deal(object)
  local record = not session.saved.enforced and session.in_lobby() and objects.record_of(object)
  local target = record and game.arrange(session.saved.state)[record.id]
  if target and target.pile then
    return target, record.id
  end
  return nil
end

---@param object Object
---@param colour string? nil, at best, when the script shuffled or rolled
function gestures.onObjectRandomize(object, colour)
  local target, id = sync.target_of(object)
  if not target then
    target, id = target_before_deal(object)
  end
  if not target then
    return
  end
  sync.wake()
  if not seats.is_seated(colour) then
    return
  elseif objects.by_id[id].role == "die" then
    dice.watch(object, id, colour, function(...)
      game.rolled(...)
      -- It can still report that it rests as the roll begins, and then the sync has stopped looking.
      sync.wake()
    end)
  elseif target.pile and target.pile.face_down then
    local deck = object.type == "Deck" and object or nil
    Wait.frames(function()
      game.shuffled(colour, target.pile.name, entropy_of(deck))
    end, SETTLING_FRAMES)
  end
end

gestures.onObjectEnterContainer = sync.nudge
gestures.onObjectLeaveContainer = sync.nudge
gestures.onObjectSpawn = sync.nudge
gestures.onObjectRotate = sync.wake
gestures.onObjectSearchEnd = sync.wake
gestures.onObjectFlick = sync.wake

---@param object Object
function gestures.onObjectDestroy(object)
  local record = objects.by_notes[object.getGMNotes()]
  if record and (record.role == "mat" or record.role == "hand" or record.role == "masters") then
    Wait.time(function()
      fixed_objects.tend(sync.wake)
    end, 0.5)
  end
  sync.nudge()
end

return gestures
