-- The `View`: the state, with the words and offers that a panel shows.
local activation = require("rules.activation")
local lookup = require("rules.lookup")
local corrections = require("rules.corrections")
local dice = require("rules.dice")
local ground = require("rules.ground")
local health = require("rules.health")
local hints = require("rules.hints")
local belongings = require("rules.belongings")
local lang = require("deckbuilder.lang")
local moves = require("rules.moves")
local news = require("rules.news")
local offers = require("rules.offers")
local pools = require("deckbuilder.pools")
local questions = require("rules.questions")
local turn = require("rules.turn")
local wards = require("rules.wards")

local PROMPTS = {
  lobby = lang.mark(
    "Arrange the plot points, the hunters and any scenery, then start. You need the Pulp Alley rulebook."
  ),
  breath = lang.mark("Who holds their breath this turn?"),
  flames = lang.mark("The firebrands flicker."),
  hunters = lang.mark("Activate the hunters in any order. Drag one to move: 6 inches is a walk, 12 a run."),
  resting = lang.mark("The other hunters stand their ground."),
  vampire = lang.mark("The Vampire stirs."),
  ghost = lang.mark("The Ghost stirs."),
  recovery = lang.mark("Recovery."),
}
local STRAINS = { motionless = lang.say("motionless"), winded = lang.say("must breathe, walks only") }
local CONDITIONS = { down = lang.say("Down"), out = lang.say("Knocked out") }

-- Nothing in this game is secret, so a figure's fields are all shown.
local function shown(state, who)
  local seen = { name = lookup.name(who) }
  for key, value in pairs(lookup.figure(state, who)) do
    seen[key] = value
  end
  return seen
end

local function add(parts, words)
  if words then
    parts[#parts + 1] = words
  end
end

local function condition(seen)
  local parts = { CONDITIONS[seen.health] or lang.say("Health {die}", { die = seen.health }) }
  add(parts, seen.injuries > 0 and lang.plural(seen.injuries, "{n} injury", "{n} injuries"))
  return parts
end

-- Of a check that happens by itself, and needs one success (11.2).
local function check_odds(state, id, skill)
  local numerator, denominator = pools.chance(health.pool(state, id, skill), dice.SUCCESS, 1)
  return pools.percent(numerator, denominator)
end

local function carrying(state, hunter)
  local parts = {}
  if hunter.firebrand == "lit" then
    add(parts, lang.say("lit firebrand (check {chance})", { chance = check_odds(state, hunter.id, "finesse") }))
  elseif hunter.firebrand then
    add(parts, lang.say("unlit firebrand"))
  end
  add(parts, hunter.ward and lang.say("ward"))
  add(parts, hunter.cooked and lang.say("cooked rice"))
  add(parts, hunter.uncooked and lang.say("uncooked rice"))
  if hunter.reward then
    local chance = belongings.effect(hunter) == "lovestruck" and check_odds(state, hunter.id, "cunning") or nil
    local values = { reward = lookup.name(hunter.reward), chance = chance }
    add(parts, lang.say(chance and '"{reward}" (check {chance})' or '"{reward}"', values))
  end
  local words = lang.say(parts[1] and "Carries {things}" or "Carries nothing", { things = table.concat(parts, ", ") })
  if hunter.challenge then
    return words
      .. ". "
      .. lang.say("{challenge}: {successes} of {needed}", {
        challenge = lookup.name(hunter.challenge),
        successes = string.format("%d", hunter.kept),
        needed = string.format("%d", lookup.entries[hunter.challenge].successes),
      })
  end
  return words
end

local function seen_hunter(state, id)
  local seen = shown(state, id)
  seen.id = id
  seen.health = health.words(state, id)
  local parts = condition(seen)
  add(parts, seen.wounds > 0 and lang.plural(seen.wounds, "{n} Vampire wound", "{n} Vampire wounds"))
  add(parts, seen.holding and lang.say("holding breath"))
  add(parts, STRAINS[seen.strain])
  seen.summary = table.concat(parts, ", ")
  seen.carrying = carrying(state, seen)
  seen.reach = activation.fault(state, id) and 0 or moves.reach(seen)
  seen.walk = belongings.is_carried(seen) and 0 or math.max(0, math.min(seen.reach, ground.WALK - seen.moved))
  seen.offers = offers.of_hunter(state, id)
  seen.hint = hints(state, id, seen.offers) or false
  return seen
end

local function seen_vampire(state)
  local seen = shown(state, "vampire")
  seen.health = health.words(state, "vampire")
  local parts = condition(seen)
  add(parts, not seen.at and lang.say("off the table"))
  if seen.ward > 0 then
    local count = seen.checks + 1
    local values = { dice = string.format("%dd%d", count, seen.ward), chance = wards.chance(seen.ward, count) }
    add(parts, lang.say("warded: holds on {dice}, {chance}", values))
  end
  seen.summary = table.concat(parts, ", ")
  return seen
end

---@param state State
---@param seat? string
---@return View
return function(state, seat)
  local hunters, rolls, ghost = {}, {}, shown(state, "ghost")
  -- Drawn where her area ends, so a hunter is in it when his base touches the ring (9.1).
  ghost.areas = { ground.AREA - ground.BASE / 2 }
  for index, id in ipairs(lookup.hunters) do
    hunters[index] = seen_hunter(state, id)
    if belongings.effect(hunters[index]) == "fury" then
      ghost.areas[2] = ground.FURY_AREA - ground.BASE / 2
    end
  end
  for index, roll in ipairs(state.rolls) do
    local seen =
      { type = "rolled", who = roll.who, purpose = roll.purpose, sides = roll.sides, successes = roll.successes }
    seen.faces = roll.faces
    seen.text = news(seen)
    rolls[index] = seen
  end
  return {
    seat = seat or false,
    actors = turn.actors(state),
    settings = state.settings,
    phase = state.phase,
    turn = state.turn,
    seats = state.seats,
    prompt = PROMPTS[state.phase] and lang.say(PROMPTS[state.phase])
      or news({ type = "over", reason = state.ending.reason }),
    points = state.points,
    hunters = hunters,
    vampire = seen_vampire(state),
    ghost = ghost,
    rice = state.rice,
    deck = state.deck,
    spent = state.spent,
    offers = offers.general(state),
    question = questions.pending(state),
    rolls = rolls,
    correctable = corrections.owners,
    ending = state.ending,
  }
end
