-- What `deckbuilder validate` cannot know without the rules: can a game be played in this city, by these families?
local declared = require("rules.settings")
local lang = require("deckbuilder.lang")
local lists = require("deckbuilder.lists")
local names = require("rules.names")
local settings = require("deckbuilder.settings")

local NEEDED_FIELDS = {
  district = { column = "number", row = "number", borders = "table" },
  family = { colour = "string", first_names = "table" },
  vamp = { colour = "string", figure = "string" },
  casket = { colour = "string" },
}
local FIELDS = { "column", "row", "borders", "colour", "first_names", "figure" }
local FIELD_TYPES = { number = "an integer", table = "a list", string = "a word" }
local TOKENS = { "sire", "dame", "fledgling", "casket" }
-- The turn report has room for no more.
local MOST_DISTRICTS = 64

local function report(problems, piece, field, message, suggestion)
  problems[#problems + 1] = { card = piece.id, field = field, message = message, suggestion = suggestion }
end

local function report_setting(problems, setting, message, suggestion)
  problems[#problems + 1] = { setting = setting, message = message, suggestion = suggestion }
end

local function check_fields(piece, problems)
  for _, field in ipairs(FIELDS) do
    local wanted = NEEDED_FIELDS[piece.kind][field]
    if wanted and type(piece[field]) ~= wanted then
      local message = "The rules need this piece's '" .. field .. "', as " .. FIELD_TYPES[wanted] .. "."
      report(problems, piece, field, message, "Declare that field under `kinds:`, and give it.")
    end
  end
end

local function border_fault(district, index, by_id)
  local id = district.borders[index]
  local other = by_id[id]
  if not other then
    return district.name .. " borders '" .. tostring(id) .. "', which is not a district.", "Use a district's id."
  elseif other == district then
    return district.name .. " borders itself.", "Remove that border."
  elseif lists.index_of(district.borders, id) ~= index then
    return district.name .. " lists its border with " .. other.name .. " twice.", "Remove one."
  elseif not lists.has(other.borders, district.id) then
    return "The border from " .. district.name .. " to " .. other.name .. " is one-way.",
      "Add " .. district.id .. " to the borders of " .. id .. ", or remove this one."
  end
  return nil
end

-- The parts of the city that are joined up. A one-way border joins nothing.
local function parts_of(districts, by_id)
  local parts, seen = {}, {}
  for _, first in ipairs(districts) do
    if not seen[first.id] then
      seen[first.id] = true
      local part, index = { first }, 1
      while part[index] do
        for _, id in ipairs(part[index].borders) do
          if by_id[id] and not seen[id] and lists.has(by_id[id].borders, part[index].id) then
            seen[id] = true
            part[#part + 1] = by_id[id]
          end
        end
        index = index + 1
      end
      parts[#parts + 1] = part
    end
  end
  return parts
end

local function check_joined(districts, by_id, problems)
  local parts = parts_of(districts, by_id)
  local largest = parts[1]
  for _, part in ipairs(parts) do
    largest = #part > #largest and part or largest
  end
  for _, part in ipairs(parts) do
    if part ~= largest then
      local words = {}
      for index, district in ipairs(part) do
        words[index] = district.name
      end
      local message = lists.in_words(words) .. (#part == 1 and " is" or " are") .. " cut off from the rest of the city."
      report(problems, part[1], "borders", message, "Add a border, on both of its sides.")
    end
  end
end

local function check_city(districts, values, problems)
  local by_id, by_cell = {}, {}
  for _, district in ipairs(districts) do
    by_id[district.id] = district
  end
  for _, district in ipairs(districts) do
    local cell = string.format("column %d, row %d", district.column, district.row)
    if by_cell[cell] then
      local message = district.name .. " and " .. by_cell[cell].name .. " are both at " .. cell .. "."
      report(problems, district, "column", message, "Move one of them.")
    end
    by_cell[cell] = district
    for index = 1, #district.borders do
      local message, suggestion = border_fault(district, index, by_id)
      if message then
        report(problems, district, "borders", message, suggestion)
      end
    end
  end
  check_joined(districts, by_id, problems)
  if #districts < values.max_players then
    local message =
      string.format("%d players need a district each, and the city has %d.", values.max_players, #districts)
    report_setting(problems, "max_players", message, "Add districts, or lower max_players.")
  elseif #districts > MOST_DISTRICTS then
    local message = string.format("A city has at most %d districts.", MOST_DISTRICTS)
    report(problems, districts[MOST_DISTRICTS + 1], "kind", message, "Remove some.")
  end
end

local function check_name(family, field, text, kind, problems)
  local name, fault = names.clean(text, kind.longest)
  if name ~= text then
    local cause = fault and lang.fill(kind[fault], kind) or "It has spaces around it."
    local message = "'" .. tostring(text) .. "' will not do. " .. cause
    report(problems, family, field, message, "Choose another name.")
  end
end

local function check_names(family, earlier, problems)
  check_name(family, "name", family.name, names.SURNAME, problems)
  for _, other in ipairs(earlier) do
    if names.same(other.name, family.name) then
      report(problems, family, "name", "Two families have the surname " .. family.name .. ".", "Change one.")
    end
  end
  if #family.first_names == 0 then
    report(problems, family, "first_names", "The family has no first names to offer.", "List a few.")
  end
  for _, name in ipairs(family.first_names) do
    check_name(family, "first_names", name, names.FIRST_NAME, problems)
  end
end

local function check_tokens(family, by_kind, problems)
  local found = {}
  for _, kind in ipairs({ "vamp", "casket" }) do
    for _, token in ipairs(by_kind[kind]) do
      if token.colour == family.colour then
        found[kind == "vamp" and token.figure or kind] = true
      end
    end
  end
  for _, token in ipairs(TOKENS) do
    if not found[token] then
      local piece = token == "casket" and "casket" or "vamp with the figure " .. token
      local message = "The " .. family.name .. " family has no " .. token .. " token."
      report(problems, family, "colour", message, "Add a " .. family.colour .. " piece of the kind " .. piece .. ".")
    end
  end
end

local function check_families(colours, by_kind, values, problems)
  local seat_of, by_seat, earlier = {}, {}, {}
  for _, colour in ipairs(colours) do
    seat_of[colour.id] = colour.seat
  end
  for _, family in ipairs(by_kind.family) do
    local seat = seat_of[family.colour]
    if type(seat) ~= "string" then
      report(problems, family, "colour", "The colour " .. family.colour .. " has no seat.", "Give it a `seat`.")
    elseif by_seat[seat] then
      report(problems, family, "colour", "Two families have the seat " .. seat .. ".", "Give each its own colour.")
    else
      by_seat[seat] = family
    end
    check_names(family, earlier, problems)
    check_tokens(family, by_kind, problems)
    earlier[#earlier + 1] = family
  end
  local before = #problems
  for _, colour in ipairs(colours) do
    if type(colour.seat) == "string" and not by_seat[colour.seat] then
      local suggestion = "Add a " .. colour.id .. " piece of the kind family."
      report_setting(problems, "max_players", "The seat " .. colour.seat .. " has no family.", suggestion)
    end
  end
  if #problems == before and #earlier < values.max_players then
    local message = string.format("%d players need a family each, and there are %d.", values.max_players, #earlier)
    report_setting(problems, "max_players", message, "Add families, or lower max_players.")
  end
end

---@param catalogue table
---@return table[] problems
return function(catalogue)
  local problems = settings.check(declared, catalogue.rules)
  local values = settings.resolve(declared, catalogue.rules)
  for _, pair in ipairs({ { "min_players", "max_players" }, { "founder_blood", "max_blood" } }) do
    if values[pair[1]] > values[pair[2]] then
      report_setting(problems, pair[1], pair[1] .. " is above " .. pair[2] .. ".", "Lower it.")
    end
  end
  local by_kind, before = { district = {}, family = {}, vamp = {}, casket = {} }, #problems
  for _, piece in ipairs(catalogue.pieces) do
    if by_kind[piece.kind] then
      check_fields(piece, problems)
      table.insert(by_kind[piece.kind], piece)
    end
  end
  -- The other checks read those fields.
  if #problems == before then
    check_city(by_kind.district, values, problems)
    check_families(catalogue.colours, by_kind, values, problems)
  end
  return problems
end
