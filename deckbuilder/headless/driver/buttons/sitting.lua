-- One game at a table that has buttons and no rules. There is no state to judge, so the checks are of the objects.
local Refereed = require("driver.sitting")
local button_steps = require("button_steps")
local plan = require("plan")
local reading = require("driver.buttons.reading")

local Sitting = setmetatable({}, Refereed)
Sitting.__index = Sitting

-- The places where the plan or a step asks for cards to be face up.
local public = {}
for id, place in pairs(plan.places) do
  public[id] = place.face_up
end
for _, button in ipairs(button_steps.buttons) do
  for _, step in ipairs(button.steps) do
    for _, action in ipairs(step.actions) do
      if (action.verb == "lay" or action.verb == "discard") and not action.face_down then
        public[action.target] = true
      end
    end
  end
end

-- The cards whose faces a spectator sees, and the face-up piles, from which taking one card uncovers the next.
local function on_show(world)
  local faces, open = {}, {}
  for _, object in ipairs(world:objects()) do
    if object.stacks and not object.face_down and not object.hand and world:sees("Grey", object) == "face" then
      local cards = object.contents or { { GMNotes = object.notes } }
      faces[#faces + 1] = { notes = cards[#cards].GMNotes, object = object }
      open[#open + 1] = { notes = object.notes, cards = object.contents, x = object.x, z = object.z }
      open[cards[#cards].GMNotes or ""] = true
    end
  end
  return faces, open
end

local function was_uncovered(open, object)
  for _, pile in ipairs(open) do
    if pile.cards and math.abs(pile.x - object.x) + math.abs(pile.z - object.z) < 0.01 then
      return true
    end
  end
  return false
end

local function check_faces(sitting, open)
  for _, face in ipairs((on_show(sitting.world))) do
    local record, object = reading.records[face.notes or ""], face.object
    if record and record.role == "card" and not open[face.notes] and not was_uncovered(open, object) then
      if not public[reading.place_of(object) or ""] then
        sitting.shown = sitting.shown or record.id
      end
    end
  end
end

---People may show what they like, so the table is compared before and after each call of the script.
---@param world World
---@param random table
---@return Sitting
function Sitting.new(world, random)
  local referee = {
    is_over = function()
      return false
    end,
  }
  local sitting = setmetatable(Refereed.new(world, referee, random), Sitting)
  sitting.saved = { enforced = true }
  local call = world.call
  function world.call(_, action, a, b, c, d, e, f)
    if world.depth > 0 or action == rawget(world.env, "onSave") then
      return call(world, action, a, b, c, d, e, f)
    end
    local _, open = on_show(world)
    local result, ok = call(world, action, a, b, c, d, e, f)
    check_faces(sitting, open)
    return result, ok
  end
  return sitting
end

function Sitting:read_state()
  self:check_errors()
  if self.shown then
    self:fail("The script showed the hidden card '" .. self.shown .. "'.")
  end
  self.figures.state_peak = math.max(self.figures.state_peak, #self.world:script_state())
end

function Sitting:after_load()
  self:read_state()
  self.world:reset_meter()
  self:count_cards()
end

---While `is_hands_off`, nobody but the script touches the table, so what shows between its calls is its doing too.
---@param frames integer
function Sitting:step(frames)
  local world = self.world
  for _ = 1, frames do
    local open = self.is_hands_off and not world:at_rest() and select(2, on_show(world))
    world:step(1)
    if open then
      check_faces(self, open)
    end
    if self.shown or world.errors[1] then
      self:read_state()
    end
  end
  self:note_peak()
end

---Wait until the script has finished, which may take long with many cards to put back.
function Sitting:settle()
  local limit = self.world.frame + 20000 + 100 * #plan.objects
  while not self.world:is_idle() do
    self:step(1)
    if self.world.frame > limit then
      self:fail("The table never came to rest.")
    end
  end
  self:read_state()
end

local function tally(counts, notes, contents)
  counts[notes or ""] = (counts[notes or ""] or 0) + 1
  for _, inner in ipairs(contents or {}) do
    tally(counts, inner.GMNotes, inner.ContainedObjects)
  end
end

---Nobody here copies or deletes, so each card and piece must exist once.
function Sitting:count_cards()
  local counts = {}
  for _, object in ipairs(self.world:objects()) do
    tally(counts, object.notes, object.contents)
  end
  for _, record in ipairs(plan.objects) do
    local count, place = counts[record.notes] or 0, plan.places[record.place or ""]
    if count ~= 1 and place and not place.endless and (record.role == "card" or record.role == "piece") then
      self:fail(string.format("The %s '%s' was %s.", record.role, record.id, count == 0 and "lost" or "doubled"))
    end
  end
end

return Sitting
