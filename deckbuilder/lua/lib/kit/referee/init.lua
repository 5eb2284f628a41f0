-- The referee of every game on the kit. It asks the rules what is legal, so it proves the table and its secrecy, and
-- not the rules. It shares no code with the table script.
local attempts = require("deckbuilder.kit.referee.attempts")
local audit = require("verify.audit")
local expected = require("deckbuilder.kit.referee.expected")
local lists = require("deckbuilder.lists")
local plan = require("plan")
local playing = require("deckbuilder.kit.referee.playing")
local rules = require("rules")

local settings = rules.setup({ seed = 1 }).settings

---@type Referee
local referee = {
  players = { min = settings.min_players, max = math.min(settings.max_players, #plan.seats) },
  expected = expected.of,
  revealed = expected.revealed,
  legal = attempts.legal,
  illegal = attempts.illegal,
  ordinary_names = require("ordinary_names"),
  spoken = require("deckbuilder.kit.referee.spoken"),
  skip_ahead = playing.skip_ahead,
}

function referee.audit(before, after)
  return expected.count_fault(after) or audit(before, after)
end

local function lobby_seats(sitting)
  local people, players, empty = {}, 0, nil
  for _, seat in ipairs(plan.seats) do
    if sitting.world:person(seat.colour) then
      people[#people + 1] = seat.colour
    end
    if sitting.world:person(seat.colour) or sitting.saved.bots[seat.colour] then
      players = players + 1
    else
      empty = seat.colour
    end
  end
  return (players < referee.players.min or #people == 0) and { empty or plan.seats[1].colour } or people
end

function referee.waiting_for(sitting)
  return sitting.state.started and lists.copy(rules.actors(sitting.state)) or lobby_seats(sitting)
end

function referee.is_over(state)
  return state.started and rules.result(state) ~= nil
end

function referee.turns(state)
  return state.started and state.turn or 0
end

function referee.private_to(id)
  return id:match("^ask_(%a+)$") or id:match("^hint_(%a+)$")
end

-- These have no id because their words never change: the game's name, and the counters' labels.
function referee.may_name_any_card(id)
  return id == ""
end

return referee
