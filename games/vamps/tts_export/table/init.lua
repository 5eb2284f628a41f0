-- Vamps at the table: what its buttons and text fields mean. The rest is the shared table layer.
local arrangement = require("table.arrangement")
local bots = require("rules.bots")
local city = require("rules.city")
local desk = require("table.desk")
local display = require("table.display")
local drafts = require("table.drafts")
local lang = require("deckbuilder.lang")
local layer = require("deckbuilder.table")
local lists = require("deckbuilder.lists")
local messages = require("deckbuilder.table.messages")
local news = require("rules.news")
local reading = require("table.reading")
local rules = require("rules")
local seats = require("deckbuilder.table.seats")
local session = require("deckbuilder.table.session")

-- Seconds before the next automatic step, which is the time to take in the last, and before a bot acts.
local STEP_SECONDS = { placement = 0.6, encounters = 1.8, harvests = 1.5, crowding = 1.3, growth = 1.3 }
local FOLLOW_ON_SECONDS, BOT_SECONDS, BOT_CHOICE_SECONDS = 0.3, 0.2, 0.9
local QUESTION_SECONDS = 8
-- The log has few lines, so these are left to the standings and the report.
local ROUTINE = { "confirmed", "unconfirmed", "stocked", "grew", "stagnated", "endured", "slept" }

local is_routine = {}
for _, kind in ipairs(ROUTINE) do
  is_routine[kind] = true
end

---@type Game
local game = { rules = rules, bot = bots.hunter, arrange = arrangement.of, buttons = {}, inputs = {} }

-- After a first click on "Move on": who clicked, whom the game was waiting for, and the timer that withdraws it.
local skipping = nil

local function stop_skipping()
  if skipping then
    Wait.stop(skipping.timer)
    skipping = nil
  end
end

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
  display.draw(view, saved, skipping ~= nil and skipping.wait == wait_of(saved.state))
  reading.draw(view)
  desk.draw_all(saved)
end

function game.happened(events)
  for _, event in ipairs(events) do
    if event.type == "turn" then
      desk.clear()
      reading.keep(rules.view(session.saved.state))
    elseif event.type == "started" then
      desk.clear()
      stop_skipping()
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
    messages.refuse(colour, lang.say("Only the host can do that."))
    return
  end
  local was_asked = skipping and skipping.colour == colour and skipping.wait == wait_of(state)
  stop_skipping()
  if not was_asked then
    skipping = { colour = colour, wait = wait_of(state) }
    skipping.timer = Wait.time(function()
      skipping = nil
      session.changed()
    end, QUESTION_SECONDS)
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

local function stepping(move)
  return function(colour, argument)
    move(colour, argument:sub(1, 4) == "next" and 1 or -1)
    session.changed()
  end
end

game.buttons.leaf = stepping(reading.leaf)
game.buttons.turn = stepping(reading.change_turn)

---@class Touch
---@field colour string who touched it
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
      messages.refuse(colour, lang.say("That is not your family."))
      return
    end
    local household = desk.household(rules.view(state, seat))
    local action = household.current
      and meaning({ colour = colour, seat = seat, detail = argument:sub(at + 1), household = household, text = text })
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

---@return string? reason why the name is refused
local function submit(seat, draft)
  local is_done, reason = session.act(seat, draft.action)
  if is_done then
    drafts.drop(seat, draft.field)
  else
    draft.reason = reason
    drafts.keep(seat, draft)
  end
  return reason
end

-- A click on the button is also what leaves a field, so it must not go on under a name that was just refused.
-- The name is tried again, since a rival may have given that surname up.
local function accepts_names(touch)
  for _, draft in ipairs(drafts.of(touch.seat)) do
    if submit(touch.seat, draft) then
      messages.refuse(touch.colour, lang.say("Change that name first. Your desk says why."))
      return false
    end
  end
  return true
end

-- A late click on one phase's button must not confirm the next phase.
local function confirm(phase)
  return at_desk(function(touch)
    local state = session.saved.state
    if state.phase ~= phase then
      return nil
    elseif state.families[touch.seat].confirmed then
      return { type = "unconfirm" }
    end
    return accepts_names(touch) and { type = "confirm", entropy = session.clock() } or nil
  end)
end

---@param field string
---@param meaning fun(touch: Touch): Action
local function naming(field, meaning)
  return at_desk(function(touch)
    local state, seat = session.saved.state, touch.seat
    if field ~= "rename" and state.phase ~= "founding" then
      return meaning(touch)
    end
    local reason = submit(seat, { field = field, text = touch.text, action = meaning(touch) })
    messages.refuse(touch.colour, reason)
    -- Or the last of the others to be ready would make the old name final.
    return reason and state.phase == "founding" and state.families[seat].confirmed and { type = "unconfirm" } or nil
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

game.inputs.name = naming("name", function(touch)
  return { type = "found", name = touch.text }
end)

game.inputs.surname = naming("surname", function(touch)
  return { type = "found", surname = touch.text }
end)

game.inputs.rename = naming("rename", function(touch)
  return { type = "rename", vamp = touch.household.current.id, name = touch.text }
end)

layer.start(game)
