-- One world of the built mod, as the tests work it from Python. Objects are named by their GMNotes.
local FIELDS = { "handle", "type", "notes", "x", "z", "ry", "face_down", "locked", "holder", "hand" }

return function(new_world, options)
  local world = new_world(options)
  local remote = {}
  for _, name in ipairs({ "step", "settle", "perform", "script_state", "element", "elements", "reset_meter" }) do
    remote[name] = function(first, second)
      return world[name](world, first, second)
    end
  end

  function remote.read(name)
    return world[name]
  end

  --- Load the mod's file with this as its LuaScriptState.
  function remote.load_state(text)
    world.saved.state = text
    world:perform({ kind = "load" })
  end

  local function describe(object)
    local described = { contents = {}, value = object.type == "Dice" and world:die_value(object) or nil }
    for _, field in ipairs(FIELDS) do
      described[field] = object[field] or false
    end
    for index, entry in ipairs(object.contents or {}) do
      described.contents[index] = entry.GMNotes or ""
    end
    return described
  end

  function remote.objects()
    local described = {}
    for index, object in ipairs(world:objects()) do
      described[index] = describe(object)
    end
    return described
  end

  function remote.find(notes)
    local object = world:find(notes)
    return object and describe(object) or false
  end

  function remote.lines(notes)
    return world:lines((world:find(notes)))
  end

  function remote.sees(colour, notes)
    return world:sees(colour, (world:find(notes)))
  end

  --- What a click does that was sent before its button was hidden.
  function remote.call_button(colour, id)
    world:call(function()
      world.env.onPanelClick(world.env.Player[colour], "-1", id)
    end)
  end

  --- What another script, or a tool that no handler can refuse, does to an object.
  function remote.destroy(notes)
    local guid = world:find(notes).guid
    world:call(function()
      world.env.getObjectFromGUID(guid).destruct()
    end)
  end

  --- Step until the table is idle, and give the first of these cards whose face a colour sees on the way.
  function remote.first_seen(colour, secrets)
    for _ = 1, 1200 do
      for _, object in ipairs(world:objects()) do
        if secrets[object.notes] and world:sees(colour, object) == "face" then
          return object.notes
        end
      end
      if world:is_idle() then
        break
      end
      world:step(1)
    end
    return false
  end

  return remote
end
