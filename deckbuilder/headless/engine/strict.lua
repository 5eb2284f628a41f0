--- The boundary: the script gets only what api.json lists, with the arguments that it lists.
local colours = require("engine.colour")

local strict = {}

local function is_number(value)
  return type(value) == "number" and value == value and value > -1e30 and value < 1e30
end

local function is_table(value, world)
  return type(value) == "table" and not world.proxies[value]
end

local function is_vector(value, world)
  return is_table(value, world)
    and is_number(value.x or value[1])
    and is_number(value.y or value[2])
    and is_number(value.z or value[3])
end

local function is_a(name)
  return function(value)
    return type(value) == name
  end
end

local ACCEPTS = {
  string = is_a("string"),
  bool = is_a("boolean"),
  ["function"] = is_a("function"),
  float = is_number,
  table = is_table,
  Vector = is_vector,
  int = function(value)
    return is_number(value) and value == math.floor(value)
  end,
  any = function()
    return true
  end,
  ["Vector|float"] = function(value, world)
    return is_number(value) or is_vector(value, world)
  end,
  Color = function(value, world)
    if is_table(value, world) then
      return is_number(value.r or value[1]) and is_number(value.g or value[2]) and is_number(value.b or value[3])
    end
    return value ~= nil and colours.named[value] ~= nil
  end,
  Object = function(value, world)
    local target = value ~= nil and world.proxies[value]
    return target and target.class == "Object" and not target.dead
  end,
}

local function describe(world, value)
  local target = value ~= nil and world.proxies[value]
  if target then
    return (target.dead and "a destroyed " or "") .. (target.class or "userdata")
  end
  return type(value) == "number" and tostring(value) or type(value)
end

local function check(world, label, parameter, value)
  if value == nil and parameter.optional then
    return
  end
  if not (ACCEPTS[parameter.type] or ACCEPTS.any)(value, world) then
    world:refuse(label .. ": " .. parameter.name .. " must be " .. parameter.type .. ", not " .. describe(world, value))
  end
  if parameter.fields then
    for key, item in pairs(value) do
      local expected = parameter.fields[key]
      if not expected then
        world:refuse(label .. ": " .. parameter.name .. " has no field '" .. tostring(key) .. "'")
      end
      if not (ACCEPTS[expected] or ACCEPTS.any)(item, world) then
        world:refuse(label .. ": " .. key .. " must be " .. expected .. ", not " .. describe(world, item))
      end
    end
  end
end

local READS = { get = true, has = true, isD = true, isS = true, pos = true, enc = true, dec = true }

--- The function that the script calls: it checks, counts and digests, then runs `action(world, target, ...)`.
---@return function
function strict.bind(world, class, name, action, target)
  local label = class == "base" and name or class .. "." .. name
  local signature = world.api.classes[class].functions[name]
  local parameters = signature.parameters
  local count = #parameters
  local mutates = not READS[string.sub(name, 1, 3)]
  return function(a, b, c, d, e, f)
    world.calls = world.calls + 1
    if target.dead and name ~= "isDestroyed" then
      world:refuse(label .. " was called on an object that no longer exists")
    elseif not action then
      world:refuse(label .. " is not modelled by the stand-in")
    end
    if count > 0 or a ~= nil or mutates then
      local given = { a, b, c, d, e, f }
      if given[count + 1] ~= nil then
        world:refuse(label .. " takes " .. count .. " argument(s); call it with a dot, not a colon")
      end
      for index = 1, count do
        check(world, label, parameters[index], given[index])
      end
      if mutates then
        world:note(world.frame + (target.handle or 0) * 1000)
        world:note(name)
        for index = 1, count do
          world:note(given[index])
        end
      end
    end
    local result = action(world, target, a, b, c, d, e)
    if result == nil then
      return signature.confirms or nil
    end
    return result
  end
end

--- Something that behaves as the game's userdata.
---@param model table `{ class, get = {}, set = {}, call = {} }`, each by member name
---@param target table the engine's record behind it
---@return table
function strict.proxy(world, model, target)
  local class = model.class
  local members = world.api.classes[class].members
  local functions = world.api.classes[class].functions
  local bound = {}
  local function require_member(key, handlers)
    if not members[key] then
      world:refuse(class .. " has no member '" .. tostring(key) .. "'")
    elseif target.dead then
      world:refuse(class .. "." .. key .. " was used on an object that no longer exists")
    elseif handlers == model.set and members[key].read_only then
      world:refuse(class .. "." .. key .. " is read-only")
    end
    world:refuse(class .. "." .. key .. " is not modelled by the stand-in")
  end
  local proxy = setmetatable({}, {
    __metatable = false,
    __index = function(_, key)
      local found = bound[key]
      if found then
        return found
      end
      local get = model.get[key]
      if get and not target.dead and members[key] then
        world.calls = world.calls + 1
        return get(world, target)
      elseif not functions[key] then
        require_member(key, model.get)
      end
      bound[key] = strict.bind(world, class, key, model.call[key], target)
      return bound[key]
    end,
    __newindex = function(_, key, value)
      if not model.set[key] or target.dead or not members[key] then
        require_member(key, model.set)
      end
      check(world, class, { name = key, type = members[key].type }, value)
      world.calls = world.calls + 1
      world:note(target.handle)
      world:note(key)
      world:note(value)
      model.set[key](world, target, value)
    end,
    __len = function()
      world:refuse("attempt to get the length of userdata (" .. class .. ")")
    end,
    __tostring = function()
      return class
    end,
  })
  target.class = class
  world.proxies[proxy] = target
  return proxy
end

--- A model to fill in.
---@param class string
---@return table
function strict.model(class)
  return { class = class, get = {}, set = {}, call = {} }
end

return strict
