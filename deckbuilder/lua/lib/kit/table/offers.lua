-- What a seat may do now, as an instruction and some buttons. It is for that seat's eyes alone.
local cards = require("deckbuilder.cards")
local dragging = require("deckbuilder.kit.table.dragging")
local lang = require("deckbuilder.lang")
local lists = require("deckbuilder.lists")
local rules = require("rules")
local words = require("deckbuilder.kit.table.words")
local zones = require("deckbuilder.kit.table.zones")

---@class Offer
---@field text string
---@field buttons { label: string, action: table }[]
---@field is_question boolean

local function add(offer, label, action)
  table.insert(offer.buttons, { label = label, action = action })
end

-- One button stands for all the copies of a card.
local function offer_cards(offer, state, seat)
  local listed = {}
  for _, action in ipairs(rules.legal_actions(state, seat)) do
    local label = action.card and cards[action.card].name
    if label and not listed[label] then
      listed[label] = true
      add(offer, label, action)
    end
  end
end

local function of_question(state, seat, question)
  local offer = { text = question.text, buttons = {}, is_question = true }
  for _, option in ipairs(question.options or {}) do
    add(offer, option.label, { type = "choose", option = option.id })
  end
  if question.zone then
    local zone, count = zones.by_key[question.zone], #question.chosen
    if not zone.is_pile then
      offer.text = offer.text .. "\n" .. words.drag_to_choose
    else
      offer_cards(offer, state, seat)
    end
    if count >= question.min then
      add(offer, count == 0 and words.none or words.done, { type = "done" })
    end
    if count > 0 then
      offer.text = offer.text .. " " .. words.chosen(count, question.max)
      add(offer, words.choose_again, { type = "unchoose" })
    end
  end
  return offer
end

-- Nothing is said where every card will do.
local function allowed_cards(actions, ids)
  local names = {}
  for _, action in ipairs(#actions < #ids and actions or {}) do
    local name = action.card and cards[action.card].name
    names[#names + 1] = name and not lists.has(names, name) and name or nil
  end
  return #names > 0 and " " .. words.allowed(names) or ""
end

local function of_moves(state, seat)
  local offer, legal, lines = { buttons = {}, is_question = false }, {}, {}
  for _, action in ipairs(rules.legal_actions(state, seat)) do
    legal[action.move] = legal[action.move] or {}
    table.insert(legal[action.move], action)
  end
  for _, move in ipairs(rules.kit.moves) do
    local actions, from = legal[move.name], zones.named(move.from, seat)
    if actions and from then
      local allowed = from.is_pile and "" or allowed_cards(actions, state.zones[from.key])
      lines[#lines + 1] = dragging.instruction(move, seat) .. allowed
    end
    -- A pile offers only its top card, so a click says as much as a drag.
    if actions and (not from or from.is_pile) then
      add(offer, lang.say(move.label), actions[1])
    end
  end
  offer.text = #lines > 0 and table.concat(lines, "\n") or words.your_turn
  return offer
end

---@param state table
---@param seat string one that the game waits for
---@return Offer
return function(state, seat)
  local question = rules.question(state, seat)
  return question and of_question(state, seat, question) or of_moves(state, seat)
end
