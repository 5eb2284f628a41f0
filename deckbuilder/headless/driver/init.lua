-- Plays one whole game of the built mod by gestures alone, checking the table all the way.
local Sitting = require("driver.sitting")
local inspection = require("driver.inspection")
local disruptions = require("driver.disruptions")
local plain = require("deckbuilder.plain")
local plan = require("plan")
local random = require("engine.random")
local referee = require("verify")
local reporting = require("driver.reporting")
local secrecy = require("driver.secrecy")

---What a game's `tts_export/verify/init.lua` returns. It judges the mod, so it shares no code with the rules.
---@class Referee
---@field players { min: integer, max: integer }
---@field expected fun(state: table): table<string, Expectation>
---@field audit fun(before?: table, after: table): string? what is wrong with a state, or with the step to it
---@field waiting_for fun(sitting: Sitting): string[] seats
---@field legal fun(sitting: Sitting, seat: string): Attempt
---@field illegal? fun(sitting: Sitting, seat: string): Attempt?
---@field is_over fun(state: table): boolean
---@field is_long_enough? fun(state: table): boolean whether to leave a game whose rules give it no sure end
---@field skip_ahead? fun(sitting: Sitting, changes: integer): table? a later state, to load in place of playing to it
---@field turns fun(state: table): integer
---@field revealed? fun(before: table, after: table): string[] cards shown and hidden again within one step
---@field spoken? fun(before?: table, saved: Saved): { text: string, to?: string }[] what the rules said in this step
---@field private_to? fun(id: string): string? the one colour that may see this element of the panel
---@field ordinary_names? table<string, true|string[]> cards' names that are harmless anywhere, or in these phrases
---@field may_name_any_card? fun(id: string): boolean whether this element of the panel is in a public list of cards

---@class Attempt
---@field seat string
---@field what string
---@field gestures fun(): boolean false if one of them could not be made
---@field outcome? fun(after: table): string? what is wrong with the state that it led to

local MOST_STEPS = 3000
-- The percentage of plays whose last click is doubled, unless the option `double_clicks` gives another.
local DOUBLE_CLICKS = 15

local function choose_mode(options, generator)
  if options.mode or not options.unruly then
    return options.mode
  end
  return reporting.is_hotseat_seed(options.seed) and "hotseat" or ({ "solo", "bots", "bots" })[generator:int(1, 8)]
end

local function choose_players(options, generator)
  local seats, people = {}, {}
  for index, seat in ipairs(plan.seats) do
    seats[index] = seat.colour
  end
  generator:shuffle(seats)
  local mode, range = choose_mode(options, generator), referee.players
  local fewest = mode == "hotseat" and math.min(math.max(range.min, 2), range.max) or range.min
  options.players = options.players or fewest + options.seed % (range.max - fewest + 1)
  local persons = (mode == "solo" and 1) or (mode == "bots" and generator:int(1, math.max(options.players - 1, 1)))
  local bots = {}
  for index = 1, options.players do
    if index <= (persons or options.players) then
      people[index] = { colour = seats[index], name = options.unruly and disruptions.NAMES[index] or nil }
    else
      bots[#bots + 1] = seats[index]
    end
  end
  return people, bots, mode
end

local function check_announcements(sitting)
  local world = sitting.world
  if world.announcements > world.passes then
    sitting:fail(string.format("The game announced one hotseat turn %d times.", world.announcements - world.passes + 1))
  end
end

local function rest_and_check(sitting)
  sitting:settle()
  if not sitting.saved.enforced then
    disruptions.let_go(sitting)
    inspection.excuse_merged_strangers(sitting)
    sitting:click_as_host("enforce")
    sitting:settle()
  end
  inspection.check_table(sitting)
  secrecy.check_at_rest(sitting)
  check_announcements(sitting)
  reporting.check_idleness(sitting)
end

local function is_attended(sitting, seat)
  return sitting.world:person(seat) ~= nil or (sitting.saved.solo and sitting.saved.bots[seat] == true)
end

-- Somebody has to take a seat that the game waits for.
local function fill(sitting, seat)
  if sitting.saved.bots[seat] or sitting:chance(70) or not sitting:click_as_host("bot_" .. seat) then
    sitting:perform({ kind = "sit", colour = seat, name = string.format("Guest %d", sitting.world.frame) })
  end
end

local function try_illegal(sitting, attempt)
  local world, changes, told = sitting.world, sitting.changes, false
  local first_message, voice = #world.messages + 1, sitting:voice(attempt.seat)
  attempt.gestures()
  sitting:settle()
  if sitting.changes ~= changes then
    sitting:fail("An illegal play was accepted: " .. attempt.what .. ".")
  end
  for index = first_message, #world.messages do
    told = true
    if world.messages[index].to ~= voice then
      sitting:fail("Others were told of a refusal: " .. world.messages[index].text)
    end
  end
  if not told then
    sitting:fail("The player was not told why this was refused: " .. attempt.what .. ".")
  end
  sitting.figures.refused = sitting.figures.refused + 1
  rest_and_check(sitting)
end

local function try_legal(sitting, attempt)
  sitting.first_change = nil
  sitting.changed_at = sitting.world.frame
  local was_made = attempt.gestures()
  while was_made and not sitting.first_change and not sitting.world:is_idle() do
    sitting:step(1)
    sitting:check_progress()
  end
  local fault = not sitting.first_change and "It was not accepted"
    or attempt.outcome and attempt.outcome(sitting.first_change)
  if fault then
    sitting:fail(fault .. ", after this legal play: " .. attempt.what .. ".")
  end
end

-- Nobody waits for the cards to stop moving. The play may well miss; the referee still audits whatever comes of it.
local function hurry(sitting)
  sitting:step(sitting.random:int(0, 40))
  local seat = referee.waiting_for(sitting)[1]
  if seat and is_attended(sitting, seat) then
    referee.legal(sitting, seat).gestures()
  end
end

local function take_step(sitting, unruly, double_clicks)
  local seat = sitting:pick(referee.waiting_for(sitting))
  if sitting.world.hotseat and sitting.world:person(seat) then
    seat = referee.waiting_for(sitting)[1]
    if referee.turns(sitting.state) > 0 and sitting:voice(seat) ~= seat then
      sitting:fail("Hotseat shows " .. sitting:voice(seat) .. "'s hand in " .. seat .. "'s turn.")
    end
  end
  if not is_attended(sitting, seat) then
    fill(sitting, seat)
    return
  end
  local tempted = sitting:chance(referee.turns(sitting.state) == 0 and 70 or 30)
  local illegal = tempted and referee.illegal and referee.illegal(sitting, seat)
  if illegal and not sitting.world:held(sitting:voice(illegal.seat))[1] and is_attended(sitting, illegal.seat) then
    try_illegal(sitting, illegal)
  end
  sitting.double_clicks = double_clicks > 0 and sitting:chance(double_clicks)
  try_legal(sitting, referee.legal(sitting, seat))
  if sitting.double_clicks then
    sitting.double_clicks = false
    disruptions.click_again(sitting)
  end
  if unruly and sitting.world.hotseat and sitting:chance(25) then
    disruptions.carry_over(sitting)
  end
  if unruly and sitting:chance(15) then
    hurry(sitting)
  end
  if unruly and sitting:chance(35) then
    sitting:step(sitting:pick({ 0, 1, 5, 15, 30, 70, 200 }))
    disruptions.burst(sitting)
  end
end

local function set_up(sitting, bots, mode, unruly)
  sitting:after_load()
  if unruly and sitting:chance(30) then
    disruptions.burst(sitting)
    disruptions.let_go(sitting)
  end
  rest_and_check(sitting)
  for _, seat in ipairs(bots) do
    sitting:click_as_host("bot_" .. seat)
  end
  if mode == "solo" then
    if sitting:host().colour == "Grey" then
      sitting:perform({ kind = "change_seat", by = sitting:host().name, colour = "Black" })
      sitting:settle()
    end
    sitting:click_as_host("solo")
  end
  for _ = 1, unruly and sitting:chance(40) and 3 or 0 do
    sitting:click_as_host(string.format("setting_%d", sitting.random:int(1, 8)))
  end
end

-- The host reports a figure that is over its limit, so there is no need to play on.
local function is_over_budget(figures, limits)
  for name, limit in pairs(limits or {}) do
    if figures[name] > limit then
      return true
    end
  end
  return false
end

local function is_finished(state)
  return referee.is_over(state) or (referee.is_long_enough ~= nil and referee.is_long_enough(state))
end

-- As if the game had been played on elsewhere and saved. The script then has to lay the whole table afresh.
local function skip_to(sitting, state)
  local saved = plain.copy(sitting.saved)
  saved.state = state
  saved.undo = false
  disruptions.let_go(sitting)
  sitting:settle()
  sitting:perform({ kind = "save" })
  sitting:perform({ kind = "load", script_state = plain.to_json(saved) })
  sitting.figures.skips = sitting.figures.skips + 1
end

local function play(sitting, options)
  local skipped_at, may_skip = sitting.changes, referee.skip_ahead and not (options.whole or options.until_)
  for _ = 1, MOST_STEPS do
    rest_and_check(sitting)
    if is_finished(sitting.state) or (options.until_ and options.until_(sitting.state)) then
      return
    elseif is_over_budget(sitting.figures, options.limits) then
      return
    end
    local waiting, is_shared = referee.waiting_for(sitting), sitting.world.hotseat or sitting.saved.solo
    local gestures = #sitting.world.log
    disruptions.let_go(sitting, function(person)
      return not is_shared and #waiting == 1 and waiting[1] ~= person.colour and referee.turns(sitting.state) > 0
    end)
    local is_undisturbed = #sitting.world.log == gestures
    local later = is_undisturbed and may_skip and referee.skip_ahead(sitting, sitting.changes - skipped_at)
    if later then
      skip_to(sitting, later)
      skipped_at = sitting.changes
    elseif is_undisturbed then
      take_step(sitting, options.unruly, options.double_clicks or options.unruly and DOUBLE_CLICKS or 0)
    end
  end
  sitting:fail("The game did not end.")
end

local function play_again(sitting)
  disruptions.let_go(sitting)
  rest_and_check(sitting)
  -- A game that is still under way is abandoned only at the second click.
  for _ = 1, referee.is_over(sitting.state) and 1 or 2 do
    sitting:click_as_host("new", true)
  end
  rest_and_check(sitting)
  if is_finished(sitting.state) then
    sitting:fail("The host could not start a new game.")
  end
end

local driver = {}

---@param new_world fun(options: table): World
---@param options { seed: integer, unruly: boolean, players?: integer, mode?: string, switches?: table }
---@return table report
---@return Sitting sitting
function driver.play(new_world, options)
  local generator = random.new(options.seed, 2)
  local people, bots, mode = choose_players(options, generator)
  local setting = { seed = options.seed, people = people, hotseat = mode == "hotseat" and #people > 1 }
  setting.clock = 1700000000 + generator:int(0, 100000000)
  setting.switches = options.switches
  setting.raw_library = options.record
  local sitting, turns = Sitting.new(new_world(setting), referee, generator), 0
  local report = reporting.run(sitting, setting, function()
    set_up(sitting, bots, mode, options.unruly)
    play(sitting, options)
    turns = referee.turns(sitting.state)
    if not options.until_ then
      play_again(sitting)
    end
  end)
  report.players = options.players
  report.turns = turns
  return report, sitting
end

return driver
