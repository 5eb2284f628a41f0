-- The host's controls, which every game shares: bots, house rules, undo, resync and the enforcement switch.
local fixed_objects = require("deckbuilder.table.fixed_objects")
local house_rules = require("deckbuilder.table.house_rules")
local lang = require("deckbuilder.lang")
local lists = require("deckbuilder.lists")
local messages = require("deckbuilder.table.messages")
local panel = require("deckbuilder.table.panel")
local seats = require("deckbuilder.table.seats")
local session = require("deckbuilder.table.session")
local sync = require("deckbuilder.table.sync")

local host = {}

local QUESTION_SECONDS = 8
local HANDS_HIDDEN, HANDS_OPEN = 1, 3

local is_open = true
-- Who has been asked whether to abandon the game, and the timer that withdraws the question.
local question = nil

local function is_under_way(game)
  return not session.in_lobby() and not game.rules.result(session.saved.state)
end

-- A saved game may have it on all the same, and then it can be switched off.
local function offers_solo(game)
  return not game.without_solo or session.saved.solo
end

local actions = {}

function actions.toggle()
  is_open = not is_open
end

function actions.bot(game, seat)
  local saved = session.saved
  if not game.without_bots and lists.has(seats.all, seat) and not seats.is_seated(seat) then
    saved.bots[seat] = not saved.bots[seat] or nil
    local news = saved.bots[seat] and lang.mark("A bot takes the {player} seat.")
      or lang.mark("The {player} bot leaves.")
    session.log(lang.say(news, { player = lang.seat(seat) }))
  end
end

actions.setting = house_rules.change

function actions.solo(game)
  local saved = session.saved
  if offers_solo(game) then
    saved.solo = not saved.solo
    messages.announce(
      saved.solo and lang.say("The host plays every seat, and all hands are shown.")
        or lang.say("Hands are hidden again.")
    )
  end
end

function actions.undo()
  if session.saved.undo and session.saved.enforced then
    session.undo()
  end
end

function actions.resync(_, _, player)
  panel.forget()
  fixed_objects.tend(sync.wake)
  messages.reply(
    player,
    session.saved.enforced and lang.say("Any piece that is lost or out of place is being put back.")
      or lang.say("The rules are not enforced, so the pieces stay where they are.")
  )
end

function actions.enforce()
  local saved = session.saved
  saved.enforced = not saved.enforced
  messages.announce(
    saved.enforced and lang.say("The rules are enforced again, from where the script left off.")
      or lang.say("The script has let go of the cards until the next deal. Play by hand.")
  )
end

local function draw_question()
  panel.text("host_new", question and lang.say("Click again to abandon this game") or lang.say("New game"))
end

function actions.new(game, _, player, was_asked)
  if not is_under_way(game) then
    session.new_game()
  elseif was_asked then
    session.new_game()
    session.log(lang.say("The host abandoned the last game."))
  else
    question = { colour = player.color }
    question.timer = Wait.time(function()
      question = nil
      draw_question()
    end, QUESTION_SECONDS)
  end
end

---@param game Game
---@param player Player
---@param name string
---@param argument string
function host.press(game, player, name, argument)
  if not player.admin then
    messages.reply(player, lang.say("Only the host can do that."))
  elseif actions[name] then
    local was_asked = question ~= nil and question.colour == player.color
    if question then
      Wait.stop(question.timer)
      question = nil
    end
    actions[name](game, argument, player, was_asked)
    session.changed()
  end
end

-- Filled in once, since the panel is drawn after every action.
local bot_labels = {}
for _, seat in ipairs(seats.all) do
  local values = { player = lang.seat(seat) }
  bot_labels[seat] = { add = lang.say("Add bot: {player}", values), remove = lang.say("Remove bot: {player}", values) }
end

---@param game Game
function host.draw(game)
  local saved, in_lobby = session.saved, session.in_lobby()
  local hiding = saved.solo and HANDS_OPEN or HANDS_HIDDEN
  if Hands.hiding ~= hiding and saved.enforced then
    Hands.hiding = hiding
  end
  panel.set("host", "visibility", "Admin")
  panel.show("host_body", is_open)
  panel.text("host_toggle", is_open and lang.say("Hide host controls") or lang.say("Host controls"))
  for _, seat in ipairs(seats.all) do
    local can_play = not game.without_bots and (in_lobby or lists.has(game.players(saved.state), seat))
    local label = bot_labels[seat][saved.bots[seat] and "remove" or "add"]
    panel.line("host_bot_" .. seat, can_play and not seats.is_seated(seat) and label)
  end
  house_rules.draw(game)
  panel.line("host_undo", saved.undo and saved.enforced and session.undo_words("button"))
  local solo = saved.solo and lang.say("Host plays every seat: on") or lang.say("Host plays every seat: off")
  panel.line("host_solo", offers_solo(game) and solo)
  panel.text("host_enforce", saved.enforced and lang.say("Enforce the rules: on") or lang.say("Enforce the rules: off"))
  draw_question()
end

return host
