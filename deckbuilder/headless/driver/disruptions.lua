-- What people do at a table besides playing. None of it knows the game; some of it turns out to be a legal play.
local inspection = require("driver.inspection")
local plan = require("plan")
local secrecy = require("driver.secrecy")

local disruptions = {}

local PLACES = {}
for name in pairs(plan.places) do
  PLACES[#PLACES + 1] = name
end
table.sort(PLACES, function(first, second)
  local a, b = plan.places[first], plan.places[second]
  return a.x < b.x or (a.x == b.x and a.z < b.z)
end)

local NAMES = { "<b>Vlad</b>", "[b]Mina[/b] ]]", '"; os.exit() --', "Zoë & {{ 7*7 }} 吸血鬼", "%s %1 \\n" }
local FULL_SIZE = { scaleX = 1, scaleY = 1, scaleZ = 1 }
local STRANGERS = {
  { Name = "BlockSquare" },
  { Name = "Card", CardID = 7, Hands = false },
  { Name = "Card", CardID = 8, Hands = false },
  { Name = "Die_6" },
  { Name = "Bag" },
}

local function anywhere(sitting, gesture)
  if sitting:chance(20) then
    gesture.hand = sitting:pick(plan.seats).colour
  elseif sitting:chance(70) then
    local point = sitting:aim(sitting:pick(PLACES))
    gesture.x = point.x
    gesture.z = point.z
  else
    gesture.x = sitting.random:offset(42)
    gesture.z = sitting.random:offset(25)
  end
  return gesture
end

local function touch(sitting, object)
  for _, stranger in ipairs(sitting.strangers) do
    if sitting.world:find(stranger.notes) == object then
      stranger.x = nil
    end
  end
  return object.handle
end

local function something(sitting, by, wanted)
  local choices = {}
  wanted = wanted or sitting:pick({ "own", "own", "deck", "any", "any" })
  for _, object in ipairs(wanted == "own" and sitting.world:hand(by) or sitting.world:objects()) do
    if object.type ~= "Hand" and (wanted ~= "deck" or object.contents) and object.interactable then
      choices[#choices + 1] = object
    end
  end
  return choices[1] and touch(sitting, sitting:pick(choices)) or 0
end

local function several(sitting, by)
  local wanted = sitting:pick({ "own", "any" })
  return { something(sitting, by, wanted), something(sitting, by, wanted), something(sitting, by, wanted) }
end

-- What a person takes out of a deck by hand, the script could not have kept from them.
local function exposing(sitting, gesture)
  local world = sitting.world
  local newest = world.last_handle
  local happened = sitting:perform(gesture)
  for _, object in ipairs(world:objects()) do
    if object.handle > newest then
      secrecy.excuse(sitting, object)
    end
  end
  return happened
end

local function drop(sitting, by)
  return (
    sitting:perform(anywhere(sitting, {
      kind = "drop",
      by = by,
      face_down = sitting:chance(30),
      turn = sitting.random:int(0, 7) * 45,
      spread = sitting:pick({ 0, 3 }),
      throw = sitting:chance(15) and { x = sitting.random:offset(8), z = sitting.random:offset(8) } or nil,
    }))
  )
end

local acts = {}

function acts.drag(sitting, by)
  local gesture = { kind = "pick_up", by = by, top = sitting:chance(60) }
  if sitting:chance(25) then
    gesture.objects = several(sitting, by)
  else
    gesture.object = something(sitting, by)
  end
  if exposing(sitting, gesture) then
    for _, object in ipairs(sitting.world:held(by)) do
      if object.face_down then
        secrecy.excuse(sitting, object)
      end
    end
    sitting:step(sitting.random:int(0, 12))
    drop(sitting, by)
  end
end

function acts.hold(sitting, by)
  if sitting:perform({ kind = "pick_up", by = by, object = something(sitting, by, "own") }) then
    sitting:perform(anywhere(sitting, { kind = "carry", by = by }))
    sitting:step(sitting:chance(10) and 7200 or 60)
  end
end

function acts.turn(sitting, by)
  local kind = sitting:pick({ "flip", "flip", "rotate" })
  sitting:perform({ kind = kind, by = by, object = something(sitting, by), degrees = kind == "rotate" and 90 or nil })
end

function acts.randomize(sitting, by)
  local objects = sitting:chance(30) and several(sitting, by) or { something(sitting, by) }
  sitting:perform({ kind = "randomize", by = by, objects = objects, shake = sitting:chance(20) })
end

function acts.draw(sitting, by)
  local to = sitting:chance(30) and sitting:pick(plan.seats).colour or nil
  local object, count = something(sitting, by, "deck"), sitting.random:int(1, 9)
  exposing(sitting, { kind = "draw", by = by, object = object, count = count, menu = sitting:chance(60), to = to })
end

function acts.search(sitting, by)
  local object = something(sitting, by, "deck")
  local gesture = { kind = "search", by = by, object = object, index = sitting.random:int(1, 4) }
  gesture.frames = sitting:pick({ 0, 0, 240 })
  exposing(sitting, anywhere(sitting, gesture))
end

function acts.divide(sitting, by)
  local object = something(sitting, by, "deck")
  if sitting:chance(50) then
    exposing(sitting, { kind = "cut", by = by, object = object, count = sitting.random:int(1, 12) })
  else
    exposing(sitting, { kind = "split", by = by, object = object, piles = sitting.random:int(2, 5) })
  end
end

function acts.group(sitting, by)
  exposing(sitting, { kind = "group", by = by, objects = several(sitting, by) })
end

function acts.copy(sitting, by)
  sitting:perform({ kind = "copy", by = by, object = something(sitting, by) })
  exposing(sitting, { kind = "paste", by = by, x = sitting.random:offset(30), z = sitting.random:offset(20) })
end

function acts.delete(sitting, by)
  sitting:perform({ kind = "delete", by = by, object = something(sitting, by) })
  inspection.recount_strangers(sitting)
end

function acts.lock(sitting, by)
  local object = something(sitting, by)
  sitting:perform({ kind = "lock", by = by, object = object })
  -- Locking fires no event, so it is put right only when the piece is next tried.
  sitting:perform({ kind = "pick_up", by = by, object = object })
  sitting:perform({ kind = "drop", by = by })
  sitting:perform({ kind = "copy", by = by, object = object })
end

function acts.bring(sitting, by)
  local stranger = { notes = string.format('{"id":"stranger.%d"}', sitting.world.last_handle) }
  local data = { GMNotes = stranger.notes, Transform = FULL_SIZE }
  for key, value in pairs(sitting:pick(STRANGERS)) do
    data[key] = value
  end
  local point = sitting:aim(sitting:pick(PLACES))
  if sitting:perform({ kind = "spawn", by = by, data = data, x = point.x, z = point.z }) then
    stranger.x = point.x
    stranger.z = point.z
    table.insert(sitting.strangers, stranger)
  end
end

function acts.click(sitting, by)
  local ids = {}
  for _, element in ipairs(sitting.world:elements(by)) do
    if element.clickable and element.id:sub(1, 5) ~= "host_" and not sitting.referee.is_over(sitting.state) then
      ids[#ids + 1] = element.id
    end
  end
  local id = sitting:pick(ids)
  if id and sitting.world:element(id, by).tag == "InputField" then
    sitting:perform({ kind = "input", by = by, id = id, value = sitting:pick(NAMES) })
  elseif id then
    sitting:perform({ kind = "click", by = by, id = id }, not sitting.saved.enforced)
  end
end

function acts.seats(sitting, by)
  local world, colour = sitting.world, sitting:chance(80) and sitting:pick(plan.seats).colour or "Grey"
  if world.hotseat or sitting.saved.solo then
    return
  elseif sitting:chance(30) and #world.people < 9 then
    local name = sitting:pick(NAMES) .. string.format(" %d", world.frame)
    sitting:perform({ kind = "sit", colour = colour, name = name })
  elseif sitting:chance(40) and not world:person(by).host then
    sitting:perform({ kind = "leave", by = by })
  else
    sitting:perform({ kind = "change_seat", by = by, colour = colour })
  end
end

function acts.reload(sitting)
  if sitting:chance(30) then
    sitting:perform({ kind = "rewind", steps = sitting.random:int(1, 2) })
  else
    sitting:perform({ kind = "save" })
    sitting:step(sitting:pick({ 0, 0, 1, 7, 90 }))
    sitting:perform({ kind = "load" })
  end
end

function acts.host(sitting)
  sitting:click_as_host(sitting:pick({ "undo", "resync" }), true)
end

local ROUGH = { "drag", "drag", "drag", "drag", "turn", "group", "group", "copy", "delete", "delete", "divide" }
local ACTS = {
  "drag",
  "drag",
  "drag",
  "drag",
  "hold",
  "turn",
  "randomize",
  "draw",
  "search",
  "divide",
  "group",
  "copy",
  "delete",
  "lock",
  "bring",
  "click",
  "seats",
  "seats",
  "reload",
  "reload",
  "host",
}

local function act(sitting, names)
  local world = sitting.world
  if sitting:chance(70) then
    sitting:await_mouse()
  end
  local by = world.hotseat and world.turns.turn_color or sitting.name_of(sitting:pick(world.people))
  sitting.figures.mischief = sitting.figures.mischief + 1
  acts[sitting:pick(names)](sitting, by)
  sitting:step(sitting:pick({ 0, 0, 1, 2, 5, 20, 60 }))
end

-- The script vetoes most damage. With enforcement off nothing is vetoed, so the sync has real damage to mend.
local function disrupt_unenforced(sitting)
  sitting:click_as_host("enforce")
  for _ = 1, sitting.random:int(3, 12) do
    act(sitting, ROUGH)
  end
end

local function pass_mouse_to(sitting, colour)
  sitting:perform({ kind = "end_turn", by = sitting.world.turns.turn_color, to = colour })
  sitting:await_mouse()
end

---Make everybody, or just these colours, let go.
---@param sitting Sitting
---@param keeps? fun(person: table): boolean who may go on holding
function disruptions.let_go(sitting, keeps)
  for _, person in ipairs(sitting.world.people) do
    local must_drop = person.holding[1] and not (keeps and keeps(person))
    if must_drop and not drop(sitting, sitting.name_of(person)) and sitting.world.hotseat then
      sitting:await_mouse()
      local turn = sitting.world.turns.turn_color
      pass_mouse_to(sitting, person.colour)
      drop(sitting, person.colour)
      pass_mouse_to(sitting, turn)
    end
  end
end

---In hotseat, pick something up and keep it, just as the turn may be passing.
---@param sitting Sitting
function disruptions.carry_over(sitting)
  local by = sitting.world.turns.turn_color
  local object = something(sitting, by, sitting:pick({ "own", "any" }))
  if sitting:perform({ kind = "pick_up", by = by, object = object }) then
    sitting:perform(anywhere(sitting, { kind = "carry", by = by }))
  end
end

-- The stand-in's XML has no layout, so any button that has just appeared may be the one under the pointer.
local function replacement(sitting, click, by)
  local appeared = {}
  for _, element in ipairs(sitting.world:elements(by)) do
    if element.clickable and element.tag == "Button" and element.id and not click.seen[element.id] then
      appeared[#appeared + 1] = element.id:sub(1, 5) ~= "host_" and element.id or nil
    end
  end
  return sitting:pick(appeared)
end

---Make the click of a moment ago a double click. A button whose words have changed must ignore it.
---@param sitting Sitting
function disruptions.click_again(sitting)
  local world, click = sitting.world, sitting.last_click
  if not (click and click.seen and world.frame - click.frame <= 2) then
    return
  end
  sitting:step(sitting.random:int(4, 15))
  local by = world.hotseat and world.turns.turn_color or click.by
  local element = world:element(click.id, by)
  local id = element.clickable and click.id or replacement(sitting, click, by)
  if not id or sitting.referee.is_over(sitting.state) then
    return
  end
  local saved = sitting.text
  local must_ignore = id == click.id and click.is_guarded and sitting:words_of(id) ~= click.words
  sitting:perform({ kind = "click", by = by, id = id, double = true })
  if must_ignore and sitting.text ~= saved then
    sitting:fail("The second click of a double click counted on '" .. id .. "', whose words had just changed.")
  end
end

---A few unruly acts, a frame or so apart.
---@param sitting Sitting
function disruptions.burst(sitting)
  if sitting:chance(8) then
    disrupt_unenforced(sitting)
    return
  end
  for _ = 1, sitting.random:int(1, 4) do
    act(sitting, ACTS)
  end
end

disruptions.NAMES = NAMES
disruptions.act = act

return disruptions
