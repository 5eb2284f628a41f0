-- The rules of Vamps, in plain Lua that knows nothing of Tabletop Simulator. Numbers are those of the written rules.
-- Also for the table: `rules.city` (districts), `rules.families` (each seat's pieces), `rules.news` (events in words)
-- and `rules.report` (the last turn's events).
local lang = require("deckbuilder.lang")
local orders = require("rules.orders")
local resolution = require("rules.resolution")
local start = require("rules.start")
local vamps = require("rules.vamps")
local waiting = require("rules.waiting")

---Players act in "lobby", "founding", "choosing" and "orders". The script then works through "placement",
---"encounters", "harvests", "crowding", "growth", "hunger" and "caskets", and `automatic` gives its next step.
---@alias Phase string one of those, or "over"

---@class Vamp
---@field id integer never used twice. A founder's is its seat's place in `seats`
---@field seat string
---@field name string first name; a player's text
---@field at string|false a district's id; false until a founder has chosen
---@field blood integer 0 in a casket
---@field countdown integer 0 when awake
---@field order integer secret, and packed by `rules.orders`

---@class Family
---@field surname string a player's text
---@field founder "sire"|"dame"
---@field births integer
---@field confirmed boolean while founding and in orders
---@field out boolean

---@class Ending
---@field reason "last"|"limit"|"draw"
---@field seats string[] those who win, share the win or draw

---Plain data.
---@class State
---@field rng integer
---@field settings table
---@field phase Phase
---@field turn integer 0 during setup
---@field seats string[] empty in the lobby
---@field families table<string, Family> by seat
---@field vamps Vamp[] in order of id
---@field last_id integer
---@field prey table<string, integer> by district; empty until all have chosen
---@field queue (string|integer)[] seats yet to choose, or what an automatic phase has left; the last is next
---@field fighting boolean the encounter at the end of `queue` is past its nerve rolls
---@field report Report read it with `rules.report`
---@field ending Ending|false

---One of:
---  start {seats, settings?, entropy?}      in the lobby, from anybody
---  found {figure?, name?, surname?}        while founding: changes those given. `figure` is "sire" or "dame"
---  choose {district}                       the founder's start
---  order {vamp, move?, feed?, embrace?}    replaces that vamp's whole order. `move` is a district, or false to stay
---  confirm {entropy?, orders?}             while founding or in orders. `orders` is a list of orders, given first
---  unconfirm {}                            orders can be changed without it, until the last player confirms
---  rename {vamp, name}                     one's own vamp, at any time
---  move_on {seats?, entropy?}              confirms, or chooses at random, for those seats, or for all who are
---                                          awaited. It is accepted from anybody: the table keeps it for the host
---  step {}                                 no seat's, from `automatic`
---@class Action
---@field type string

---What happened. Events are public: `order` and `found` have none. An event about a vamp has `vamp` (its id), `seat`,
---`name`, `surname` and `district`, where it stood. `blood` and `count` are as they are afterwards.
---  started {seats}   founded {a vamp, figure}   chose {a vamp}   renamed {a vamp, was}   turn {turn}
---  confirmed {seat}   unconfirmed {seat}   moved_on {seat}   over {reason, seats}
---Those below are also kept in the report:
---  stocked {district, roll}                    moved {a vamp, to}
---  encounter {district}                        nerve {a vamp, roll, blood}
---  fled {a vamp, to}                           cornered {a vamp}
---  wounded {a vamp, blood}                     felled {a vamp, to, roll}: into a casket
---  fed, sated {a vamp, roll, blood, count}     embraced {a vamp, blood, count}: `count` is the prey
---  born {a vamp, blood}                        thwarted {a vamp, cause: "no_meal"|"no_victim"|"too_weak"}
---  pushed {a vamp, to}                         grew, stagnated {district, roll, count}
---  hungered, endured {a vamp, roll, blood}     starved {a vamp, roll}: into a casket
---  slept {a vamp, roll, count}: its countdown  woke {a vamp, roll}
---  destroyed {a vamp, cause: "cornered"|"wounds"|"crowding"|"casket", roll?}      out {seat}
---@class Event
---@field type string

---@class Order
---@field move string|false
---@field feed boolean
---@field embrace boolean

---@class SeenVamp
---@field id integer
---@field seat string
---@field name string
---@field at string|false
---@field blood integer
---@field countdown integer
---@field figure "sire"|"dame"|"fledgling"
---@field order Order|false only for the viewer's own awake vamps

---@class View
---@field seat string|false
---@field actors string[]
---@field settings table
---@field phase Phase
---@field turn integer
---@field seats string[]
---@field families table<string, Family>
---@field vamps SeenVamp[]
---@field prey table<string, integer>
---@field report Report
---@field ending Ending|false

local rules = { setup = start.setup, settings = require("rules.settings") }

---@param state State
---@return string[] seats that the game is waiting for
function rules.actors(state)
  if state.phase == "choosing" then
    return { state.queue[#state.queue] }
  end
  return (state.phase == "orders" or state.phase == "founding") and orders.unconfirmed(state) or {}
end

---What one seat may know (1.3). It shares tables with the state, so it is only to be read.
---@param state State
---@param seat? string nil, or a seat that is not playing, sees only what is public
---@return View
function rules.view(state, seat)
  local seen, all, founders = {}, state.vamps, #state.seats
  for index = 1, #all do
    local vamp = all[index]
    seen[index] = {
      id = vamp.id,
      seat = vamp.seat,
      name = vamp.name,
      at = vamp.at,
      blood = vamp.blood,
      countdown = vamp.countdown,
      figure = vamp.id <= founders and state.families[vamp.seat].founder or "fledgling",
      order = vamp.seat == seat and vamp.blood > 0 and orders.of(vamp),
    }
  end
  return {
    seat = seat or false,
    actors = rules.actors(state),
    settings = state.settings,
    phase = state.phase,
    turn = state.turn,
    seats = state.seats,
    families = state.families,
    vamps = seen,
    prey = state.prey,
    report = state.report,
    ending = state.ending,
  }
end

---Actions that need typing, and the host's and the automatic ones, are left out.
---@param state State
---@param seat string
---@return Action[]
function rules.legal_actions(state, seat)
  local family, actions = state.families[seat], {}
  if not family then
    return actions
  elseif state.phase == "choosing" and state.queue[#state.queue] == seat then
    for index, district in ipairs(vamps.empty_districts(state)) do
      actions[index] = { type = "choose", district = district }
    end
  elseif state.phase == "founding" then
    actions = { { type = "found", figure = "sire" }, { type = "found", figure = "dame" } }
  elseif state.phase == "orders" then
    actions = orders.possible(state, seat)
  end
  if #actions > 0 and state.phase ~= "choosing" then
    actions[#actions + 1] = { type = family.confirmed and "unconfirm" or "confirm" }
  end
  return actions
end

---@param state State
---@return Action? step nil while the game waits for players, or is over
function rules.automatic(state)
  return resolution.is_under_way(state) and { type = "step" } or nil
end

---@param state State
---@return { winners: string[], scores: table<string, integer>, turns: integer }? result a score is a number of vamps
function rules.result(state)
  local ending = state.ending
  if not ending then
    return nil
  end
  return { winners = ending.reason == "draw" and {} or ending.seats, scores = (vamps.tally(state)), turns = state.turn }
end

local ANYBODY = { start = start.start, step = resolution.step, move_on = waiting.move_on }
local PLAYERS = {
  found = start.found,
  choose = start.choose,
  rename = start.rename,
  order = orders.give,
  confirm = waiting.confirm,
  unconfirm = waiting.unconfirm,
}

---Carry out an action, changing `state`. A refused action changes nothing.
---@param state State
---@param seat string? none for an automatic step
---@param action Action
---@return Event[]? events nil if it is refused
---@return string? reason why, for that player's eyes alone
function rules.apply(state, seat, action)
  local kind = type(action) == "table" and action.type or false
  if not (ANYBODY[kind] or PLAYERS[kind]) then
    return nil, lang.say("That is not an action.")
  elseif state.ending then
    return nil, lang.say("The game is over.")
  elseif ANYBODY[kind] then
    return ANYBODY[kind](state, action)
  elseif state.phase == "lobby" then
    return nil, lang.say("The game has not started.")
  elseif not state.families[seat or false] then
    return nil, lang.say("You have no family in this game.")
  end
  return PLAYERS[kind](state, seat, action)
end

return rules
