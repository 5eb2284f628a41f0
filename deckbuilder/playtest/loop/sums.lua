-- Lists of whole numbers to add to. Being whole, batches add up exactly, however they are shared out.
local sums = {}

---@param length integer
---@return integer[]
function sums.zeros(length)
  local list = {}
  for index = 1, length do
    list[index] = 0
  end
  return list
end

---For each of `length` ratios of y to x, what an interval needs to treat each game as one observation.
---@param length integer
---@return integer[][]
function sums.ratios(length)
  local list = {}
  for index = 1, length do
    list[index] = sums.zeros(5)
  end
  return list
end

---@param ratio integer[]
---@param y integer one game's
---@param x integer
function sums.add(ratio, y, x)
  ratio[1] = ratio[1] + y
  ratio[2] = ratio[2] + x
  ratio[3] = ratio[3] + y * y
  ratio[4] = ratio[4] + x * x
  ratio[5] = ratio[5] + x * y
end

return sums
