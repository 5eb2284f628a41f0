-- The description with its defaults filled in, and indexed for play.
local catalogue = require("catalogue")
local description = require("deckbuilder.kit.description")
local words = require("deckbuilder.kit.words")

local SEEN_BY = { hand = "owner", row = "all", pile = "nobody" }
-- In the order in which a plan's `players` takes them.
local COLOURS = { "White", "Red", "Green", "Blue", "Yellow", "Purple", "Orange", "Pink", "Brown", "Teal" }

local model = { zone = {}, counter = {}, question = {}, phase = {} }

local function keys_of(item)
  local keys = {}
  for _, seat in ipairs(COLOURS) do
    keys[seat] = item.each_seat and seat .. "." .. item.name or item.name
  end
  return keys
end

---A zone's shape, who sees it and whether each seat has one, where its options leave them out.
---@param name string
---@param options table
---@return string shape
---@return string seen_by
---@return boolean each_seat
function model.zone_defaults(name, options)
  local shape = options.shape or (name == "hand" and "hand") or (options.size and "row") or "pile"
  return shape, options.seen_by or SEEN_BY[shape], options.each_seat or shape == "hand"
end

local function read_zones()
  model.zones, model.zone = description.all("zone")
  model.place = {}
  model.refilled = {}
  for _, zone in ipairs(model.zones) do
    zone.shape, zone.seen_by, zone.each_seat = model.zone_defaults(zone.name, zone)
    zone.label = zone.label or words.label(zone.name)
    zone.keys = keys_of(zone)
    model.refilled[#model.refilled + 1] = zone.refill and zone or nil
    for seat, key in pairs(zone.keys) do
      local owner = zone.each_seat and seat
      model.place[key] = { key = key, zone = zone, seat = owner, holder = owner or key, open = zone.seen_by == "all" }
    end
  end
end

local function read_moves()
  model.moves, model.move = description.all("move")
  for _, move in ipairs(model.moves) do
    move.label = move.label or words.label(move.name)
    -- Actions and lines of the log are made once, since bots make the same moves millions of times.
    move.actions = {}
    move.lines = {}
    move.source = move.from and model.zone[move.from]
    move.target = move.to and model.zone[move.to]
    if move.source then
      move.source.dragged_from = true
    end
  end
end

local function read_settings()
  local players = model.players
  model.settings = description.all("setting")
  for _, limit in ipairs({ "min", "max" }) do
    local setting = { name = limit .. "_players", default = players[limit], min = players.min, max = players.max }
    table.insert(model.settings, setting)
  end
  for _, setting in ipairs(model.settings) do
    setting.id = setting.name
  end
end

-- `starts[key]` is the cards that start in that place.
local function read_cards()
  model.keys = {}
  model.starts = {}
  for _, zone in ipairs(model.zones) do
    for index = 1, zone.each_seat and #model.seats or 1 do
      local seat, ids = model.seats[index], {}
      for _, entry in ipairs(catalogue.cards) do
        for _, copy in ipairs(entry.pile == zone.pile and entry.copies or {}) do
          ids[#ids + 1] = zone.each_seat and seat .. "." .. copy or copy
        end
      end
      table.insert(model.keys, zone.keys[seat])
      model.starts[zone.keys[seat]] = ids
    end
  end
end

---Call once game.lua has run.
---@param seats? { colour: string }[] the plan's
function model.read(seats)
  local players = description.only("players")
  model.players = { min = players.min, max = players.max }
  model.seats = {}
  for index = 1, seats and #seats or players.max do
    model.seats[index] = seats and seats[index].colour or COLOURS[index]
  end
  read_zones()
  read_moves()
  read_settings()
  read_cards()
  model.counters, model.counter = description.all("counter")
  for _, counter in ipairs(model.counters) do
    counter.keys = keys_of(counter)
    counter.start = counter.start or 0
  end
  model.questions, model.question = description.all("question")
  model.phases, model.phase = description.all("phase")
  model.effects, model.effect = description.all("effect")
  model.setup = description.only("setup").run
  model.each_turn = description.only("each_turn").run
  model.ending = description.only("ending")
end

return model
