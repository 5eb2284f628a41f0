-- What every game has in common, with a referee or without: its report, and the count of work done while idle.
local random = require("engine.random")

local reporting = {}

local IDLE_FRAMES = 30
local LAST_GESTURES = 12

---One of seeds 1 to 3, one of 4 to 6, and so on. A plain remainder would tie hotseat to the number of players.
---@param seed integer
---@return boolean
function reporting.is_hotseat_seed(seed)
  return (seed - 1) % 3 == random.new(math.floor((seed - 1) / 3), 3):int(0, 2)
end

---@param sitting Sitting
function reporting.check_idleness(sitting)
  local world = sitting.world
  local calls = world.calls
  world:step(IDLE_FRAMES)
  -- The game calls these in every frame, even if they ask nothing of it.
  local updates = (rawget(world.env, "onUpdate") or rawget(world.env, "onFixedUpdate")) and IDLE_FRAMES or 0
  sitting.figures.idle_work = sitting.figures.idle_work + world.calls - calls + updates
end

---@param sitting Sitting
---@param setting table what the world was made with
---@param play function
---@return table report
function reporting.run(sitting, setting, play)
  local world = sitting.world
  local report = { seed = setting.seed, hotseat = setting.hotseat, figures = sitting.figures }
  local finished, problem = pcall(play)
  if not finished then
    report.failure = sitting.failure or { message = "The game's verify script failed: " .. tostring(problem) }
    report.failure.frame = world.frame
    report.failure.gestures = {}
    for index = math.max(1, #world.log - LAST_GESTURES + 1), #world.log do
      table.insert(report.failure.gestures, world.log[index])
    end
  end
  report.gestures = #world.log
  report.frames = world.frame
  sitting.setting = setting
  return report
end

return reporting
