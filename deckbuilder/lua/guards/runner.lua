-- Runs one call under the limits. The memory cap is on only during `run`, which takes and returns nothing,
-- because an allocation that fails while values cross to or from Python would end the process.
local limits, env = ...

local runner = {}
local thread, given, results = nil, nil, nil

--- A function for a script's source, or nil and the reason.
function runner.compile(source, chunk)
  return load(source, "=" .. chunk, "t", env)
end

--- Prepares a call. `literals` is Lua source that returns the arguments.
function runner.stage(body, literals, instructions, seconds)
  given = table.pack(assert(load(literals, "=arguments", "t", {}))())
  thread, results = limits.start(body, instructions, seconds), nil
end

local function resume()
  results = table.pack(coroutine.resume(thread, table.unpack(given, 1, given.n)))
end

--- Makes the prepared call.
function runner.run()
  pcall(resume)
end

-- The lines of the script itself that are running, innermost first. The error need not have been raised in one.
local function lines_in(chunk)
  local lines = {}
  for level = 0, 200 do
    local frame = debug.getinfo(thread, level, "Sl")
    if frame and frame.source == "=" .. chunk then
      lines[#lines + 1] = frame.currentline
    end
  end
  return table.concat(lines, " ")
end

--- "returned" and the values, or else a limit's name or "error", the message and the lines.
function runner.outcome(chunk)
  if not results or (not results[1] and results[2] == "not enough memory") then
    return limits.reached() or "memory", "", lines_in(chunk)
  elseif limits.reached() then
    return limits.reached(), "", lines_in(chunk)
  elseif coroutine.status(thread) ~= "dead" then
    return "error", "attempt to yield from outside a coroutine", lines_in(chunk)
  elseif not results[1] then
    local failure = results[2]
    return "error", type(failure) == "string" and failure or "a " .. type(failure) .. " was thrown", lines_in(chunk)
  end
  return "returned", table.unpack(results, 2, math.min(results.n, 100))
end

return runner
