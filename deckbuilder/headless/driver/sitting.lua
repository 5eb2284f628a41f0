-- One game that `verify` plays on the stand-in. It knows the script only by what the script does and saves.
local inspection = require("driver.inspection")
local json = require("engine.json")
local plan = require("plan")
local secrecy = require("driver.secrecy")
local ui = require("engine.ui")

local STUCK_FRAMES = 4000
-- Two clicks that are meant as two are at least this far apart.
local CLICK_FRAMES = 30

---@class Sitting
---@field world World
---@field random table `int(low, high)`, `offset(reach)`, `shuffle(list)`
---@field saved Saved what the script last saved
---@field state table the rules' state within it
---@field expected table<string, Expectation>
---@field changes integer how often the rules' state has changed
---@field figures table<string, integer> counts for the report
local Sitting = {}
Sitting.__index = Sitting

local records, by_notes = {}, {}
for _, record in ipairs(plan.objects) do
  by_notes[record.notes] = record
  records[record.id] = record
end

local function is_same(first, second)
  if type(first) ~= "table" or type(second) ~= "table" then
    return first == second
  end
  for key, value in pairs(first) do
    if not is_same(value, second[key]) then
      return false
    end
  end
  for key in pairs(second) do
    if first[key] == nil then
      return false
    end
  end
  return true
end

---@param world World
---@param referee Referee
---@param random table
---@return Sitting
function Sitting.new(world, referee, random)
  local figures = { frame_peak = 0, state_peak = 0, idle_work = 0, refused = 0, mischief = 0, loads = 0, skips = 0 }
  local sitting = { world = world, referee = referee, random = random, figures = figures, changes = 0, strangers = {} }
  sitting.secrets = secrecy.new()
  return setmetatable(sitting, Sitting)
end

---End the game as a failure.
---@param message string
function Sitting:fail(message)
  self.failure = self.failure or { message = message }
  error(message, 0)
end

function Sitting:check_errors()
  local problem = self.world.errors[1]
  if problem then
    self.failure = { message = problem.message, error = problem }
    self:fail(problem.message)
  end
end

---Read what the script would save now, and have the referee pass any change.
---@param discontinuous? boolean the host has gone back or started again, so the change is not a move
function Sitting:read_state(discontinuous)
  self.calls_seen = self.world.calls
  local text = self.world:script_state()
  self:check_errors()
  if text == self.text then
    return
  end
  local before = self.state
  self.text = text
  self.saved = json.decode(self.world, text)
  self.figures.state_peak = math.max(self.figures.state_peak, #text)
  if is_same(before, self.saved.state) then
    -- The host may have opened the hands, or let go of the cards.
    secrecy.entitle(self)
    return
  end
  self.state = self.saved.state
  self.changes = self.changes + 1
  self.changed_at = self.world.frame
  self.first_change = self.first_change or self.state
  local stepped_from = not discontinuous and before or nil
  local fault = self.referee.audit(stepped_from, self.state)
  if fault then
    self:fail(fault)
  end
  self.expected = self.referee.expected(self.state)
  secrecy.entitle(self)
  for _, id in ipairs(before and self.referee.revealed and self.referee.revealed(before, self.state) or {}) do
    secrecy.reveal(self, id)
  end
  for _, said in ipairs(self.referee.spoken and self.referee.spoken(stepped_from, self.saved) or {}) do
    secrecy.hear(self, said.text, said.to)
  end
end

---Take in a table that has just been loaded. Loading is not play, so its instructions are not counted.
function Sitting:after_load()
  local stored = self.world.state
  self:read_state(true)
  if stored ~= "" and not is_same(json.decode(self.world, stored), self.saved) then
    self:fail("The game that was loaded is not the one that was saved.")
  end
  self.world:reset_meter()
  self.changed_at = self.world.frame
  secrecy.after_load(self)
  inspection.recount_strangers(self)
end

function Sitting:note_peak()
  local meter, figures = self.world.meter, self.figures
  if meter.peak > figures.frame_peak then
    figures.frame_peak = meter.peak
    figures.peak_frame = meter.peak_frame
  end
end

---@param frames integer
function Sitting:step(frames)
  local world = self.world
  for _ = 1, frames do
    world:step(1)
    if world.calls ~= self.calls_seen or world.errors[1] then
      self:read_state()
      secrecy.watch(self)
    end
  end
  self:note_peak()
end

function Sitting:check_progress()
  if self.world.frame - self.changed_at > STUCK_FRAMES then
    self:fail("The table never came to rest.")
  end
end

---Wait until the script waits for a person.
function Sitting:settle()
  self.changed_at = self.world.frame
  while not self.world:is_idle() do
    self:step(1)
    self:check_progress()
  end
  self:read_state()
end

---In hotseat, wait until the turn has passed.
function Sitting:await_mouse()
  self.changed_at = self.world.pass and self.world.frame or self.changed_at
  while self.world.pass do
    self:step(1)
    self:check_progress()
  end
end

function Sitting:pause_between_clicks()
  self:step(self.last_click and self.last_click.frame + CLICK_FRAMES - self.world.frame or 0)
end

---@param id string an element of the panel
---@return string? words as the script last set them
function Sitting:words_of(id)
  return self.world.screen.by_id[id].attributes.text
end

-- What `disruptions.click_again` needs to know of the panel as it was.
function Sitting:note_click(gesture)
  local world, click = self.world, { frame = self.world.frame, by = gesture.by, id = gesture.id }
  local element = world.screen.by_id[gesture.id]
  if self.double_clicks and element and not gesture.double then
    click.seen = {}
    for _, shown in ipairs(world:elements(gesture.by)) do
      click.seen[shown.id or ""] = true
    end
    click.words = self:words_of(gesture.id)
    click.is_guarded = ui.attribute(world, element, "onClick") == "onPanelClick"
  end
  self.last_click = click
end

---@param gesture table see engine/gestures.lua
---@param discontinuous? boolean
---@return boolean happened
---@return any detail
function Sitting:perform(gesture, discontinuous)
  if gesture.kind == "click" then
    if not gesture.double then
      self:pause_between_clicks()
    end
    self:note_click(gesture)
  end
  local loads = self.world.loads
  self:note_peak()
  local object = self.world:object(gesture.object or 0)
  local happened, detail = self.world:perform(gesture)
  self.world.log[#self.world.log].about = object and (by_notes[object.notes or ""] or { id = object.type }).id
  if self.world.loads ~= loads then
    self.figures.loads = self.figures.loads + 1
    self:after_load()
  else
    self:read_state(discontinuous)
  end
  return happened, detail
end

---@param percent integer
---@return boolean
function Sitting:chance(percent)
  return self.random:int(1, 100) <= percent
end

---@generic T
---@param list T[]
---@return T?
function Sitting:pick(list)
  return list[1] and list[self.random:int(1, #list)]
end

---What gestures call this person.
---@return string
function Sitting.name_of(person)
  return person.colour == "Grey" and person.name or person.colour
end

---@return table person
function Sitting:host()
  for _, person in ipairs(self.world.people) do
    if person.host then
      return person
    end
  end
  return self:fail("The host has left.")
end

---The colour whose hand is on the mouse when this seat acts.
---@param seat string
---@return string
function Sitting:voice(seat)
  if self.world.hotseat then
    return self.world.turns.turn_color
  end
  return self.saved.solo and self:host().colour or seat
end

---The object with this id, or the deck that holds it.
---@param id string
---@return table?
function Sitting:object(id)
  local token = self.expected[id] and self.expected[id].token
  return (self.world:find(token and inspection.token_notes(id, token) or records[id].notes))
end

---A point that a person aiming at this place would hit.
---@param name string
---@return { x: number, z: number }
function Sitting:aim(name)
  local place = plan.places[name]
  local across, along = self.random:offset(place.width / 4), self.random:offset(place.length / 4)
  local sine, cosine = math.sin(math.rad(place.facing or 0)), math.cos(math.rad(place.facing or 0))
  return { x = place.x + across * cosine + along * sine, z = place.z + along * cosine - across * sine }
end

---Pick up an object, carry it and drop it: sometimes turned or face down, which must make no difference.
---@param seat string
---@param id string
---@param point { x: number, z: number }
---@return boolean happened
function Sitting:drag(seat, id, point)
  local by, object = self:voice(seat), self:object(id)
  if not (object and self:perform({ kind = "pick_up", by = by, object = object.handle })) then
    return false
  end
  self:step(self.random:int(1, 5))
  secrecy.check_text(self, true)
  self:perform({ kind = "carry", by = by, x = point.x, z = point.z })
  self:step(self.random:int(1, 10))
  local turn = self:chance(30) and self.random:int(0, 23) * 15 or nil
  return (self:perform({ kind = "drop", by = by, turn = turn, face_down = self:chance(10) }))
end

---@param seat string
---@param id string
---@return boolean happened
function Sitting:press_r(seat, id)
  local object = self:object(id)
  return object ~= nil and (self:perform({ kind = "randomize", by = self:voice(seat), object = object.handle }))
end

---@param seat string
---@param id string an element of the panel
---@return boolean happened
function Sitting:click(seat, id)
  self:pause_between_clicks()
  self:await_mouse()
  return (self:perform({ kind = "click", by = self:voice(seat), id = id }))
end

---@param seat string
---@param id string an input field of the panel
---@param text string
---@return boolean happened
function Sitting:type(seat, id, text)
  return (self:perform({ kind = "input", by = self:voice(seat), id = id, value = text }))
end

---@param name string one of the host's controls
---@param discontinuous? boolean
---@return boolean happened
function Sitting:click_as_host(name, discontinuous)
  self:pause_between_clicks()
  self:await_mouse()
  local by = self.world.hotseat and self.world.turns.turn_color or Sitting.name_of(self:host())
  local happened = self:perform({ kind = "click", by = by, id = "host_" .. name }, discontinuous)
  self:step(1)
  return happened
end

return Sitting
