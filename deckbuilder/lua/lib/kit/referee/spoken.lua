-- What the rules mean to give away, as when a player asks aloud for a card. The table may repeat it.
local lang = require("deckbuilder.lang")
local lists = require("deckbuilder.lists")
local plain = require("deckbuilder.plain")
local rules = require("rules")

local TRIAL_DEALS = 20

local function revealed_by(before, seat, action)
  local lines = {}
  for _, event in ipairs(rules.apply(plain.copy(before), seat, action) or {}) do
    lines[#lines + 1] = event.type == "revealed" and event.text or nil
  end
  return lines
end

-- The deal cannot be repeated, so all its lines are trusted if some other deal reveals anything.
local function lines_of_the_deal(log, before, after)
  for entropy = 1, TRIAL_DEALS do
    local start = { type = "start", seats = after.seats, settings = after.settings, entropy = entropy }
    if #revealed_by(before, nil, start) > 0 then
      return log
    end
  end
  return {}
end

-- The lines of the log that some action could have revealed.
local function lines_of_a_step(log, before)
  local lines = {}
  local function try(seat, action)
    for _, line in ipairs(revealed_by(before, seat, action)) do
      lines[#lines + 1] = lists.has(log, line) and line or nil
    end
  end
  if rules.automatic(before) then
    try(nil, rules.automatic(before))
  end
  for _, seat in ipairs(rules.actors(before)) do
    for _, action in ipairs(rules.legal_actions(before, seat)) do
      try(seat, action)
    end
  end
  return lines
end

-- What a counter holds after a load may have been revealed in a step that was skipped.
local function counter_values(state)
  local values = {}
  for _, counter in ipairs(rules.kit.counters) do
    for _, seat in ipairs(state.seats) do
      values[#values + 1] =
        lang.say(tostring(state.counters[(counter.each_seat and seat .. "." or "") .. counter.name]))
    end
  end
  return values
end

---@param before table?
---@param saved Saved
---@return { text: string, to?: string }[]
return function(before, saved)
  local after, said = saved.state, {}
  local public = not before and counter_values(after)
    or after.started and not before.started and lines_of_the_deal(saved.log, before, after)
    or lines_of_a_step(saved.log, before)
  for index, text in ipairs(public) do
    said[index] = { text = text }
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
