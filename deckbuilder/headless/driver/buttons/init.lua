-- Plays at a table that has the tool's own script: first with care, when each press must do just what its steps say,
-- and then, in an unruly game, with none.
local Sitting = require("driver.buttons.sitting")
local button_steps = require("button_steps")
local disruptions = require("driver.disruptions")
local forecast = require("driver.buttons.forecast")
local lists = require("deckbuilder.lists")
local plan = require("plan")
local random = require("engine.random")
local reading = require("driver.buttons.reading")
local reporting = require("driver.reporting")

local CAREFUL_PRESSES = 12
local UNRULY_ROUNDS = 16
local ACTS = { "drag", "drag", "drag", "hold", "turn", "randomize", "draw", "search", "divide", "group", "lock" }
for _, name in ipairs({ "click", "click", "seats", "reload", "reload" }) do
  ACTS[#ACTS + 1] = name
end

local buttons = button_steps.buttons

local function seated_in(world)
  local seated = {}
  for _, seat in ipairs(plan.seats) do
    seated[#seated + 1] = world:person(seat.colour) and seat.colour or nil
  end
  return seated
end

local function click(sitting, seat, number, double)
  return sitting:perform({ kind = "click", by = seat, id = string.format("button_%d", number), double = double })
end

local function take_mouse(sitting, seat)
  sitting:await_mouse()
  if sitting.world.hotseat and sitting.world.turns.turn_color ~= seat then
    sitting:perform({ kind = "end_turn", by = sitting.world.turns.turn_color, to = seat })
    sitting:await_mouse()
  end
end

local function rest(sitting)
  sitting:settle()
  sitting:count_cards()
  reporting.check_idleness(sitting)
end

local function expect(sitting, model, when)
  rest(sitting)
  local difference = forecast.compare(model, reading.read(sitting.world))
  if difference then
    sitting:fail("After " .. when .. ", " .. difference .. ".")
  end
end

local function save_and_load(sitting)
  sitting:step(sitting.random:int(0, sitting:pick({ 20, 60, 200 })))
  sitting:perform({ kind = "save" })
  sitting:step(sitting:pick({ 0, 7, 40 }))
  sitting:perform({ kind = "load" })
end

-- A double click, a second player and a load in mid-deal must all leave the outcome as it would have been.
local function press_with_care(sitting, number, unruly)
  local world, button = sitting.world, buttons[number]
  local seated = seated_in(world)
  local seat, other = sitting:pick(seated), sitting:pick(seated)
  take_mouse(sitting, seat)
  local model = reading.read(world)
  sitting.is_hands_off = true
  if not click(sitting, seat, number) then
    sitting:fail(seat .. " cannot press '" .. button.label .. "'.")
  end
  forecast.apply(model, button.steps, seat, seated)
  if unruly and sitting:chance(50) then
    sitting:step(sitting.random:int(0, 15))
    other = world.hotseat and seat or other
    click(sitting, other, number, true)
    if other ~= seat and button.is_personal then
      forecast.apply(model, button.steps, other, seated)
    end
  end
  if unruly and sitting:chance(40) then
    save_and_load(sitting)
  end
  expect(sitting, model, seat .. " pressed '" .. button.label .. "'")
  sitting.is_hands_off = false
  sitting.presses = sitting.presses + 1
end

-- Gives the buttons something to do: a gap in a row, a card in an area, a counter that has moved.
local function play_a_little(sitting)
  local world, seat = sitting.world, sitting:pick(seated_in(sitting.world))
  take_mouse(sitting, seat)
  local gaps, areas, layout = {}, {}, reading.read(world)
  for _, button in ipairs(buttons) do
    for _, step in ipairs(button.steps) do
      for _, action in ipairs(step.actions) do
        gaps[#gaps + 1] = action.verb == "lay" and action.target or nil
        local is_free = action.verb == "discard" and action.source and not (layout.cards[action.source] or {})[1]
        areas[#areas + 1] = is_free and action.source or nil
      end
    end
  end
  local gap, area, card = sitting:pick(gaps), sitting:pick(areas), sitting:pick(world:hand(seat))
  if area and card and sitting:perform({ kind = "pick_up", by = seat, object = card.handle }) then
    sitting:perform({ kind = "drop", by = seat, x = plan.places[area].x, z = plan.places[area].z, face_down = false })
  end
  for _, object in ipairs(lists.copy(world:objects())) do
    if object.type == "Counter" and sitting:chance(50) then
      sitting:perform({ kind = "count", by = seat, object = object.handle })
    elseif gap and object.type == "Card" and not object.hand and reading.place_of(object) == gap then
      if sitting:perform({ kind = "pick_up", by = seat, object = object.handle }) then
        sitting:perform({ kind = "drop", by = seat, hand = seat, face_down = false })
      end
    end
  end
  rest(sitting)
end

local function run_wild(sitting)
  local world = sitting.world
  for _ = 1, UNRULY_ROUNDS do
    sitting:await_mouse()
    local by = world.hotseat and world.turns.turn_color or sitting.name_of(sitting:pick(world.people))
    if buttons[1] and click(sitting, by, sitting.random:int(1, #buttons)) then
      sitting.presses = sitting.presses + 1
    end
    for _ = 1, sitting.random:int(1, 4) do
      disruptions.act(sitting, ACTS)
      sitting:count_cards()
    end
    disruptions.let_go(sitting)
    if sitting:chance(40) then
      rest(sitting)
    end
  end
  rest(sitting)
  -- Whatever the mess, a button that begins by putting everything back has a sure outcome.
  for number, button in ipairs(buttons) do
    local first = button.steps[1].actions[1]
    if first and first.verb == "collect" and seated_in(world)[1] then
      press_with_care(sitting, number, true)
    end
  end
end

-- Every button in turn, twice running for an odd seed, and then any.
local function careful_presses(sitting, seed)
  local numbers, repeats = {}, seed % 2 + 1
  for count = 1, buttons[1] and math.max(CAREFUL_PRESSES, #buttons * repeats) or 0 do
    numbers[count] = count <= #buttons * repeats and math.ceil(count / repeats) or sitting.random:int(1, #buttons)
  end
  return numbers
end

local function play(sitting, options)
  local model = reading.read(sitting.world)
  sitting:after_load()
  sitting.is_hands_off = true
  forecast.apply(model, button_steps.opening.steps, nil, {})
  if options.unruly and sitting:chance(30) then
    save_and_load(sitting)
  end
  expect(sitting, model, "a fresh load")
  model = reading.read(sitting.world)
  forecast.apply(model, {}, nil, {})
  save_and_load(sitting)
  expect(sitting, model, "a saved game was resumed")
  sitting.is_hands_off = false
  if options.until_ and options.until_(0) then
    return
  end
  for _, number in ipairs(careful_presses(sitting, options.seed)) do
    press_with_care(sitting, number, options.unruly)
    if options.until_ and options.until_(sitting.presses) then
      return
    end
    play_a_little(sitting)
  end
  if options.unruly then
    run_wild(sitting)
  end
end

local driver = {}

---@param presses integer what `until_` is given
---@return integer
function driver.turns(presses)
  return presses
end

---As `driver.play`. A press counts as a turn.
---@param new_world fun(options: table): World
---@param options { seed: integer, unruly: boolean, players?: integer, switches?: table }
---@return table report
---@return Sitting sitting
function driver.play(new_world, options)
  local generator, seats, people = random.new(options.seed, 2), lists.copy(plan.seats), {}
  generator:shuffle(seats)
  for index = 1, options.players or #seats - (options.seed - 1) % #seats do
    people[index] = { colour = seats[index].colour, name = options.unruly and disruptions.NAMES[index] or nil }
  end
  local hotseat = options.unruly == true and #people > 1 and reporting.is_hotseat_seed(options.seed)
  local setting = { seed = options.seed, people = people, hotseat = hotseat, switches = options.switches }
  setting.raw_library = options.record
  local sitting = Sitting.new(new_world(setting), generator)
  sitting.presses = 0
  local report = reporting.run(sitting, setting, function()
    play(sitting, options)
  end)
  report.players = #people
  report.turns = sitting.presses
  return report, sitting
end

return driver
