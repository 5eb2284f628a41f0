-- The rules as the tests call them: a state goes in, and comes back with the answer.
local corrections = require("rules.corrections")
local dice = require("rules.dice")
local news = require("rules.news")
local rules = require("rules")

local driver = { setup = rules.setup, view = rules.view, result = rules.result, news = news }

function driver.rows(state, who)
  return corrections.rows(rules.view(state), who)
end

---One action and the automatic steps after it. The dice show `rolls`; picks take the places in `picks`, then the first.
function driver.apply(state, seat, action, rolls, picks)
  local sides = {}
  function dice.roll(_, count)
    sides[#sides + 1] = count
    local face = assert(rolls[#sides], "the scripted dice ran out")
    assert(face <= count, "a scripted face is not on the die")
    return face
  end
  function dice.pick(_, list)
    return list[#list > 1 and picks[1] and table.remove(picks, 1) or 1]
  end
  local events, reason = rules.apply(state, seat, action)
  while events and rules.automatic(state) do
    for _, event in ipairs(assert(rules.apply(state, nil, rules.automatic(state)))) do
      events[#events + 1] = event
    end
  end
  -- Every test thereby shows that what happened can be put into words and onto the panel.
  for _, event in ipairs(events or {}) do
    news(event)
  end
  rules.view(state, seat)
  return { state = state, events = events, reason = reason, sides = sides }
end

return driver
