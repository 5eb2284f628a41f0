-- A line of the log for each of the rules' events.
local lookup = require("rules.lookup")
local ground = require("rules.ground")
local lang = require("deckbuilder.lang")
local lobby = require("deckbuilder.lobby")

local PLAIN = {
  wasted = lang.mark("{name} gasps, and the action is wasted."),
  lit = lang.mark("{name} lights a firebrand."),
  scattered = lang.mark("{name} scatters rice."),
  banished = lang.mark("{name} sends the Ghost away."),
  slipped = lang.mark("{name} slips away from the Vampire."),
  knocked_out = lang.mark("{name} is knocked out."),
  ward_held = lang.mark("The ward holds. The Vampire cannot move."),
  ward_fell = lang.mark("The ward drops off!"),
  lay = lang.mark("The Vampire is down, and does nothing."),
  left = lang.mark("The Vampire sees nobody, and leaves the table."),
}
local ROLLS = {
  breath = lang.mark("{name} rolls {dice} to act without breathing: {result}."),
  flame = lang.mark("{name} rolls {dice} to keep the flame: {result}."),
  love = lang.mark("{name} rolls {dice} to resist the Ghost: {result}."),
  brawl = lang.mark("{name} rolls {dice} to brawl: {result}."),
  dodge = lang.mark("{name} rolls {dice} to dodge: {result}."),
  ward = lang.mark("{name} rolls {dice} for the ward: {result}."),
  move = lang.mark("{name} rolls {dice} to move: {result}."),
  direction = lang.mark("{name} rolls {dice} for a direction: {result}."),
}
local PACES = {
  walk = lang.mark("{name} walks {distance}."),
  run = lang.mark("{name} runs {distance}."),
  carried = lang.mark("{name} is carried {distance}."),
  love = lang.mark("{name} runs after the Ghost for {distance}."),
}
local PERILS = {
  passed = lang.mark("{name} passes the Ghost's peril."),
  reward = lang.mark("{name} is helped through the Ghost's peril."),
  failed = lang.mark("{name} fails the Ghost's peril, which ends the activation."),
  injured = lang.mark("{name} fails the Ghost's peril, which ends the activation."),
  outside = lang.mark("{name} keeps out of the Ghost's area."),
}
local CONDITIONS = {
  held = {
    down = lang.mark("{name} holds a breath, and is down."),
    standing = lang.mark("{name} holds a breath, and has Health {die}."),
  },
  breathed = {
    down = lang.mark("{name} breathes, and is down."),
    standing = lang.mark("{name} breathes, and has Health {die}."),
  },
  wounded = {
    down = lang.mark("{name} takes a Vampire wound, and is down."),
    standing = lang.mark("{name} takes a Vampire wound, and has Health {die}."),
  },
  injured = {
    down = lang.mark("{name} is injured, and is down."),
    standing = lang.mark("{name} is injured, and has Health {die}."),
  },
  recovered = {
    down = lang.mark("{name} recovers, and is down."),
    standing = lang.mark("{name} recovers, and has Health {die}."),
  },
}
local BRAWLS = {
  brawl = {
    armed = lang.mark("{name} brawls with the Vampire, holding {arms}."),
    unarmed = lang.mark("{name} brawls with the Vampire, unarmed."),
  },
  dodge = {
    armed = lang.mark("{name} dodges the Vampire, holding {arms}."),
    unarmed = lang.mark("{name} dodges the Vampire, unarmed."),
  },
}
local HOPS = {
  hunt = {
    clear = lang.mark("The Vampire hops {distance} towards {target}."),
    rice = lang.mark("The Vampire hops {distance} towards {target}, and stops an inch short of uncooked rice."),
    edge = lang.mark("The Vampire hops {distance} towards {target}, and stops at the edge."),
    blocked = lang.mark("Uncooked rice stops the Vampire from hopping towards {target}."),
  },
  wander = {
    clear = lang.mark("The Vampire hops {distance} blindly, towards {hour} o'clock."),
    rice = lang.mark(
      "The Vampire hops {distance} blindly, towards {hour} o'clock, and stops an inch short of uncooked rice."
    ),
    edge = lang.mark("The Vampire hops {distance} blindly, towards {hour} o'clock, and stops at the edge."),
    blocked = lang.mark("Uncooked rice stops the Vampire from hopping blindly, towards {hour} o'clock."),
  },
  rice = {
    clear = lang.mark("The Vampire hops {distance} away from the rice."),
    rice = lang.mark("The Vampire hops {distance} away from the rice, and stops an inch short of uncooked rice."),
    edge = lang.mark("The Vampire hops {distance} away from the rice, and stops at the edge."),
    blocked = lang.mark("Uncooked rice stops the Vampire from hopping away from the rice."),
  },
}
local ENDINGS = {
  knockout = lang.mark("The Vampire is knocked out. The hunters win!"),
  overcome = lang.mark("No hunter can stand again. The Vampire wins."),
  conceded = lang.mark("The hunters concede. The Vampire wins."),
}

local inches = ground.length_words

local function whole(number)
  return string.format("%d", number)
end

local function condition(sentences, event, name)
  local die = event.health == "out" and lang.say("out") or event.health
  return lang.say(event.health == "down" and sentences.down or sentences.standing, { name = name, die = die })
end

-- By type of event. `name` is that of its `who`.
local lines = {}

function lines.rolled(event, name)
  local faces = {}
  for index, face in ipairs(event.faces) do
    faces[index] = whole(face)
  end
  local result = #faces > 0 and table.concat(faces, ", ") or lang.say("nothing")
  if event.successes then
    result = lang.plural(event.successes, "{faces} ({n} success)", "{faces} ({n} successes)", { faces = result })
  end
  local sentence = ROLLS[event.purpose]
  return lang.say(sentence or '{name} rolls {dice} for "{challenge}": {result}.', {
    name = name,
    dice = string.format("%dd%d", #faces, event.sides),
    challenge = not sentence and lookup.name(event.purpose) or nil,
    result = result,
  })
end

function lines.held(event, name)
  return event.motionless and lang.say("{name} holds one last breath, motionless.", { name = name })
    or condition(CONDITIONS.held, event, name)
end

function lines.breathed(event, name)
  return condition(CONDITIONS.breathed, event, name)
end

function lines.hurt(event, name)
  return condition(event.wound and CONDITIONS.wounded or CONDITIONS.injured, event, name)
end

function lines.recovered(event, name)
  return condition(CONDITIONS.recovered, event, name)
end

function lines.flame(event, name)
  return lang.say(event.lit and "{name}'s firebrand burns on." or "{name}'s firebrand goes out.", { name = name })
end

function lines.moved(event, name)
  local line = lang.say(PACES[event.pace], { name = name, distance = inches(event.length) })
  return event.from_brawl and line .. " " .. lang.say("The rulebook says when a hunter may leave a brawl.") or line
end

function lines.peril(event, name)
  return lang.say(PERILS[event.choice], { name = name })
end

function lines.attempted(event, name)
  local kept = event.kept > 0
  return lang.say(
    event.passed and '{name} passes "{challenge}".'
      or kept and '{name} falls short of "{challenge}" with {successes} of {needed}, kept for the next attempt.'
      or '{name} falls short of "{challenge}" with {successes} of {needed}.',
    {
      name = name,
      challenge = lookup.name(event.challenge),
      successes = whole(event.successes),
      needed = whole(event.needed),
    }
  )
end

function lines.gained(event, name)
  return lang.say("{name} now has {item}.", { name = name, item = lookup.item_names[event.item] })
end

function lines.lost(event, name)
  local items = {}
  for index, item in ipairs(event.items) do
    items[index] = lookup.item_names[item]
  end
  return lang.say("{name} loses {items}.", { name = name, items = lang.list(items) })
end

function lines.gave(event, name)
  local values = { name = name, item = lookup.item_names[event.item], other = lookup.called(event.other) }
  return lang.say("{name} hands {item} to {other}.", values)
end

function lines.healed(event, name)
  return lang.say(
    event.other == event.who and "{name} is healed of a Vampire wound."
      or "{name} heals one of {other}'s Vampire wounds.",
    { name = name, other = lookup.called(event.other) }
  )
end

function lines.drew(event, name)
  local reward = lookup.entries[event.reward]
  return lang.say('{name} draws "{reward}" {text}', { name = name, reward = reward.name, text = reward.text or "" })
end

function lines.spent(event, name)
  return lang.say('{name} discards "{reward}"', { name = name, reward = lookup.name(event.reward) })
end

function lines.attached(event, name)
  return lang.say(
    "{name} attaches a ward ({die}). Its chances of lasting 1, 2, 3 and 4 checks are {chances}: "
      .. "{mean} activations denied, on average.",
    { name = name, die = string.format("d%d", event.sides), chances = lang.list(event.chances), mean = event.mean }
  )
end

function lines.appeared(event, name)
  return lang.say("{name} appears at {place}.", { name = name, place = lookup.called(event.point) })
end

function lines.brawled(event, name)
  local arms = {}
  if event.firebrand then
    arms[1] = lang.say("a lit firebrand")
  end
  if event.ward then
    arms[#arms + 1] = lang.say("a ward (one extra success)")
  end
  return lang.say(BRAWLS[event.stance][event.armed and "armed" or "unarmed"], { name = name, arms = lang.list(arms) })
end

function lines.started(event)
  return lang.say("The hunt begins, for {players}.", { players = lobby.in_words(event.seats) })
end

function lines.turn(event)
  return lang.say("Turn {turn}.", { turn = whole(event.turn) })
end

function lines.over(event)
  return lang.say(ENDINGS[event.reason])
end

function lines.corrected(event, name)
  local owner = name or lang.say(event.who == "game" and "The game" or "Rice marker")
  return lang.say(
    "{name}, corrected by hand. {label}: {value}.",
    { name = owner, label = event.label, value = event.text }
  )
end

function lines.hopped(event)
  local ending = event.length == 0 and event.stopped == "rice" and "blocked" or event.stopped or "clear"
  return lang.say(HOPS[event.why][ending], {
    distance = inches(event.length),
    target = event.target and lookup.called(event.target),
    hour = event.hour and whole(event.hour),
  })
end

function lines.drifted(event)
  return lang.say(
    event.length > 0 and "The Ghost drifts {distance} towards {target}." or "The Ghost lingers by {target}.",
    { distance = inches(event.length), target = lookup.called(event.target) }
  )
end

---@param event Event
---@return string? line nil for what is not worth one
return function(event)
  local entry = lookup.entries[event.who or false]
  local name = entry and entry.name
  if PLAIN[event.type] then
    return lang.say(PLAIN[event.type], { name = name })
  end
  return lines[event.type] and lines[event.type](event, name)
end
