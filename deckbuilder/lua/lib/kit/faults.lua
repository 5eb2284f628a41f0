-- Finds the mistakes in a description, for `validate`. It is not part of the mod.
local catalogue = require("catalogue")
local description = require("deckbuilder.kit.description")
local lists = require("deckbuilder.lists")
local mistakes = require("deckbuilder.kit.mistakes")
local model = require("deckbuilder.kit.model")

local faults = {}

-- What each key takes: a type, several with "|" between, the name of another declaration, or one of a list of words.
-- stylua: ignore
local KEYS = {
  players = { min = "number", max = "number" },
  setting = {
    default = "number|boolean", min = "number", max = "number", label = "string",
    offer = "table", choices = "table", names = "table",
  },
  zone = {
    label = "string", each_seat = "boolean", shape = { "pile", "row", "hand" }, seen_by = { "all", "owner", "nobody" },
    size = "number", pile = "pile", refill = "zone", keep = "number", ordered = "boolean",
  },
  counter = { label = "string", each_seat = "boolean", each_turn = "boolean", start = "number|string" },
  move = {
    label = "string", from = "zone", to = "zone", phase = "phase", refuse = "function", run = "function",
    effects = "boolean", ends_turn = "boolean", log = "string|false",
  },
  question = {
    text = "string|function", options = "table|function", from = "zone", to = "zone", count = "number",
    optional = "boolean", gains = "boolean", refuse = "function", run = "function", log = "string|false",
  },
  effect = { text = "string|function", amount = "boolean", run = "function", ask = "question" },
  phase = { label = "string", run = "function", next = "phase", pause = "boolean" },
  setup = { run = "function" },
  each_turn = { run = "function" },
  ending = { when = "function", highest = "counter or zone", lowest = "counter or zone", winners = "function" },
}
local TYPES = {
  number = "a whole number",
  string = "text in quotes",
  boolean = "true or false",
  ["false"] = "false",
  table = "a list in braces",
  ["function"] = "a function",
}
local MOST_PLAYERS = 10
-- What the kit fills in, by the declaration and its key.
local PLACEHOLDERS = {
  move = { log = { player = true, card = true, move = true } },
  question = { text = { player = true, n = true }, log = { player = true, answer = true } },
  effect = { text = { n = true } },
}

local found, known = {}, {}

local function title(declared)
  return declared.name == declared.kind and "game." .. declared.kind
    or "the " .. declared.kind .. " '" .. tostring(declared.name) .. "'"
end

local function add(declared, key, mistake)
  mistake.at = declared and { declared.kind, tostring(declared.name), key }
  found[#found + 1] = mistake
end

local function fits(value, wanted)
  if wanted == "false" then
    return value == false
  end
  return type(value) == wanted and (wanted ~= "number" or value % 1 == 0)
end

local function check_value(declared, key, value, wanted)
  local subject = "'" .. key .. "' of " .. title(declared)
  if type(wanted) == "table" then
    if not lists.has(wanted, value) then
      local word = type(value) == "string" and value or ""
      add(declared, key, { message = subject .. " cannot be that.", word = word, choices = wanted })
    end
  elseif known[wanted] then
    if not known[wanted][value] then
      add(declared, key, mistakes.no_such(wanted, value, known[wanted]))
    end
  else
    local names = {}
    for each in wanted:gmatch("%a+") do
      if fits(value, each) then
        return
      end
      names[#names + 1] = TYPES[each]
    end
    local suggestion = wanted == "function" and "Write function() ... end, or a function's name with no brackets."
      or nil
    add(
      declared,
      key,
      { message = subject .. " must be " .. table.concat(names, " or ") .. ".", suggestion = suggestion }
    )
  end
end

---@param sentence string
---@param values table<string, any>
---@return string? message about the first placeholder that has no value
---@return string? suggestion
function faults.unfilled(sentence, values)
  for name in sentence:gmatch("{([a-z][a-z0-9_]*)}") do
    if values[name] == nil and name ~= "s" then
      local names = mistakes.no_such("", "", values).choices
      table.sort(names)
      local filled = #names > 0 and "Here you can use: {" .. table.concat(names, "}, {") .. "}." or "Give it a value."
      return "Nothing fills in {" .. name .. "}, so players would read it as it is.", filled
    end
  end
  return nil, nil
end

local function check_keys(declared)
  local keys, placeholders = KEYS[declared.kind], PLACEHOLDERS[declared.kind] or {}
  for key, value in pairs(declared.options) do
    if placeholders[key] and type(value) == "string" then
      local message, suggestion = faults.unfilled(value, placeholders[key])
      if message then
        add(declared, key, { message = message, suggestion = suggestion })
      end
    elseif keys[key] then
      check_value(declared, key, value, keys[key])
    else
      local mistake = mistakes.no_such("key", type(key) == "string" and key or tostring(value), keys)
      mistake.message = "'" .. mistake.word .. "' is not a key of " .. title(declared) .. "."
      add(declared, mistake.word, mistake)
    end
  end
end

local function check_form(declared)
  local name, kind = declared.name, declared.kind
  if type(name) ~= "string" or not name:find(kind == "effect" and "^[a-z][a-z_ ]*$" or "^[a-z][a-z0-9_]*$") then
    local allowed = kind == "effect" and "spaces" or "digits and '_'"
    local suggestion = "Write it first, in quotes, with the small letters a to z, " .. allowed .. "."
    add(declared, nil, { message = "This " .. kind .. " needs a plain name.", suggestion = suggestion })
  elseif type(declared.options) ~= "table" then
    add(declared, nil, { message = "The keys of " .. title(declared) .. " must stand in braces." })
  elseif known[kind][name] then
    add(declared, nil, { message = "The game has " .. title(declared) .. " twice.", suggestion = "Keep one." })
  else
    known[kind][name] = declared.options
  end
end

local function seen_by(zone)
  return (select(2, model.zone_defaults(zone, known.zone[zone])))
end

local function each_seat(zone)
  return (select(3, model.zone_defaults(zone, known.zone[zone])))
end

-- Each is given a declaration's options, its name, and `need(holds, key, what it needs, suggestion)`.
local SENSE = {}

function SENSE.players(players, _, need)
  local min, max = players.min or 0, players.max or 0
  local holds = 1 <= min and min <= max and max <= MOST_PLAYERS
  need(holds, nil, "needs the fewest and the most players, from 1 to 10", "For example: game.players(2, 4)")
end

function SENSE.setting(setting, name, need)
  local default, min, max = setting.default, setting.min, setting.max
  need(default ~= nil, nil, "needs a default", "For example: default = true")
  local in_range = type(default) ~= "number" or (min and max and min <= default and default <= max)
  need(in_range, "default", "needs a min and a max, with its default between them", nil)
  need(not known.counter[name], nil, "has the name of a counter", "Rename one of them.")
  need(name ~= "min_players" and name ~= "max_players", nil, "comes from game.players", "Remove it.")
end

function SENSE.zone(zone, name, need)
  local shape, seen, own = model.zone_defaults(name, zone)
  need((shape == "hand") == (name == "hand"), "shape", "cannot have that shape", "Only the zone 'hand' is a hand.")
  need((shape == "hand") == (seen == "owner"), "seen_by", "cannot be seen so", "The hand alone is seen by its owner.")
  need(shape ~= "row" or seen ~= "nobody", "seen_by", "is a row, which lies face up", "Make it a pile.")
  need(shape ~= "row" or (zone.size or 0) > 0, "size", "is a row, so it needs a size", "For example: size = 5")
  need(shape == "row" or not zone.size, "size", "is not a row, so it has no size", "Remove the size.")
  need(shape == "pile" or not zone.pile, "pile", "is not a pile, so no cards start there", "Deal them in game.setup.")
  need(shape ~= "hand" or not zone.refill, "refill", "cannot refill itself", "Use game.draw.")
  need(zone.refill ~= name, "refill", "cannot refill from itself", nil)
  local from_whom = own or not (zone.refill and each_seat(zone.refill))
  need(from_whom, "refill", "is shared, so it cannot refill from a zone that each seat has", nil)
  need((zone.keep or 0) >= 0, "keep", "cannot keep fewer than 0 cards", nil)
  need(not known.counter[name], nil, "has the name of a counter", "Rename one of them.")
end

function SENSE.move(move, _, need)
  need(move.to or not move.from, "from", "has a from, so it needs a to", "Name the zone that the card is dragged to.")
  need(move.from or not move.to, "to", "has a to, so it needs a from", "Name the zone that the card is dragged from.")
  need(not move.from or move.from ~= move.to, "to", "leaves its card where it was", "Name another zone.")
  need(move.from or not move.effects, "effects", "is a button, so it has no card with effects", nil)
  need(next(known.effect) or not move.effects, "effects", "runs effects, but the game has none", "Add a game.effect.")
  need(move.from or move.run or move.ends_turn, nil, "does nothing", "Give it a from and a to, a run, or ends_turn.")
end

function SENSE.question(question, _, need)
  need(question.text, nil, "needs a text", 'For example: text = "Choose a colour."')
  need(not question.from ~= not question.options, nil, "needs either options, or a zone to choose cards from", nil)
  for _, key in ipairs({ "to", "count", "optional", "gains", "refuse" }) do
    need(question.from or question[key] == nil, key, "is not about cards, so it has no '" .. key .. "'", nil)
  end
  need(not question.from or seen_by(question.from) ~= "nobody", "from", "chooses from cards that nobody sees", nil)
  need(question.run or question.to, nil, "does nothing with its answer", "Give it a run.")
end

function SENSE.effect(effect, _, need)
  need(effect.text, nil, "needs a text, to print on its cards", 'For example: text = "Draw {n} card{s}."')
  local is_counted = type(effect.text) == "string" and effect.text:find("{n}", 1, true)
  need(effect.amount or not is_counted, "text", "has {n} in its text, but takes no amount", "Add amount = true.")
  need(effect.run or effect.ask, nil, "does nothing", "Give it a run, or a question to ask.")
end

function SENSE.setup(hook, _, need)
  need(hook.run, nil, "needs a function", "Write function() ... end between its brackets.")
end

SENSE.each_turn = SENSE.setup

function SENSE.ending(ending, _, need)
  local measure = ending.highest or ending.lowest
  need(ending.when, nil, "needs a when", "That is a function that returns true once the game is over.")
  need(measure or ending.winners, nil, "does not say who wins", "Give it highest, lowest or winners.")
  need(not (ending.highest and ending.lowest), "lowest", "has both highest and lowest", "Keep one.")
  local counter = measure and known.counter[measure]
  local of_each = not measure or (counter and counter.each_seat) or (not counter and each_seat(measure))
  local key = ending.highest and "highest" or "lowest"
  need(of_each, key, "compares players by something that they share", "Give that each_seat = true.")
end

local function check_sense(declared)
  local function need(holds, key, what, suggestion)
    if not holds then
      local subject = title(declared):gsub("^the", "The")
      add(declared, key, { message = subject .. " " .. what .. ".", suggestion = suggestion })
    end
  end
  if SENSE[declared.kind] then
    SENSE[declared.kind](declared.options, declared.name, need)
  end
end

local function check_piles()
  local zone_of, first_zone = {}, nil
  for _, declared in ipairs(description.declared) do
    local pile = declared.kind == "zone" and declared.options.pile
    first_zone = first_zone or declared.kind == "zone" and declared or nil
    if pile and zone_of[pile] then
      add(declared, "pile", { message = "The pile '" .. pile .. "' already starts in " .. zone_of[pile] .. "." })
    elseif pile then
      zone_of[pile] = title(declared)
    end
  end
  for _, card in ipairs(catalogue.cards) do
    if card.pile and not zone_of[card.pile] then
      zone_of[card.pile] = true
      local suggestion = 'Give a zone pile = "' .. card.pile .. '".'
      local zone = known.zone[card.pile] and { kind = "zone", name = card.pile } or first_zone
      add(zone, nil, { message = "The pile '" .. card.pile .. "' starts in no zone.", suggestion = suggestion })
    end
  end
end

local function check_effects_happen()
  local effect = nil
  for _, declared in ipairs(description.declared) do
    if declared.kind == "move" and declared.options.effects then
      return
    end
    effect = effect or declared.kind == "effect" and declared or nil
  end
  if effect then
    local suggestion = "Give effects = true to the move that plays a card, or call game.run_effects."
    add(effect, nil, { message = "Nothing carries out a card's effects.", suggestion = suggestion })
  end
end

local function check_whole()
  local function need(holds, message, suggestion)
    if not holds then
      add(nil, nil, { message = message, suggestion = suggestion })
    end
  end
  need(known.players.players, "The game does not say how many can play.", "Add, for example: game.players(2, 4)")
  local move = 'Add, for example: game.move("play", { from = "hand", to = "discard", ends_turn = true })'
  need(next(known.move) or next(known.question), "The game has no moves.", move)
  local ending = 'Add, for example: game.ending({ when = function() ... end, highest = "score" })'
  need(known.ending.ending, "The game has no end.", ending)
  check_piles()
end

---Call once game.lua has run. Each round of checks relies on those before it.
---@param runs_effects boolean whether the game's Lua names game.run_effects
---@return Mistake[] found `at` is a declaration's kind and name, and perhaps one of its keys
---@return table<string, string[]> names those that are declared, by kind
function faults.find(runs_effects)
  found = {}
  known = { pile = {}, ["counter or zone"] = {}, ["counter or setting"] = { min_players = true, max_players = true } }
  for kind in pairs(KEYS) do
    known[kind] = {}
  end
  for _, pile in ipairs(catalogue.piles) do
    known.pile[pile.id] = true
  end
  for _, declared in ipairs(description.declared) do
    check_form(declared)
  end
  for _, kind in ipairs({ "zone", "setting" }) do
    for _, each in ipairs({ "counter", kind }) do
      for name in pairs(known[each]) do
        known["counter or " .. kind][name] = true
      end
    end
  end
  for _, check in ipairs({ check_keys, check_sense }) do
    for _, declared in ipairs(#found == 0 and description.declared or {}) do
      check(declared)
    end
  end
  if #found == 0 then
    check_whole()
  end
  if #found == 0 and not runs_effects then
    check_effects_happen()
  end
  local names = {}
  for kind, declared in pairs(known) do
    names[kind] = mistakes.no_such(kind, "", declared).choices
  end
  return found, names
end

return faults
