-- Undoes a PNG's line filters (PNG specification, section 9), in place. For LuaJIT only; no game's script sees it.
local ffi = require("ffi")
local halved = require("bit").rshift

local SPAN = 512

--- Paeth's choice of left, above or corner, less the corner, by how far left and above are from the corner.
--- Looking it up is several times as quick as choosing, because on a grainy picture the choice is unpredictable.
local choices = ffi.new("uint8_t[?]", SPAN * SPAN)
local MIDDLE = 255 * SPAN + 255
for above = -255, 255 do
  for left = -255, 255 do
    local to_left, to_above, to_corner = math.abs(above), math.abs(left), math.abs(left + above)
    if to_left <= to_above and to_left <= to_corner then
      choices[MIDDLE + above * SPAN + left] = left
    elseif to_above <= to_corner then
      choices[MIDDLE + above * SPAN + left] = above
    end
  end
end

local FILTERS = { [0] = function() end }

FILTERS[1] = function(line, _, length, step)
  for i = step, length - 1 do
    line[i] = line[i] + line[i - step]
  end
end

FILTERS[2] = function(line, above, length)
  for i = 0, length - 1 do
    line[i] = line[i] + above[i]
  end
end

FILTERS[3] = function(line, above, length, step)
  for i = 0, step - 1 do
    line[i] = line[i] + halved(above[i], 1)
  end
  for i = step, length - 1 do
    line[i] = line[i] + halved(line[i - step] + above[i], 1)
  end
end

FILTERS[4] = function(line, above, length, step)
  FILTERS[2](line, above, step)
  for i = step, length - 1 do
    local corner = above[i - step]
    line[i] = line[i] + corner + choices[MIDDLE + (above[i] - corner) * SPAN + line[i - step] - corner]
  end
end

---@param address integer Of exactly `height` lines, each a filter's number and then `length` bytes.
---@param length integer At least `step`.
---@param height integer
---@param step integer The bytes in a pixel.
---@return boolean sound False at an unknown filter.
return function(address, length, height, step)
  local black = ffi.new("uint8_t[?]", length)
  local first = ffi.cast("uint8_t *", address) + 1
  for number = 0, height - 1 do
    local line = first + number * (length + 1)
    local undo = FILTERS[line[-1]]
    if not undo then
      return false
    end
    undo(line, number == 0 and black or line - length - 1, length, step)
  end
  return true
end
