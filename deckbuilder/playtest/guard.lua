-- Holds a game's Lua inside a worker, on LuaJIT or Lua 5.2. It reaches only what the sandbox's environment lists.
-- Nothing counts instructions, since a hook would switch the compiler off: the worker's clock ends the process instead.
local make_environment, source = ...

local compiler = rawget(_G, "jit")
if compiler then
  -- Rules branch far more than the numerical loops that the defaults suit.
  compiler.opt.start("maxtrace=8000", "maxmcode=16384", "sizemcode=128", "maxrecord=8000", "maxside=1000")
  -- Their loops are short, so these two passes cost more than they save. Rare branches are not worth compiling.
  compiler.opt.start("-loop", "-sink", "hotexit=50")
end
collectgarbage("setpause", 400)

local env = assert(load(make_environment, "=guard", "t"))(
  { pcall = pcall, xpcall = xpcall, create = coroutine.create, resume = coroutine.resume, wrap = coroutine.wrap },
  { find = string.find, match = string.match, gmatch = string.gmatch, gsub = string.gsub },
  {}
)
-- The sandbox wraps these only to count their work.
env.table.insert, env.table.remove, env.table.sort = table.insert, table.remove, table.sort
env.print = function() end

local guard = {}
local body, fault = load(source, "=bundle", "t", env)
local simulator, name, argument, outcome = nil, nil, nil, nil

local function call()
  simulator = simulator or (body or error(fault, 0))()
  return simulator[name](argument)
end

--- Prepares a call. `literal` is Lua source for its argument.
function guard.stage(called, literal)
  name, argument = called, tonumber(literal) or assert(load("return " .. literal, "=argument", "t", {}))()
end

--- Makes the call, and says whether it returned. No text crosses to Python here, while memory is capped.
function guard.run()
  local ok
  ok, outcome = pcall(call)
  return ok
end

--- The text that the call returned or threw.
function guard.outcome()
  return type(outcome) == "string" and outcome or "a " .. type(outcome) .. " was thrown"
end

return guard
