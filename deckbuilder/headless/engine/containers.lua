--- Decks and bags: taking, merging, collapsing and shuffling.
local objects = require("engine.objects")
local plain = require("engine.plain")

local containers = {}

local proxy = objects.proxy

--- The index of what would come out first.
---@return integer
function containers.top(container)
  return container.type == "Deck" and container.face_down and 1 or #container.contents
end

local function place_of(object)
  local place = { x = object.x, y = object.y, z = object.z, rx = object.rx, ry = object.ry, rz = object.rz }
  if object.stacks then
    place.sx = object.sx
    place.sy = object.sy
    place.sz = object.sz
  end
  return place
end

--- A card as it comes out of its deck, which may be the only one that knows its sheet.
local function unpacked(container, data)
  local card = plain.shallow(data)
  card.Locked = data.Locked and container.type ~= "Deck"
  local sheets = container.data.CustomDeck
  if sheets and not card.CustomDeck and card.CardID then
    local key = string.format("%d", math.floor(card.CardID / 100))
    card.CustomDeck = { [key] = sheets[key] }
  end
  return card
end

local function collapse(world, deck)
  if deck.type ~= "Deck" or #deck.contents ~= 1 or deck.gone then
    return
  end
  deck.remainder = objects.spawn(world, unpacked(deck, table.remove(deck.contents)), place_of(deck))
  if world.switches.remainder_fires_leave then
    world:emit("onObjectLeaveContainer", proxy(world, deck), proxy(world, deck.remainder))
  end
  objects.destroy(world, deck)
end

--- Take something out. `arrange(object)` runs before any event, to send it on its way.
---@param index integer from 1
---@return table
function containers.take(world, container, index, arrange, callback)
  local data = container.contents[index]
  if container.type ~= "Infinite" then
    table.remove(container.contents, index)
  end
  container.half_x = nil
  local place = place_of(container)
  place.y = place.y + (container.stacks and 0.3 or 2)
  local object = objects.spawn(world, unpacked(container, data), place, callback)
  arrange(object)
  world:emit("onObjectLeaveContainer", proxy(world, container), proxy(world, object))
  collapse(world, container)
  return object
end

local function spawn_deck(world, cards, like, place)
  local data = plain.shallow(like.data)
  data.Name = "Deck"
  data.GUID = string.format("%06x", world.random:int(0, 16777215))
  data.Nickname = ""
  data.Description = ""
  data.GMNotes = ""
  data.Memo = nil
  data.CardID = nil
  data.Hands = false
  data.Locked = false
  data.ContainedObjects = cards
  return objects.spawn(world, data, place)
end

--- Move the top `count` cards to a new pile beside the deck.
---@return table
function containers.cut(world, deck, count, distance)
  local cards = {}
  local first = deck.face_down and 1 or #deck.contents - count + 1
  for index = 1, count do
    cards[index] = unpacked(deck, table.remove(deck.contents, first))
  end
  deck.half_x = nil
  local place = place_of(deck)
  place.x = place.x + distance * deck.sx
  place.y = place.y + 0.5
  local pile = count == 1 and objects.spawn(world, cards[1], place) or spawn_deck(world, cards, deck, place)
  collapse(world, deck)
  return pile
end

--- Cut a deck into even piles, the deck itself being the first.
---@return table[]
function containers.split(world, deck, count)
  local piles = { deck }
  local size = math.floor(#deck.contents / count)
  for index = 2, count do
    piles[index] = containers.cut(world, deck, size, 2.5 * (index - 1))
  end
  return piles
end

local function swallow(world, container, object)
  object.merging = container
  world:emit("onObjectEnterContainer", proxy(world, container), proxy(world, object))
  objects.destroy(world, object, not world.switches.entering_fires_destroy)
end

local function insert(world, container, object, on_top, index)
  local at = container.stacks and on_top == container.face_down and 1 or #container.contents + 1
  at = math.min(index or at, #container.contents + 1)
  if container.stacks and object.contents then
    for offset, card in ipairs(object.contents) do
      table.insert(container.contents, at + offset - 1, unpacked(object, card))
    end
  elseif container.type ~= "Infinite" or not container.contents[1] then
    table.insert(container.contents, at, objects.data(object))
  end
  container.half_x = nil
  swallow(world, container, object)
end

local function pair(world, card, other, on_top)
  local cards = { objects.data(card) }
  table.insert(cards, on_top == card.face_down and 1 or 2, objects.data(other))
  local deck = spawn_deck(world, cards, card, place_of(card))
  other.merging = deck
  swallow(world, deck, card)
  swallow(world, deck, other)
  return deck
end

--- Whether two objects' data are those of the same piece.
---@return boolean
function containers.alike(one, other)
  return one.Name == other.Name
    and one.CardID == other.CardID
    and (one.Nickname or "") == (other.Nickname or "")
    and (one.CustomImage or {}).ImageURL == (other.CustomImage or {}).ImageURL
end

---@return boolean
function containers.fits(target, object)
  if target == object or target.gone or object.gone or target.merging or object.is_zone then
    return false
  elseif target.type == "Infinite" and target.contents[1] then
    return containers.alike(target.contents[1], object.data)
  end
  return target.stacks and object.stacks or not target.stacks and target.contents ~= nil
end

--- Ask the script whether one may enter the other.
---@return boolean
function containers.allowed(world, target, object)
  return world:allows("tryObjectEnterContainer", proxy(world, target), proxy(world, object))
    and containers.fits(target, object)
end

--- Join an object to a card, deck or bag. Entering a container that exists already takes `frames`.
---@param index? integer from 1; otherwise it joins the nearer end
---@return table container
function containers.merge(world, target, object, frames, index)
  local on_top = object.y > target.y + 0.001
  if not target.contents and not object.contents then
    if index then
      on_top = (index == 1) == target.face_down
    end
    return pair(world, target, object, on_top)
  elseif not target.contents then
    -- The deck survives, in the card's place.
    objects.lift(world, object)
    object.x = target.x
    object.z = target.z
    insert(world, object, target, not on_top, nil)
    return object
  end
  objects.release(world, object)
  objects.lift(world, object)
  object.merging = target
  object.glide = nil
  world:later(frames, function()
    object.merging = nil
    if containers.fits(target, object) then
      insert(world, target, object, on_top, index)
    end
  end)
  return target
end

--- Gather cards and decks on to the first of them.
---@return table? deck
function containers.group(world, list)
  local pile = nil
  for _, object in ipairs(list) do
    if object.stacks and not object.gone and not object.merging then
      if not pile then
        pile = object
      elseif containers.fits(pile, object) and containers.allowed(world, pile, object) then
        pile = containers.merge(world, pile, object, world.random:int(0, world.switches.merge_frames))
      end
    end
  end
  return pile and pile.contents and pile or nil
end

function containers.shuffle(world, container)
  world:later(world.switches.shuffle_frames, function()
    world.random:shuffle(container.contents)
  end)
end

return containers
