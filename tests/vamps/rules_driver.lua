-- The rules as the tests call them: a state goes in, and comes back with the answer.
local bots = require("rules.bots")
local dice = require("rules.dice")
local news = require("rules.news")
local plain = require("deckbuilder.plain")
local random = require("deckbuilder.random")
local report = require("rules.report")
local rules = require("rules")

local driver = { setup = rules.setup, actors = rules.actors, view = rules.view, result = rules.result }
driver.legal_actions = rules.legal_actions
driver.to_json = plain.to_json

local real = { roll = dice.roll, pick = dice.pick, shuffle = dice.shuffle }

-- With a script, the dice give `rolls`, picks take the places in `picks` and then the first, and nothing is shuffled.
local function load_dice(script)
  dice.roll = script
      and function()
        return assert(script.rolls[1] and table.remove(script.rolls, 1), "the scripted dice ran out")
      end
    or real.roll
  dice.pick = script and function(_, list)
    return list[script.picks[1] and table.remove(script.picks, 1) or 1]
  end or real.pick
  dice.shuffle = script and function() end or real.shuffle
end

function driver.apply(state, seat, action, script)
  load_dice(script)
  local events, reason = rules.apply(state, seat, action)
  return { state = state, events = events, reason = reason, script = script }
end

--- The automatic steps, until the turn ends or the phase is one of `stops`.
function driver.resolve(state, stops, script)
  load_dice(script)
  local events, turn = {}, state.turn
  while rules.automatic(state) and state.turn == turn and not stops[state.phase] do
    for _, event in ipairs(assert(rules.apply(state, nil, rules.automatic(state)))) do
      events[#events + 1] = event
    end
  end
  return { state = state, events = events, script = script }
end

function driver.report(state)
  local events = {}
  for index = 1, report.length(state) do
    events[index] = report.event(state, index)
  end
  return events
end

function driver.words(events)
  local lines = {}
  for index, event in ipairs(events) do
    lines[index] = news(event)
  end
  return lines
end

function driver.bot(name, state, seat, seed)
  return bots[name](rules.view(state, seat), random.new(seed))
end

return driver
