-- What the rules themselves say, as when a player asks aloud for a card. The table may repeat it.
local lists = require("deckbuilder.lists")
local plain = require("deckbuilder.plain")
local rules = require("rules")

local function add_lines(said, log, before, seat, action)
  for _, event in ipairs(rules.apply(plain.copy(before), seat, action) or {}) do
    said[#said + 1] = lists.has(log, event.text) and { text = event.text } or nil
  end
end

-- The lines of the log that some action could have led to. The deal cannot be repeated, so its lines are trusted.
local function public_lines(log, before, after)
  local said = {}
  for _, line in ipairs(after.started and not before.started and log or {}) do
    said[#said + 1] = { text = line }
  end
  if rules.automatic(before) then
    add_lines(said, log, before, nil, rules.automatic(before))
  end
  for _, seat in ipairs(rules.actors(before)) do
    for _, action in ipairs(rules.legal_actions(before, seat)) do
      add_lines(said, log, before, seat, action)
    end
  end
  return said
end

---@param before table?
---@param saved Saved
---@return { text: string, to?: string }[]
return function(before, saved)
  local after = saved.state
  local said = before and public_lines(saved.log, before, after) or {}
  for _, counter in ipairs(rules.kit.counters) do
    for _, seat in ipairs(after.seats) do
      said[#said + 1] = { text = tostring(after.counters[(counter.each_seat and seat .. "." or "") .. counter.name]) }
    end
  end
  for _, seat in ipairs(rules.actors(after)) do
    local question = rules.question(after, seat)
    said[#said + 1] = question and { text = question.text, to = seat } or nil
    for _, option in ipairs(question and question.options or {}) do
      said[#said + 1] = { text = option.label, to = seat }
    end
  end
  return said
end
