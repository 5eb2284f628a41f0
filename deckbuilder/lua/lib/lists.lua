local lists = {}

---@param list any[]
---@param value any
---@return integer? index
function lists.index_of(list, value)
  for index = 1, #list do
    if list[index] == value then
      return index
    end
  end
  return nil
end

---@param list any[]
---@param value any
---@return boolean
function lists.has(list, value)
  return lists.index_of(list, value) ~= nil
end

---Remove the first occurrence of `value`, if there is one.
---@param list any[]
---@param value any
function lists.remove(list, value)
  local index = lists.index_of(list, value)
  if index then
    table.remove(list, index)
  end
end

---@generic T
---@param list T[]
---@return T[]
function lists.copy(list)
  local copy = {}
  for index = 1, #list do
    copy[index] = list[index]
  end
  return copy
end

---"Red", "Red and Blue", "Red, White and Blue".
---@param words string[]
---@return string
function lists.in_words(words)
  if #words < 2 then
    return words[1] or ""
  end
  return table.concat(words, ", ", 1, #words - 1) .. " and " .. words[#words]
end

return lists
