-- The host's half of the stand-in, which needs `debug` and `load`: it compiles the save's script, finds the line of
-- an error in it, and counts its instructions. It runs outside the sandbox, and hands in only `new_world`.
local limits, env, engine_source, fixed_source, script_source = ...

local SCRIPT = "=(script)"
-- A prime, so that the samples do not fall into step with a loop.
local SAMPLE = 199
local SAMPLES_PER_CHARGE = 50
local RUNAWAY = 20000000
local RUNAWAY_MESSAGE = "the script would freeze the game: it never ends its frame"

local getinfo, gethook, sethook = debug.getinfo, debug.gethook, debug.sethook
local strings = debug.getmetatable("")

-- A game makes much short-lived garbage beside a few megabytes that stay. Reaching the memory cap still collects.
collectgarbage("setpause", 400)

-- On the first line, so that lines keep their numbers. Each call of the chunk has an `_ENV` of its own.
local script, syntax_error = load("local _ENV = ...; " .. script_source, SCRIPT, "t", {})
if not script then
  return nil, syntax_error
end

local probe = {}
local meter = nil
local samples = 0
local runaway = nil

-- Asking for a function's source is dear, so each is asked once.
local is_of_script = setmetatable({}, {
  __mode = "k",
  __index = function(known, body)
    known[body] = getinfo(body, "S").source == SCRIPT
    return known[body]
  end,
})

-- Nothing is counted inside a hook, so it must never run a stranger's code, not even a metamethod.
local function sample()
  samples = samples + 1
  if samples == SAMPLES_PER_CHARGE then
    samples = 0
    limits.charge(SAMPLE * SAMPLES_PER_CHARGE)
  elseif limits.reached() then
    limits.charge(0)
  end
  if meter and is_of_script[getinfo(2, "f").func] then
    local spent = (tonumber(rawget(meter, "current")) or 0) + SAMPLE
    rawset(meter, "current", spent)
    if spent > RUNAWAY then
      runaway = "(script):" .. getinfo(2, "l").currentline .. ": " .. RUNAWAY_MESSAGE
      error(runaway, 0)
    end
  end
  sethook(sample, "", SAMPLE + 1) -- Start the count again, or it would include this function but for its return.
end

function env.xpcall(body, handler, ...)
  return limits.xpcall(body, function(failure)
    if runaway and rawequal(failure, runaway) then
      return failure -- The handler would run inside the hook.
    end
    return handler(failure)
  end, ...)
end

local create = limits.create
function limits.create(body)
  local thread = create(body)
  sethook(thread, sample, "", SAMPLE)
  return thread
end
env.coroutine.create = limits.create

--- The script is about to run: `("text"):method()` goes to its own library, and its instructions count.
function probe.enter(world)
  if gethook() ~= sample then
    sethook(sample, "", SAMPLE)
  end
  local given = world.meter
  meter = type(given) == "table" and given or nil
  strings.__index = rawget(world.env, "string") or env.string
end

function probe.leave()
  meter = nil
  strings.__index = env.string
end

--- The innermost line of the script on the stack.
---@return integer?
function probe.line()
  for level = 2, 60 do
    local frame = getinfo(level, "Sl")
    if frame and frame.source == SCRIPT then
      return frame.currentline
    end
  end
  return nil
end

local World = assert(load(engine_source, "=(engine)", "t", env))()
local fixed = assert(load(fixed_source, "=(save)", "t", {}))()

local function new_world(options)
  local all = { script = script, probe = probe }
  for _, source in ipairs({ fixed, options or {} }) do
    for key, value in pairs(source) do
      all[key] = value
    end
  end
  return World.new(all)
end

--- Makes a driver's chunk into a function of the driver's own arguments.
return function(chunk)
  return function(...)
    probe.leave()
    return chunk()(new_world, ...)
  end
end
