-- Long play by chance, which raises an error where something that must always hold does not, or where the
-- referee objects to a sound step.
local audit = require("verify.audit")
local corrections = require("rules.corrections")
local distance = require("deckbuilder.distance")
local news = require("rules.news")
local plain = require("deckbuilder.plain")
local random = require("deckbuilder.random")
local rules = require("rules")

local HUNTERS = { "kau", "choi", "sheng" }

local function check_figures(state)
  local rewards = #state.deck + #state.spent
  for _, id in ipairs(HUNTERS) do
    local hunter = state.hunters[id]
    rewards = rewards + (hunter.reward and 1 or 0)
    assert(hunter.injuries + hunter.wounds + hunter.breath <= 3, "Health fell below down")
  end
  assert(rewards == 6, "a reward was lost or doubled")
  local at = state.vampire.at
  assert(not at or (math.min(at.x, at.y) >= 50 and math.max(at.x, at.y) <= 3550), "the Vampire is off the mat")
end

local function check_rice(state, from)
  for _, marker in ipairs(state.vampire.at and state.rice or {}) do
    local before = from and distance.between(from, marker) or 200
    assert(distance.between(state.vampire.at, marker) >= math.min(200, before), "the Vampire closed on rice")
  end
end

local function any_correction(state, generator)
  local who = random.pick(generator, corrections.owners).who
  local row = random.pick(generator, corrections.rows(rules.view(state), who))
  return { type = "correct", who = who, field = row.field, step = random.pick(generator, { 1, -1 }) }
end

---How many events there were of each type.
return function(seed, steps)
  local state, generator, seen = rules.setup({ seed = seed, seats = { "Blue" }, settings = {} }), random.new(-seed), {}
  -- Hunters who wander by chance seldom find anything.
  state.hunters.kau.uncooked = true
  state.hunters.choi.ward = true
  state.hunters.sheng.firebrand = "lit"
  state.rice = { { x = 1800, y = 900 }, { x = 1600, y = 500 }, { x = 2100, y = 700 } }
  for _ = 1, steps do
    if random.draw(generator, 20) == 1 then
      rules.apply(state, "Blue", any_correction(state, generator))
    end
    local before = plain.copy(state)
    local automatic, from = rules.automatic(state), state.vampire.at
    local action = automatic or random.pick(generator, rules.legal_actions(state, "Blue"))
    for _, event in ipairs(assert(rules.apply(state, not automatic and "Blue" or nil, action))) do
      seen[event.type] = (seen[event.type] or 0) + 1
      news(event)
      if event.type == "hopped" then
        check_rice(state, from)
      end
    end
    check_figures(state)
    local fault = audit(before, state)
    assert(not fault, fault)
    if rules.result(state) then
      break
    end
  end
  return seen
end
