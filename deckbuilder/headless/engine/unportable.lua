--- Wraps the library functions that differ on MoonSharp, so that a use which would differ is an error here.
--- The wrappers rely on stock Lua, so any other interpreter needs the `raw_library` option.
local plain = require("engine.plain")

local unportable = {}

local find = string.find

-- The shortest texts on which MoonSharp has been seen to give up with "pattern too complex".
local LAZY_LIMIT = 64
local BACKTRACK_LIMIT = 99

local WIDE = "[" .. string.char(128) .. "-" .. string.char(255) .. "]"

local function is_wide(text)
  return find(text, WIDE) ~= nil
end

local function guard_patterns(refuse, strings)
  for _, name in ipairs({ "find", "match", "gmatch", "gsub" }) do
    local raw = string[name]
    strings[name] = function(text, pattern, a, b)
      if type(text) == "string" and type(pattern) == "string" and not (name == "find" and b) then
        local by_table = name == "gsub" and type(a) == "table"
        if is_wide(pattern) or (is_wide(text) and not by_table) then
          refuse("string." .. name .. " with a pattern, on text beyond ASCII")
        elseif find(pattern, "%p", 1, true) or find(pattern, "%P", 1, true) then
          refuse("%p in a pattern")
        elseif #text > LAZY_LIMIT and find(pattern, ".-", 1, true) then
          refuse("'.-' on long text")
        elseif #text > BACKTRACK_LIMIT and find(pattern, "[%+%*].*[^%)]") and not find(text, pattern) then
          refuse("a pattern that may backtrack, on long text")
        end
      end
      return raw(text, pattern, a, b)
    end
  end
end

local function guard_text(refuse, strings)
  for _, name in ipairs({ "upper", "lower", "byte", "len", "reverse" }) do
    local raw = string[name]
    strings[name] = function(text, a, b)
      if type(text) == "string" and is_wide(text) then
        refuse("string." .. name .. " on text beyond ASCII")
      end
      return raw(text, a, b)
    end
  end
  function strings.format(template, ...)
    if template == "%d" then -- Saving the state asks for this hundreds of times.
      return string.format(template, ...)
    end
    local values = { ... }
    local index = 0
    for flags, letter in string.gmatch(template, "%%([%d%.%-%+ #]*)(.)") do
      index = index + (letter == "%" and 0 or 1)
      local value = values[index]
      local fraction = type(value) == "number" and value ~= math.floor(value)
      if letter == "q" or letter == "e" or letter == "E" then
        refuse("%" .. letter .. " in string.format")
      elseif letter == "s" and type(value) ~= "string" and (type(value) ~= "number" or fraction) then
        refuse("%s of " .. (fraction and "a fraction" or "a " .. type(value)))
      elseif letter == "d" and (find(flags, ".", 1, true) or flags ~= "" and type(value) == "number" and value < 0) then
        refuse("%" .. flags .. "d of that number")
      elseif letter == "f" and flags == ".0" and fraction then
        refuse("%.0f of a fraction")
      end
    end
    return string.format(template, ...)
  end
end

local function guard_tables(refuse, tables, count_arguments)
  local unpack = tables.unpack
  function tables.insert(list, ...)
    local first, second = ...
    local count = count_arguments("#", ...)
    if first == nil or (count > 1 and second == nil) then
      refuse("table.insert of nil")
    end
    table.insert(list, ...)
  end
  function tables.remove(list, index)
    if index and (index < 1 or index > #list) then
      refuse("table.remove outside the list")
    end
    return table.remove(list, index or #list)
  end
  function tables.unpack(list, first, last)
    if (first or 1) > (last or #list) then
      refuse("table.unpack of nothing")
    end
    return unpack(list, first or 1, last or #list)
  end
  function tables.sort(list, before)
    if not before and type(list[1]) == "string" then
      refuse("sorting text")
    elseif before and list[2] ~= nil and before(list[1], list[1]) then
      refuse("a comparator that is not strict")
    end
    table.sort(list, before)
    for index = 2, before and #list or 0 do
      if list[index - 1] ~= list[index] and not before(list[index - 1], list[index]) then
        refuse("sorting items that tie")
      end
    end
  end
end

--- Keys come in an order that the seed decides, so a script that depends on it fails, and fails the same way again.
local function ordered_pairs(reversed)
  return function(subject)
    local keys = {}
    local count = 0
    local kind = nil
    for key in next, subject do
      count = count + 1
      keys[count] = key
      kind = (kind or type(key)) == type(key) and type(key) or "mixed"
    end
    if kind == "string" or kind == "number" then
      table.sort(keys)
    elseif kind == "mixed" then
      table.sort(keys, function(a, b)
        return plain.before(type(a) .. tostring(a), type(b) .. tostring(b))
      end)
    end
    -- A list is in order on every interpreter, provided that it was filled in order.
    local step = reversed and not (keys[1] == 1 and keys[count] == count) and -1 or 1
    local at = step == 1 and 0 or count + 1
    return function()
      at = at + step
      while keys[at] ~= nil and rawget(subject, keys[at]) == nil do
        at = at + step
      end
      local key = keys[at]
      if key == nil then
        return nil
      end
      return key, subject[key]
    end
  end
end

---@param world World
---@param env table changed in place
function unportable.guard(world, env)
  local function refuse(what)
    world:refuse("Not portable: " .. what .. " behaves differently in the game.")
  end
  guard_patterns(refuse, env.string)
  guard_text(refuse, env.string)
  guard_tables(refuse, env.table, env.select)
  for _, name in ipairs({ "fmod", "modf", "random", "randomseed" }) do
    env.math[name] = function()
      refuse("math." .. name)
    end
  end
  env.pairs = ordered_pairs(world.switches.pairs_reversed)
  function env.tonumber(value, base)
    if base or (type(value) == "string" and (find(value, "[,%(]") or find(value, "0[xX]"))) then
      refuse(base and "tonumber with a base" or "tonumber of '" .. value .. "'")
    end
    return tonumber(value)
  end
  function env.error(message, level)
    if type(message) ~= "string" then
      refuse("raising a " .. type(message))
    end
    error(message, level == 0 and 0 or (level or 1) + 1)
  end
end

return unportable
