-- What `deckbuilder validate` cannot know without the rules: can this deck be played to an end (1.7, 7.2)?
local declared = require("rules.settings")
local lists = require("deckbuilder.lists")
local settings = require("deckbuilder.settings")

local KINDS = { "vampire", "weapon", "attack", "garlic", "mirror", "coffin", "bite", "action" }
local NEEDED_FIELDS = { vampire = { "colour", "points" }, weapon = { "colour" }, attack = { "edges" } }
local ONCE_A_CARD = { "skip", "reverse", "again", "swap hands", "clear" }
local EDGES = { "top", "right", "bottom", "left" }

local function card_fault(card)
  local pile = card.kind == "vampire" and "vampires" or "draw"
  if not lists.has(KINDS, card.kind) then
    return "The rules have no use for a '" .. card.kind .. "' card.", "They know " .. lists.in_words(KINDS) .. "."
  elseif card.pile ~= pile then
    return "The rules need this card in the pile '" .. pile .. "'.", "Change its kind's `pile`."
  elseif card.kind == "action" and not card.effects then
    return "An action card needs 'effects'.", "Add a line such as 'effects: skip, summon'."
  elseif card.kind ~= "action" and card.effects then
    return "Only an action card carries out its 'effects'.", "Make its kind 'action', or remove them."
  end
  for _, field in ipairs(NEEDED_FIELDS[card.kind] or {}) do
    if card[field] == nil then
      return "The rules need this card's '" .. field .. "'.", "Declare that field under `kinds:`, and give it."
    end
  end
  return nil
end

local function check_repeats(card, problems)
  local seen = {}
  for _, effect in ipairs(card.effects) do
    if seen[effect.name] and lists.has(ONCE_A_CARD, effect.name) then
      local message = "A card can have '" .. effect.name .. "' only once."
      problems[#problems + 1] = { card = card.id, field = "effects", message = message, suggestion = "Remove one." }
    end
    seen[effect.name] = true
  end
end

-- How many attack cards show the colour on at least one of the edges.
local function cards_showing(attacks, colour, edges)
  local count = 0
  for _, card in ipairs(attacks) do
    for _, edge in ipairs(edges) do
      if card.edges[edge] == colour then
        count = count + card.count
        break
      end
    end
  end
  return count
end

-- One card cannot fill two slots, so every group of edges needs as many cards as it has edges.
local function uncovered_edges(attacks, colour)
  local smallest = nil
  for group = 1, 15 do
    local edges = {}
    for index, edge in ipairs(EDGES) do
      if math.floor(group / 2 ^ (index - 1)) % 2 == 1 then
        edges[#edges + 1] = edge
      end
    end
    if cards_showing(attacks, colour, edges) < #edges and (not smallest or #edges < #smallest) then
      smallest = edges
    end
  end
  return smallest
end

local function check_colour(vampire, by_kind, values, problems)
  local colour = vampire.colour
  local function report(message, suggestion)
    problems[#problems + 1] = { card = vampire.id, field = "colour", message = message, suggestion = suggestion }
  end
  local armed = false
  for _, weapon in ipairs(by_kind.weapon) do
    armed = armed or values.wild_weapons or weapon.colour == colour
  end
  if not armed then
    report(
      "No weapon is " .. colour .. ", so no " .. colour .. " vampire can be killed.",
      "Add a weapon of that colour."
    )
  end
  local edges = uncovered_edges(by_kind.attack, colour)
  if edges then
    local shortage = #edges == 1 and "No attack card has a " .. colour .. " " .. edges[1] .. " edge"
      or "Too few attack cards are " .. colour .. " on the " .. lists.in_words(edges) .. " edges"
    report(shortage .. ", so no " .. colour .. " vampire can be surrounded.", "Add an attack card that is.")
  end
end

local function check_numbers(by_kind, values, problems)
  for _, what in ipairs({ "vampires", "players" }) do
    local least, most = "min_" .. what, "max_" .. what
    if values[least] > values[most] then
      problems[#problems + 1] =
        { setting = least, message = least .. " is above " .. most .. ".", suggestion = "Lower it." }
    end
  end
  local points, needed = 0, values.max_players * (values.target_score - 1) + 1
  for _, vampire in ipairs(by_kind.vampire) do
    points = points + vampire.points * vampire.count
  end
  if #by_kind.vampire == 0 then
    problems[#problems + 1] = { message = "The deck has no vampire.", suggestion = "Add at least one." }
  elseif points < needed then
    problems[#problems + 1] = {
      severity = "warning",
      setting = "target_score",
      message = string.format(
        "The vampires' %d points no longer guarantee a winner: %d players could all stay under %d.",
        points,
        values.max_players,
        values.target_score
      ),
      suggestion = string.format("%d points would. Otherwise the highest score wins when all are killed.", needed),
    }
  end
end

---@param catalogue table
---@return table[] problems
return function(catalogue)
  local problems = settings.check(declared, catalogue.rules)
  local values = settings.resolve(declared, catalogue.rules)
  local by_kind, checked = {}, {}
  for _, kind in ipairs(KINDS) do
    by_kind[kind] = {}
  end
  for _, card in ipairs(catalogue.cards) do
    local message, suggestion = card_fault(card)
    if message then
      problems[#problems + 1] = { card = card.id, field = "kind", message = message, suggestion = suggestion }
    elseif card.count > 0 then
      table.insert(by_kind[card.kind], card)
    end
  end
  for _, vampire in ipairs(by_kind.vampire) do
    if not checked[vampire.colour] then
      checked[vampire.colour] = true
      check_colour(vampire, by_kind, values, problems)
    end
  end
  for _, card in ipairs(by_kind.action) do
    check_repeats(card, problems)
  end
  check_numbers(by_kind, values, problems)
  return problems
end
