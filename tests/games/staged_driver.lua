-- The driver of `verify`, which plays a test's scene after the first load and then goes on as usual.
local Sitting = require("driver.sitting")
local scene = require("scene")

local after_load = Sitting.after_load

function Sitting:after_load()
  after_load(self)
  if not self.is_staged then
    self.is_staged = true
    self:settle()
    scene(self)
  end
end

return require("driver.main")
