-- The `View`: the state, with the words and offers that a panel shows.
local activation = require("rules.activation")
local lookup = require("rules.lookup")
local corrections = require("rules.corrections")
local dice = require("rules.dice")
local ground = require("rules.ground")
local health = require("rules.health")
local hints = require("rules.hints")
local belongings = require("rules.belongings")
local moves = require("rules.moves")
local news = require("rules.news")
local offers = require("rules.offers")
local pools = require("deckbuilder.pools")
local questions = require("rules.questions")
local turn = require("rules.turn")
local wards = require("rules.wards")

local PROMPTS = {
  lobby = "Arrange the plot points, the hunters and any scenery, then start. You need the Pulp Alley rulebook.",
  breath = "Who holds their breath this turn?",
  flames = "The firebrands flicker.",
  hunters = "Activate the hunters in any order. Drag one to move: 6 inches is a walk, 12 a run.",
  resting = "The other hunters stand their ground.",
  vampire = "The Vampire stirs.",
  ghost = "The Ghost stirs.",
  recovery = "Recovery.",
}
local STRAINS = { motionless = "motionless", winded = "must breathe, walks only" }
local CONDITIONS = { down = "Down", out = "Knocked out" }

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

local function counted(count, one, several)
  return count > 0 and string.format("%d %s", count, count == 1 and one or several)
end

local function condition(seen)
  local parts = { CONDITIONS[seen.health] or "Health " .. seen.health }
  add(parts, counted(seen.injuries, "injury", "injuries"))
  return parts
end

-- Of a check that happens by itself, and needs one success (11.2).
local function check_odds(state, id, skill)
  local numerator, denominator = pools.chance(health.pool(state, id, skill), dice.SUCCESS, 1)
  return " (check " .. pools.percent(numerator, denominator) .. ")"
end

local function carrying(state, hunter)
  local flame = hunter.firebrand == "lit" and check_odds(state, hunter.id, "finesse") or ""
  local love = belongings.effect(hunter) == "lovestruck" and check_odds(state, hunter.id, "cunning") or ""
  local parts = {}
  add(parts, hunter.firebrand and hunter.firebrand .. " firebrand" .. flame)
  add(parts, hunter.ward and "ward")
  add(parts, hunter.cooked and "cooked rice")
  add(parts, hunter.uncooked and "uncooked rice")
  add(parts, hunter.reward and '"' .. lookup.name(hunter.reward) .. '"' .. love)
  local words = "Carries " .. (#parts > 0 and table.concat(parts, ", ") or "nothing")
  if hunter.challenge then
    local needed = lookup.entries[hunter.challenge].successes
    return words .. ". " .. lookup.name(hunter.challenge) .. string.format(": %d of %d", hunter.kept, needed)
  end
  return words
end

local function seen_hunter(state, id)
  local seen = shown(state, id)
  seen.id = id
  seen.health = health.words(state, id)
  local parts = condition(seen)
  add(parts, counted(seen.wounds, "Vampire wound", "Vampire wounds"))
  add(parts, seen.holding and "holding breath")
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
  add(parts, not seen.at and "off the table")
  if seen.ward > 0 then
    local count = seen.checks + 1
    add(parts, string.format("warded: holds on %dd%d, ", count, seen.ward) .. wards.chance(seen.ward, count))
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
    prompt = PROMPTS[state.phase] or news({ type = "over", reason = state.ending.reason }),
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
