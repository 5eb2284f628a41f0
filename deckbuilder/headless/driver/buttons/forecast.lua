-- What a button's steps should make of a table, worked out on lists, and how a real table differs from that.
local lists = require("deckbuilder.lists")
local plan = require("plan")
local reading = require("driver.buttons.reading")

local forecast = {}

-- A pile this large does not come out of a shuffle in the same order.
local SURELY_MIXED = 12

local function pile(model, where)
  model.cards[where] = model.cards[where] or {}
  return model.cards[where]
end

local function face_as_planned(model, id)
  for _, card in ipairs(pile(model, id)) do
    model.face_down[card] = not plan.places[id].face_up
  end
end

local verbs = {}

function verbs.shuffle(model, action)
  model.order[action.target] = "shuffled"
end

function verbs.recycle(model, action)
  verbs.shuffle(model, action)
  face_as_planned(model, action.target)
end

function verbs.discard(model, action)
  local from, target = action.source or reading.hand_of(action.seat), pile(model, action.target)
  local moved = pile(model, from)
  if not moved[1] then
    return
  end
  local is_down = action.face_down or (target[1] ~= nil and model.face_down[target[1]])
  for _, card in ipairs(moved) do
    table.insert(target, 1, card)
  end
  for _, card in ipairs(target) do
    model.face_down[card] = is_down
  end
  model.cards[from] = {}
  model.order[action.target] = "unknown"
end

local function take(model, action, where, face_down)
  if not pile(model, action.source)[1] and action.refill then
    verbs.discard(model, { source = action.refill, target = action.source, face_down = true })
    verbs.recycle(model, { target = action.source })
  end
  local source = pile(model, action.source)
  for _, card in ipairs(model.order[action.source] and source or {}) do
    model.is_unknown[card] = true
  end
  if source[1] then
    local card = table.remove(source, 1)
    table.insert(pile(model, where), card)
    model.face_down[card] = face_down
  end
end

function verbs.draw(model, action)
  take(model, action, reading.hand_of(action.seat), false)
end

function verbs.lay(model, action)
  if not pile(model, action.target)[1] then
    take(model, action, action.target, action.face_down)
  end
end

function verbs.set(model, action)
  model.counters[action.target] = action.value
end

function verbs.pass(model, action, seat, seated)
  for _, record in ipairs(plan.objects) do
    if record.role == "piece" and record.place == action.source then
      local at = lists.index_of(action.stops, model.pieces[record.id])
      for index, id in ipairs(action.stops) do
        local owner = plan.places[id].seat
        at = at or (owner == plan.places[action.source].seat and index) or nil
      end
      for index, id in ipairs(action.stops) do
        at = at or (plan.places[id].seat == seat and index - 1) or nil
      end
      for offset = #action.stops, 1, -1 do
        local id = action.stops[((at or 0) + offset - 1) % #action.stops + 1]
        if lists.has(seated, plan.places[id].seat) then
          model.pieces[record.id] = id
        end
      end
    end
  end
end

function verbs.collect(model)
  model.cards = {}
  model.order = {}
  model.is_unknown = {}
  for _, record in ipairs(plan.objects) do
    if record.role == "card" and record.place then
      table.insert(pile(model, record.place), record.id)
    elseif model.pieces[record.id] then
      model.pieces[record.id] = record.place
    end
  end
end

function verbs.restack(model, action)
  model.order[action.target] = plan.places[action.target].shuffle and "shuffled" or nil
  face_as_planned(model, action.target)
end

---Change a layout as a press should.
---@param model Layout
---@param steps table[]
---@param seat? string who presses
---@param seated string[]
function forecast.apply(model, steps, seat, seated)
  model.order = model.order or {}
  model.is_unknown = model.is_unknown or {}
  for _, step in ipairs(steps) do
    local seats = step.who == "presser" and { seat } or step.who == "seated" and seated
    for _ = 1, step.rounds do
      for _, action in ipairs(step.actions) do
        if not (action.seat and seats) or lists.has(seats, action.seat) then
          verbs[action.verb](model, action, seat, seated)
        end
      end
    end
  end
end

local function compare_cards(model, actual, where)
  local wanted, found = model.cards[where] or {}, actual.cards[where] or {}
  if #wanted ~= #found then
    return string.format("%s should have %d cards, and has %d", where, #wanted, #found)
  end
  local is_same_order, is_known, turned = true, true, 0
  for index, card in ipairs(wanted) do
    if not (model.is_unknown[card] or found[index] == card or lists.has(found, card)) then
      return where .. " should have '" .. card .. "'"
    end
    is_same_order = is_same_order and found[index] == card
    is_known = is_known and not model.is_unknown[card]
    turned = turned + (model.face_down[card] and 1 or 0) - (actual.face_down[found[index]] and 1 or 0)
  end
  if turned ~= 0 then
    return "a card at " .. where .. " should be face " .. (turned > 0 and "down" or "up")
  elseif model.order[where] == "shuffled" and is_same_order and #wanted >= SURELY_MIXED then
    return where .. " should have been shuffled"
  elseif (plan.places[where] or {}).pile and is_known and not (model.order[where] or is_same_order) then
    return "the cards of " .. where .. " are out of order"
  end
  return nil
end

---@param model Layout
---@param actual Layout
---@return string? difference
function forecast.compare(model, actual)
  local difference = compare_cards(model, actual, "no place")
  for _, seat in ipairs(plan.seats) do
    difference = difference or compare_cards(model, actual, reading.hand_of(seat.colour))
  end
  for _, id in ipairs(reading.places) do
    difference = difference or compare_cards(model, actual, id)
    if model.counters[id] ~= actual.counters[id] then
      difference = difference or id .. " should show " .. tostring(model.counters[id])
    end
  end
  for _, record in ipairs(plan.objects) do
    if model.pieces[record.id] ~= actual.pieces[record.id] then
      difference = difference or "'" .. record.id .. "' should be at " .. tostring(model.pieces[record.id])
    end
  end
  return difference
end

return forecast
