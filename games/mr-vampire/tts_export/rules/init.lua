-- The scenario's own rules, in plain Lua that knows nothing of Tabletop Simulator. Numbers are those of the written
-- rules. Whatever needs the Pulp Alley rulebook or a look at the terrain is a `Question` for the players.
-- Also for the table: `rules.news` (a function from an event to a line, or nil), `rules.corrections` (`rows`),
-- `rules.lookup` (ids and profiles) and `rules.ground` (sizes).
local activation = require("rules.activation")
local lookup = require("rules.lookup")
local corrections = require("rules.corrections")
local dice = require("rules.dice")
local ending = require("rules.ending")
local hints = require("rules.hints")
local lang = require("deckbuilder.lang")
local lists = require("deckbuilder.lists")
local offers = require("rules.offers")
local questions = require("rules.questions")
local rewards = require("rules.rewards")
local start = require("rules.start")
local turn = require("rules.turn")
local upkeep = require("rules.upkeep")
local view = require("rules.view")

---Players act in "lobby", "breath" and "hunters". `automatic` steps through "flames", "resting" (hunters who were left
---alone activate where they stand), "vampire", "ghost" and "recovery", and pauses while there is a question.
---@alias Phase string one of those, or "over"

---@alias Spot { x: integer, y: integer } the middle of a base, in hundredths of an inch from the south-west corner
---@alias Item "firebrand"|"ward"|"cooked"|"uncooked"

---@class Hunter
---@field at Spot
---@field injuries integer ordinary ones
---@field wounds integer Vampire wounds (7.5). With `injuries`, three put a d10 hunter down
---@field bitten boolean put down by a Vampire wound
---@field out boolean knocked out
---@field breath integer steps of Health lost to held breath
---@field holding boolean this turn. In the "breath" phase it is what has been declared so far
---@field strain false|"motionless"|"winded" the last turn of holding, and the turn after it (5.2)
---@field firebrand false|"unlit"|"lit"
---@field ward boolean
---@field cooked boolean rice
---@field uncooked boolean rice
---@field reward string|false a card's id
---@field reward_was_spent? true a correction took it from the spent ones, and another would put it back there
---@field challenge string|false the challenge for which `kept` successes are kept (6.3)
---@field kept integer
---@field pools table<string, string> by skill, only those corrected by hand, such as "2d8"
---@field activation "waiting"|"active"|"done"
---@field moved integer in this activation; so are the four below
---@field acted boolean
---@field fought boolean brawled, or tried to attach a ward
---@field imperilled boolean the Ghost's peril has been asked about
---@field carried boolean the next move is by "Carried away!"

---@class Vampire
---@field at Spot|false
---@field injuries integer four put it down
---@field out boolean
---@field ward integer sides of the attached ward's die, or 0
---@field checks integer ward checks made since it was attached
---@field pools table<string, string> corrections of "brawl", "hop" (2d6) and "wander" (1d6)
---@field done boolean it has activated this turn

---The choices of each `type`. One marked * is there only when the rules allow it.
---  sight {seen: table<string, boolean>}   a hunter's id (switches that one), "confirm", "nobody"
---  peril {who, after?}                    "passed", "failed", "injured" (failed, lost a step), "outside", "reward"*
---  stance {who}                           "brawl", "dodge", "reward"*, "apart" (they do not touch after all)
---  outcome {who, can_wound, can_injure, threats}   who lost a step: "neither", "hunter"*, "vampire"*, "both"*
---  ward {who}                             "attach", "cancel". With no success to cancel, it is attached unasked
---  draw {who}                             "draw", "decline"
---  recovery {who}                         "passed", "twice"*, "failed" (knocks out one who is down), "spared"*
---The view may ask one more in their place: "corrected", whose one choice is "accept" (see `rules.upkeep`).
---@class Question
---@field type string
---@field who? string a hunter's id, or for recovery perhaps "vampire"

---@class Roll
---@field who string a hunter's id, "vampire" or "ghost"
---@field purpose string a challenge's id, "breath", "flame", "love", "brawl", "dodge", "ward", "move" or "direction"
---@field sides integer
---@field faces integer[]
---@field successes integer|false false for a distance or a direction

---Plain data.
---@class State
---@field rng integer
---@field settings table
---@field phase Phase
---@field turn integer 0 in the lobby
---@field seats string[] empty in the lobby
---@field points table<string, Spot> "house", "woods" and "undertaker"
---@field hunters table<string, Hunter> "kau", "choi" and "sheng"
---@field vampire Vampire
---@field ghost { at: Spot|false, done: boolean, pools: table<string, string> } her one pool is "drift" (2d6)
---@field rice Spot[] markers
---@field deck string[] rewards not drawn. Its order means nothing: each draw is by chance
---@field spent string[] rewards that have left the game
---@field closing boolean the players have ended the hunters' part of this turn
---@field queue string[] who has yet to be asked about recovery
---@field question Question|false
---@field corrected? table there from a correction until the next play; see `rules.corrections` and `rules.upkeep`
---@field rolls Roll[] those of the last action that rolled
---@field ending false|{ won: boolean, reason: "knockout"|"overcome"|"conceded" }

---Any seated player may take any of these, and any may carry `entropy`. `hunter` and `other` are hunters' ids.
---  place {who, to}                        in the lobby, from anybody: a plot point, or a hunter (within 4.3)
---  start {seats, settings?}               in the lobby, from anybody
---  breath {hunter, hold}                  in "breath": a declaration, which can be changed until `next`
---  next {}                                ends "breath" or "hunters"
---  initiative {who}                       in "hunters": the "vampire" or the "ghost" activates now (4.4)
---  answer {choice, seen?}                 `seen`, a list of hunters, may go with the "confirm" of a sight question
---  reward {hunter}                        uses it. For "Carried away!" it switches `carried`
---  correct {who, field, value | step | shift}    any time after the start; see `rules.corrections`. Any figure, plot
---                                         point or marker ("rice-1") is put elsewhere by {who, field = "at", value}
---  concede {}
---  step {}                                no seat's, from `automatic`
---The first of those below begins that hunter's activation and ends any other's. If it begins with a peril, the action
---is carried out once that is passed.
---  activate {hunter}    finish {hunter}   only begin it; end it
---  move {hunter, to}                      the moves of one activation add up. Bases that overlap are slid apart
---  challenge {hunter, challenge, skill, rice?}    `rice` is "cooked" or "uncooked", for "find-rice"
---  light {hunter}    give {hunter, other, item}    heal {hunter, other}    brawl {hunter}
---@class Action
---@field type string

---What happened. All are public. `who` is the id of a hunter, "vampire" or "ghost".
---  started {seats}   placed {who}   turn {turn}   over {won, reason}   corrected {who, field, label, text}
---  rolled {a Roll}                        held {who, health, motionless}      breathed {who, health}
---  flame {who, lit}                       activated {who}                     wasted {who}: a failed breath roll
---  moved {who, length, pace: "walk"|"run"|"carried"|"love", from_brawl}       peril {who, choice}
---  attempted {who, challenge, passed, successes, needed, kept}                gained {who, item}
---  lit {who}   gave {who, other, item}    healed {who, other}                 scattered {who}
---  lost {who, items}
---  banished {who}   drew {who, reward}    spent {who, reward}          attached {who, sides, chances, mean}
---  ward_held {checks}   ward_fell {checks}    lay {}: it is down              left {}
---  appeared {who, point}                  hopped {why: "hunt"|"rice"|"wander", target?, hour?, length, stopped?}
---  drifted {target, length}               brawled {who, stance, armed, firebrand, ward}      slipped {who}
---  hurt {who, wound, health}              recovered {who, health}             knocked_out {who}
---@class Event
---@field type string

---@class Offer
---@field label string
---@field action Action
---@field lines? string for a challenge, the label with its name, its dice and its odds each on a line
---@field pool? string for a challenge, such as "3d10"
---@field odds? { numerator: integer, denominator: integer, percent: string } of passing now, a breath roll included

---@class SeenHunter: Hunter
---@field id string
---@field name string
---@field health string "d10", "d8", "d6", "down" or "out"
---@field summary string health, breath, injuries and wounds, in a line
---@field carrying string items, reward and kept successes, in a line
---@field hint string|false why a place or figure that is close by offers nothing
---@field reach integer how much further this activation's moves may go; 0 if the hunter cannot move now
---@field walk integer how much of `reach` is a walk
---@field offers Offer[] what this hunter can do now, besides moving; seldom more than 8

---Nothing is secret. It shares tables with the state, so it is only to be read.
---@class View
---@field seat string|false
---@field actors string[]
---@field settings table
---@field phase Phase
---@field turn integer
---@field seats string[]
---@field prompt string what is happening, or how the game ended
---@field points table<string, Spot>
---@field hunters SeenHunter[] in the catalogue's order
---@field vampire Vampire with `name`, `health` and `summary` (which has a ward's odds) as for a hunter
---@field ghost { at: Spot|false, done: boolean, pools: table, areas: integer[] } `areas` are radii from her middle
---@field rice Spot[]
---@field deck string[]
---@field spent string[]
---@field offers Offer[] those of no hunter: `next` first, then `initiative`. At most 3
---@field question false|{ type: string, who: string|false, text: string, answers: Offer[] } at most 5 answers
---@field rolls Roll[] at most 3, each with `text`, a line that words it
---@field correctable { who: string, name: string }[] for each, `corrections.rows(view, who)` lists the values
---@field ending false|{ won: boolean, reason: string }

local rules = { setup = start.setup, settings = require("rules.settings"), actors = turn.actors, view = view }

---Corrections and conceding are left out, and of all possible moves there are only a few.
---@param state State
---@param seat string
---@return Action[]
function rules.legal_actions(state, seat)
  return lists.has(turn.actors(state), seat) and offers.actions(state) or {}
end

---@param state State
---@param id string a hunter
---@return string? hint why a place or figure that is close by offers nothing
function rules.hint(state, id)
  return hints(state, id, offers.of_hunter(state, id))
end

---@param state State
---@return Action? step nil while the game waits for players, or is over
function rules.automatic(state)
  return turn.is_automatic(state) and { type = "step" } or nil
end

---@param state State
---@return { winners: string[], scores: table<string, integer>, turns: integer }? result all win, or nobody does
function rules.result(state)
  if not state.ending then
    return nil
  end
  local scores = {}
  for _, seat in ipairs(state.seats) do
    scores[seat] = state.ending.won and 1 or 0
  end
  return { winners = state.ending.won and lists.copy(state.seats) or {}, scores = scores, turns = state.turn }
end

---`fault` says why an action is refused, and changes nothing. `run` carries out one that has no fault.
---@class Handler
---@field fault fun(state: State, action: Action): string?
---@field run fun(state: State, action: Action, events: Event[])

local ANYBODY = { place = start.place, start = start.start, step = turn.step }
local PLAYERS = {
  breath = turn.breath,
  next = turn.next,
  initiative = turn.initiative,
  answer = questions.answer,
  reward = rewards.use,
  correct = corrections.correct,
  concede = ending.concede,
}

-- Settling the state is all that there is to accepting what corrections have led to.
local ACCEPT = {
  fault = function(_, action)
    return not (action.type == "answer" and action.choice == "accept") and lang.say("Answer the question first.") or nil
  end,
  run = function() end,
}

local function fault_in(state, seat, action, handler)
  if state.ending then
    return lang.say("The game is over.")
  elseif not ANYBODY[action.type] then
    if state.phase == "lobby" then
      return lang.say("The game has not started.")
    elseif not lists.has(state.seats, seat) then
      return lang.say("You are not playing in this game.")
    end
    local needs_hunter = activation.handlers[action.type] or action.type == "breath" or action.type == "reward"
    if needs_hunter and not lookup.is_hunter(action.hunter) then
      return lang.say("There is no such hunter.")
    end
  end
  return handler.fault(state, action)
end

---Carry out an action, changing `state`. A refused action changes nothing.
---@param state State
---@param seat string? none for an automatic step
---@param action Action
---@return Event[]? events nil if it is refused
---@return string? reason why, for that player's eyes alone
function rules.apply(state, seat, action)
  local kind = type(action) == "table" and action.type or false
  local handler = ANYBODY[kind] or PLAYERS[kind] or activation.handlers[kind]
  if not handler then
    return nil, lang.say("That is not an action.")
  end
  local is_play = kind ~= "correct" and kind ~= "concede"
  handler = is_play and upkeep.question(state) and ACCEPT or handler
  local fault = fault_in(state, seat, action, handler)
  if fault then
    return nil, fault
  end
  local events = {}
  dice.stir(state, action.entropy)
  if is_play and state.corrected then
    upkeep.settle(state, events)
  end
  handler.run(state, action, events)
  if kind ~= "correct" then
    upkeep.settle(state, events)
  end
  return events, nil
end

return rules
