-- The panel that everybody sees: the turn, the question, the dice and the hunters. It remembers what each button
-- offered when it was drawn, so that a click means what its player read.
local lang = require("deckbuilder.lang")
local panel = require("deckbuilder.table.panel")
local prompt = require("deckbuilder.table.prompt")

local display = {}

-- As many as ui.xml.j2 declares.
local ANSWERS, STEPS, BANDS = 5, 3, 3
local PAGE = BANDS * 2
local PHASES = {
  breath = lang.say("Breath"),
  flames = lang.say("Flames"),
  hunters = lang.say("The hunters"),
  resting = lang.say("The hunters"),
  vampire = lang.say("The Vampire"),
  ghost = lang.say("The Ghost"),
  recovery = lang.say("Recovery"),
}
local FOR_WATCHERS = {
  lobby = lang.say("The players are setting the scene. Take a seat to join in."),
  breath = lang.say("The players choose who holds their breath. Take a seat to join in."),
  hunters = lang.say("The players are moving the hunters. Take a seat to join in."),
}
local NONE = {}

local offered, pages, drawn = {}, {}, {}

local function headline(view)
  if view.ending then
    return lang.say(view.ending.won and "The hunters win" or "The hunters lose")
  end
  return view.phase == "lobby" and lang.say("Set the scene")
    or lang.say("Turn {turn}: {phase}", { turn = string.format("%d", view.turn), phase = PHASES[view.phase] })
end

local function draw_offers(group, offers, slots, skipped)
  for slot = 1, slots do
    local key, offer = string.format("%s_%d", group, slot), offers[skipped + slot]
    offered[key] = offer and offer.action
    panel.show("offer_" .. key, offer)
    if offer then
      -- A challenge is broken into lines, so that no part is wrapped out of its button.
      panel.text("offer_" .. key, offer.lines or offer.label)
    end
  end
end

local function status(view, hunter)
  if view.phase ~= "hunters" or hunter.out then
    return ""
  elseif hunter.activation == "done" then
    return lang.say("has activated")
  elseif hunter.reach == 0 then
    return lang.say(hunter.activation == "active" and "active" or "waiting")
  end
  return lang.say(
    (hunter.walk == 0 or hunter.walk == hunter.reach) and "may move {reach} in" or "may walk {walk} in or run {reach}",
    {
      walk = string.format("%d", math.floor(hunter.walk / 100)),
      reach = string.format("%d", math.floor(hunter.reach / 100)),
    }
  )
end

local function draw_hunter(view, number, hunter)
  local key, count = string.format("%d", number), #hunter.offers
  if (pages[key] or 0) * PAGE >= count or drawn[key] ~= count then
    pages[key] = 0
  end
  drawn[key] = count
  local skipped = pages[key] * PAGE
  panel.text("status_" .. key, status(view, hunter))
  panel.text("summary_" .. key, hunter.summary)
  panel.text("carrying_" .. key, hunter.carrying)
  panel.line("hint_" .. key, hunter.hint)
  panel.show("page_" .. key, count > PAGE)
  for band = 1, BANDS do
    panel.show(string.format("offers_%d_%d", number, band), count - skipped > (band - 1) * 2)
  end
  draw_offers(key, hunter.offers, PAGE, skipped)
end

---@param view View
---@param log string[]
function display.draw(view, log)
  local in_lobby, question = view.phase == "lobby", view.question
  panel.text("headline", headline(view))
  local watching = question and lang.say("For the players: {question}", { question = question.text })
    or FOR_WATCHERS[view.phase]
  prompt.draw(question and question.text or view.prompt, getSeatedPlayers(), watching)
  panel.show("rulebook", in_lobby)
  panel.show("start", in_lobby)
  panel.show("again", view.ending)
  panel.show("correct", not (in_lobby or view.ending))
  panel.show("answers", question)
  panel.show("steps", not question)
  draw_offers("answer", question and question.answers or NONE, ANSWERS, 0)
  -- One question can follow another with the same answers.
  for slot = 1, question and ANSWERS or 0 do
    panel.mean(string.format("offer_answer_%d", slot), question.text)
  end
  draw_offers("turn", view.offers, STEPS, 0)
  local rolls = {}
  for index, roll in ipairs(view.rolls) do
    rolls[index] = roll.text
  end
  panel.show("dice", rolls[1])
  panel.text("rolls", table.concat(rolls, "\n"))
  for number, hunter in ipairs(view.hunters) do
    draw_hunter(view, number, hunter)
  end
  panel.text("monster", view.vampire.name)
  panel.text("menace", view.vampire.summary)
  panel.show("news", log[1])
  panel.text("log", table.concat(log, "\n"))
end

---@param key string what follows "offer_" in a button's id
---@return Action?
function display.action(key)
  return offered[key]
end

---@param key string a hunter's number
function display.turn_page(key)
  pages[key] = (pages[key] or 0) + 1
end

return display
