-- The rules as the tests call them: a state goes in, and comes back with the answer.
local random = require("deckbuilder.random")
local rules = require("rules")

local driver = { setup = rules.setup, actors = rules.actors, view = rules.view, result = rules.result }
driver.legal_actions = rules.legal_actions

local function copy(value)
  if type(value) ~= "table" then
    return value
  end
  local result = {}
  for key, item in pairs(value) do
    result[key] = copy(item)
  end
  return result
end

--- The state afterwards, with the events or the reason for refusing.
function driver.apply(state, seat, action)
  local events, reason = rules.apply(state, seat, action)
  return { state = state, events = events, reason = reason }
end

--- Shuffles with numbers that no literal can express.
function driver.shuffle_with_ratio(state, numerator, denominator)
  return driver.apply(state, "White", { type = "shuffle", pile = "draw", entropy = numerator / denominator })
end

--- The candidates that `apply` accepts, and the state after all the others were tried on it.
function driver.try_all(state, seat, candidates)
  local accepted, before = {}, copy(state)
  for index, action in ipairs(candidates) do
    if rules.apply(state, seat, action) then
      accepted[#accepted + 1] = index
      state = before
      before = copy(state)
    end
  end
  return { accepted = accepted, state = state }
end

local function count_cards(state)
  local seen, distinct, total = {}, 0, 0
  local function count(group)
    for _, card in pairs(group) do
      if card then
        total = total + 1
        distinct = distinct + (seen[card] and 0 or 1)
        seen[card] = true
      end
    end
  end
  for _, groups in ipairs({ state.piles, state.hands, state.kills, state.crosses }) do
    for _, group in pairs(groups) do
      count(group)
    end
  end
  count({ state.pending and state.pending.card })
  return distinct .. " of " .. total
end

--- Plays at random to the end, or to 1,000 turns. `seen` holds each value that each measure took on the way.
function driver.play_out(state, seed)
  local chooser = random.new(seed)
  local seen = { cards = {}, hand = {}, vampires = {} }
  while not rules.result(state) and state.turn < 1000 do
    if state.phase == "play" and not state.pending then
      local vampires = 0
      for _, cross in ipairs(state.crosses) do
        vampires = vampires + (cross.vampire and 1 or 0)
      end
      seen.vampires[tostring(vampires) .. (#state.piles.vampires == 0 and ", none waiting" or "")] = true
      for _, hand in pairs(state.hands) do
        seen.hand[tostring(#hand)] = true
      end
    end
    local seat = rules.actors(state)[1]
    assert(rules.apply(state, seat, random.pick(chooser, rules.legal_actions(state, seat))))
    seen.cards[count_cards(state)] = true
  end
  return { seen = seen, result = rules.result(state) }
end

return driver
