-- Where the description says that each card must lie, and who may see it.
local lists = require("deckbuilder.lists")
local plain = require("deckbuilder.plain")
local plan = require("plan")
local rules = require("rules")

local expected = {}

local declared, is_source = {}, {}
for _, zone in ipairs(rules.kit.zones) do
  declared[zone.name] = zone
end
for _, move in ipairs(rules.kit.moves) do
  is_source[move.from or ""] = true
end

---@param key string
---@return table zone as it is declared
---@return string? seat its owner
---@return boolean is_held whether its cards are in the owner's hand zone
function expected.zone(key)
  local seat, name = key:match("^(%a+)%.(.+)$")
  local zone = declared[name or key]
  return zone, seat, zone.shape == "hand"
end

---@param name string
---@param seat string
---@return string key
function expected.key(name, seat)
  return declared[name].each_seat and seat .. "." .. name or name
end

---The plan's place for a zone's card.
---@param key string
---@param index integer
---@return string
function expected.place(key, index)
  for slot = plan.places[key] and 0 or index, 1, -1 do
    if plan.places[key .. string.format(".%d", slot)] then
      return key .. string.format(".%d", slot)
    end
  end
  return key
end

local function may_be_taken(state, actors, key)
  local zone, owner = expected.zone(key)
  for _, seat in ipairs(actors) do
    local question = rules.question(state, seat)
    local is_asked_for = question and question.zone == key and zone.shape ~= "pile"
    if is_asked_for or (is_source[zone.name] and (owner or seat) == seat) then
      return true
    end
  end
  return false
end

local function expect_zone(found, key, ids, movable)
  local zone, owner, is_held = expected.zone(key)
  local is_pile, is_open = zone.shape == "pile", zone.seen_by == "all"
  local seen_by = not is_open and "nobody" or nil
  local shared = is_held and { hand = owner } or is_pile and { pile = expected.place(key, 1), face_down = not is_open }
  for index, id in ipairs(ids) do
    local is_top = is_pile and index == #ids and (is_open or movable)
    found[id] = not is_top and shared
      or { place = expected.place(key, is_pile and 1 or index), movable = movable, within = 0.9, seen_by = seen_by }
  end
end

---@param state table
---@return table<string, Expectation>
function expected.of(state)
  local found, actors = {}, state.started and rules.actors(state) or {}
  for key, ids in pairs(state.zones) do
    expect_zone(found, key, ids, #ids > 0 and may_be_taken(state, actors, key))
  end
  for _, asked in ipairs(state.questions) do
    for _, id in ipairs(asked.chosen) do
      if found[id] and found[id].hand == asked.seat then
        found[id] = { before_hand = asked.seat, seen_by = asked.seat }
      end
    end
  end
  return found
end

-- The rules may send a played card straight back.
local function was_played(id, move, seat, before, after)
  local state = plain.copy(before)
  local events = rules.apply(state, seat, { type = "move", move = move.name, card = id })
  return events and events[1].card == id and state.turn == after.turn and plain.to_json(state) == plain.to_json(after)
end

---A card that is played to an open zone is seen there, even if the same action takes it away again.
---@param before table
---@param after table
---@return string[]
function expected.revealed(before, after)
  local ids = {}
  for _, seat in ipairs(before.started and rules.actors(before) or {}) do
    for _, move in ipairs(not rules.question(before, seat) and rules.kit.moves or {}) do
      local from = move.from and declared[move.to].seen_by == "all" and expected.key(move.from, seat)
      local held, kept = from and before.zones[from] or {}, from and after.zones[from] or {}
      for _, id in ipairs(held) do
        local is_shown = not lists.has(kept, id) or (#kept >= #held and was_played(id, move, seat, before, after))
        ids[#ids + 1] = is_shown and id or nil
      end
    end
  end
  return ids
end

---@param state table
---@return string? fault
function expected.count_fault(state)
  local counts = {}
  for _, ids in pairs(state.zones) do
    for _, id in ipairs(ids) do
      counts[id] = (counts[id] or 0) + 1
    end
  end
  for _, record in ipairs(plan.objects) do
    if record.role == "card" and counts[record.id] ~= 1 then
      return string.format("The state has %d of the card '", counts[record.id] or 0) .. record.id .. "'."
    end
  end
  return nil
end

return expected
