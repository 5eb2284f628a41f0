-- Mr. Vampire at the table: what its buttons and dragged figures mean. The rest is the shared table layer.
local arrangement = require("table.arrangement")
local lookup = require("rules.lookup")
local display = require("table.display")
local distance = require("deckbuilder.distance")
local editor = require("table.editor")
local lang = require("deckbuilder.lang")
local layer = require("deckbuilder.table")
local mat = require("table.mat")
local messages = require("deckbuilder.table.messages")
local move_rings = require("table.move_rings")
local news = require("rules.news")
local objects = require("deckbuilder.table.objects")
local plain = require("deckbuilder.plain")
local rules = require("rules")
local seats = require("deckbuilder.table.seats")
local session = require("deckbuilder.table.session")

-- Seconds before the script's next step, which is the time to take in its last.
local STEP_SECONDS = { vampire = 0.9, ghost = 1.5, recovery = 1.2 }
local FOLLOW_ON_SECONDS = 0.3
-- In hundredths of an inch: a piece that lies this near its spot has not been moved.
local UNMOVED = 10

-- Every action may come from any seated player, even one who sat down late, so it is made in the first seat's name.
local shared_rules = setmetatable({
  apply = function(state, seat, action)
    return rules.apply(state, seat and (state.seats[1] or seat), action)
  end,
}, { __index = rules })

---@type Game
local game = {
  rules = shared_rules,
  without_bots = true,
  without_solo = true,
  undo_unit = "action",
  arrange = arrangement.of,
  describe = news,
  buttons = {},
}

local function request(colour, action)
  local stirred = plain.copy(action)
  stirred.entropy = session.clock()
  session.request(colour, colour, stirred)
end

function game.in_lobby(state)
  return state.phase == "lobby"
end

-- Undo takes back whatever a player did last: a slip of the hand, or a wrong answer.
function game.starts_turn(state)
  return state.phase ~= "lobby"
end

function game.pace(state)
  return STEP_SECONDS[state.phase] or FOLLOW_ON_SECONDS
end

local function is_moving(colour)
  return session.saved.enforced and not editor.is_open_for(colour)
end

local is_drawing = false

-- Three hunters with much in reach, the editor and the sync's first pass are too much for one frame.
function game.draw()
  if is_drawing then
    return
  end
  is_drawing = true
  Wait.frames(function()
    is_drawing = false
    local view = rules.view(session.saved.state)
    display.draw(view, session.saved.log)
    Wait.frames(function()
      editor.draw(view)
      move_rings.draw(view, is_moving)
    end, 1)
  end, 1)
end

function game.lifted(colour, id, object)
  if lookup.is_hunter(id) then
    move_rings.lift(colour, id, object)
    game.draw()
  end
end

function game.holding()
  if move_rings.are_drawn() then
    game.draw()
  end
end

function game.happened(events, action)
  editor.cancel_conceding()
  if action.type == "move" then
    messages.tell(action.by, rules.hint(session.saved.state, action.hunter))
  end
  for _, event in ipairs(events) do
    if event.type == "over" or event.type == "knocked_out" then
      messages.announce(news(event))
    end
  end
  return nil
end

function game.dropped(view, id, point, colour)
  local spot, is_monster = mat.spot(point), id == "vampire" or id == "ghost"
  if view.phase ~= "lobby" and (is_monster or editor.is_open_for(colour)) then
    -- Moving a monster needs no ceremony: players do it whenever terrain is in its way (4.5).
    return { type = "correct", who = id, field = "at", value = spot or false }, nil
  elseif not spot then
    return nil, lang.say("That is off the mat.")
  elseif view.phase == "lobby" then
    return { type = "place", who = id, to = spot }, nil
  elseif lookup.is_hunter(id) then
    return { type = "move", hunter = id, to = spot, by = colour, entropy = session.clock() }, nil
  end
  return nil, lang.say('Markers stay where they are. To move one, first click "Correct or concede".')
end

-- With enforcement off nobody was told of the drags, and the start would otherwise put every piece back.
local function adopt_arrangement(colour)
  local state, found = session.saved.state, {}
  for _, object in ipairs(getObjects()) do
    local record = objects.record_of(object)
    if record and record.key and not object.held_by_color then
      found[record.key] = mat.spot(object.getPosition())
    end
  end
  for _, ids in ipairs({ lookup.points, lookup.hunters }) do
    for _, id in ipairs(ids) do
      if found[id] and distance.between(found[id], state.points[id] or state.hunters[id].at) > UNMOVED then
        session.request(colour, colour, { type = "place", who = id, to = found[id] })
      end
    end
  end
end

function game.buttons.start(colour)
  if session.in_lobby() and not session.saved.enforced then
    adopt_arrangement(colour)
  end
  local taken = seats.taken()
  -- A game master in the Black seat may play alone.
  session.begin(colour, { type = "start", seats = taken[1] and taken or { seats.all[1] } })
end

game.buttons.again = session.play_again

function game.buttons.offer(colour, key)
  local action = display.action(key)
  if action then
    request(colour, action)
  end
end

function game.buttons.page(_, key)
  display.turn_page(key)
  session.changed()
end

function game.buttons.correct(colour)
  editor.toggle(colour)
  session.changed()
end

function game.buttons.subject(_, number)
  editor.choose(tonumber(number))
  session.changed()
end

local function correction(change, amount)
  return function(colour, number)
    local action = editor.action(tonumber(number), change, amount)
    if action then
      request(colour, action)
    end
  end
end

game.buttons.less = correction("step", -1)
game.buttons.more = correction("step", 1)
game.buttons.smaller = correction("shift", -1)
game.buttons.larger = correction("shift", 1)

function game.buttons.concede(colour)
  if editor.confirms_conceding(colour, session.changed) then
    request(colour, { type = "concede" })
  else
    session.changed()
  end
end

layer.start(game)
