-- Plays recorded games again, and raises at the first difference. Portable Lua throughout.

local function describe(gesture)
  return gesture.kind .. (gesture.by and " by " .. gesture.by or "")
end

local function replay_game(world, game, number)
  local function fail(where, what)
    local place = string.format("game %d (seed %d), frame %d", number, game.setting.seed, world.frame)
    error(place .. ", " .. where .. ": " .. what, 0)
  end

  local function check(where, digest)
    if world.errors[1] then
      fail(where, "Lua error: " .. world.errors[1].message)
    elseif world.digest ~= digest then
      fail(where, string.format("the script did something else (digest %d, recorded %d)", world.digest, digest))
    end
  end

  local count = 0
  for _, batch in ipairs(game.batches) do
    for _, entry in ipairs(batch()) do
      count = count + 1
      local where = string.format("gesture %d (", count) .. describe(entry.gesture) .. ")"
      world:step(entry.frame - world.frame)
      check("before " .. where, entry.before)
      local happened = world:perform(entry.gesture)
      check(where, entry.after)
      if happened ~= entry.happened then
        fail(where, happened and "it happened, but was blocked when recorded" or "it was blocked")
      end
    end
  end
  world:step(game.frames - world.frame)
  check("after the last gesture", game.digest)
  return count
end

---@param World World
---@param inputs table what `World.new` needs for the save, with its script
---@param games { setting: table, batches: function[], frames: integer, digest: integer }[]
return function(World, inputs, games)
  local gestures = 0
  for number, game in ipairs(games) do
    for key, value in pairs(inputs) do
      game.setting[key] = value
    end
    local count = replay_game(World.new(game.setting), game, number)
    print(string.format("game %d (seed %d): %d gestures, %d frames", number, game.setting.seed, count, game.frames))
    gestures = gestures + count
  end
  print(string.format("ok: no difference in %d game(s) and %d gestures", #games, gestures))
end
