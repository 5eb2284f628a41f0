-- Section 1: finding vamps, and what can befall one in more than one phase.
local city = require("rules.city")
local dice = require("rules.dice")
local lists = require("deckbuilder.lists")
local names = require("rules.names")
local report = require("rules.report")

local vamps = {}

---@param state State
---@param id any
---@return Vamp?
function vamps.find(state, id)
  local all = state.vamps
  for index = 1, #all do
    if all[index].id == id then
      return all[index]
    end
  end
  return nil
end

---@param state State
---@param district string
---@return Vamp[]
function vamps.awake_in(state, district)
  local found, all = {}, state.vamps
  for index = 1, #all do
    local vamp = all[index]
    if vamp.at == district and vamp.blood > 0 then
      found[#found + 1] = vamp
    end
  end
  return found
end

---@param state State
---@return table<string, Vamp[]> groups only for districts that have an awake vamp
function vamps.awake_by_district(state)
  local groups, all = {}, state.vamps
  for index = 1, #all do
    local vamp = all[index]
    if vamp.blood > 0 then
      local group = groups[vamp.at]
      if group then
        group[#group + 1] = vamp
      else
        groups[vamp.at] = { vamp }
      end
    end
  end
  return groups
end

---The districts whose awake vamps pass a test, in random order.
---@param state State
---@param test fun(group: Vamp[]): boolean
---@return string[]
function vamps.districts_where(state, test)
  local found, groups, ids = {}, vamps.awake_by_district(state), city.ids
  for index = 1, #ids do
    local group = groups[ids[index]]
    if group and test(group) then
      found[#found + 1] = ids[index]
    end
  end
  dice.shuffle(state, found)
  return found
end

---1.4.
---@param source State|View
---@param among? string[] by default, the whole city
---@return string[]
function vamps.empty_districts(source, among)
  local occupied, empty, all = {}, {}, source.vamps
  for index = 1, #all do
    occupied[all[index].at] = true
  end
  for _, id in ipairs(among or city.ids) do
    if not occupied[id] then
      empty[#empty + 1] = id
    end
  end
  return empty
end

---Where a forced move would take a vamp now (1.5).
---@param state State
---@param vamp Vamp
---@return string? district
function vamps.refuge(state, vamp)
  local empty = vamps.empty_districts(state, city.districts[vamp.at].borders)
  return empty[1] and dice.pick(state, empty) or nil
end

---Fill in whom an event is about, and where.
---@param state State
---@param vamp Vamp
---@param event Event
---@return Event
function vamps.about(state, vamp, event)
  event.vamp = vamp.id
  event.seat = vamp.seat
  event.name = vamp.name
  event.surname = state.families[vamp.seat].surname
  event.district = vamp.at or nil
  return event
end

---Report an event about a vamp, and move it if the event has a `to`.
---@param state State
---@param events Event[]
---@param vamp Vamp
---@param event Event
function vamps.befall(state, events, vamp, event)
  report.add(state, events, vamps.about(state, vamp, event))
  vamp.at = event.to or vamp.at
end

---Lay a vamp in a casket, and roll its countdown.
---@param state State
---@param events Event[]
---@param vamp Vamp
---@param event Event
function vamps.entomb(state, events, vamp, event)
  vamp.countdown = dice.roll(state)
  vamp.order = 0
  event.roll = vamp.countdown
  vamps.befall(state, events, vamp, event)
end

---@param state State
---@param events Event[]
---@param vamp Vamp
---@param cause string
---@param roll? integer
function vamps.destroy(state, events, vamp, cause, roll)
  vamps.befall(state, events, vamp, { type = "destroyed", cause = cause, roll = roll })
  lists.remove(state.vamps, vamp)
  table.insert(state.report.fallen, { id = vamp.id, seat = vamp.seat, name = vamp.name })
end

---@param state State
---@param seat string
---@param name string
---@param at string|false
---@param blood integer
---@return Vamp
function vamps.create(state, seat, name, at, blood)
  state.last_id = state.last_id + 1
  local vamp = { id = state.last_id, seat = seat, name = name, at = at, blood = blood, countdown = 0, order = 0 }
  state.vamps[#state.vamps + 1] = vamp
  return vamp
end

---The vamp of a family that has a first name, whatever its case (3.2).
---@param among { seat: string, name: string }[]
---@param seat string
---@param name string
---@return table? vamp
function vamps.called(among, seat, name)
  for index = 1, #among do
    local vamp = among[index]
    if vamp.seat == seat and #vamp.name == #name and names.same(vamp.name, name) then
      return vamp
    end
  end
  return nil
end

---Each family's number of vamps, caskets included, and its total blood.
---@param source State|View
---@return table<string, integer> counts
---@return table<string, integer> blood
function vamps.tally(source)
  local counts, blood, all = {}, {}, source.vamps
  for _, seat in ipairs(source.seats) do
    counts[seat] = 0
    blood[seat] = 0
  end
  for index = 1, #all do
    local seat = all[index].seat
    counts[seat] = counts[seat] + 1
    blood[seat] = blood[seat] + all[index].blood
  end
  return counts, blood
end

return vamps
