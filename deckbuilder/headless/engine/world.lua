--- A stand-in for Tabletop Simulator: one table, its people and its Global script. Portable Lua throughout.
---
---   local world = World.new({
---     save = ..., ui = ..., api = ..., script = function(env) end,   -- the host's `new_world` fills these in
---     seed = 1, switches = { spawn_frames = 3 },                     -- see engine/switches.lua
---     clock = 1700000000,                                            -- os.time() at frame 0
---     people = { { colour = "White", name = "Ann", host = true } },  -- seated before the save loads
---     hotseat = false, raw_library = false,                          -- raw: no portability checks on the library
---     images = { [url] = { width = 400, height = 200 } },            -- gives a tile or a card its shape
---     link_faults = { "..." },                                       -- recorded as errors
---   })
---
--- Acting
---   world:step(n)             run n frames (default 1), 60 to a second
---   world:settle(limit)       run until `is_idle`; false if `limit` frames (default 1200) were not enough
---   world:perform(gesture)    true and perhaps a handle, or false and why not; see engine/gestures.lua
---
--- Reading (what is returned is live: never change it)
---   world:objects()           the loose objects, oldest first, hand zones too. Each has
---       handle                  an integer, never reused; a card gets a new one on leaving a deck or on a load
---       type, name, guid, notes ("Card", "Deck", "Dice", "Bag", "Tile", "Hand"...; the save's Name; GMNotes)
---       x, y, z, rx, ry, rz, sx, sy, sz, face_down, locked, interactable, use_hands, spawning, moving, highlight
---       contents                nil, or save-shaped tables (`.GMNotes`); the first is the top of a face-down deck
---       holder, hand            the colour that carries it, the colour whose hand has it, or nil
---       hidden_from, invisible_to, buttons, menu    two sets of colours; two lists of { label = ... }
---   world:object(handle)      one of those, or nil once it is gone
---   world:find(notes)         the object with exactly these GMNotes; else its container and the index (from 1)
---   world:hand(colour), world:held(colour)    lists of objects
---   world:sees(colour, object)   "face", "back" or "nothing"; of a deck, the card that lies on top
---   world:size(object), world:die_value(object)   width, height and length; a number
---   world:lines(object)       its vector lines from above: { points = { { x, z }... }, colour, thickness }
---   world:buttons(object)     its buttons, placed and scaled as they appear
---   world:person(colour), world.people        { colour, name, steam_id, host, dialog }
---   world:element(id, colour) { id, tag, text, value, visible, clickable, attributes } as that colour sees it, or nil
---   world:elements(colour)    the same for every element that the colour sees, in document order
---   world.messages            { frame, kind = "broadcast"|"print"|"log"|"chat"|"dialog", text, to }; no `to`: to all
---   world.passes, world.announcements   how often the hotseat turn has passed, and the game has announced it
---   world.pings               { frame, colour, x, y, z }
---   world:at_rest()           nothing is moving, spawning or on its way (a card held still is at rest)
---   world:is_idle()           at rest, and no Wait is pending
---   world:snapshot(colour)    plain data for drawing; given a colour, only what it may see
---   world:script_state()      what onSave returns now (leaves the digest alone); world.state_peak is the longest saved
---   world.errors              { frame, message, line (of the script, if known), violation (a strictness error) }
---   world.log                 { frame, gesture, happened } for each call of `perform`
---   world.frame, world.digest, world.calls, world.loads, world.switches, world.turns, world.env (the script's globals)
---   world.meter               { peak (most in a frame), peak_frame, total } script instructions; world:reset_meter()
local environment = require("engine.environment")
local gestures = require("engine.gestures")
local people = require("engine.people")
local physics = require("engine.physics")
local plain = require("engine.plain")
local random = require("engine.random")
local saves = require("engine.saves")
local searches = require("engine.searches")
local switches = require("engine.switches")
local ui = require("engine.ui")
local view = require("engine.view")
local wait = require("engine.wait")

local CHECKPOINT_FRAMES = 600
local MAX_ERRORS = 100

---@class World
local World = {}
World.__index = World
for name, method in pairs(view) do
  World[name] = method
end

---@param options table see the top of this file; a host adds `probe` = { line, enter, leave } to watch the script
---@return World
function World.new(options)
  local seed = options.seed or 1
  local world = setmetatable({
    options = options,
    api = options.api,
    probe = options.probe,
    switches = switches.draw(seed, options.switches or {}),
    random = random.new(seed, 1),
    clock = options.clock or 1700000000,
    hotseat = options.hotseat or false,
    frame = 0,
    digest = 1,
    hashes = {},
    calls = 0,
    loads = 0,
    depth = 0,
    last_handle = 0,
    seat_changes = 0,
    passes = 0,
    announcements = 0,
    state_peak = 0,
    meter = { current = 0, peak = 0, peak_frame = 0, total = 0 },
    people = {},
    errors = {},
    log = {},
    messages = {},
    pings = {},
    checkpoints = {},
  }, World)
  world.next_checkpoint = world.random:int(1, CHECKPOINT_FRAMES)
  for _, person in ipairs(options.people or {}) do
    people.add(world, person).colour = person.colour
  end
  for _, message in ipairs(options.link_faults or {}) do
    table.insert(world.errors, { frame = 0, message = message, link = true })
  end
  world.saved = saves.from_file(world, options.save)
  world:load(world.saved)
  return world
end

--- Start again from a checkpoint, with a fresh environment for the script.
---@param checkpoint table
function World:load(checkpoint)
  self.loads = self.loads + 1
  self.env = {}
  self.proxies = {}
  self.agenda = {}
  self.scheduled = 0
  self.waits = {}
  self.last_wait = 0
  self.menu = {}
  self.hotkeys = {}
  self.stores_blocked_until = 0
  saves.restore(self, checkpoint)
  self.env = environment.new(self)
  self:call(self.options.script, self.env)
  self:emit(rawget(self.env, "onload") and "onload" or "onLoad", checkpoint.state)
  ui.check_handlers(self)
end

--- Do something after some frames, or now if that is none.
---@param frames integer
---@param action function
function World:later(frames, action)
  if frames <= 0 then
    action()
    return
  end
  local due = self.agenda[self.frame + frames] or {}
  self.agenda[self.frame + frames] = due
  due[#due + 1] = action
  self.scheduled = self.scheduled + 1
end

local function record(world, message, violation)
  if #world.errors < MAX_ERRORS then
    local line = world.probe and world.probe.line() or nil
    table.insert(world.errors, { frame = world.frame, message = message, line = line, violation = violation })
  end
end

--- Record a misuse of the game, so that `pcall` cannot hide it, and raise it.
---@param message string
function World:refuse(message)
  record(self, message, true)
  self.refusal = message
  error(message, 0)
end

--- Record an error that the script raised, unless `refuse` already has.
---@param problem any
function World:report(problem)
  local message = type(problem) == "string" and problem or "The script raised a " .. type(problem) .. "."
  if not (self.refusal and string.find(message, self.refusal, 1, true)) then
    record(self, message, false)
  end
  self.refusal = nil
end

--- Run one of the script's functions. As in the game, an error ends that call and nothing else.
---@return any result nil after an error
---@return boolean ok
function World:call(action, a, b, c, d, e, f)
  local probe = self.depth == 0 and self.probe
  if probe then
    probe.enter(self)
  end
  self.depth = self.depth + 1
  local reported = false
  local ok, result = xpcall(function()
    return action(a, b, c, d, e, f)
  end, function(problem)
    self:report(problem)
    reported = true
    return problem
  end)
  self.depth = self.depth - 1
  if probe then
    probe.leave(self)
  end
  if not ok and not reported then
    self:report(result) -- Running out of memory skips the handler.
  end
  if not ok or result == nil then
    return nil, ok
  end
  return result, true
end

--- Fire an event, if the script handles it.
---@param name string
---@return any
function World:emit(name, a, b, c, d, e, f)
  local handler = rawget(self.env, name)
  if handler == nil then
    return nil
  end
  return (self:call(handler, a, b, c, d, e, f))
end

--- Fire `tryObjectEnterContainer` or `tryObjectRotate`.
---@param name string
---@return boolean allowed
function World:allows(name, a, b, c, d, e, f)
  local answer = self:emit(name, a, b, c, d, e, f)
  if answer == nil then
    return not (self.switches.silent_try_blocks and rawget(self.env, name))
  end
  return answer ~= false
end

--- Fold something that the script did into the digest.
---@param value any
function World:note(value)
  self.digest = (self.digest * 48271 + plain.hash(self, value, 3)) % 2147483647
end

local function close_meter(world)
  local meter = world.meter
  meter.total = meter.total + meter.current
  if meter.current > meter.peak then
    meter.peak = meter.current
    meter.peak_frame = world.frame
  end
  meter.current = 0
end

function World:reset_meter()
  self.meter.current = 0
  self.meter.peak = 0
  self.meter.peak_frame = 0
  self.meter.total = 0
end

local function run_agenda(world, due)
  world.agenda[world.frame] = nil
  for index = 1, #due do
    world.scheduled = world.scheduled - 1
    due[index]()
  end
end

---@param frames? integer
function World:step(frames)
  local meter = self.meter
  for _ = 1, frames or 1 do
    if meter.current > 0 then
      close_meter(self)
    end
    local frame = self.frame + 1
    self.frame = frame
    if self.doomed[1] then
      physics.bury(self)
    end
    if self.agenda[frame] then
      run_agenda(self, self.agenda[frame])
    end
    if self.awake[1] then
      physics.step(self)
    end
    if self.searches[1] then
      searches.close(self)
    end
    if self.waits[1] then
      wait.step(self)
    end
    if rawget(self.env, "onUpdate") or rawget(self.env, "onFixedUpdate") then
      self:emit("onFixedUpdate")
      self:emit("onUpdate")
    end
    if frame >= self.next_checkpoint and frame >= self.stores_blocked_until then
      self.next_checkpoint = frame + CHECKPOINT_FRAMES
      saves.store_rewind(self)
    end
  end
  if meter.current > meter.peak then
    meter.peak = meter.current
    meter.peak_frame = self.frame
  end
end

---@return boolean
function World:at_rest()
  return self.scheduled == 0 and not self.awake[1] and not self.doomed[1]
end

---@return boolean
function World:is_idle()
  return not self.waits[1] and self:at_rest()
end

---@param limit? integer
---@return boolean
function World:settle(limit)
  for _ = 1, limit or 1200 do
    if self:is_idle() then
      return true
    end
    self:step(1)
  end
  return self:is_idle()
end

---@param gesture table
---@return boolean happened
---@return any detail a handle, or the reason why not
function World:perform(gesture)
  local entry = { frame = self.frame, gesture = plain.copy(gesture), happened = false }
  self.log[#self.log + 1] = entry
  local happened, detail = gestures.perform(self, entry.gesture)
  entry.happened = happened
  return happened, detail
end

---@return string
function World:script_state()
  local spent = self.meter.current
  local state = saves.ask_state(self)
  self.meter.current = spent
  return state
end

return World
