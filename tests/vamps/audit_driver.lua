-- The rules, with the referee of verify/ passing every step.
local audit = require("verify.audit")
local dice = require("rules.dice")
local plain = require("deckbuilder.plain")
local rules = require("rules")

--- Move on without anybody until the turn is over. Every die shows `roll`, picks take the first, nothing is shuffled.
return function(state, roll)
  dice.roll = function()
    return roll
  end
  dice.pick = function(_, list)
    return list[1]
  end
  dice.shuffle = function() end
  local turn, fault = state.turn, audit(nil, state)
  while not fault and state.turn == turn and not state.ending do
    local before = plain.copy(state)
    local start = state.phase == "lobby" and { type = "start", seats = { "Blue", "Green" } }
    assert(rules.apply(state, nil, start or rules.automatic(state) or { type = "move_on" }))
    fault = audit(before, state)
  end
  return fault or false
end
