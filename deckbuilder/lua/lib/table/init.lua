-- The table layer that every game shares. A game describes itself with a `Game` and calls `start`.
local bots = require("deckbuilder.table.bots")
local clicks = require("deckbuilder.table.clicks")
local fixed_objects = require("deckbuilder.table.fixed_objects")
local gestures = require("deckbuilder.table.gestures")
local host = require("deckbuilder.table.host")
local lang = require("deckbuilder.lang")
local messages = require("deckbuilder.table.messages")
local objects = require("deckbuilder.table.objects")
local panel = require("deckbuilder.table.panel")
local plan = require("plan")
local seats = require("deckbuilder.table.seats")
local selftest = require("deckbuilder.table.selftest")
local session = require("deckbuilder.table.session")
local sync = require("deckbuilder.table.sync")

---@class Game
---@field rules table `setup`, `actors`, `legal_actions`, `apply`, `view`, `result`, and perhaps `settings`
---@field bot? fun(view: table, generator: Generator): table[] the actions of one play; by default, any legal one
---@field without_bots? boolean the host is offered none
---@field without_solo? boolean the host is not offered to play every seat
---@field undo_unit? string what undo takes back, in a word; by default "turn"
---@field arrange fun(state: table): table<string, Target> where every card belongs
---@field in_lobby? fun(state: table): boolean whether seats and house rules can still change
---@field players? fun(state: table): string[] by default, every seat
---@field starts_turn? fun(state: table, action: table): boolean whether undo, if any, goes back to before this
---@field describe? fun(event: table): string? a line for the log
---@field draw? fun() bring the game's own panel up to date
---@field buttons? table<string, fun(colour: string, argument: string)> by element id: `name` or `name_argument`
---@field inputs? table<string, fun(colour: string, argument: string, text: string)> the same, for text fields
---@field pace? fun(state: table, seat?: string): number? seconds before a bot acts, or before `rules.automatic`'s step
---@field dropped? fun(view: table, id: string, point: Point, seat: string): table?, string? its action, or why none
---@field holding? fun(colour: string, id?: string, seat?: string) somebody picked up a seat's card, or let go
---@field lifted? fun(colour: string, id: string, object: Object) somebody picked up a piece that anybody may move
---@field shuffled? fun(colour: string, pile: string, entropy: integer)
---@field rolled? fun(colour: string, die: string, value: integer)
---@field happened? fun(events: table[], action: table, seat?: string): table<string, Target>? cards to show first
---@field forced_action? fun(state: table): { seat: string, action: table, seconds: number }? what a seat must do anyway
---@field automatic? function the first release's name for `forced_action`

local SHOWING_SECONDS = 0.9
local WATCHING = lang.mark("You are watching. Take a seat to play.")

local function nothing()
  return nil
end

-- What stands in for the parts of a `Game` that a small one leaves out.
local DEFAULTS = {
  in_lobby = function()
    return false
  end,
  players = function()
    return seats.all
  end,
  starts_turn = nothing,
  undo_unit = "turn",
  buttons = {},
  inputs = {},
  dropped = nothing,
  pace = nothing,
  forced_action = nothing,
  describe = nothing,
  draw = nothing,
  holding = nothing,
  lifted = nothing,
  rolled = nothing,
  shuffled = nothing,
}

local layer = {}

---@type Game
local game = nil
local targets, showing_timer, drawing = {}, nil, false

local function arrange(state)
  local arranged = game.arrange(state)
  if next(plan.tokens) then
    local by_key = arranged
    arranged = {}
    for key, target in pairs(by_key) do
      arranged[target.token and objects.token(key, target.token).id or key] = target
    end
  end
  for _, record in ipairs(plan.objects) do
    if not arranged[record.id] and record.role == "die" then
      arranged[record.id] = { at = record.home, lift = 0.6, anyone = true }
    elseif not arranged[record.id] and record.role == "piece" and not record.loose then
      arranged[record.id] = { at = record.home, spin = record.turn.y }
    end
  end
  return arranged
end

-- New code can meet an old saved game, whose cards may not be the ones on the table.
local function fits(state)
  local arranged = arrange(state)
  for id in pairs(arranged) do
    if not objects.by_id[id] then
      return false
    end
  end
  for _, record in ipairs(plan.objects) do
    if record.role == "card" and not arranged[record.id] then
      return false
    end
  end
  return true
end

local function follow_state()
  showing_timer = nil
  if session.saved.enforced then
    targets = arrange(session.saved.state)
    sync.follow(targets)
  else
    sync.stop()
  end
end

-- In a frame of its own, so that the rules, the panel and the sync never all run in one.
local function redraw()
  if not drawing then
    drawing = true
    local asked_at = Time.time
    Wait.condition(function()
      drawing = false
      host.draw(game)
      game.draw()
      local actors = game.rules.actors(session.saved.state)
      if session.saved.enforced then
        seats.follow_turn(actors, gestures.take_back, function(has_arrived)
          -- The game may have moved on during the pass.
          if has_arrived then
            redraw()
          end
        end)
      end
      messages.deliver()
      gestures.review_held(actors)
    end, function()
      -- The game may try a condition at once.
      return Time.time ~= asked_at and not UI.loading
    end)
  end
end

local function on_change(events, action, seat)
  if showing_timer then
    Wait.stop(showing_timer)
  end
  local shown = events and game.happened and game.happened(events, action, seat)
  if shown and not showing_timer then
    for id, target in pairs(shown) do
      targets[id] = target
    end
    sync.follow(targets)
    showing_timer = Wait.time(follow_state, SHOWING_SECONDS)
  else
    follow_state()
  end
  bots.schedule(game, events ~= nil)
  redraw()
end

local handlers = {}

function handlers.onLoad(text)
  if not session.load(text, fits) then
    messages.announce(lang.say("The saved game does not fit this version of the mod, so a new one has been set up."))
  end
  fixed_objects.tend(sync.wake)
  session.changed()
  sync.conceal()
  selftest.on_load()
end

handlers.onSave = session.save
handlers.onChat = selftest.on_chat

-- The game wants a function for every button, even one that is only a label.
handlers.onLabelClick = nothing

local function split(id)
  local at = id:find("_", 1, true) or #id + 1
  return id:sub(1, at - 1), id:sub(at + 1)
end

function handlers.onPanelInput(player, text, id)
  local name, argument = split(id)
  -- What was typed shows only to whoever typed it, until the script sets the field for all.
  panel.forget(id, "text")
  if game.inputs[name] and seats.is_seated(player.color) then
    game.inputs[name](player.color, argument, text or "")
  elseif game.inputs[name] then
    messages.reply(player, WATCHING)
  end
  redraw()
end

function handlers.onPanelClick(player, _, id)
  local name, argument = split(id)
  if not clicks.accept(player, id, name == "host" and split(argument) == "setting") then
    return
  elseif name == "host" then
    local control, detail = split(argument)
    host.press(game, player, control, detail)
  elseif game.buttons[name] and seats.is_seated(player.color) then
    game.buttons[name](player.color, argument)
  elseif game.buttons[name] then
    messages.reply(player, WATCHING)
  end
end

-- In hotseat, the game's own End Turn may make a held card fall with no drop event.
function handlers.onPlayerTurn()
  sync.wake()
  gestures.review_held({})
  messages.deliver()
end

-- Seats are read a moment later: several can change in one frame, and one who leaves may still be listed.
local function on_seats_changed()
  Wait.time(function()
    panel.forget()
    session.changed()
  end, 0.1)
end

handlers.onPlayerChangeColor = on_seats_changed
handlers.onPlayerConnect = on_seats_changed
handlers.onPlayerDisconnect = on_seats_changed

---Define the global functions that the game calls.
---@param new_game Game
function layer.start(new_game)
  game = new_game
  game.forced_action = game.forced_action or game.automatic
  for name, default in pairs(DEFAULTS) do
    game[name] = game[name] or default
  end
  session.start(game, on_change)
  gestures.start(game)
  for _, source in ipairs({ gestures, handlers }) do
    for name, handler in pairs(source) do
      if name:sub(1, 2) == "on" or name:sub(1, 3) == "try" then
        _G[name] = handler
      end
    end
  end
end

return layer
