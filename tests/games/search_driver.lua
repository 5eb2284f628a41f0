local eager = require("deckbuilder.kit.eager")
local plain = require("deckbuilder.plain")
local random = require("deckbuilder.random")
local rules = require("rules")
local search = require("deckbuilder.kit.search")

local driver = {}

local function state_after(seats, seed, actions)
  local state = rules.setup({ seed = seed, seats = seats, settings = {} })
  local generator = random.new(seed)
  while actions > 0 or rules.automatic(state) do
    local seat = rules.actors(state)[1]
    local action = rules.automatic(state) or eager.choose(rules, rules.legal_actions(state, seat), generator)
    assert(rules.apply(state, seat, action))
    actions = actions - 1
  end
  return state
end

-- The cards of each group of zones are dealt again among those zones, and the future's luck is changed.
local function redealt(state, groups)
  local other = plain.copy(state)
  other.rng = random.mix(other.rng, 1)
  for _, keys in ipairs(groups) do
    local pool = {}
    for _, key in ipairs(keys) do
      for _, id in ipairs(other.zones[key]) do
        pool[#pool + 1] = id
      end
    end
    random.shuffle(other, pool)
    for _, key in ipairs(keys) do
      for index = 1, #other.zones[key] do
        other.zones[key][index] = table.remove(pool)
      end
    end
  end
  return other
end

-- Every action that the bot tries is noted, which would show a leak even if the choice stayed the same.
local function thoughts(state, seat, cheats)
  local its_rules = setmetatable({}, { __index = rules })
  if cheats then
    function its_rules.imagine()
      return plain.copy(state)
    end
  end
  local tried = {}
  function its_rules.apply(imagined, actor, action)
    tried[#tried + 1] = action.card or action.option or action.move or action.type
    return rules.apply(imagined, actor, action)
  end
  local choice = search.bot(its_rules)(rules.view(state, seat), random.new(1))
  return { choice = choice, tried = table.concat(tried, " ") }
end

---What the search bot tries and chooses in two states that differ only in what `hidden[seat]` lists.
function driver.twins(seats, actions, hidden, cheats)
  local state = state_after(seats, 1, actions)
  local seat = rules.actors(state)[1]
  return { thoughts(state, seat, cheats), thoughts(redealt(state, hidden[seat]), seat, cheats) }
end

---The legal actions, and those that the eager bot likes best.
function driver.favourites(seats, actions)
  local state = state_after(seats, 1, actions)
  local legal = rules.legal_actions(state, state.active)
  return { legal = legal, favourites = (eager.favourites(rules, legal)) }
end

return driver
