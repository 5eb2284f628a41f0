-- The panel that everybody sees: whose turn it is, what they must do, the scores and the log. It is drawn from a
-- spectator's view, so it cannot give a card away.
local board = require("rules.board")
local cards = require("deckbuilder.cards")
local lists = require("deckbuilder.lists")
local panel = require("deckbuilder.table.panel")
local prompt = require("deckbuilder.table.prompt")
local seats = require("deckbuilder.table.seats")

local display = {}

-- Each gives a headline, an instruction and, if that is only for the seats that must act, what the others read.
local prompts = {}

function prompts.shuffle(view)
  local draw, vampires, least = view.shuffled.draw, view.shuffled.vampires, view.settings.min_players
  if not (draw and vampires) then
    local left = (draw and "the vampire pile") or (vampires and "the draw pile") or "both piles"
    return "Shuffle " .. left, "Point at a pile and press R, or use the buttons."
  elseif #seats.taken() < least then
    return "Waiting for players", string.format("The game needs %d. Take a seat, or have the host add a bot.", least)
  end
  return "Ready to deal", "Deal when everybody has a seat."
end

function prompts.roll(view)
  local waiting = "Still to roll: " .. lists.in_words(view.actors) .. "."
  return "Who starts?", waiting .. " Point at each of your dice and press R.", waiting
end

local function turn_prompt(view)
  local pending, waiting = view.pending, "Waiting for " .. view.active
  if not seats.is_seated(view.active) and not seats.is_bot(view.active) then
    return view.active .. " has left. Anybody may take the seat, or the host can add a bot."
  elseif pending and pending.type == "move" then
    local blocker = "the displaced " .. cards[pending.card].name
    return "Drag " .. blocker .. " to an empty slot of another vampire.", waiting .. " to move " .. blocker .. "."
  elseif pending and pending.type == "combo" then
    local news = cards[view.crosses[pending.cross].vampire].name .. " is surrounded! "
    return news .. "Play the weapon under the lower slot now, or end the turn.", news .. waiting .. "."
  elseif pending then
    return "Choose whose hand to take.", waiting .. " to choose a hand."
  end
  local instruction = view.settings.free_discard and "Drag a card to a vampire, or to the discard pile."
    or "Drag a card to a vampire. If none can be played, drag one to the discard pile."
  return instruction, waiting .. " to play."
end

function prompts.play(view)
  return view.active .. (view.reversed and "'s turn (play is reversed)" or "'s turn"), turn_prompt(view)
end

function prompts.over(view)
  local points = board.score(view.kills[view.winner])
  return view.winner .. " wins!", view.winner .. string.format(" has %d points.", points)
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
  panel.text("target", string.format("First to %d points", target))
  for _, seat in ipairs(seats.all) do
    local is_playing = lists.has(playing, seat)
    panel.show("row_" .. seat, is_playing)
    if is_playing then
      local roll = view.rolls[seat]
      local score = string.format(roll and "rolled %d" or "%d", roll or board.score(view.kills[seat] or {}))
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
    headline = "Free play"
    instruction = "The script has let go of the cards. The host can enforce the rules again, or start a new game."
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
