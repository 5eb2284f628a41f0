--- The globals that a script starts with.
local base = require("engine.base_api")
local colours = require("engine.colour")
local json = require("engine.json")
local library = require("engine.library")
local notebook = require("engine.notebook")
local plain = require("engine.plain")
local player_api = require("engine.player_api")
local strict = require("engine.strict")
local ui = require("engine.ui")
local vector = require("engine.vector")
local wait = require("engine.wait")

require("engine.object_api")
require("engine.object_actions")

local environment = {}

local Time = strict.model("Time")

function Time.get.time(world)
  return world.frame / 60
end

function Time.get.delta_time()
  return 1 / 60
end

function Time.get.fixed_delta_time()
  return 1 / 90
end

local Global = strict.model("Object")

function Global.get.script_state(world)
  return world.state
end

function Global.set.script_state(world, _, state)
  world.state = state
end

function Global.get.UI(world)
  return world.env.UI
end

function Global.get.guid()
  return "-1"
end

function Global.call.getVar(world, _, name)
  return rawget(world.env, name)
end

function Global.call.call(world, _, name, argument)
  if type(rawget(world.env, name)) ~= "function" then
    world:refuse("Global.call: '" .. name .. "' is not a global function")
  end
  return world:emit(name, argument)
end

local MODELS = {
  Hands = player_api.Hands,
  JSON = json.model,
  Notes = notebook.model,
  Player = player_api.Player,
  Time = Time,
  Turns = player_api.Turns,
  UI = ui.model,
  Wait = wait.model,
}

--- `Vector` or `Color`: called to make one, and indexed for the members that api.json lists.
local function value_class(world, name, methods)
  local listed = world.api.classes[name]
  return setmetatable({}, {
    __call = function(_, a, b, c, d)
      return methods.new(a, b, c, d)
    end,
    __index = function(_, key)
      if name == "Color" and colours.named[key] then
        return colours.from(key)
      elseif not listed.functions[key] and not listed.members[key] then
        world:refuse(name .. " has no member '" .. tostring(key) .. "'")
      end
      return methods[key] or world:refuse(name .. "." .. key .. " is not modelled by the stand-in")
    end,
  })
end

--- The real numbers are unpublished, so each world has its own.
local function number_actions(world)
  local numbers = {}
  for index in ipairs(world.api.actions) do
    numbers[index] = index - 1
  end
  world.random:shuffle(numbers)
  local actions = {}
  for index, name in ipairs(world.api.actions) do
    actions[name] = numbers[index]
  end
  return actions
end

---@param world World
---@return table
function environment.new(world)
  local env = library.new(world)
  local nobody = {}
  world.actions = world.actions or number_actions(world)
  world.script_actions = setmetatable(plain.shallow(world.actions), {
    __index = function(_, key)
      world:refuse("Player.Action has no member '" .. tostring(key) .. "'")
    end,
  })
  for name in pairs(world.api.classes.base.functions) do
    env[name] = strict.bind(world, "base", name, base[name], nobody)
  end
  env.print = function(value)
    base.log(world, nobody, value)
  end
  if not world.switches.has_rewind_store then
    env.storeRewindState = nil
    env.allowRewindStore = nil
  end
  for _, name in ipairs(world.api.globals) do
    env[name] = strict.proxy(world, MODELS[name] or strict.model(name), {})
  end
  env.Global = strict.proxy(world, Global, {})
  env.self = env.Global
  env.Vector = value_class(world, "Vector", vector.methods)
  env.Color = value_class(world, "Color", colours.methods)
  env._G = env
  return env
end

return environment
