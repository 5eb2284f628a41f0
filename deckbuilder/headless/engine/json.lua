--- The game's `JSON`, quirks and all: `{}` is `[]`, sparse lists are padded, and mixed keys turn into text.
local plain = require("engine.plain")
local strict = require("engine.strict")

local json = { model = strict.model("JSON") }

local byte = string.byte
local find = string.find
local sub = string.sub

local ESCAPES = { ['"'] = '\\"', ["\\"] = "\\\\", ["\n"] = "\\n", ["\r"] = "\\r", ["\t"] = "\\t" }
local UNESCAPES = { n = "\n", r = "\r", t = "\t", b = "\b", f = "\f" }
for code = 0, 31 do
  local character = string.char(code)
  ESCAPES[character] = ESCAPES[character] or string.format("\\u%04x", code)
end

local function quote(text)
  return '"' .. (string.gsub(text, '[%c"\\]', ESCAPES)) .. '"'
end

local function number_text(value)
  if value ~= value then
    return "null"
  elseif value == math.floor(value) and math.abs(value) < 1e14 then
    return string.format("%d", value)
  end
  return tostring(value)
end

local function encode(world, value, open)
  local kind = type(value)
  if kind == "string" then
    return quote(value)
  elseif kind == "number" then
    return number_text(value)
  elseif kind == "boolean" or kind == "nil" then
    return value == nil and "null" or tostring(value)
  elseif kind ~= "table" or world.proxies[value] then
    world:refuse("JSON.encode cannot take a " .. (kind == "table" and "userdata" or kind))
  elseif open[value] then
    world:refuse("JSON.encode cannot take a table that holds itself")
  end
  open[value] = true
  local last = 0
  local is_list = true
  for key in next, value do
    if type(key) == "number" and key >= 1 and key == math.floor(key) then
      last = math.max(last, key)
    elseif type(key) == "string" or type(key) == "number" then
      is_list = false
    else
      world:refuse("JSON.encode cannot take a " .. type(key) .. " as a key")
    end
  end
  local parts = {}
  if is_list then
    for index = 1, last do
      parts[index] = encode(world, value[index], open)
    end
  else
    local names = {}
    local items = {}
    for key, item in next, value do
      local name = type(key) == "number" and number_text(key) or key
      names[#names + 1] = name
      items[name] = item
    end
    table.sort(names, plain.before)
    for index, name in ipairs(names) do
      parts[index] = quote(name) .. ":" .. encode(world, items[name], open)
    end
  end
  open[value] = nil
  return (is_list and "[" or "{") .. table.concat(parts, ",") .. (is_list and "]" or "}")
end

local function skip(text, at)
  local code = byte(text, at)
  while code == 32 or code == 10 or code == 13 or code == 9 do
    at = at + 1
    code = byte(text, at)
  end
  return at
end

local function fail(at)
  error("JSON.decode: bad text at character " .. at, 0)
end

local function read_code(world, text, at)
  local code = 0
  for index = at, at + 3 do
    local digit = index <= #text and (find("0123456789abcdef", string.lower(sub(text, index, index)), 1, true))
    code = code * 16 + (digit or fail(index)) - 1
  end
  if code > 127 then
    world:refuse("JSON.decode garbles a \\u escape beyond ASCII")
  end
  return string.char(code)
end

local function read_text(world, text, at)
  local result = ""
  while true do
    local close = find(text, '"', at, true) or fail(at)
    local piece = sub(text, at, close - 1)
    local slash = find(piece, "\\", 1, true)
    if not slash then
      return result .. piece, close + 1
    end
    local letter = sub(text, at + slash, at + slash)
    local meaning = letter == "u" and read_code(world, text, at + slash + 1) or UNESCAPES[letter] or letter
    result = result .. sub(piece, 1, slash - 1) .. meaning
    at = at + slash + (letter == "u" and 5 or 1)
  end
end

local function read(world, text, from)
  local at = skip(text, from)
  local first = sub(text, at, at)
  if first == '"' then
    return read_text(world, text, at + 1)
  elseif first == "{" or first == "[" then
    local close = first == "{" and "}" or "]"
    local result = {}
    local count = 0
    at = skip(text, at + 1)
    while sub(text, at, at) ~= close do
      if count > 0 then
        at = sub(text, at, at) == "," and skip(text, at + 1) or fail(at)
      end
      count = count + 1
      local key = count
      if first == "{" then
        local name, after = read_text(world, text, sub(text, at, at) == '"' and at + 1 or fail(at))
        key = name
        at = skip(text, after)
        at = sub(text, at, at) == ":" and at + 1 or fail(at)
      end
      local item, after = read(world, text, at)
      result[key] = item
      at = skip(text, after)
    end
    return result, at + 1
  end
  local word = string.match(sub(text, at, at + 40), "^[%w%.%+%-]+") or fail(at)
  if word == "null" then
    return nil, at + 4
  elseif word == "true" or word == "false" then
    return word == "true", at + #word
  end
  return tonumber(word) or fail(at), at + #word
end

---@return string
function json.encode(world, value)
  return encode(world, value, {})
end

--- Bad text raises an ordinary error, which a script may rightly catch.
---@return any
function json.decode(world, text)
  if skip(text, 1) > #text then
    return nil
  end
  local value, after = read(world, text, 1)
  if skip(text, after) <= #text then
    fail(after)
  end
  return value
end

function json.model.call.encode(world, _, value)
  return json.encode(world, value)
end

function json.model.call.decode(world, _, text)
  return json.decode(world, text)
end

return json
