-- The driver for a table with buttons, as the host calls it.
local driver = require("driver.buttons")
local hosting = require("driver.hosting")

return hosting.entry(driver.play, driver.turns)
