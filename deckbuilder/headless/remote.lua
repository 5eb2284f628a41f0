--- The driver behind Python's `Table`: one world, worked by calls that take and give plain data.

local LANDING_FRAMES = 600

--- The frames until something may happen by itself; nil if nothing ever will.
local function quiet_frames(world)
  if not world:at_rest() or rawget(world.env, "onUpdate") or rawget(world.env, "onFixedUpdate") then
    return 1
  end
  local due = math.huge
  for _, wait in ipairs(world.waits) do
    due = math.min(due, wait.due)
  end
  for _, object in ipairs(world:objects()) do
    local ends = object.highlight and object.highlight.ends
    due = ends and ends > world.frame and math.min(due, ends) or due
  end
  return due < math.huge and math.max(due - world.frame, 1) or nil
end

return function(new_world, options)
  local world = new_world(options)
  local remote = {}
  for _, name in ipairs({ "step", "settle", "snapshot", "script_state" }) do
    remote[name] = function(...)
      return world[name](world, ...)
    end
  end
  function remote.perform(gesture)
    local happened, detail = world:perform(gesture)
    local last = world.messages[#world.messages]
    if gesture.kind == "chat" and last and last.kind == "chat" then
      last.from = last.from or gesture.by
    end
    return happened, detail
  end
  function remote.advance(frames)
    local quiet = quiet_frames(world)
    world:step(frames)
    return quiet ~= nil and quiet <= frames, quiet_frames(world)
  end
  function remote.checkpoint()
    local limit = world.frame + LANDING_FRAMES
    while not world:at_rest() and world.frame < limit do
      world:step(1)
    end
    world:perform({ kind = "save" })
    return world.saved
  end
  function remote.load(parts)
    for key, part in pairs(parts) do
      world.saved[key] = part
    end
    world.messages, world.errors = {}, {}
    world:perform({ kind = "load" })
  end
  function remote.read(name)
    return world[name]
  end
  return remote
end
