-- Further choices. Questions that are open together stay secret until all are answered, and then take effect in order.
-- Each is kept as `{ name, seat, count, chosen, done }`, where `chosen` lists cards' ids, or holds one option's id.
local current = require("deckbuilder.kit.current")
local lang = require("deckbuilder.lang")
local lists = require("deckbuilder.lists")
local mistakes = require("deckbuilder.kit.mistakes")
local model = require("deckbuilder.kit.model")
local words = require("deckbuilder.kit.words")
local zones = require("deckbuilder.kit.zones")

local questions = {}

local function wrong(question, key, what, suggestion)
  local message = "The question '" .. question.name .. "' " .. what .. "."
  mistakes.raise(message, suggestion, { "question", question.name, key })
end

local function is_printable(value)
  return type(value) == "string" or type(value) == "number"
end

-- As `{ id, label, value }`.
local function options_of(question, seat)
  local given, options = question.options, {}
  if type(given) == "function" then
    given = given(seat) or nil
  end
  if type(given) ~= "table" then
    wrong(question, "options", "has no list of options", "Its function must return one.")
  end
  local seen = {}
  for _, option in ipairs(given) do
    local value = type(option) == "table" and option.id or option
    local id = tostring(value)
    if not seen[id] then
      seen[id] = true
      local label = type(option) == "table" and (rawget(option, "label") or option.name) or words.label(id)
      if type(value) == "table" or not is_printable(label) then
        local suggestion = 'An option is text, a number, or a table such as { id = "up", label = "Higher" }.'
        wrong(question, "options", "has an option that cannot be shown", suggestion)
      end
      options[#options + 1] = { id = id, label = label, value = value }
    end
  end
  return options
end

local function card_fault(asked, id)
  local question = model.question[asked.name]
  if not lists.has(zones.ids(question.from, asked.seat), id) then
    return words.say(words.not_from_there, { zone = model.zone[question.from].label })
  elseif lists.has(asked.chosen, id) then
    return words.chosen_already
  end
  return question.refuse and words.reason(question.refuse(zones.card[id], asked.seat) or nil)
end

-- The ids of the cards or options that can still be chosen.
local function choices(asked)
  local question, ids = model.question[asked.name], {}
  current.seat = asked.seat
  if question.from then
    current.is_listing = true
    for _, id in ipairs(zones.ids(question.from, asked.seat)) do
      if not card_fault(asked, id) then
        ids[#ids + 1] = id
      end
    end
    current.is_listing = false
  else
    for index, option in ipairs(options_of(question, asked.seat)) do
      ids[index] = option.id
    end
  end
  return ids
end

local function fewest(asked)
  return model.question[asked.name].optional and 0 or asked.count
end

---A seat that has nothing to choose from is not asked.
---@param name string
---@param seat string
---@param count? integer
function questions.ask(name, seat, count)
  local open = current.state.questions
  local question = model.question[name] or mistakes.unknown("question", name, model.question)
  local asked, asker = { name = name, seat = seat, chosen = {}, done = false }, current.seat
  asked.count = math.min(question.from and (count or question.count) or 1, #choices(asked))
  current.seat = asker
  if asked.count > 0 then
    open[#open + 1] = asked
  end
end

---@param seat string
---@return table? asked the first that this seat has yet to answer
function questions.open_for(seat)
  local open = current.state.questions
  for index = 1, #open do
    if open[index].seat == seat and not open[index].done then
      return open[index]
    end
  end
  return nil
end

---@return string[] seats
function questions.waiting_for()
  local seats = {}
  for _, asked in ipairs(current.state.questions) do
    if not asked.done and not lists.has(seats, asked.seat) then
      seats[#seats + 1] = asked.seat
    end
  end
  return seats
end

---@param asked table
---@return table question as `rules.question` gives it
function questions.describe(asked)
  local question = model.question[asked.name]
  local template = type(question.text) == "function" and (question.text(asked.seat)) or question.text
  if type(template) ~= "string" then
    wrong(question, "text", "has no text", "Its function must return some.")
  end
  local text = words.say(template, { n = asked.count, player = current.state.active })
  if question.from then
    local zone = zones.key(question.from, asked.seat)
    return { text = text, zone = zone, min = fewest(asked), max = asked.count, chosen = lists.copy(asked.chosen) }
  end
  local options = {}
  for index, option in ipairs(options_of(question, asked.seat)) do
    options[index] = { id = option.id, label = lang.say(option.label) }
  end
  return { text = text, options = options }
end

---@param asked table
---@return table[] actions
function questions.actions(asked)
  local actions, of_cards = {}, model.question[asked.name].from
  for index, id in ipairs(choices(asked)) do
    actions[index] = of_cards and { type = "choose", card = id } or { type = "choose", option = id }
  end
  if of_cards and #asked.chosen >= fewest(asked) then
    actions[#actions + 1] = { type = "done" }
  end
  return actions
end

---Take a `choose`, `done` or `unchoose`.
---@param asked table
---@param action table
---@return string? fault
function questions.answer(asked, action)
  local of_cards, chosen = model.question[asked.name].from, asked.chosen
  if action.type == "choose" then
    local id = of_cards and action.card or action.option
    local fault = of_cards and card_fault(asked, id)
    if fault or not (of_cards or lists.has(choices(asked), id)) then
      return fault or words.not_an_option
    end
    chosen[#chosen + 1] = id
    asked.done = #chosen == asked.count
  elseif not of_cards then
    return words.not_an_option
  elseif action.type == "unchoose" then
    asked.chosen = {}
  elseif #chosen < fewest(asked) then
    return words.say(words.choose_more, { n = fewest(asked) - #chosen })
  else
    asked.done = true
  end
  return nil
end

local function shows_its_cards(question)
  return question.to ~= nil and model.zone[question.to].seen_by == "all"
end

-- Cards are named only if everybody sees them, before or after.
local function cards_in_words(question, cards)
  if #cards == 0 then
    return lang.say(words.no_card)
  elseif model.zone[question.from].seen_by ~= "all" and not shows_its_cards(question) then
    return words.say(words.some_cards, { n = #cards })
  end
  local names = {}
  for index, card in ipairs(cards) do
    names[index] = card.name
  end
  return lang.list(names)
end

local function read_answer(asked)
  local question = model.question[asked.name]
  current.seat = asked.seat
  if question.from then
    local cards = zones.cards(asked.chosen)
    return { value = cards, label = cards_in_words(question, cards) }
  end
  local option = options_of(question, asked.seat)[lists.index_of(choices(asked), asked.chosen[1])]
  return { value = option.value, label = lang.say(option.label) }
end

---Carry out the answers, once all are in.
function questions.resolve()
  local all, answers = current.state.questions, {}
  current.state.questions = {}
  -- One answer may change what another's options would be.
  for index, asked in ipairs(all) do
    answers[index] = read_answer(asked)
  end
  for index, asked in ipairs(all) do
    local question, seat = model.question[asked.name], asked.seat
    current.seat = seat
    if question.log ~= false then
      local line = words.say(question.log or words.chooses, { player = seat, answer = answers[index].label })
      current.say(line, not question.from or shows_its_cards(question))
    end
    for _, id in ipairs(question.to and asked.chosen or {}) do
      zones.put(id, zones.key(question.to, seat))
    end
    for _, id in ipairs(question.gains and asked.chosen or {}) do
      current.tell({ type = "gained", seat = seat, card = id })
    end
    if question.run then
      question.run(answers[index].value, seat)
    end
  end
end

return questions
