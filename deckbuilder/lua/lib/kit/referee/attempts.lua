-- How a person plays a game on the kit with the mouse, rightly and wrongly.
local cards = require("deckbuilder.cards")
local expected = require("deckbuilder.kit.referee.expected")
local lang = require("deckbuilder.lang")
local lists = require("deckbuilder.lists")
local plain = require("deckbuilder.plain")
local plan = require("plan")
local playing = require("deckbuilder.kit.referee.playing")
local rules = require("rules")
local words = require("deckbuilder.kit.table.words")

local attempts = {}

local MOST_PAGES = 100

local moves, hands = {}, {}
for _, move in ipairs(rules.kit.moves) do
  moves[move.name] = move
end
for _, seat in ipairs(plan.seats) do
  hands[seat.colour] = seat
end

local function button_saying(sitting, seat, label)
  for _, element in ipairs(sitting.world:elements(sitting:voice(seat))) do
    if element.clickable and (element.id or ""):sub(1, 5) == "pick_" and element.attributes.text == label then
      return element.id
    end
  end
  return nil
end

local function click_on(sitting, seat, label)
  local harmless = label:gsub("[<>%[%]]", { ["<"] = "‹", [">"] = "›", ["["] = "(", ["]"] = ")" })
  for _ = 1, MOST_PAGES do
    local id = button_saying(sitting, seat, harmless)
    local more = not id and button_saying(sitting, seat, words.more)
    if not (more and sitting:click(seat, more)) then
      return id ~= nil and sitting:click(seat, id)
    end
    sitting:pause_between_clicks()
  end
  return false
end

-- With no zone to go to, a card is dropped a little way in front of the seat's hand.
local function point_for(sitting, seat, to)
  local key, hand = to and expected.key(to, seat), hands[seat]
  if not key then
    local angle, ahead = math.rad(hand.facing), hand.depth / 2 + plan.card.length
    return { x = hand.x + math.sin(angle) * ahead, z = hand.z + math.cos(angle) * ahead }
  end
  local _, _, is_held = expected.zone(key)
  return is_held and hand or sitting:aim(expected.place(key, sitting.random:int(1, 5)))
end

local function dragged(sitting, seat, action)
  local to = action.move and moves[action.move].to
  -- A move from a face-down pile names no card.
  local pile = not action.card and sitting.state.zones[expected.key(moves[action.move].from, seat)]
  local id = action.card or pile[#pile]
  return {
    seat = seat,
    what = seat .. " drags " .. id .. " to " .. (to or "the table"),
    gestures = function()
      return sitting:drag(seat, id, point_for(sitting, seat, to))
    end,
  }
end

local function clicked(sitting, seat, label)
  return {
    seat = seat,
    what = seat .. " clicks '" .. label .. "'",
    gestures = function()
      return click_on(sitting, seat, label)
    end,
  }
end

local function label_of(sitting, seat, action, question)
  if action.type == "move" then
    local from = moves[action.move].from
    local is_pile = from and expected.zone(expected.key(from, seat)).shape == "pile"
    return (not from or (is_pile and sitting:chance(50))) and lang.say(moves[action.move].label) or nil
  elseif action.type == "unchoose" then
    return words.choose_again
  elseif action.type == "done" then
    return #question.chosen == 0 and words.none or words.done
  end
  for _, option in ipairs(question.options or {}) do
    if option.id == action.option then
      return option.label
    end
  end
  return expected.zone(question.zone).shape == "pile" and cards[action.card].name or nil
end

-- One button stands for all the copies of a card, and chooses the first.
local function first_alike(state, seat, action, label)
  for _, other in ipairs(action.type == "choose" and action.card and rules.legal_actions(state, seat) or {}) do
    if other.card and cards[other.card].name == label then
      return other
    end
  end
  return action
end

-- A table may have more seats than the game has players. Those who are too many make way.
local function make_room(sitting, dealer)
  local players = 1
  for _, seat in ipairs(plan.seats) do
    local colour = seat.colour
    if colour ~= dealer and (sitting.world:person(colour) or sitting.saved.bots[colour]) then
      players = players + 1
      if players > sitting.state.settings.max_players then
        sitting:perform({ kind = "change_seat", by = colour, colour = "Grey" })
        sitting:step(30)
        if sitting.saved.bots[colour] then
          sitting:click_as_host("bot_" .. colour)
        end
      end
    end
  end
end

local function in_lobby(sitting, seat)
  local before, piles = sitting.state, {}
  for _, key in ipairs(plain.sorted_keys(before.zones)) do
    local top = before.zones[key][2]
    local is_allowed = top
      and sitting.expected[top].face_down
      and rules.apply(plain.copy(before), seat, { type = "shuffle", zone = key, entropy = 1 })
    piles[#piles + 1] = is_allowed and key or nil
  end
  local pile = sitting:chance(40) and sitting:pick(piles)
  return {
    seat = seat,
    what = seat .. (pile and " shuffles '" .. pile .. "'" or " deals"),
    gestures = function()
      if pile then
        return sitting:press_r(seat, before.zones[pile][1])
      end
      make_room(sitting, seat)
      return sitting:click(seat, "deal")
    end,
    outcome = function(after)
      return not (pile or after.started) and "The cards were not dealt" or nil
    end,
  }
end

-- A host who plays every seat may drag any seat's cards, but is shown the buttons of one seat at a time.
local function seat_on_the_panel(sitting, seat)
  local actors, voice = rules.actors(sitting.state), sitting:voice(seat)
  return not sitting.saved.solo and seat or lists.has(actors, voice) and voice or actors[1]
end

---@param sitting Sitting
---@param seat string
---@return Attempt
function attempts.legal(sitting, seat)
  local state = sitting.state
  if not state.started then
    return in_lobby(sitting, seat)
  end
  local question = rules.question(state, seat)
  local thinks_again = question and question.chosen and #question.chosen > 0 and sitting:chance(10)
  local action = thinks_again and { type = "unchoose" } or playing.choose(sitting, state, seat)
  local label = label_of(sitting, seat, action, question)
  if label and seat_on_the_panel(sitting, seat) ~= seat then
    return attempts.legal(sitting, seat_on_the_panel(sitting, seat))
  end
  local attempt = label and clicked(sitting, seat, label) or dragged(sitting, seat, action)
  function attempt.outcome(after)
    local wanted = plain.copy(state)
    rules.apply(wanted, seat, first_alike(state, seat, action, label))
    return plain.to_json(wanted) ~= plain.to_json(after) and "The table made another play than the one meant" or nil
  end
  return attempt
end

local function is_any_legal(legal, from, id)
  for _, action in ipairs(legal) do
    if action.card == id or (not action.card and action.move and moves[action.move].from == from) then
      return true
    end
  end
  return false
end

---A card that no move allows now, dragged as if one did: by the seat whose turn it is, or by another.
---@param sitting Sitting
---@param seat string
---@return Attempt?
function attempts.illegal(sitting, seat)
  local state, move = sitting.state, sitting:pick(rules.kit.moves)
  if not (state.started and move and move.from) then
    return nil
  end
  local from = expected.key(move.from, seat)
  local _, _, is_held = expected.zone(from)
  if is_held and sitting:chance(25) then
    seat = sitting:pick(state.seats)
    from = expected.key(move.from, seat)
  end
  local wrong, legal = {}, rules.legal_actions(state, seat)
  for _, id in ipairs(state.zones[from]) do
    local is_loose = sitting.expected[id].hand or sitting.expected[id].movable
    wrong[#wrong + 1] = is_loose and not is_any_legal(legal, move.from, id) and id or nil
  end
  local id = sitting:pick(wrong)
  return id and dragged(sitting, seat, { move = move.name, card = id })
end

return attempts
