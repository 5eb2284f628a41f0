-- The first release's name for this module.
return require("driver.disruptions")
