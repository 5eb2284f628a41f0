-- What one seat knows, and the whole games that could lie behind it.
local current = require("deckbuilder.kit.current")
local lists = require("deckbuilder.lists")
local model = require("deckbuilder.kit.model")
local plain = require("deckbuilder.plain")
local questions = require("deckbuilder.kit.questions")
local random = require("deckbuilder.random")
local zones = require("deckbuilder.kit.zones")

local PUBLIC = {
  "started",
  "seats",
  "settings",
  "counters",
  "active",
  "turn",
  "phase",
  "direction",
  "skips",
  "next_turn",
  "next_phase",
  "paused",
  "effects",
  "mixed",
  "result",
}
local ANYWHERE = "*"

local view = {}

local function sees(seat, place)
  return place.open or (place.zone.seen_by == "owner" and place.seat == seat)
end

-- A holder is a seat or a shared zone. One whose cards have only come and gone openly has a pool of its own.
local function pool_of(state, key)
  local holder = model.place[key].holder
  return state.mixed[holder] and ANYWHERE or holder
end

-- The hidden cards of each pool, in the catalogue's order, which says nothing of where each lies.
local function unseen_cards(state, seat)
  local pool_by_id, unseen = {}, {}
  for _, key in ipairs(model.keys) do
    if not sees(seat, model.place[key]) then
      local pool = pool_of(state, key)
      unseen[pool] = {}
      for _, id in ipairs(state.zones[key]) do
        pool_by_id[id] = pool
      end
    end
  end
  for _, key in ipairs(model.keys) do
    for _, id in ipairs(model.starts[key]) do
      if pool_by_id[id] then
        table.insert(unseen[pool_by_id[id]], id)
      end
    end
  end
  return unseen
end

---`zones` has the cards that the seat sees, and `sizes` counts those of every zone.
---@param state table
---@param seat string
---@return table
function view.of(state, seat)
  local seen = { seat = seat, zones = {}, sizes = {}, questions = {}, unseen = unseen_cards(state, seat) }
  for _, field in ipairs(PUBLIC) do
    seen[field] = plain.copy(state[field])
  end
  for _, key in ipairs(model.keys) do
    seen.sizes[key] = #state.zones[key]
    seen.zones[key] = sees(seat, model.place[key]) and lists.copy(state.zones[key]) or nil
  end
  for index, asked in ipairs(state.questions) do
    local chosen = asked.seat == seat and lists.copy(asked.chosen) or {}
    seen.questions[index] =
      { name = asked.name, seat = asked.seat, count = asked.count, chosen = chosen, done = asked.done }
  end
  return seen
end

-- Takes from the end of a shuffled pool. With `pile`, only cards of that pile.
local function fill(ids, size, pool, pile)
  for index = #pool, 1, -1 do
    if #ids == size then
      return
    elseif not pile or zones.card[pool[index]].pile == pile then
      local id = table.remove(pool, index)
      ids[#ids + 1] = id
    end
  end
end

local function deal_unseen(state, seen, generator)
  local pools, hidden = {}, {}
  for _, key in ipairs(model.keys) do
    state.zones[key] = lists.copy(seen.zones[key] or {})
    local name = not seen.zones[key] and pool_of(seen, key)
    if name and not pools[name] then
      pools[name] = lists.copy(seen.unseen[name])
      random.shuffle(generator, pools[name])
    end
    hidden[key] = name and pools[name]
  end
  -- Where several piles are dealt from, each gets its own sort of card back.
  for _, key in ipairs(model.keys) do
    local zone = model.place[key].zone
    if hidden[key] and zone.pile and not zone.each_seat then
      fill(state.zones[key], seen.sizes[key], hidden[key], zone.pile)
    end
  end
  for _, pool in ipairs(plain.sorted_keys(pools)) do
    random.shuffle(generator, pools[pool])
  end
  for _, key in ipairs(model.keys) do
    if hidden[key] then
      fill(state.zones[key], seen.sizes[key], hidden[key], nil)
    end
  end
end

-- The others are asked again, about the cards that they now hold. Those who had answered do so at random.
local function imagine_answers(state, seen, generator)
  for _, was in ipairs(seen.questions) do
    local count = #state.questions
    if was.seat == seen.seat then
      state.questions[count + 1] = plain.copy(was)
    else
      questions.ask(was.name, was.seat, was.count)
    end
    local asked = state.questions[count + 1]
    while asked and was.done and not asked.done do
      questions.answer(asked, random.pick(generator, questions.actions(asked)))
    end
  end
end

---A whole state that the view could be of.
---@param seen table
---@param generator Generator
---@return table state
function view.imagine(seen, generator)
  local state = { rng = random.mix(1, random.draw(generator, 2147483646)), zones = {}, questions = {} }
  for _, field in ipairs(PUBLIC) do
    state[field] = plain.copy(seen[field])
  end
  deal_unseen(state, seen, generator)
  current.state = state
  imagine_answers(state, seen, generator)
  return state
end

return view
