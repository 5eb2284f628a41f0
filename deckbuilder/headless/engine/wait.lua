--- The game's `Wait`.
local strict = require("engine.strict")

local wait = { model = strict.model("Wait") }

local call = wait.model.call

local function frames_in(seconds)
  return math.max(1, math.ceil(seconds * 60 - 1e-6))
end

local function add(world, entry)
  world.last_wait = world.last_wait + 1
  entry.id = world.last_wait
  world.waits[#world.waits + 1] = entry
  return entry.id
end

local function poll(world, entry)
  local met, ok = world:call(entry.test)
  if ok and type(met) ~= "boolean" and world.switches.condition_needs_boolean then
    world:report("the test of Wait.condition must return true or false, not " .. type(met))
    entry.over = true
  end
  if entry.over then
    return
  end
  local late = entry.deadline and world.frame >= entry.deadline
  entry.over = met or late or not ok
  if met then
    world:call(entry.action)
  elseif late and entry.on_timeout then
    world:call(entry.on_timeout)
  end
end

function call.frames(world, _, action, frames)
  return add(world, { action = action, due = world.frame + math.max(1, frames or 1), left = 1 })
end

function call.time(world, _, action, seconds, repeats)
  local period = frames_in(seconds)
  return add(world, { action = action, due = world.frame + period, period = period, left = repeats or 1 })
end

function call.condition(world, _, action, test, timeout, on_timeout)
  local entry = { action = action, test = test, due = world.frame + 1, on_timeout = on_timeout }
  entry.deadline = timeout and world.frame + frames_in(timeout)
  local id = add(world, entry)
  if world.switches.condition_runs_at_once then
    poll(world, entry)
  end
  return id
end

function call.stop(world, _, id)
  for _, entry in ipairs(world.waits) do
    if entry.id == id and not entry.over then
      entry.over = true
      return true
    end
  end
  return false
end

function call.stopAll(world)
  for _, entry in ipairs(world.waits) do
    entry.over = true
  end
end

--- Run a function as `startLuaCoroutine` does: now, and again each frame until it returns.
function wait.start_coroutine(world, action)
  local thread = coroutine.create(action)
  local function resume()
    local ok, result = coroutine.resume(thread)
    if not ok then
      error(result, 0)
    elseif coroutine.status(thread) ~= "dead" then
      call.frames(world, nil, resume, 1)
    elseif result ~= 1 then
      world:refuse("a function run by startLuaCoroutine must return 1")
    end
  end
  world:call(resume)
end

function wait.step(world)
  local waits = world.waits
  local frame = world.frame
  for index = 1, #waits do
    local entry = waits[index]
    if entry.due <= frame and not entry.over then
      if entry.test then
        poll(world, entry)
      else
        entry.left = entry.left - 1
        entry.over = entry.left == 0 or entry.left == -1
        entry.due = frame + (entry.period or 0)
        world:call(entry.action)
      end
    end
  end
  local kept = 0
  local count = #waits
  for index = 1, count do
    if not waits[index].over then
      kept = kept + 1
      waits[kept] = waits[index]
    end
  end
  for index = count, kept + 1, -1 do
    waits[index] = nil
  end
end

return wait
