-- The driver for a game with a referee, as the host calls it.
local driver = require("driver")
local hosting = require("driver.hosting")
local referee = require("verify")

return hosting.entry(driver.play, function(state)
  return referee.turns(state)
end)
