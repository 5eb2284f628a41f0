--- The standard library as the script has it: no files or loading, a faked clock, and userdata that acts the part.
local plain = require("engine.plain")
local unportable = require("engine.unportable")

local library = {}

local function add_userdata(world, env)
  function env.type(value)
    local kind = type(value)
    return kind == "table" and world.proxies[value] and "userdata" or kind
  end
  for _, name in ipairs({ "pairs", "ipairs", "next", "rawget", "rawset", "setmetatable" }) do
    local raw = env[name]
    env[name] = function(subject, a, b)
      if type(subject) ~= "table" or world.proxies[subject] then
        error("bad argument #1 to '" .. name .. "' (table expected, got " .. env.type(subject) .. ")", 2)
      end
      return raw(subject, a, b)
    end
  end
end

local function add_clock(world, env)
  env.os = {}
  -- Fractional, as on MoonSharp.
  function env.os.time()
    return world.clock + world.frame / 60 + 0.125
  end
  function env.os.clock()
    return world.frame / 60 + world.clock % 97
  end
  function env.os.date()
    world:refuse("os.date is not modelled by the stand-in")
  end
  function env.math.random(low, high)
    if not low then
      return world.random:int(0, 999999) / 1000000
    end
    return high and world.random:int(low, high) or world.random:int(1, low)
  end
  function env.math.randomseed() end
end

---@param world World
---@return table
function library.new(world)
  local env = {
    _VERSION = "MoonSharp 2.0.0.0",
    assert = assert,
    error = error,
    getmetatable = getmetatable,
    ipairs = ipairs,
    next = next,
    pairs = pairs,
    pcall = pcall,
    rawequal = rawequal,
    rawget = rawget,
    rawlen = rawlen,
    rawset = rawset,
    select = select,
    setmetatable = setmetatable,
    tonumber = tonumber,
    tostring = tostring,
    xpcall = xpcall,
    coroutine = plain.shallow(coroutine),
    math = plain.shallow(math),
    string = plain.shallow(string),
    table = plain.shallow(table),
  }
  add_clock(world, env)
  if not world.options.raw_library then
    unportable.guard(world, env)
  end
  add_userdata(world, env)
  return env
end

return library
