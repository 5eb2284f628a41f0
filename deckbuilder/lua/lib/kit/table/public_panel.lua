-- The part of the panel that everybody sees: whose turn it is, the counters and the log.
local lists = require("deckbuilder.lists")
local panel = require("deckbuilder.table.panel")
local rules = require("rules")
local seats = require("deckbuilder.table.seats")
local words = require("deckbuilder.kit.table.words")
local zones = require("deckbuilder.kit.table.zones")

local public_panel = {}

local ACTING, RESTING = "#FFF6E033", "#00000000"

local function lobby_news(settings)
  local count, range = #seats.taken(), { min = settings.min_players, max = settings.max_players }
  if count < range.min or count > range.max then
    local headline = count < range.min and words.waiting_for_players or words.too_many_players
    return headline, words.players_needed(range.min, range.max)
  end
  return words.ready, words.deal_when_ready
end

local function news(saved, actors, result)
  if not saved.state.started then
    return lobby_news(saved.state.settings)
  elseif not saved.enforced then
    return words.free_play, words.let_go
  elseif result then
    return words.winners(result.winners), words.game_over
  end
  local state = saved.state
  local headline = #state.questions > 1 and words.several_choose or words.turn_of(state.active)
  for _, seat in ipairs(actors) do
    if not seats.is_seated(seat) and not seats.is_bot(seat) then
      return headline, words.has_left(seat)
    end
  end
  return headline, words.waiting_for(actors)
end

local function draw_counters(state, playing)
  for number, counter in ipairs(rules.kit.counters) do
    local id = string.format("count_%d", number)
    for _, seat in ipairs(counter.each_seat and playing or {}) do
      panel.text(id .. "_" .. seat, words.value(state.started and state.counters[seat .. "." .. counter.name]))
    end
    if not counter.each_seat then
      local value = words.value(state.started and state.counters[counter.name])
      panel.show(id .. "_row", value ~= "")
      panel.text(id, value)
    end
  end
end

local function draw_seats(state, playing, actors)
  local held = {}
  for _, zone in ipairs(zones.all) do
    if zone.in_hand then
      held[zone.seat] = (held[zone.seat] or 0) + #(state.zones[zone.key] or {})
    end
  end
  for _, seat in ipairs(seats.all) do
    local is_playing = lists.has(playing, seat)
    panel.show("row_" .. seat, is_playing)
    if is_playing then
      panel.set("row_" .. seat, "color", lists.has(actors, seat) and ACTING or RESTING)
      panel.text("name_" .. seat, seats.name(seat))
      panel.text("held_" .. seat, words.value(state.started and held[seat]))
    end
  end
end

---@param saved Saved
---@param actors string[]
---@param readers string[] the colours that have no instruction of their own
function public_panel.draw(saved, actors, readers)
  local state = saved.state
  local result, playing = state.started and rules.result(state), state.started and state.seats or seats.taken()
  local headline, instruction = news(saved, actors, result)
  panel.text("headline", headline)
  panel.text("instruction", instruction)
  panel.show_to("instruction", readers)
  panel.show("deal", not state.started)
  panel.show("again", result)
  draw_seats(state, playing, actors)
  draw_counters(state, playing)
  panel.show("news", #saved.log > 0)
  panel.text("log", table.concat(saved.log, "\n"))
end

return public_panel
