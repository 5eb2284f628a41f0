-- The game in progress, and all that is saved with it. Every change to the rules' state goes through here.
local lang = require("deckbuilder.lang")
local messages = require("deckbuilder.table.messages")
local plain = require("deckbuilder.plain")
local random = require("deckbuilder.random")

local FORMAT = 1
local LOG_LINES = 6

-- Whole sentences for the usual units, since the words around one depend on it in most languages.
local UNDO = {
  turn = { button = lang.mark("Undo the last turn"), news = lang.mark("The host took back the last turn.") },
  action = { button = lang.mark("Undo the last action"), news = lang.mark("The host took back the last action.") },
}
local UNDO_OTHER =
  { button = lang.mark("Undo the last {unit}"), news = lang.mark("The host took back the last {unit}.") }

---@class Saved
---@field format integer
---@field rng integer seeds each game and feeds the bots, apart from the rules' own generator
---@field state table the rules' state
---@field undo table|false the state before the last turn that a person played
---@field bots table<string, boolean>
---@field settings table the host's house rules for the next game
---@field solo boolean the host plays every seat
---@field enforced boolean
---@field log string[]

local session = {}

---@type Game
local game = nil
local on_change = nil
local encoded = nil

---@type Saved
session.saved = nil

---@param new_game Game
---@param listener fun(events?: table[], action?: table, seat?: string)
function session.start(new_game, listener)
  game = new_game
  on_change = listener
end

---Call after changing `session.saved`.
---@param events? table[]
---@param action? table
---@param seat? string
function session.changed(events, action, seat)
  encoded = nil
  on_change(events, action, seat)
end

---A number that differs from one moment, and one game, to the next.
---@return integer
function session.clock()
  return random.mix(random.mix(1, os.time() * 1000), Time.time * 1000)
end

local function fresh_state(rng, settings)
  return game.rules.setup({ seed = random.mix(rng, session.clock()), seats = {}, settings = settings })
end

---@param line string something that everybody may know
function session.log(line)
  local log = session.saved.log
  local translated = lang.say(line)
  if log[#log] ~= translated then
    log[#log + 1] = translated
  end
  if #log > LOG_LINES then
    table.remove(log, 1)
  end
end

---@param text string? what `save` returned, or nothing on the first load
---@param fits fun(state: table): boolean whether a state is about the cards on this table
---@return boolean resumed false if there was a game and this script cannot resume it
function session.load(text, fits)
  local is_new = text == nil or text == ""
  local resumed, saved = pcall(function()
    local decoded = not is_new and JSON.decode(text)
    return decoded and decoded.format == FORMAT and fits(decoded.state) and decoded
  end)
  session.saved = resumed and saved
    or {
      format = FORMAT,
      rng = session.clock(),
      state = fresh_state(1, {}),
      undo = false,
      bots = {},
      settings = {},
      solo = false,
      enforced = true,
      log = {},
    }
  return is_new or session.saved == saved
end

---The game asks every ten seconds, so the text is kept until something changes.
---@return string
function session.save()
  encoded = encoded or (session.saved and plain.to_json(session.saved))
  return encoded or ""
end

---Ask the rules to carry out an action.
---@param seat string
---@param action table
---@param by_script? boolean a bot's or an automatic step, which undo passes over
---@return boolean done
---@return string? reason
function session.act(seat, action, by_script)
  local saved = session.saved
  local before = not by_script and game.starts_turn(saved.state, action) and plain.copy(saved.state)
  local events, reason = game.rules.apply(saved.state, seat, action)
  if not events then
    return false, reason
  end
  saved.undo = before or saved.undo
  for _, event in ipairs(events) do
    local line = game.describe(event)
    if line then
      session.log(line)
    end
  end
  session.changed(events, action, seat)
  return true
end

---Act on a person's behalf, and tell them why if the rules refuse.
---@param colour string who asked
---@param seat string for whom
---@param action table
---@return boolean done
function session.request(colour, seat, action)
  local done, reason = session.act(seat, action)
  messages.refuse(colour, reason)
  return done
end

---Ask for the action that begins a game, with the host's house rules. That also ends any free play.
---@param colour string
---@param action table
function session.begin(colour, action)
  local saved = session.saved
  action.settings = saved.settings
  action.entropy = session.clock()
  if session.request(colour, colour, action) and not saved.enforced then
    saved.enforced = true
    session.changed()
  end
end

---@return boolean
function session.in_lobby()
  return game.in_lobby(session.saved.state)
end

---@param part "button"|"news"
---@return string
function session.undo_words(part)
  local known = UNDO[game.undo_unit]
  return known and lang.say(known[part]) or lang.say(UNDO_OTHER[part], { unit = lang.say(game.undo_unit) })
end

function session.undo()
  local saved = session.saved
  saved.state = saved.undo
  saved.undo = false
  session.log(session.undo_words("news"))
  session.changed()
end

function session.new_game()
  local saved = session.saved
  saved.rng = random.mix(saved.rng, session.clock())
  saved.state = fresh_state(saved.rng, saved.settings)
  saved.undo = false
  saved.enforced = true
  saved.log = {}
  session.changed()
end

---What any player may do once a game is over.
function session.play_again()
  if game.rules.result(session.saved.state) then
    session.new_game()
  end
end

return session
