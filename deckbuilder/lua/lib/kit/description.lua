-- What game.lua declares, as it was written. `faults` checks it, and the other modules give it its meaning.
local description = {}

---Every declaration in the file's order, as `{ kind, name, options }`. Those without a name have their kind as one.
description.declared = {}

---@param kind string
---@param name any
---@param options any
function description.add(kind, name, options)
  local declared = description.declared
  declared[#declared + 1] = { kind = kind, name = name, options = options == nil and {} or options }
end

---@param kind string
---@return table[] list a copy of each declaration's options, with its `name`
---@return table<string, table> by_name
function description.all(kind)
  local list, by_name = {}, {}
  for _, each in ipairs(description.declared) do
    if each.kind == kind then
      local copy = { name = each.name }
      for key, value in pairs(each.options) do
        copy[key] = value
      end
      list[#list + 1] = copy
      by_name[each.name] = copy
    end
  end
  return list, by_name
end

---@param kind string
---@return table options empty if there is no such declaration
function description.only(kind)
  local list = description.all(kind)
  return list[1] or {}
end

return description
