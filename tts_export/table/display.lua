-- The panel that everybody sees: whose turn it is, what they must do, the scores and the log. It is drawn from a
-- spectator's view, so it cannot give a card away.
local board = require("rules.board")
local cards = require("deckbuilder.cards")
local lang = require("deckbuilder.lang")
local lists = require("deckbuilder.lists")
local lobby = require("deckbuilder.lobby")
local panel = require("deckbuilder.table.panel")
local prompt = require("deckbuilder.table.prompt")
local seats = require("deckbuilder.table.seats")

local display = {}

-- Each gives a headline, an instruction and, if that is only for the seats that must act, what the others read.
local prompts = {}

function prompts.shuffle(view)
  local draw, vampires, least = view.shuffled.draw, view.shuffled.vampires, view.settings.min_players
  if not (draw and vampires) then
    local headline = (draw and lang.say("Shuffle the vampire pile"))
      or (vampires and lang.say("Shuffle the draw pile"))
      or lang.say("Shuffle both piles")
    return headline, lang.say("Point at a pile and press R, or use the buttons.")
  elseif #seats.taken() < least then
    return lang.say("Waiting for players"),
      lang.say("The game needs {least}. Take a seat, or have the host add a bot.", { least = least })
  end
  return lang.say("Ready to deal"), lang.say("Deal when everybody has a seat.")
end

function prompts.roll(view)
  local waiting = lang.say("Still to roll: {players}.", { players = lobby.in_words(view.actors) })
  return lang.say("Who starts?"), waiting .. " " .. lang.say("Point at each of your dice and press R."), waiting
end

local function turn_prompt(view, values)
  local pending = view.pending
  if not seats.is_seated(view.active) and not seats.is_bot(view.active) then
    return lang.say("{player} has left. Anybody may take the seat, or the host can add a bot.", values)
  elseif pending and pending.type == "move" then
    values.card = cards[pending.card].name
    return lang.say("Drag the displaced {card} to an empty slot of another vampire.", values),
      lang.say("Waiting for {player} to move the displaced {card}.", values)
  elseif pending and pending.type == "combo" then
    values.vampire = cards[view.crosses[pending.cross].vampire].name
    return lang.say("{vampire} is surrounded! Play the weapon under the lower slot now, or end the turn.", values),
      lang.say("{vampire} is surrounded! Waiting for {player}.", values)
  elseif pending then
    return lang.say("Choose whose hand to take."), lang.say("Waiting for {player} to choose a hand.", values)
  end
  local instruction = view.settings.free_discard and lang.say("Drag a card to a vampire, or to the discard pile.")
    or lang.say("Drag a card to a vampire. If none can be played, drag one to the discard pile.")
  return instruction, lang.say("Waiting for {player} to play.", values)
end

function prompts.play(view)
  local values = { player = lang.seat(view.active) }
  local headline = view.reversed and lang.say("{player}'s turn (play is reversed)", values)
    or lang.say("{player}'s turn", values)
  return headline, turn_prompt(view, values)
end

function prompts.over(view)
  local values, points = { player = lang.seat(view.winner) }, board.score(view.kills[view.winner])
  return lang.say("{player} wins!", values),
    lang.plural(points, "{player} has {n} point.", "{player} has {n} points.", values)
end

local function draw_buttons(view, enforced)
  local in_lobby = view.phase == "shuffle"
  local step = enforced and (view.pending and view.pending.type or view.phase)
  local voices = seats.voices(view.actors)
  panel.show("shuffle_draw", in_lobby and not view.shuffled.draw)
  panel.show("shuffle_vampires", in_lobby and not view.shuffled.vampires)
  panel.show("deal", in_lobby)
  panel.show("again", view.phase == "over")
  panel.show_to("roll", step == "roll" and voices or {})
  panel.show_to("pass", step == "combo" and voices or {})
  for _, seat in ipairs(seats.all) do
    local is_opponent = step == "swap" and seat ~= view.active and lists.has(view.seats, seat)
    panel.show_to("swap_" .. seat, is_opponent and voices or {})
  end
end

local function draw_scores(view, target)
  local playing = view.phase == "shuffle" and seats.taken() or view.seats
  panel.text("target", lang.plural(target, "First to {n} point", "First to {n} points"))
  for _, seat in ipairs(seats.all) do
    local is_playing = lists.has(playing, seat)
    panel.show("row_" .. seat, is_playing)
    if is_playing then
      local roll = view.rolls[seat]
      local score = roll and lang.say("rolled {total}", { total = roll })
        or string.format("%d", board.score(view.kills[seat] or {}))
      panel.set("row_" .. seat, "color", lists.has(view.actors, seat) and "#FFF6E033" or "#00000000")
      panel.text("name_" .. seat, seats.name(seat))
      panel.text("score_" .. seat, score)
    end
  end
end

---@param view View a spectator's
---@param saved Saved
function display.draw(view, saved)
  local headline, instruction, waiting = prompts[view.phase](view)
  if not saved.enforced and view.phase ~= "shuffle" then
    headline = lang.say("Free play")
    instruction =
      lang.say("The script has let go of the cards. The host can enforce the rules again, or start a new game.")
    waiting = nil
  end
  panel.text("headline", headline)
  prompt.draw(instruction, view.actors, waiting)
  draw_buttons(view, saved.enforced)
  draw_scores(view, view.phase == "shuffle" and saved.settings.target_score or view.settings.target_score)
  panel.show("news", #saved.log > 0)
  panel.text("log", table.concat(saved.log, "\n"))
end

return display
