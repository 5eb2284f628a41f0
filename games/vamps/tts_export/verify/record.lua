-- The referee's own reading of the turn report in a saved state.
local map = require("verify.map")

-- stylua: ignore
local KINDS = {
  "stocked", "moved", "encounter", "nerve", "fled", "cornered", "wounded", "felled", "fed", "sated", "embraced", "born",
  "thwarted", "pushed", "grew", "stagnated", "hungered", "endured", "starved", "slept", "woke", "destroyed", "out",
}

---@class Entry
---@field kind string
---@field roll integer 0 if there was none
---@field district string?
---@field to string?
---@field vamp integer

local function district(number)
  local found = map.districts[math.floor(number) % 65]
  return found and found.id
end

---@param state State
---@return Entry[]
return function(state)
  local entries, codes = {}, state.report.codes
  for index = 1, #codes, 2 do
    local code = codes[index]
    entries[#entries + 1] = {
      kind = KINDS[code % 32],
      roll = math.floor(code / 32) % 8,
      district = district(code / 2048),
      to = district(code / 2048 / 65),
      vamp = math.floor(codes[index + 1] / 10000),
    }
  end
  return entries
end
