-- Where the cards are, and every way in which they change places.
local catalogue_cards = require("deckbuilder.cards")
local current = require("deckbuilder.kit.current")
local lists = require("deckbuilder.lists")
local mistakes = require("deckbuilder.kit.mistakes")
local model = require("deckbuilder.kit.model")
local random = require("deckbuilder.random")
local words = require("deckbuilder.kit.words")

local zones = {}

-- Where each card last went, in any game. It is only the first place to look.
local last_seen = {}
-- After a load, a card is most likely to be where the one before it was.
local last_source = nil

---What game.lua knows as a card, by its copy's id: the catalogue's fields, and `copy`.
zones.card = setmetatable({}, {
  __index = function(known, id)
    local card = { copy = id }
    for field, value in pairs(catalogue_cards[id]) do
      card[field] = card[field] or value
    end
    known[id] = card
    return card
  end,
})

---@param name string
---@param seat? string
---@return string key
function zones.key(name, seat)
  local zone = model.zone[name] or mistakes.unknown("zone", name, model.zone)
  return current.key(zone, seat)
end

---@param name string
---@param seat? string
---@return string[] ids the state's own list
function zones.ids(name, seat)
  return current.state.zones[zones.key(name, seat)]
end

---@param ids string[]
---@return table[]
function zones.cards(ids)
  local cards = {}
  for index = 1, #ids do
    cards[index] = zones.card[ids[index]]
  end
  return cards
end

---@param key string
---@return boolean
function zones.is_full(key)
  local size = model.place[key].zone.size
  return size ~= nil and #current.state.zones[key] >= size
end

-- Until a card changes holders unseen, anybody could work out which cards each holder has. See `view`.
local function note_mixing(source, target)
  if not (source.open or target.open) and source.holder ~= target.holder then
    current.state.mixed[source.holder] = true
    current.state.mixed[target.holder] = true
  end
end

---@param from string
---@param index integer
---@param to string
---@param slot? integer by default, on top
function zones.transfer(from, index, to, slot)
  local state, source, target = current.state, model.place[from], model.place[to]
  if from ~= to and zones.is_full(to) then
    local message = "There is no room for another card in the zone '" .. target.zone.name .. "'."
    mistakes.raise(message, "Give it a larger size, or make it a pile.", { "zone", target.zone.name, "size" })
  end
  local id = table.remove(state.zones[from], index)
  local ids = state.zones[to]
  last_seen[id] = to
  if slot then
    table.insert(ids, slot, id)
  else
    ids[#ids + 1] = id
  end
  note_mixing(source, target)
end

---Move the whole of several zones at once, so that none is ever too full.
---@param from string[]
---@param to string[] the same keys in another order
function zones.exchange(from, to)
  local all, held = current.state.zones, {}
  for index, key in ipairs(from) do
    held[index] = all[key]
  end
  for index, key in ipairs(to) do
    all[key] = held[index]
    note_mixing(model.place[from[index]], model.place[key])
  end
end

---@param id string
---@param to string
function zones.put(id, to)
  local all, keys = current.state.zones, model.keys
  for number = 0, #keys do
    local key = keys[number] or last_seen[id] or last_source or to
    local index = lists.index_of(all[key], id)
    if index then
      last_source = key
      zones.transfer(key, index, to)
      return
    end
  end
  mistakes.raise("Only cards can be put in a zone.", "game.cards, game.top and game.find give cards.")
end

-- An empty pile takes the cards of its `refill`, but for the top few that this keeps, and is shuffled.
local function rebuild(key)
  local state, place = current.state, model.place[key]
  local zone = place.zone
  if not zone.refill or #state.zones[key] > 0 then
    return
  end
  local from = zones.key(zone.refill, place.seat or nil)
  local count = #state.zones[from] - (zone.keep or 0)
  for index = count, 1, -1 do
    zones.transfer(from, index, key)
  end
  if count > 1 then
    random.shuffle(state, state.zones[key])
    current.say(
      words.say(place.seat and words.refilled_for or words.refilled, { zone = zone.label, player = place.seat })
    )
  end
end

---Move the top card, if there is one or the pile can be rebuilt.
---@param from string
---@param to string
---@param slot? integer
---@return boolean drawn
function zones.draw(from, to, slot)
  if model.place[from].zone.shape == "pile" then
    rebuild(from)
  end
  local count = #current.state.zones[from]
  if count > 0 then
    zones.transfer(from, count, to, slot)
  end
  return count > 0
end

---Fill every row that has a `refill`, and rebuild every pile that players drag from, since they need a card to drag.
function zones.refill()
  local seats = current.state.seats
  for number = 1, #model.refilled do
    local zone = model.refilled[number]
    for index = 1, zone.each_seat and #seats or 1 do
      local key = zone.keys[seats[index]]
      if zone.shape == "row" then
        for _ = #current.state.zones[key] + 1, zone.size do
          zones.draw(zones.key(zone.refill, seats[index]), key)
        end
      elseif zone.dragged_from then
        rebuild(key)
      end
    end
  end
end

return zones
