-- Vamps at the table: what its buttons and text fields mean. The rest is the shared table layer.
local arrangement = require("table.arrangement")
local bots = require("rules.bots")
local city = require("rules.city")
local desk = require("table.desk")
local display = require("table.display")
local layer = require("deckbuilder.table")
local lists = require("deckbuilder.lists")
local messages = require("deckbuilder.table.messages")
local news = require("rules.news")
local reading = require("table.reading")
local rules = require("rules")
local seats = require("deckbuilder.table.seats")
local session = require("deckbuilder.table.session")

-- Seconds before the referee's next step, which is the time to take in its last, and before a bot acts.
local STEP_SECONDS = { placement = 0.6, encounters = 1.8, harvests = 1.5, crowding = 1.3, growth = 1.3 }
local FOLLOW_ON_SECONDS, BOT_SECONDS, BOT_CHOICE_SECONDS = 0.3, 0.2, 0.9
-- The log has few lines, so these are left to the standings and the report.
local ROUTINE = { "confirmed", "unconfirmed", "stocked", "grew", "stagnated", "endured", "sated", "slept" }

local is_routine = {}
for _, kind in ipairs(ROUTINE) do
  is_routine[kind] = true
end

---@type Game
local game = { rules = rules, bot = bots.hunter, arrange = arrangement.of, buttons = {}, inputs = {} }

-- Whom the game was waiting for when the host first clicked "Move on".
local skipping = nil

local function wait_of(state)
  return string.format("%d ", state.turn) .. state.phase .. " " .. table.concat(rules.actors(state), " ")
end

function game.in_lobby(state)
  return state.phase == "lobby"
end

function game.players(state)
  return state.seats
end

function game.describe(event)
  return not is_routine[event.type] and news(event) or nil
end

function game.pace(state, seat)
  if seat then
    return state.phase == "choosing" and BOT_CHOICE_SECONDS or BOT_SECONDS
  end
  return STEP_SECONDS[state.phase] or FOLLOW_ON_SECONDS
end

function game.draw()
  local saved = session.saved
  local view = rules.view(saved.state)
  display.draw(view, saved, skipping == wait_of(saved.state))
  reading.draw(view)
  desk.draw_all(saved)
end

function game.happened(events)
  for _, event in ipairs(events) do
    if event.type == "turn" then
      desk.clear()
    elseif event.type == "started" then
      skipping = nil
    elseif event.type == "over" or event.type == "out" then
      messages.announce(news(event))
    end
  end
  return nil
end

function game.buttons.start(colour)
  session.begin(colour, { type = "start", seats = seats.taken() })
end

game.buttons.again = session.play_again

function game.buttons.settle(colour, number)
  local seat = seats.acting_as(colour, rules.actors(session.saved.state))
  session.request(colour, seat, { type = "choose", district = city.ids[tonumber(number) or 0] })
end

-- It takes two clicks, since it ends other people's thinking. The host's own seat is passed only if it is last.
function game.buttons.skip(colour)
  local state = session.saved.state
  if not Player[colour].admin then
    messages.refuse(colour, "Only the host can do that.")
  elseif skipping ~= wait_of(state) then
    skipping = wait_of(state)
    session.changed()
  else
    local absent = rules.actors(state)
    if #absent > 1 and not seats.is_hotseat() then
      lists.remove(absent, colour)
    end
    session.request(colour, colour, { type = "move_on", seats = absent, entropy = session.clock() })
  end
end

function game.buttons.read(colour)
  reading.toggle(colour)
  session.changed()
end

function game.buttons.leaf(colour, argument)
  reading.leaf(rules.view(session.saved.state), colour, argument:sub(1, 4) == "next" and 1 or -1)
  session.changed()
end

---@class Touch
---@field seat string whose desk it is
---@field detail string what follows the seat in the element's id
---@field household Household
---@field text? string what was typed

-- A desk's ids name its seat. Being hidden is no guard: a click can be on its way as somebody changes seats.
---@param meaning fun(touch: Touch): Action? nil if only the desk has changed
local function at_desk(meaning)
  return function(colour, argument, text)
    local at = argument:find("_", 1, true) or #argument + 1
    local seat, state = argument:sub(1, at - 1), session.saved.state
    if not (state.families[seat] and seats.may_act_for(colour, seat)) then
      messages.refuse(colour, "That is not your family.")
      return
    end
    local household = desk.household(rules.view(state, seat))
    local action = household.current
      and meaning({ seat = seat, detail = argument:sub(at + 1), household = household, text = text })
    if not (action and session.request(colour, seat, action)) then
      session.changed()
    end
  end
end

local function select_row(touch)
  local vamp = touch.household.vamps[touch.household.above + (tonumber(touch.detail) or 0)]
  desk.select(vamp)
  return vamp
end

local function standing_order(vamp)
  local order = vamp.order or {}
  return { type = "order", vamp = vamp.id, move = order.move, feed = order.feed, embrace = order.embrace }
end

local function toggle(option)
  return at_desk(function(touch)
    local vamp = select_row(touch)
    local action = vamp and standing_order(vamp)
    if action then
      action[option] = not action[option]
    end
    return action
  end)
end

-- A late click on one phase's button must not confirm the next phase.
local function confirm(phase)
  return at_desk(function(touch)
    local state = session.saved.state
    local kind = state.families[touch.seat].confirmed and "unconfirm" or "confirm"
    return state.phase == phase and { type = kind, entropy = session.clock() } or nil
  end)
end

game.buttons.feed = toggle("feed")
game.buttons.embrace = toggle("embrace")
game.buttons.found = confirm("founding")
game.buttons.confirm = confirm("orders")

game.buttons.pick = at_desk(function(touch)
  select_row(touch)
end)

game.buttons.more = at_desk(function(touch)
  desk.turn_page(touch.household)
end)

game.buttons.go = at_desk(function(touch)
  local vamp = touch.household.current
  local action = standing_order(vamp)
  action.move = vamp.at and city.districts[vamp.at].borders[(tonumber(touch.detail) or 1) - 1] or false
  return action
end)

game.buttons.figure = at_desk(function(touch)
  return { type = "found", figure = touch.detail }
end)

game.inputs.name = at_desk(function(touch)
  return { type = "found", name = touch.text }
end)

game.inputs.surname = at_desk(function(touch)
  return { type = "found", surname = touch.text }
end)

game.inputs.rename = at_desk(function(touch)
  return { type = "rename", vamp = touch.household.current.id, name = touch.text }
end)

layer.start(game)
