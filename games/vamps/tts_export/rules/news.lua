-- A line of the log or the report for each of the rules' events.
local city = require("rules.city")
local lang = require("deckbuilder.lang")
local lobby = require("deckbuilder.lobby")

-- By the event's type, and then by its cause, figure or outcome. Any field of the event can be a placeholder.
local SENTENCES = {
  started = lang.mark("{players} found their families."),
  founded = {
    sire = lang.mark("{player}'s Sire is {name} {surname}."),
    dame = lang.mark("{player}'s Dame is {name} {surname}."),
  },
  chose = lang.mark("{name} {surname} starts in {district}."),
  renamed = lang.mark("{was} {surname} is now called {name}."),
  confirmed = lang.mark("{player} is ready."),
  unconfirmed = lang.mark("{player} thinks again."),
  moved_on = lang.mark("The host moves on without {player}."),
  turn = lang.mark("Turn {turn} begins."),
  stocked = lang.mark("{district} rolls {roll} for its prey."),
  moved = lang.mark("{name} {surname} moves from {district} to {destination}."),
  encounter = lang.mark("Rivals meet in {district}."),
  nerve = {
    panic = lang.mark("{name} {surname} rolls {roll} for nerve against blood {blood} and panics."),
    firm = lang.mark("{name} {surname} rolls {roll} for nerve against blood {blood} and stands firm."),
  },
  fled = lang.mark("{name} {surname} flees to {destination}."),
  cornered = lang.mark("{name} {surname} has nowhere to flee and stays."),
  wounded = lang.mark("{name} {surname} is wounded: blood {blood}."),
  felled = lang.mark("{name} {surname} falls into a casket in {destination}: countdown {roll}."),
  fed = lang.mark("{name} {surname} rolls {roll} and feeds in {district}: blood {blood}, prey {count}."),
  sated = lang.mark("{name} {surname} rolls {roll} to feed against blood {blood} and stops."),
  embraced = lang.mark("{name} {surname} embraces in {district}: blood {blood}, prey {count}."),
  born = lang.mark("{name} {surname} rises with blood {blood}."),
  thwarted = {
    no_meal = lang.mark("{name} {surname} finds no prey to feed on in {district}."),
    no_victim = lang.mark("{name} {surname} finds no prey to embrace in {district}."),
    too_weak = lang.mark("{name} {surname} has too little blood to embrace in {district}."),
  },
  pushed = lang.mark("{name} {surname} is crowded out to {destination}."),
  grew = lang.mark("{district} rolls {roll}: prey grows to {count}."),
  stagnated = lang.mark("{district} rolls {roll}: prey stays at {count}."),
  hungered = lang.mark("{name} {surname} rolls {roll} for hunger: blood falls to {blood}."),
  endured = lang.mark("{name} {surname} rolls {roll} for hunger: blood stays at {blood}."),
  starved = lang.mark("{name} {surname} starves into a casket: countdown {roll}."),
  slept = lang.mark("{name} {surname} rolls {roll} in the casket: countdown {count}."),
  woke = lang.mark("{name} {surname} rolls {roll} in the casket and wakes with blood 1."),
  destroyed = {
    cornered = lang.mark("{name} {surname} panics with nowhere to go, and is destroyed."),
    wounds = lang.mark("{name} {surname} falls with nowhere to go, and is destroyed."),
    crowding = lang.mark("{name} {surname} is crowded out with nowhere to go, and is destroyed."),
    casket = lang.mark("{name} {surname} rolls {roll} in the casket and is destroyed."),
  },
  out = lang.mark("{player}'s family is no more."),
}

local function verdict(event)
  local count, values = #event.seats, { players = lobby.in_words(event.seats) }
  if event.reason == "draw" then
    return lang.say("{players} perish together and draw.", values)
  elseif event.reason == "limit" then
    return lang.plural(
      count,
      "The last turn is over. {players} wins!",
      "The last turn is over. {players} share the win!",
      values
    )
  end
  return lang.plural(count, "{players} wins!", "{players} share the win!", values)
end

---@param event Event|{ type: "over", reason: string, seats: string[] }
---@return string
return function(event)
  if event.type == "over" then
    return verdict(event)
  end
  local sentence = SENTENCES[event.type]
  if type(sentence) == "table" then
    sentence = sentence[event.cause or event.figure or event.roll > event.blood and "panic" or "firm"]
  end
  local values = {
    player = event.seat and lang.seat(event.seat),
    players = event.seats and lobby.in_words(event.seats),
    district = event.district and city.districts[event.district].name,
    destination = event.to and city.districts[event.to].name,
  }
  return lang.say(sentence, setmetatable(values, { __index = event }))
end
