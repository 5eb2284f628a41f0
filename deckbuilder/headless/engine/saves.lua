--- Checkpoints: what a save or a rewind keeps. All else is lost on loading.
local notebook = require("engine.notebook")
local objects = require("engine.objects")
local plain = require("engine.plain")
local ui = require("engine.ui")

local saves = {}

local KEPT_CHECKPOINTS = 12

---@return table checkpoint
function saves.from_file(world, save)
  local turns = save.Turns or {}
  local hands = save.Hands or {}
  local first = world.hotseat and world.people[1]
  return {
    objects = save.ObjectStates or {},
    state = save.LuaScriptState or "",
    notebook = notebook.from_file(save),
    hands = {
      enable = hands.Enable ~= false,
      disable_unused = hands.DisableUnused == true,
      hiding = (hands.Hiding or 0) + 1,
    },
    turns = {
      enable = world.hotseat or turns.Enable == true,
      type = (turns.Type or 0) + 1,
      order = turns.TurnOrder or {},
      reverse_order = turns.Reverse == true,
      skip_empty_hands = turns.SkipEmpty == true,
      disable_interactations = turns.DisableInteractions == true,
      pass_turns = turns.PassTurns ~= false,
      turn_color = first and first.colour or turns.TurnColor or "",
    },
  }
end

---@return string
function saves.ask_state(world)
  local state = world:emit("onSave")
  if state ~= nil and type(state) ~= "string" then
    world:report("onSave must return a string, not " .. type(state))
    return world.state
  end
  return state or world.state
end

---@return table checkpoint
function saves.capture(world)
  world.state = saves.ask_state(world)
  world.state_peak = math.max(world.state_peak, #world.state)
  world:note(world.state)
  local states = {}
  for index, object in ipairs(world.loose) do
    states[index] = objects.data(object)
  end
  return {
    frame = world.frame,
    objects = states,
    state = world.state,
    notebook = plain.copy(world.notebook),
    hands = plain.copy(world.hands),
    turns = plain.copy(world.turns),
  }
end

function saves.store_rewind(world)
  local checkpoint = saves.capture(world)
  table.insert(world.checkpoints, checkpoint)
  if #world.checkpoints > KEPT_CHECKPOINTS then
    table.remove(world.checkpoints, 1)
  end
end

function saves.restore(world, checkpoint)
  world.loose = {}
  world.zones = {}
  world.awake = {}
  world.doomed = {}
  world.by_handle = {}
  world.by_guid = {}
  world.empty_seats = {}
  world.searches = {}
  world.pass = nil
  world.state = checkpoint.state
  world.notebook = plain.copy(checkpoint.notebook or notebook.from_file(world.options.save))
  world.hands = plain.copy(checkpoint.hands)
  world.turns = plain.copy(checkpoint.turns)
  world.floor = world.options.save.Table == "Table_None" and -20 or 0.96
  world.hands_claim_from = world.frame + world.switches.hand_claim_frames
  for _, person in ipairs(world.people) do
    person.holding = {}
    person.proxy = nil
    person.dialog = nil
  end
  for _, data in ipairs(checkpoint.objects) do
    -- The game drops a deck of fewer than two cards without a word.
    local is_deck = data.Name == "Deck" or data.Name == "DeckCustom"
    if not is_deck or #(data.ContainedObjects or {}) >= 2 then
      objects.restore(world, data)
    end
  end
  ui.reset(world)
end

return saves
