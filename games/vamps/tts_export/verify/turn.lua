-- Plays a finished turn again from the written rules, whose numbers these are. Only chance comes from the turn report:
-- the rolls, who went first and where a vamp was driven. The city must come out as the script has it.
local map = require("verify.map")
local record = require("verify.record")

local Turn = {}
Turn.__index = Turn

local function insist(holds, fault)
  if not holds then
    error(fault, 0)
  end
end

local function where(list, test)
  local found = {}
  for _, item in ipairs(list) do
    found[#found + 1] = test(item) and item or nil
  end
  return found
end

local function is_awake(vamp)
  return vamp.blood > 0
end

local function sleeps(vamp)
  return vamp.blood == 0
end

local function moves(vamp)
  return vamp.order.to ~= vamp.at
end

local function harvests(vamp)
  return is_awake(vamp) and (vamp.order.feed or vamp.order.embrace)
end

local function always()
  return true
end

local function is_crowd(group)
  return #group > 1
end

local function has_rivals(group)
  return where(group, function(vamp)
    return vamp.seat ~= group[1].seat
  end)[1] ~= nil
end

function Turn:awake_in(district)
  return where(self.vamps, function(vamp)
    return vamp.at == district and is_awake(vamp)
  end)
end

function Turn:peek()
  return self.entries[self.read + 1] or { kind = "nothing" }
end

-- The next entry, which must be of this kind and about this vamp or district.
function Turn:take(kind, subject, rule)
  local entry = self:peek()
  local is_due = entry.kind == kind and (entry.vamp == subject.id or entry.district == subject.id)
  insist(
    is_due,
    subject.name .. ": the report has '" .. entry.kind .. "' where '" .. kind .. "' is due " .. rule .. "."
  )
  self.read = self.read + 1
  return entry
end

function Turn:roll(subject, rule)
  local roll = self:peek().roll or 0
  insist(roll >= 1 and roll <= 6, subject.name .. " has no roll of a six-sided die " .. rule .. ".")
  return roll
end

-- The place in a list of the vamp or district that the next entry is about.
function Turn:next_of(list, rule)
  local entry = self:peek()
  for index, subject in ipairs(list) do
    if entry.vamp == subject.id or entry.district == subject.id then
      return index
    end
  end
  return insist(false, list[1].name .. " was passed over " .. rule .. ".")
end

-- Each has one go, in the order of the report.
function Turn:each(list, rule, go)
  while list[1] do
    go(self, table.remove(list, self:next_of(list, rule)))
  end
end

function Turn:destroy(vamp, rule)
  self:take("destroyed", vamp, rule)
  self.vamps = where(self.vamps, function(other)
    return other ~= vamp
  end)
end

-- A forced move, if there is an empty neighbour.
function Turn:drive_out(vamp, kind, rule)
  local is_taken = {}
  for _, other in ipairs(self.vamps) do
    is_taken[other.at] = true
  end
  local empty = where(map.by_id[vamp.at].borders, function(id)
    return not is_taken[id]
  end)
  local entry = empty[1] and self:take(kind, vamp, rule)
  if entry then
    insist(map.adjacent(vamp.at, entry.to) and not is_taken[entry.to], vamp.name .. " was wrongly driven out (1.5).")
    vamp.at = entry.to
  end
  return entry
end

function Turn:move(vamp)
  self:take("moved", vamp, "(4.4)")
  vamp.at = vamp.order.to
end

function Turn:flee(vamp)
  if self:drive_out(vamp, "fled", "(5.2)") then
    return
  elseif self.settings.cornered_is_destroyed then
    self:destroy(vamp, "(9)")
  else
    self:take("cornered", vamp, "(5.3)")
  end
end

function Turn:wound(vamp)
  self:take("wounded", vamp, "(5.5)")
  vamp.blood = vamp.blood - 1
  local felled = vamp.blood == 0 and self:drive_out(vamp, "felled", "(5.6)")
  if felled then
    vamp.countdown = felled.roll
  elseif vamp.blood == 0 then
    self:destroy(vamp, "(5.6)")
  end
end

function Turn:encounter(district)
  self:take("encounter", district, "(5.1)")
  local fleeing = {}
  self:each(self:awake_in(district.id), "(5.2)", function(_, vamp)
    fleeing[#fleeing + 1] = self:roll(vamp, "(5.2)") > vamp.blood and vamp or nil
    self:take("nerve", vamp, "(5.2)")
  end)
  self:each(fleeing, "(5.2)", Turn.flee)
  insist(self:peek().kind ~= "fled", "A vamp fled that had kept its nerve (5.2).")
  local fighters = self:awake_in(district.id)
  while has_rivals(fighters) do
    self:wound(fighters[self:next_of(fighters, "(5.5)")])
    fighters = self:awake_in(district.id)
  end
end

function Turn:feed(vamp)
  if self.prey[vamp.at] == 0 then
    self:take("thwarted", vamp, "(6.3)")
  end
  while self.prey[vamp.at] > 0 do
    if self:roll(vamp, "(6.3)") <= vamp.blood then
      self:take("sated", vamp, "(6.3)")
      return
    end
    self:take("fed", vamp, "(6.3)")
    self.prey[vamp.at] = self.prey[vamp.at] - 1
    vamp.blood = math.min(vamp.blood + 1, self.settings.max_blood)
  end
end

function Turn:embrace(vamp)
  if self.prey[vamp.at] == 0 or vamp.blood < 2 then
    self:take("thwarted", vamp, "(6.5)")
    return
  end
  self:take("embraced", vamp, "(6.4)")
  self.prey[vamp.at] = self.prey[vamp.at] - 1
  vamp.blood = vamp.blood - 1
  local child = { id = self:peek().vamp, name = vamp.name .. "'s fledgling", seat = vamp.seat, at = vamp.at }
  child.blood = self.settings.new_vamp_blood
  child.countdown = 0
  self:take("born", child, "(6.4)")
  table.insert(self.vamps, child)
end

function Turn:harvest(vamp)
  if vamp.order.feed then
    self:feed(vamp)
  end
  if vamp.order.embrace then
    self:embrace(vamp)
  end
end

-- The report does not name the one that stays, so the others are known by their blood.
function Turn:disperse(district)
  local group, ranks = self:awake_in(district.id), {}
  for blood = self.settings.max_blood, 1, -1 do
    for _, vamp in ipairs(group) do
      ranks[#ranks + 1] = vamp.blood == blood and blood or nil
    end
  end
  for rank = 2, #ranks do
    local vamp = table.remove(group, self:next_of(group, "(6.7)"))
    insist(vamp.blood == ranks[rank], vamp.name .. " was crowded out of turn (6.8).")
    if not self:drive_out(vamp, "pushed", "(6.7)") then
      self:destroy(vamp, "(6.7)")
    end
  end
end

function Turn:grow(district)
  local roll, prey = self:roll(district, "(7.1)"), self.prey[district.id]
  local grows = roll <= prey or (self.settings.prey_returns and roll == 1)
  self:take(grows and "grew" or "stagnated", district, "(7.1)")
  self.prey[district.id] = grows and prey + 1 or prey
end

function Turn:hunger(vamp)
  local loses = self:roll(vamp, "(7.3)") <= vamp.blood
  self:take(loses and "hungered" or "endured", vamp, "(7.3)")
  vamp.blood = vamp.blood - (loses and 1 or 0)
  if vamp.blood == 0 then
    vamp.countdown = self:roll(vamp, "(7.3)")
    self:take("starved", vamp, "(7.3)")
  end
end

function Turn:count_down(vamp)
  if self:roll(vamp, "(7.4)") == 1 then
    self:destroy(vamp, "(7.4)")
    return
  end
  vamp.countdown = vamp.countdown - 1
  vamp.blood = vamp.countdown == 0 and 1 or 0
  self:take(is_awake(vamp) and "woke" or "slept", vamp, "(7.4)")
end

-- Whether two families are left, once those that are wiped out have been put out.
function Turn:goes_on()
  local left = {}
  for _, seat in ipairs(self.seats) do
    if where(self.vamps, function(vamp)
      return vamp.seat == seat
    end)[1] then
      left[#left + 1] = seat
    else
      insist(self:peek().kind == "out", seat .. " has no vamps, yet is not out (8.2).")
      self.read = self.read + 1
    end
  end
  self.drawing = not left[1] and self.seats
  self.seats = left
  return #left > 1
end

function Turn:play()
  local function districts(test)
    return where(map.districts, function(district)
      return test(self:awake_in(district.id))
    end)
  end
  self:each(where(self.vamps, moves), "(4.4)", Turn.move)
  self:each(districts(has_rivals), "(5.1)", Turn.encounter)
  if not self:goes_on() then
    return
  end
  self:each(where(self.vamps, harvests), "(6.1)", Turn.harvest)
  self:each(districts(is_crowd), "(6.7)", Turn.disperse)
  if not self:goes_on() then
    return
  end
  self:each(districts(always), "(7.1)", Turn.grow)
  self:each(where(self.vamps, is_awake), "(7.3)", Turn.hunger)
  self:each(where(self.vamps, sleeps), "(7.4)", Turn.count_down)
  self:goes_on()
end

function Turn:compare(after)
  insist(self.read == #self.entries, "The report has '" .. self:peek().kind .. "' after the turn's end (4.1, 8.2).")
  insist(#self.vamps == #after.vamps, "A vamp came or went without cause.")
  local actual = map.vamps_by_id(after)
  for _, vamp in ipairs(self.vamps) do
    for _, field in ipairs({ "seat", "at", "blood", "countdown" }) do
      local found = (actual[vamp.id] or {})[field]
      local fault = " ends the turn with " .. field .. " " .. tostring(found) .. ", and by the rules " .. vamp[field]
      insist(found == vamp[field], vamp.name .. fault .. ".")
    end
  end
  for _, district in ipairs(map.districts) do
    local found, due = after.prey[district.id], self.prey[district.id]
    insist(found == due, district.name .. " ends the turn with prey " .. found .. ", and by the rules " .. due .. ".")
  end
  if self.drawing then
    insist(table.concat(self.drawing) == table.concat(after.ending.seats), "The wrong families draw (8.3).")
  end
end

---@param opening State with the orders in, and none carried out
---@param after State once that turn, or the game, is over
---@return string? fault
return function(opening, after)
  local turn = setmetatable({ settings = opening.settings, entries = record(after), read = 0 }, Turn)
  turn.seats = where(opening.seats, function(seat)
    return not opening.families[seat].out
  end)
  turn.vamps = {}
  for index, vamp in ipairs(opening.vamps) do
    local copy = { id = vamp.id, name = vamp.name, seat = vamp.seat, at = vamp.at, order = map.order(vamp) }
    copy.blood = vamp.blood
    copy.countdown = vamp.countdown
    turn.vamps[index] = copy
  end
  turn.prey = {}
  for id, prey in pairs(opening.prey) do
    turn.prey[id] = prey
  end
  local is_sound, problem = pcall(function()
    turn:play()
    turn:compare(after)
  end)
  return not is_sound and problem or nil
end
