-- What the self-test tries. Each check makes its own objects, so that one failure does not cause the next.
local bench = require("deckbuilder.table.selftest_bench")
local dice = require("deckbuilder.table.dice")
local lang = require("deckbuilder.lang")
local moves = require("deckbuilder.table.moves")
local objects = require("deckbuilder.table.objects")
local plain = require("deckbuilder.plain")
local plan = require("plan")
local random = require("deckbuilder.random")
local seats = require("deckbuilder.table.seats")

---`trial` is the check's own table. It starts with `spot`; `found` is added to a fault; `restore` runs at the end.
---@class Step
---@field act? fun(trial: table) runs once
---@field expect fun(trial: table): any is asked every frame until it holds
---@field fault string what to say if it never does
---@field after? number seconds before it is first asked
---@field seconds? number how long it may take

---@type { name: string, lacks: string|false, steps: Step[] }[]
local checks = {}

local function check(name, lacks, steps)
  checks[#checks + 1] = { name = name, lacks = lacks, steps = steps }
end

local function step(fault, act, expect)
  return { fault = fault, act = act, expect = expect }
end

local first_of = {}
for _, record in ipairs(plan.objects) do
  first_of[record.role] = first_of[record.role] or record
end
local no_cards = not first_of.card and lang.say("this game has no cards")
local no_hands = no_cards or (not plan.seats[1] and lang.say("this game has no hands"))

local function is_ready(object)
  return objects.alive(object) and not object.spawning and not object.isSmoothMoving()
end

local function is_at(object, point)
  local at = object.getPosition()
  return math.abs(at.x - point.x) <= 0.1 and math.abs(at.y - point.y) <= 0.05 and math.abs(at.z - point.z) <= 0.1
end

local function size_in_words(width, length)
  return lang.say(
    "{width} by {length}",
    { width = string.format("%.2f", width), length = string.format("%.2f", length) }
  )
end

local function has_size(trial, object, wanted, share)
  local size = object.getBoundsNormalized().size
  trial.found = lang.say(
    "{found}, not {wanted}",
    { found = size_in_words(size.x, size.z), wanted = size_in_words(wanted.width, wanted.length) }
  )
  return math.abs(size.x / wanted.width - 1) <= share and math.abs(size.z / wanted.length - 1) <= share
end

local function spawned(role, number, height)
  return step(lang.say("nothing spawned"), function(trial)
    trial.object = bench.spawn(first_of[role], number, bench.point(trial.spot, height))
  end, function(trial)
    return is_ready(trial.object)
  end)
end

local function index_in(deck, number)
  for _, entry in ipairs(deck.getObjects()) do
    if entry.gm_notes == bench.notes(number) then
      return entry.index
    end
  end
  return nil
end

local function joined(count)
  return step(lang.say("the card did not join the pile"), function(trial)
    moves.release(trial.object)
    trial.pile = trial.pile.putObject(trial.object)
  end, function(trial)
    return is_ready(trial.pile) and trial.pile.type == "Deck" and #trial.pile.getObjects() == count
  end)
end

local laid = step(lang.say("the card did not come to rest on the table"), function(trial)
  moves.release(trial.object)
  trial.pile = trial.object
end, function(trial)
  return trial.object.resting and math.abs(trial.object.getPosition().y - bench.point(trial.spot, 0).y) < 0.3
end)

local function with_deck(count, last)
  local steps = { spawned("card", 1, 1), laid }
  for number = 2, count do
    steps[#steps + 1] = spawned("card", number, 1.2)
    steps[#steps + 1] = joined(number)
  end
  steps[#steps + 1] = last
  return steps
end

local function take(trial, index)
  trial.object = trial.pile.takeObject({ index = index, position = bench.point(trial.spot, 1, 1.6), smooth = true })
end

local function is_card(object, number)
  return is_ready(object) and object.type == "Card" and object.getGMNotes() == bench.notes(number)
end

check(lang.say("the generator gives its known value"), false, {
  step(lang.say("it gave another"), function(trial)
    trial.generator = random.new(1700000000123)
    for _ = 1, 100 do
      random.draw(trial.generator, 6)
    end
  end, function(trial)
    return trial.generator.rng == 158613025
  end),
})

local SAMPLE = { text = 'Zoë "‹ж›" 血\\\n', rng = 2147483646, list = { "a", false, -3 }, empty = {} }
check(lang.say("saved state comes back from JSON"), false, {
  step(lang.say("it came back changed"), function(trial)
    trial.copy = JSON.decode(plain.to_json(SAMPLE))
  end, function(trial)
    local copy = trial.copy
    return copy.text == SAMPLE.text and copy.rng == SAMPLE.rng and plain.to_json(copy) == plain.to_json(SAMPLE)
  end),
})

check(lang.say("the panel's attributes can be set"), false, {
  step(lang.say("the panel is still loading"), nil, function()
    return not UI.loading
  end),
  step(lang.say("the new value did not read back"), function(trial)
    local original = UI.getAttribute("host_toggle", "fontSize")
    function trial.restore()
      UI.setAttribute("host_toggle", "fontSize", original)
    end
    UI.setAttribute("host_toggle", "fontSize", "13")
  end, function()
    return tonumber(UI.getAttribute("host_toggle", "fontSize")) == 13
  end),
})

check(lang.say("the images have finished loading"), false, {
  {
    fault = lang.say("some are still loading"),
    seconds = 30,
    expect = function()
      for _, object in ipairs(getObjects()) do
        if not object.isDestroyed() and object.loading_custom and objects.record_of(object) then
          return false
        end
      end
      return true
    end,
  },
})

check(lang.say("the mat has the size of the plan"), not plan.mat and lang.say("this game has no mat"), {
  step(lang.say("the mat is missing or the wrong size"), nil, function(trial)
    local mat = objects.find("mat")
    return mat and has_size(trial, mat, plan.mat, 0.02)
  end),
})

check(lang.say("a card spawns from its master"), no_cards, {
  spawned("card", 1, 1),
  step(lang.say("it is not the card that was asked for, or not in its place"), nil, function(trial)
    return is_card(trial.object, 1) and is_at(trial.object, bench.point(trial.spot, 1))
  end),
})

check(lang.say("a card has the size of the plan"), no_cards, {
  spawned("card", 1, 1),
  step(lang.say("it is the wrong size"), nil, function(trial)
    -- The first card's pile need not be of the commonest size.
    local share = trial.object.getScale().z / plan.card.scale
    local wanted = { width = plan.card.width * share, length = plan.card.length * share }
    return not trial.object.loading_custom and has_size(trial, trial.object, wanted, 0.08)
  end),
})

check(lang.say("a locked card glides, turns over and stays in the air"), no_cards, {
  spawned("card", 1, 1),
  step(lang.say("it did not arrive face down"), function(trial)
    trial.goal = bench.point(trial.spot, 2, 1)
    trial.object.setPositionSmooth(trial.goal, false, true)
    trial.object.setRotationSmooth({ x = 0, y = 180, z = 180 }, false, true)
  end, function(trial)
    return is_ready(trial.object) and is_at(trial.object, trial.goal) and trial.object.is_face_down
  end),
  {
    fault = lang.say("it did not stay"),
    after = 0.5,
    expect = function(trial)
      return trial.object.getLock() and is_at(trial.object, trial.goal)
    end,
  },
})

check(lang.say("an unlocked card falls, rests and flips"), no_cards, {
  spawned("card", 1, 1),
  laid,
  step(lang.say("it did not turn over"), function(trial)
    trial.object.flip()
  end, function(trial)
    return trial.object.is_face_down
  end),
})

-- A script cannot ask who sees a card, so this shows only that the game takes the call.
check(lang.say("setHiddenFrom accepts seats and spectators"), no_cards, {
  spawned("card", 1, 1),
  step(lang.say("the card was lost"), function(trial)
    trial.object.setHiddenFrom({ "White", "Pink", "Grey" })
    trial.object.setHiddenFrom({})
  end, function(trial)
    return is_card(trial.object, 1)
  end),
})

check(
  lang.say("two cards make a deck that lists their GMNotes"),
  no_cards,
  with_deck(
    2,
    step(lang.say("the notes are not listed"), nil, function(trial)
      return index_in(trial.pile, 1) and index_in(trial.pile, 2)
    end)
  )
)

local top_is_last = step(lang.say("another card was on top"), take, function(trial)
  return is_card(trial.object, 3)
end)
check(lang.say("a card put in from above lands on top"), no_cards, with_deck(3, top_is_last))

local middle_comes_out = step(lang.say("another card came out"), function(trial)
  take(trial, index_in(trial.pile, 2))
end, function(trial)
  return is_card(trial.object, 2) and not index_in(trial.pile, 2)
end)
check(lang.say("a card is taken out by its index"), no_cards, with_deck(3, middle_comes_out))

local last_is_left = step(lang.say("the deck remained, or its last card was lost"), function(trial)
  take(trial, index_in(trial.pile, 2))
end, function(trial)
  for _, object in ipairs(trial.pile.isDestroyed() and getObjects() or {}) do
    if is_card(object, 1) then
      return true
    end
  end
  return false
end)
check(lang.say("a deck of two collapses to a card"), no_cards, with_deck(2, last_is_left))

local function is_listed(trial)
  for _, held in ipairs(Player[trial.seat].getHandObjects()) do
    if held == trial.object then
      return true
    end
  end
  return false
end

local function through_hand(occupied)
  return {
    spawned("card", 1, 1),
    step(lang.say("the hand did not take it"), function(trial)
      for _, seat in ipairs(seats.all) do
        if not trial.seat or seats.is_seated(seat) == occupied then
          trial.seat = seat
        end
      end
    end, function(trial)
      return is_ready(trial.object) and moves.to_hand(trial.object, trial.seat) and is_listed(trial)
    end),
    step(lang.say("the hand did not let it go"), nil, function(trial)
      return is_ready(trial.object) and moves.to_spot(trial.object, { at = trial.spot }) and not is_listed(trial)
    end),
  }
end
check(lang.say("a card goes into a player's hand and out again"), no_hands, through_hand(true))
check(lang.say("the same for an empty seat, if there is one"), no_hands, through_hand(false))

check(lang.say("a die rolls, rests and can be read"), not first_of.die and lang.say("this game has no dice"), {
  spawned("die", 1, 1),
  step(lang.say("it did not come to rest"), function(trial)
    moves.release(trial.object)
  end, function(trial)
    return trial.object.resting and trial.object.getPosition().y < bench.point(trial.spot, 0.98).y
  end),
  step(lang.say("it did not move"), function(trial)
    trial.object.roll()
    dice.watch(trial.object, "selftest", "Black", function(_, _, value)
      trial.value = value
    end)
  end, function(trial)
    return not trial.object.resting
  end),
  {
    fault = lang.say("no face could be read"),
    seconds = 20,
    expect = function(trial)
      return trial.value and trial.value >= 1 and trial.value <= #trial.object.getRotationValues()
    end,
  },
})

return checks
