-- English. A build in another language generates this module instead.

---@class Translation
---@field sentences table<string, string|table<string, string>> by the English; a plural has one for each category
---@field categories? string[] the plural category of 0 to 199, from which that of any count follows
local translation = { sentences = {} }

return translation
