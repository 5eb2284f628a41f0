--- The driver behind Python's `Table`: one world, worked by calls that take and give plain data.
return function(new_world, options)
  local world = new_world(options)
  local remote = {}
  for _, name in ipairs({ "step", "settle", "perform", "snapshot", "script_state" }) do
    remote[name] = function(argument)
      return world[name](world, argument)
    end
  end
  function remote.read(name)
    return world[name]
  end
  return remote
end
