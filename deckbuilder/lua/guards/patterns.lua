-- No hook can interrupt a pattern that backtracks for years inside the C library. So a match that might be slow is
-- first rehearsed here in Lua, where every step counts. If the rehearsal ends, the real match is quick.
local limits = ...

local find, gmatch, gsub, match, sub = string.find, string.gmatch, string.gsub, string.match, string.sub
local QUICK_STEPS = 1e7
local LONGEST_PATTERN = 2000

local function class_end(pattern, at)
  local first = sub(pattern, at, at)
  if first ~= "[" then
    return first == "%" and at + 1 or at
  end
  at = at + (sub(pattern, at + 1, at + 1) == "^" and 2 or 1)
  repeat
    at = at + (sub(pattern, at, at) == "%" and 2 or 1)
  until at > #pattern or sub(pattern, at, at) == "]"
  return at
end

-- Each item is a capture's bracket, a back reference, or a `test` that the C library answers without backtracking.
local function parse(pattern, at)
  local items = {}
  while at <= #pattern do
    local first, pair = sub(pattern, at, at), sub(pattern, at, at + 1)
    local item, last = {}, at
    if first == "(" or first == ")" then
      item.bracket = first
    elseif find(pair, "^%%%d") then
      item.reference, last = tonumber(sub(pair, 2)), at + 1
    elseif pair == "%b" or pair == "%f" or pair == "$" then
      last = pair == "%b" and at + 3 or pair == "%f" and class_end(pattern, at + 2) or at
      item.test = "^" .. sub(pattern, at, last)
      item.opener = pair == "%b" and sub(pattern, at + 2, at + 2)
    else
      last = class_end(pattern, at)
      item.test = first == "$" and "^%$" or "^" .. sub(pattern, at, last)
      item.repeats = match(pattern, "^[*+?-]", last + 1)
      last = item.repeats and last + 1 or last
    end
    items[#items + 1] = item
    at = last + 1
  end
  return items
end

local function number_captures(items)
  local open, count = {}, 0
  for _, item in ipairs(items) do
    if item.bracket == "(" then
      count = count + 1
      item.capture, open[#open + 1] = count, count
    elseif item.bracket then
      item.capture = table.remove(open) or error("invalid pattern capture")
    end
  end
  return items
end

-- Where a match of items[index..] from `at` ends, trying what the C library would try, in its order.
local function attempt(text, items, index, at, marks)
  local item = items[index]
  if not item then
    return at
  elseif item.bracket then
    marks[item.bracket .. item.capture] = at
    return attempt(text, items, index + 1, at, marks)
  elseif item.reference then
    local from, to = marks["(" .. item.reference], marks[")" .. item.reference]
    local copy = to and sub(text, from, to - 1) or error("invalid capture index")
    return sub(text, at, at + #copy - 1) == copy and attempt(text, items, index + 1, at + #copy, marks)
  elseif not item.repeats then
    local _, last = find(text, item.test, at)
    if item.opener and sub(text, at, at) == item.opener then -- It may have scanned to the end of the text.
      limits.charge(((last or #text) - at) / 10)
    end
    return last and attempt(text, items, index + 1, last + 1, marks)
  elseif item.repeats == "-" then
    local finish = attempt(text, items, index + 1, at, marks)
    while not finish and find(text, item.test, at) do
      at = at + 1
      finish = attempt(text, items, index + 1, at, marks)
    end
    return finish
  end
  local furthest = at
  while find(text, item.test, furthest) and (item.repeats ~= "?" or furthest == at) do
    furthest = furthest + 1
  end
  for from = furthest, item.repeats == "+" and at + 1 or at, -1 do
    local finish = attempt(text, items, index + 1, from, marks)
    if finish then
      return finish
    end
  end
  return nil
end

local function rehearse(text, pattern, start, matches, may_anchor)
  text = type(text) == "number" and tostring(text) or text
  if type(text) ~= "string" or type(pattern) ~= "string" then
    return
  elseif #pattern > LONGEST_PATTERN then
    error("pattern too long")
  end
  local anchored = may_anchor and sub(pattern, 1, 1) == "^"
  local _, loops = gsub(pattern, "[*+?b%d-]", "")
  if (#text + 1) ^ (loops + (anchored and 0 or 1)) * #pattern <= QUICK_STEPS then
    return
  end
  local items = number_captures(parse(pattern, anchored and 2 or 1))
  local at = start and find(text, "", start, true) or 1
  while at <= #text + 1 and matches > 0 do
    local finish = attempt(text, items, 1, at, {})
    matches = anchored and 0 or finish and matches - 1 or matches
    at = math.max(finish or 0, at + 1)
  end
end

local guarded = {}

--- As `string.find`.
function guarded.find(text, pattern, start, plain)
  if not plain then
    rehearse(text, pattern, start, 1, true)
  elseif type(text) == "string" and type(pattern) == "string" and #text * #pattern > QUICK_STEPS then
    limits.charge(#text * #pattern / 100)
  end
  return find(text, pattern, start, plain)
end

--- As `string.match`.
function guarded.match(text, pattern, start)
  rehearse(text, pattern, start, 1, true)
  return match(text, pattern, start)
end

--- As `string.gmatch`.
function guarded.gmatch(text, pattern)
  rehearse(text, pattern, nil, math.huge, false)
  return gmatch(text, pattern)
end

--- As `string.gsub`.
function guarded.gsub(text, pattern, replacement, most)
  rehearse(text, pattern, nil, math.huge, true)
  if type(text) == "string" and type(replacement) == "string" and #text * #replacement > QUICK_STEPS then
    limits.charge(#text * #replacement / 100)
  end
  return gsub(text, pattern, replacement, most)
end

return guarded
