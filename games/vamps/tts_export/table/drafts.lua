-- Names that were typed and refused. Each stays in its field, with the reason, until it is mended. None is saved.
local drafts = {}

---@class Draft
---@field field "name"|"surname"|"rename"
---@field text string
---@field reason string
---@field action Action what was refused

local FIELDS = { "name", "surname", "rename" }

---@type table<string, Draft>
local refused = {}

---@param seat string
---@param draft Draft
function drafts.keep(seat, draft)
  refused[seat .. " " .. draft.field] = draft
end

---@param seat string
---@param field string
function drafts.drop(seat, field)
  refused[seat .. " " .. field] = nil
end

function drafts.clear()
  refused = {}
end

---@param seat string
---@param field string
---@return string?
function drafts.text(seat, field)
  local draft = refused[seat .. " " .. field]
  return draft and draft.text
end

---@param seat string
---@return Draft[] from the top of the desk down
function drafts.of(seat)
  local found = {}
  for _, field in ipairs(FIELDS) do
    found[#found + 1] = refused[seat .. " " .. field]
  end
  return found
end

return drafts
