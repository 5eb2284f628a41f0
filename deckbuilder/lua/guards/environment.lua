-- All that a sandboxed script can reach. Whatever is not listed here does not exist for it.
local limits, patterns, printed = ...

local LONGEST_LIST = 1e7

local function only(library, names)
  local copy = {}
  for name in string.gmatch(names, "%S+") do
    copy[name] = library[name]
  end
  return copy
end

local env = only(
  _G,
  "_VERSION assert error getmetatable ipairs next pairs rawequal rawget rawlen rawset select tonumber tostring type"
)
env._G = env
env.pcall, env.xpcall = limits.pcall, limits.xpcall
env.math = only(
  math,
  "abs acos asin atan atan2 ceil cos cosh deg exp floor frexp huge ldexp log max min pi pow rad sin sinh sqrt tan tanh"
)
env.coroutine = only(coroutine, "running status yield")
env.coroutine.create, env.coroutine.resume, env.coroutine.wrap = limits.create, limits.resume, limits.wrap

function env.print(...)
  local words = table.pack(...)
  for index = 1, words.n do
    words[index] = tostring(words[index])
  end
  printed[#printed + 1] = table.concat(words, "\t")
end

-- A finaliser runs with hooks off. Lua looks for one only at this moment, so adding it later does nothing.
function env.setmetatable(object, metatable)
  if type(metatable) == "table" and rawget(metatable, "__gc") ~= nil then
    error("__gc is not allowed")
  end
  return setmetatable(object, metatable)
end

env.string = only(string, "byte char format len lower reverse sub upper")
for name, guarded in pairs(patterns) do
  env.string[name] = guarded
end

-- Repeating nothing takes no memory, but it does take time.
function env.string.rep(text, count, separator)
  return string.rep(text, text == "" and (separator or "") == "" and 0 or count, separator)
end

-- The guards call the string library only by its own table, so a script that changes its copy cannot reach them.
debug.setmetatable("", { __index = env.string, __metatable = false })

-- These loop in C up to a length that `__len` or a sparse table can make enormous.
local function length_of(list)
  local metatable = debug.getmetatable(list)
  local length = type(list) == "table" and rawlen(list) or 0
  if length > LONGEST_LIST or (metatable and rawget(metatable, "__len") ~= nil) then
    error("the table library needs a plain list")
  end
  return length
end

local function less(a, b)
  return a < b
end

env.table = only(table, "concat pack unpack")

function env.table.insert(list, ...)
  length_of(list)
  return table.insert(list, ...)
end

function env.table.remove(list, ...)
  length_of(list)
  return table.remove(list, ...)
end

function env.table.sort(list, before)
  local order = before or less
  if length_of(list) < 1000 then
    return table.sort(list, before)
  end
  return table.sort(list, function(a, b) -- Only a comparison made in Lua is counted.
    return order(a, b)
  end)
end

return env
