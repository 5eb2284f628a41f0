-- Stops a script that runs too long, in a way that the script cannot catch.
-- A count hook raises the error, and everything that catches errors raises it again.
local STEP = 200

-- The seconds that this thread has worked. On Windows `os.clock` would also count time spent waiting or asleep.
local clock = ...

local limits = {}

local remaining, deadline, second = 0, 0, 0
local stopped = nil

local function stop(reason)
  stopped = stopped or reason
  error(stopped, 0)
end

--- Counts work against the allowance.
---@param instructions number
function limits.charge(instructions)
  remaining = remaining - instructions
  if stopped or remaining < 0 then
    stop("instructions")
  end
  -- One instruction can copy megabytes, so the clock is a backstop. It is dear to read, hence once a second.
  local now = os.time()
  if now ~= second then
    second = now
    if clock() > deadline then
      stop("seconds")
    end
  end
end

local function hook()
  limits.charge(STEP)
end

local function checked(ok, ...)
  if stopped or (not ok and ... == "not enough memory") then
    stop("memory")
  end
  return ok, ...
end

--- As `pcall`, but a limit passes through.
function limits.pcall(...)
  return checked(pcall(...))
end

--- As `xpcall`, but a limit passes through. The handler would run inside the hook, where nothing is counted.
function limits.xpcall(body, handler, ...)
  return checked(xpcall(body, function(failure)
    if stopped then
      return failure
    end
    return handler(failure)
  end, ...))
end

local function hooked_thread(body)
  local thread = coroutine.create(body)
  debug.sethook(thread, hook, "", STEP)
  return thread
end

--- As `coroutine.create`. Each coroutine needs its own hook, and may end before that first fires.
function limits.create(body)
  limits.charge(STEP)
  return hooked_thread(body)
end

--- As `coroutine.resume`, but a limit passes through.
function limits.resume(...)
  return checked(coroutine.resume(...))
end

local function unwrapped(ok, ...)
  if not ok then
    error((...), 0)
  end
  return ...
end

--- As `coroutine.wrap`.
function limits.wrap(body)
  local thread = limits.create(body)
  return function(...)
    return unwrapped(limits.resume(thread, ...))
  end
end

--- A coroutine for `body`, with a fresh allowance.
---@param body function
---@param instructions number
---@param seconds number
---@return thread
function limits.start(body, instructions, seconds)
  remaining, deadline, stopped = instructions, clock() + seconds, nil
  return hooked_thread(body)
end

--- The limit that was reached, if any.
---@return "instructions"|"seconds"|"memory"|nil
function limits.reached()
  return stopped
end

return limits
