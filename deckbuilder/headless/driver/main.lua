-- The driver as the host calls it: one game in, one report out.
local driver = require("driver")

---@param new_world fun(options: table): World
---@param options table see `driver.play`; `record` adds what a replay needs, and `snapshot` the final table
---@return table report
return function(new_world, options)
  local report, sitting = driver.play(new_world, options)
  local world = sitting.world
  if options.record then
    report.recording = { setting = sitting.setting, log = world.log, frames = world.frame }
  end
  report.snapshot = options.snapshot and world:snapshot("Black") or nil
  return report
end
