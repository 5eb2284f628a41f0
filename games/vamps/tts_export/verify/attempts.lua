-- What a person tries at the panel, and what must come of it. Orders are given by reading the buttons.
local catalogue = require("catalogue")
local lang = require("deckbuilder.lang")
local map = require("verify.map")
local plan = require("plan")

local attempts = {}

local NAMES = { "Zoë", "吸血鬼", "<b>", "[b]Mo", '"; --', "%s %1", "Élodie", "Vlad", "O'Neil" }
local ROWS, WAYS = 5, 9

local function taken_seats(sitting)
  local people, count = {}, 0
  for _, seat in ipairs(plan.seats) do
    local person = sitting.world:person(seat.colour)
    people[#people + 1] = person and seat.colour
    count = count + ((person or sitting.saved.bots[seat.colour]) and 1 or 0)
  end
  return people, count
end

local function is_short_of_players(sitting)
  local _, count = taken_seats(sitting)
  return count < (catalogue.rules.min_players or 2)
end

---@param sitting Sitting
---@return string[] seats
function attempts.waiting_for(sitting)
  local state, waiting = sitting.state, {}
  if state.phase == "lobby" then
    local people = taken_seats(sitting)
    return people[1] and people or { plan.seats[1].colour }
  elseif state.phase == "choosing" then
    return { state.queue[#state.queue] }
  end
  for _, seat in ipairs((state.phase == "orders" or state.phase == "founding") and state.seats or {}) do
    if not state.families[seat].confirmed then
      waiting[#waiting + 1] = seat
    end
  end
  -- The host who plays every seat is shown one desk at a time, their own first.
  local own = sitting.saved.solo and state.families[sitting:host().colour]
  if own and waiting[1] and not own.confirmed then
    return { sitting:host().colour }
  end
  return sitting.saved.solo and { waiting[1] } or waiting
end

local function read(sitting, seat, id)
  local element = sitting.world:element(id, sitting:voice(seat))
  return element.visible and (element.value or element.text) or nil
end

-- One hand cannot click twice in a frame. Leaving a text field by clicking a button does fire both at once.
local function click_briskly(sitting, seat, id)
  sitting:click(seat, id)
  sitting:step(2)
end

local function click_and_wait(sitting, seat, id)
  local happened = sitting:click(seat, id)
  sitting:settle()
  return happened
end

local function find_vamp(state, seat, is_wanted)
  for _, vamp in ipairs(state.vamps) do
    if vamp.seat == seat and is_wanted(vamp) then
      return vamp
    end
  end
  return nil
end

local function is_name_free(state, text)
  for _, vamp in ipairs(state.vamps) do
    if vamp.name == text or state.families[vamp.seat].surname == text then
      return false
    end
  end
  return true
end

-- Each play makes its gestures and returns what went wrong, if anything.
local plays = {}

function plays.lobby(sitting, seat)
  for _, other in ipairs(plan.seats) do
    if is_short_of_players(sitting) and not sitting.saved.bots[other.colour] then
      sitting:click_as_host("bot_" .. other.colour)
    end
  end
  local limit = sitting:chance(90) and 20 or sitting:pick({ 60, 0 })
  for _ = 1, 3 do
    if sitting.saved.settings.turn_limit ~= limit then
      sitting:click_as_host("setting_1")
    end
  end
  sitting:click(seat, "start")
  return sitting.state.settings.turn_limit ~= limit and "The host's turn limit was not kept" or nil
end

-- A refused name stays in its field, and the family cannot be founded until it is mended.
local function mend_names(sitting, seat)
  local founder = find_vamp(sitting.state, seat, function()
    return true
  end)
  for _, field in ipairs({ "name", "surname" }) do
    local accepted = field == "name" and founder.name or sitting.state.families[seat].surname
    if read(sitting, seat, field .. "_" .. seat) ~= map.shown(accepted) then
      sitting:type(seat, field .. "_" .. seat, accepted)
      sitting:step(2)
    end
  end
end

function plays.founding(sitting, seat)
  local figure, name, surname = sitting:pick({ "sire", "dame" }), sitting:pick(NAMES), sitting:pick(NAMES)
  local is_naming = sitting:chance(50) and is_name_free(sitting.state, surname)
  mend_names(sitting, seat)
  click_briskly(sitting, seat, "figure_" .. seat .. "_" .. figure)
  if is_naming then
    sitting:type(seat, "name_" .. seat, name)
    sitting:step(2)
    sitting:type(seat, "surname_" .. seat, " " .. surname)
  end
  sitting:click(seat, "found_" .. seat)
  local family = sitting.state.families[seat]
  local founder = find_vamp(sitting.state, seat, function(vamp)
    return vamp.name == name
  end)
  local is_named = not is_naming or (founder and family.surname == surname)
  return not (is_named and family.founder == figure and family.confirmed) and "The family is not as founded" or nil
end

local function district_numbers(state, occupied)
  local is_taken, numbers = {}, {}
  for _, vamp in ipairs(state.vamps) do
    is_taken[vamp.at] = true
  end
  for number, district in ipairs(map.districts) do
    if (is_taken[district.id] == true) == occupied then
      numbers[#numbers + 1] = number
    end
  end
  return numbers
end

function plays.choosing(sitting, seat)
  local number = sitting:pick(district_numbers(sitting.state, false))
  sitting:click(seat, string.format("settle_%d", number))
  local founder = find_vamp(sitting.state, seat, function(vamp)
    return vamp.at == map.districts[number].id
  end)
  return not founder and "The founder is not in the chosen district" or nil
end

-- The rows of the desk that can take an order, and the vamp that each one names.
local function rows_on_show(sitting, seat)
  local rows = {}
  for row = 1, ROWS do
    local suffix = "_" .. seat .. string.format("_%d", row)
    local label = read(sitting, seat, "pick" .. suffix) or ""
    local vamp = find_vamp(sitting.state, seat, function(vamp)
      return vamp.blood > 0 and label:find(map.shown(lang.say("{name} · blood {blood}", vamp)) .. "\n", 1, true) == 1
    end)
    rows[#rows + 1] = vamp and { suffix = suffix, vamp = vamp }
  end
  return rows
end

local function way_to(sitting, seat, words)
  for way = 1, WAYS do
    local id = "go_" .. seat .. string.format("_%d", way)
    if (read(sitting, seat, id) or ""):find(words .. "\n", 1, true) == 1 then
      return id
    end
  end
  return "go_" .. seat .. "_1"
end

local function give_order(sitting, seat, row)
  local vamp = row.vamp
  local wanted = map.order(vamp)
  for _, option in ipairs({ "feed", "embrace" }) do
    if sitting:chance(option == "feed" and 80 or 35) then
      wanted[option] = not wanted[option]
      click_briskly(sitting, seat, option .. row.suffix)
    end
  end
  if sitting:chance(50) then
    wanted.to = sitting:chance(85) and sitting:pick(map.by_id[vamp.at].borders) or vamp.at
    click_and_wait(sitting, seat, "pick" .. row.suffix)
    click_briskly(
      sitting,
      seat,
      way_to(sitting, seat, map.shown(wanted.to == vamp.at and lang.say("Stay") or map.by_id[wanted.to].name))
    )
  end
  local given = map.order(map.vamps_by_id(sitting.state)[vamp.id] or vamp)
  local is_kept = given.to == wanted.to and given.feed == wanted.feed and given.embrace == wanted.embrace
  return not is_kept and vamp.name .. "'s order is not the one that was given" or nil
end

local function public_face(sitting)
  local parts = { string.format("%d", #sitting.world.messages) }
  for index, element in ipairs(sitting.world:elements("Grey")) do
    parts[index + 1] = (element.text or "") .. (element.attributes.color or "")
  end
  return table.concat(parts, "|")
end

local function rename(sitting, seat, row, name)
  click_and_wait(sitting, seat, "pick" .. row.suffix)
  sitting:type(seat, "rename_" .. seat, name)
  sitting:settle()
  local vamp = map.vamps_by_id(sitting.state)[row.vamp.id]
  return not (vamp and vamp.name == name) and "The vamp was not renamed" or nil
end

function plays.orders(sitting, seat)
  local changes, fault = sitting.changes, nil
  if read(sitting, seat, "note_" .. seat) then
    -- Picking a vamp gives up a refused name.
    click_and_wait(sitting, seat, "pick_" .. seat .. "_1")
  end
  if read(sitting, seat, "more_" .. seat) and sitting:chance(30) then
    click_and_wait(sitting, seat, "more_" .. seat)
  end
  local row, name = sitting:pick(rows_on_show(sitting, seat)), sitting:pick(NAMES)
  if row and sitting:chance(4) and is_name_free(sitting.state, name) then
    fault = rename(sitting, seat, row, name)
  elseif row then
    local face = sitting:chance(25) and public_face(sitting)
    fault = give_order(sitting, seat, row)
    if face then
      sitting:settle()
      fault = fault or (face ~= public_face(sitting) and "An order changed what a spectator sees" or nil)
    end
  end
  if sitting:chance(5) then
    click_briskly(sitting, seat, sitting:pick({ "read", "leaf_next_" .. seat, "turn_back_" .. seat }))
  end
  if sitting.changes == changes or sitting:chance(75) then
    sitting:click(seat, "confirm_" .. seat)
    fault = fault or (not sitting.state.families[seat].confirmed and "The orders were not confirmed" or nil)
  end
  return fault
end

---@param sitting Sitting
---@param seat string
---@return Attempt
function attempts.legal(sitting, seat)
  local phase, fault = sitting.state.phase, nil
  return {
    seat = seat,
    what = seat .. " in the phase '" .. phase .. "'",
    gestures = function()
      fault = plays[phase](sitting, seat)
      return true
    end,
    outcome = function()
      return fault
    end,
  }
end

-- The click that leaves the field lands on the desk's main button, which must not go on without the name.
local function typing(sitting, seat, field, text)
  return {
    seat = seat,
    what = seat .. " types '" .. text .. "' as a " .. field,
    gestures = function()
      return sitting:type(seat, field .. "_" .. seat, text)
        and sitting:click(seat, (field == "rename" and "confirm_" or "found_") .. seat)
    end,
  }
end

local function clicking(sitting, seat, id, what)
  return {
    seat = seat,
    what = what,
    gestures = function()
      return sitting:click(seat, id)
    end,
  }
end

-- Only A to Z change case here, and a name with other letters is typed as it stands.
local function shouted(name)
  return name:find("^[%a %d]+$") and name:upper() or name
end

---@param sitting Sitting
---@param seat string
---@return Attempt?
function attempts.illegal(sitting, seat)
  local state = sitting.state
  if state.phase == "lobby" then
    return is_short_of_players(sitting) and clicking(sitting, seat, "start", "starting with too few players") or nil
  elseif state.phase == "choosing" then
    local number = sitting:pick(district_numbers(state, true))
    return number and clicking(sitting, seat, string.format("settle_%d", number), "starting in an occupied district")
  elseif state.phase == "founding" then
    local rival = state.families[state.seats[state.seats[1] == seat and 2 or 1]]
    return typing(sitting, seat, "surname", sitting:pick({ shouted(rival.surname), "Nosferatu", " ", "a\tb" }))
  elseif sitting:chance(70) or read(sitting, seat, "note_" .. seat) then
    return nil
  end
  local current = read(sitting, seat, "rename_" .. seat)
  local kin = find_vamp(state, seat, function(vamp)
    return map.shown(vamp.name) ~= current
  end)
  return typing(sitting, seat, "rename", kin and shouted(kin.name) or sitting:pick({ "", "Bartholomew II" }))
end

return attempts
