-- The panel that everybody sees. It is drawn from a spectator's view, so it cannot give an order away.
local city = require("rules.city")
local lang = require("deckbuilder.lang")
local lists = require("deckbuilder.lists")
local lobby = require("deckbuilder.lobby")
local news = require("rules.news")
local panel = require("deckbuilder.table.panel")
local prompt = require("deckbuilder.table.prompt")
local report = require("rules.report")
local seats = require("deckbuilder.table.seats")
local vamps = require("rules.vamps")

local display = {}

local FREE, TAKEN = "#FFF6E0", "#8C8296"

-- Each part of a turn, and the events or causes of destruction that belong to it.
local STAGES = {
  { name = lang.say("Placement"), text = lang.say("The orders are in. Everybody moves at once."), kinds = { "moved" } },
  {
    name = lang.say("Encounters"),
    text = lang.say("Where rivals meet, they roll for nerve. Those who stay fight."),
    kinds = { "encounter", "nerve", "fled", "cornered", "wounded", "felled", "wounds" },
  },
  {
    name = lang.say("Harvests"),
    text = lang.say("Vamps feed, and then embrace."),
    kinds = { "fed", "sated", "embraced", "born", "thwarted" },
  },
  {
    name = lang.say("Harvests"),
    text = lang.say("The strongest vamp in each district pushes the others out."),
    kinds = { "pushed", "crowding" },
  },
  {
    name = lang.say("Recovery"),
    text = lang.say("Prey grows, vamps hunger and caskets count down."),
    kinds = { "grew", "stagnated", "hungered", "endured", "starved", "slept", "woke", "casket" },
  },
}

local stage_of = {}
for _, stage in ipairs(STAGES) do
  for _, kind in ipairs(stage.kinds) do
    stage_of[kind] = stage
  end
end

-- The state's phase is the one that comes next. The table and the log show what happened last.
local function stage_on_show(view)
  for index = view.report.turn == view.turn and report.length(view) or 0, 1, -1 do
    local kind, cause = report.kind(view, index)
    local stage = stage_of[kind] or stage_of[cause or ""]
    if stage then
      return stage
    end
  end
  return STAGES[1]
end

local function headline_of(view, phase)
  local values = { turn = view.turn, limit = view.settings.turn_limit, phase = phase }
  return lang.say(values.limit > 0 and "Turn {turn} of {limit}: {phase}" or "Turn {turn}: {phase}", values)
end

local function awaited(view)
  return { players = lobby.in_words(view.actors) }
end

local function unless_away(view, instruction, waiting)
  for _, seat in ipairs(view.actors) do
    if #seats.voices({ seat }) == 0 and not seats.is_bot(seat) then
      return lang.say(
        "{player} is away. Anybody may take the seat, or the host can add a bot or move on.",
        { player = lang.seat(seat) }
      )
    end
  end
  return instruction, waiting
end

-- Each gives a headline, an instruction and, if that is only for the seats that must act, what the others read.
local prompts = {}

function prompts.lobby(view)
  local least = view.settings.min_players
  if #seats.taken() < least then
    return lang.say("Waiting for players"),
      lang.plural(
        least,
        "The game needs {n}. Take a seat, or have the host add a bot.",
        "The game needs {n}. Take a seat, or have the host add a bot."
      )
  end
  return lang.say("Ready to start"), lang.say("For a shorter evening, the host can set the turn limit to 20.")
end

function prompts.founding(view)
  local instruction = lang.say("Choose a Sire or a Dame, and keep the names or type your own.")
  local waiting = lang.plural(
    #view.actors,
    "Waiting for {players} to name a founder.",
    "Waiting for {players} to name a founder.",
    awaited(view)
  )
  return lang.say("Founding the families"), unless_away(view, instruction, waiting)
end

function prompts.choosing(view)
  local instruction = lang.say("Click a free district on the map. The prey is rolled when everybody has chosen.")
  local values = { player = lang.seat(view.actors[1]) }
  local waiting = lang.say("Waiting for {player} to choose a district.", values)
  return lang.say("{player} chooses where to start", values), unless_away(view, instruction, waiting)
end

function prompts.orders(view)
  local instruction = lang.say("Give your vamps their orders on your desk, and confirm.")
  local waiting =
    lang.plural(#view.actors, "Waiting for {players} to confirm.", "Waiting for {players} to confirm.", awaited(view))
  return headline_of(view, lang.say("Orders")), unless_away(view, instruction, waiting)
end

function prompts.over(view)
  local ending = view.ending
  return news({ type = "over", reason = ending.reason, seats = ending.seats }),
    lang.say("The game ended in turn {turn}.", { turn = view.turn })
end

local function words_for(view, enforced)
  if not enforced and view.phase ~= "lobby" then
    return lang.say("Free play"),
      lang.say("The script has let go of the tokens until the host enforces the rules again.")
  elseif prompts[view.phase] then
    return prompts[view.phase](view)
  end
  local stage = stage_on_show(view)
  return headline_of(view, stage.name), stage.text
end

local function status_of(view, seat)
  local family = view.families[seat]
  if not family or family.out then
    return family and lang.say("out") or ""
  elseif view.ending then
    return view.ending.reason ~= "draw" and lists.has(view.ending.seats, seat) and lang.say("wins") or ""
  elseif lists.has(view.actors, seat) then
    return lang.say("thinking")
  end
  return (view.phase == "orders" or view.phase == "founding") and lang.say("ready") or ""
end

local function draw_standings(view)
  local playing = view.phase == "lobby" and seats.taken() or view.seats
  local counts, blood = vamps.tally(view)
  for _, seat in ipairs(seats.all) do
    local is_playing, family = lists.has(playing, seat), view.families[seat]
    panel.show("row_" .. seat, is_playing)
    if is_playing then
      panel.set("row_" .. seat, "color", lists.has(view.actors, seat) and "#FFF6E033" or "#00000000")
      panel.text("family_" .. seat, (family and family.surname .. " · " or "") .. seats.name(seat))
      panel.text("count_" .. seat, family and string.format("%d", counts[seat]) or "")
      panel.text("blood_" .. seat, family and string.format("%d", blood[seat]) or "")
      panel.text("status_" .. seat, status_of(view, seat))
    end
  end
end

local function draw_map(view, enforced)
  local is_choosing = enforced and view.phase == "choosing"
  panel.show_to("map", is_choosing and seats.voices(view.actors) or {})
  if is_choosing then
    local taken = {}
    for _, vamp in ipairs(view.vamps) do
      taken[vamp.at] = true
    end
    panel.text("map_title", lang.say("{player}: choose your starting district", { player = lang.seat(view.actors[1]) }))
    for number, id in ipairs(city.ids) do
      panel.set(string.format("settle_%d", number), "color", taken[id] and TAKEN or FREE)
    end
  end
end

local function hosts()
  local colours = {}
  for _, colour in ipairs(getSeatedPlayers()) do
    if Player[colour].admin then
      colours[#colours + 1] = colour
    end
  end
  return colours
end

---@param view View a spectator's
---@param saved Saved
---@param is_skipping boolean the host has clicked "Move on" once
function display.draw(view, saved, is_skipping)
  local headline, instruction, waiting = words_for(view, saved.enforced)
  panel.text("headline", headline)
  prompt.draw(instruction, view.actors, waiting)
  panel.show("start", view.phase == "lobby")
  panel.show("again", view.phase == "over")
  panel.show("tools", view.phase ~= "lobby")
  panel.show("read", view.turn > 0)
  panel.show_to("skip", saved.enforced and view.actors[1] and hosts() or {})
  panel.text("skip", lang.say(is_skipping and "Click again to stop waiting" or "Host: move on"))
  draw_standings(view)
  draw_map(view, saved.enforced)
  panel.show("news", #saved.log > 0)
  panel.text("log", table.concat(saved.log, "\n"))
end

return display
