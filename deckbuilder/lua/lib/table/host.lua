-- The host's controls, which every game shares: bots, house rules, undo, resync and the enforcement switch.
local furniture = require("deckbuilder.table.furniture")
local lists = require("deckbuilder.lists")
local messages = require("deckbuilder.table.messages")
local panel = require("deckbuilder.table.panel")
local seats = require("deckbuilder.table.seats")
local session = require("deckbuilder.table.session")
local settings = require("deckbuilder.settings")
local catalogue = require("catalogue")
local sync = require("deckbuilder.table.sync")

local host = {}

-- As many as host.xml.j2 declares.
local SETTING_ROWS = 8
local HANDS_HIDDEN, HANDS_OPEN = 1, 3

local is_open, confirming_new_game = true, false

local function offered(game)
  local found = {}
  for _, setting in ipairs(game.rules.settings or {}) do
    if setting.label then
      found[#found + 1] = setting
    end
  end
  return found
end

local function chosen_value(game, setting)
  return settings.resolve(game.rules.settings, catalogue.rules, session.saved.settings)[setting.id]
end

local function shown_value(value, setting)
  if setting and setting.names and setting.names[value] then
    return setting.names[value]
  end
  return type(value) == "number" and string.format("%d", value) or value and "on" or "off"
end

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
    session.log(saved.bots[seat] and ("A bot takes the " .. seat .. " seat.") or ("The " .. seat .. " bot leaves."))
  end
end

function actions.setting(game, row)
  local setting = offered(game)[tonumber(row) or 0]
  if not (setting and session.in_lobby()) then
    return
  end
  local value = chosen_value(game, setting)
  if type(value) == "boolean" then
    value = not value
  elseif setting.choices then
    value = setting.choices[(lists.index_of(setting.choices, value) or 0) % #setting.choices + 1]
  else
    local range = setting.offer or { setting.min, setting.max }
    value = (value >= range[1] and value < range[2]) and value + 1 or range[1]
  end
  session.saved.settings[setting.id] = value
  session.log("House rule: " .. setting.label .. ": " .. shown_value(value, setting) .. ".")
end

function actions.solo(game)
  local saved = session.saved
  if offers_solo(game) then
    saved.solo = not saved.solo
    messages.announce(saved.solo and "The host plays every seat, and all hands are shown." or "Hands are hidden again.")
  end
end

function actions.undo()
  if session.saved.undo and session.saved.enforced then
    session.undo()
  end
end

function actions.resync()
  panel.forget()
  furniture.tend(sync.wake)
end

function actions.enforce()
  local saved = session.saved
  saved.enforced = not saved.enforced
  messages.announce(
    saved.enforced and "The rules are enforced again, from where the script left off."
      or "The script has let go of the cards until the next deal. Play by hand."
  )
end

function actions.new(game, _, was_confirming)
  if is_under_way(game) and not was_confirming then
    confirming_new_game = true
  else
    session.new_game()
  end
end

---@param game Game
---@param player Player
---@param name string
---@param argument string
function host.press(game, player, name, argument)
  if not player.admin then
    messages.refuse(player.color, "Only the host can do that.")
  elseif actions[name] then
    local was_confirming = confirming_new_game
    confirming_new_game = false
    actions[name](game, argument, was_confirming)
    session.changed()
  end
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
  panel.text("host_toggle", is_open and "Hide host controls" or "Host controls")
  for _, seat in ipairs(seats.all) do
    local can_play = not game.without_bots and (in_lobby or lists.has(game.players(saved.state), seat))
    panel.line(
      "host_bot_" .. seat,
      can_play and not seats.is_seated(seat) and ((saved.bots[seat] and "Remove bot: " or "Add bot: ") .. seat)
    )
  end
  local rows = in_lobby and offered(game) or {}
  local values = in_lobby and settings.resolve(game.rules.settings or {}, catalogue.rules, saved.settings)
  for row = 1, SETTING_ROWS do
    local setting = rows[row]
    panel.line(
      string.format("host_setting_%d", row),
      setting and setting.label .. ": " .. shown_value(values[setting.id], setting)
    )
  end
  panel.line("host_undo", saved.undo and saved.enforced and "Undo the last " .. game.undo_unit)
  panel.line("host_solo", offers_solo(game) and "Host plays every seat: " .. shown_value(saved.solo))
  panel.text("host_enforce", "Enforce the rules: " .. shown_value(saved.enforced))
  panel.text("host_new", confirming_new_game and "Click again to abandon this game" or "New game")
end

return host
