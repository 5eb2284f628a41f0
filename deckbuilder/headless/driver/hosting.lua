-- A driver as the host calls it: one game in, one report out.
local hosting = {}

-- The digest on both sides of each gesture tells a replay whether the gesture or the frames before it went astray.
local function record_digests(world)
  local perform = world.perform
  function world.perform(_, gesture)
    local before = world.digest
    local happened, detail = perform(world, gesture)
    local entry = world.log[#world.log]
    entry.before = before
    entry.after = world.digest
    return happened, detail
  end
end

local function faces_on_table(world)
  local count = 0
  for _, object in ipairs(world:objects()) do
    if object.stacks and not object.face_down and not object.hand then
      count = count + 1
    end
  end
  return count
end

-- Looks at the table whenever it rests, and says whether the game has gone far enough.
local function photograph(world, turn, wanted_turn, best)
  local faces = faces_on_table(world)
  if wanted_turn or faces > best.faces then
    best.faces = faces
    best.moment = { turn = turn, snapshot = world:snapshot("Black") }
  end
  return wanted_turn ~= nil and turn >= wanted_turn
end

local function run(play, turns, new_world, options)
  local world, best = nil, { faces = -1 }
  if options.moment then
    function options.until_(state)
      return photograph(world, turns(state), options.moment.turn, best)
    end
  end
  local report, sitting = play(function(setting)
    world = new_world(setting)
    if options.record then
      record_digests(world)
    end
    return world
  end, options)
  if options.record then
    report.recording = { setting = sitting.setting, log = world.log, frames = world.frame, digest = world.digest }
  end
  report.moment = best.moment
  report.snapshot = options.snapshot and world:snapshot("Black") or nil
  return report
end

---The options are those of `driver.play`. `record` adds what a replay needs, `snapshot` the final table, and `moment`
---the table after `moment.turn` turns or, without that, when most cards lie face up.
---@param play function
---@param turns fun(state: any): integer
---@return fun(new_world: function, options: table): table
function hosting.entry(play, turns)
  return function(new_world, options)
    return run(play, turns, new_world, options)
  end
end

return hosting
