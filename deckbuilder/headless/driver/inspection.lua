-- Compares the objects on a resting table with where the referee says the state puts them.
local plan = require("plan")

local inspection = {}

---@class Expectation
---@field hand? string
---@field pile? string a place
---@field face_down? boolean of a pile
---@field place? string lying face up within this place
---@field before_hand? string lying just in front of this seat's hand
---@field seen_by? string with either: the one seat that sees its face, or "nobody", and then it lies face down
---@field token? string a copy of this piece, with `at`
---@field at? { x: number, z: number }
---@field within? number how far from `at` it may be, or a movable card from its place
---@field labels? string[] what is written on it
---@field movable? boolean unlocked, for a player to move; a card may then be anywhere near
---@field rings? number[] the radii of the circles round a token

local by_notes = {}
for _, record in ipairs(plan.objects) do
  by_notes[record.notes] = record
end

local function is_within(object, place, slack)
  local spare_x = math.max(place.width - plan.card.width, 0) / 2 + slack
  local spare_z = math.max(place.length - plan.card.length, 0) / 2 + slack
  local x, z, angle = object.x - place.x, object.z - place.z, math.rad(place.facing or 0)
  local across, along = x * math.cos(angle) - z * math.sin(angle), x * math.sin(angle) + z * math.cos(angle)
  return math.abs(across) <= spare_x and math.abs(along) <= spare_z
end

local function is_upright(object, place)
  return math.abs((object.ry - (place and place.facing or 0)) % 360 - 180) <= 10
end

local function pile_fault(object, expected, piles)
  piles[expected.pile] = piles[expected.pile] or object
  if not is_within(object, plan.places[expected.pile], 0.6) or piles[expected.pile] ~= object then
    return "is not in the pile '" .. expected.pile .. "'"
  elseif object.face_down ~= expected.face_down or not is_upright(object, plan.places[expected.pile]) then
    return "is in a pile that lies the wrong way up"
  end
  return nil
end

local function before_hand(colour)
  for _, seat in ipairs(plan.seats) do
    if seat.colour == colour then
      return {
        x = seat.x,
        z = seat.z,
        width = seat.width,
        length = seat.depth + 4 * plan.card.length + 5,
        facing = seat.facing,
      }
    end
  end
  return nil
end

local function lying_fault(object, expected)
  local place = plan.places[expected.place] or before_hand(expected.before_hand)
  local is_straight = expected.movable or is_upright(object) or is_upright(object, place)
  if not is_within(object, place, expected.movable and (expected.within or 6) or 0.2) then
    return expected.place and "is not at '" .. expected.place .. "'" or "is not in front of its hand"
  elseif expected.seen_by == "nobody" and not object.face_down then
    return "does not lie face down"
  elseif (object.face_down and expected.seen_by ~= "nobody") or not is_straight then
    return "does not lie upright and face up"
  elseif next(object.hidden_from) and not expected.seen_by then
    return "is public but still hidden"
  end
  return not expected.movable and not object.locked and "is not locked in its place" or nil
end

local function card_fault(object, expected, piles)
  if expected.pile then
    return pile_fault(object, expected, piles)
  elseif object.contents then
    return "is inside a deck or bag"
  elseif object.holder then
    return nil
  elseif expected.hand then
    return (object.hand ~= expected.hand and "is not in " .. expected.hand .. "'s hand")
      or (object.face_down and "is face down in its hand")
      or nil
  end
  return lying_fault(object, expected)
end

---@param key string
---@param piece string
---@return string
function inspection.token_notes(key, piece)
  return '{"id":"' .. key .. '","card":"' .. piece .. '","kind":"' .. plan.tokens[piece].kind .. '","token":true}'
end

local function standee_fault(world, object, declared)
  local base, height = world:size(object)
  if math.abs(base - declared.base) > 0.05 or math.abs(height / declared.length - 1) > 0.05 then
    return "is not the size of the plan"
  end
  local tilt = math.max(math.abs((object.rx + 180) % 360 - 180), math.abs((object.rz + 180) % 360 - 180))
  return not object.holder and tilt > 15 and "has fallen over" or nil
end

local function rings_fault(world, object, radii)
  local lines = world:lines(object)
  if #lines ~= #radii then
    return "has " .. #lines .. " rings in place of " .. #radii
  end
  for index, radius in ipairs(radii) do
    for _, point in ipairs(lines[index].points) do
      if math.abs(math.sqrt(point[1] ^ 2 + point[2] ^ 2) - radius) > 0.05 then
        return "has no ring of radius " .. radius
      end
    end
  end
  return nil
end

local function token_fault(world, object, expected)
  local within = expected.within or 0.2
  if object.contents then
    return "is inside a deck or bag"
  elseif
    not object.holder and math.max(math.abs(object.x - expected.at.x), math.abs(object.z - expected.at.z)) > within
  then
    return "is not where the state has it"
  elseif not object.holder and (object.face_down or not (expected.movable or object.locked)) then
    return "is face down or unlocked"
  elseif expected.movable and object.locked then
    return "is locked, so nobody can move it"
  end
  local buttons = world:buttons(object)
  for index, text in ipairs(expected.labels or {}) do
    local written = buttons[index] and buttons[index].label
    if written ~= text then
      return "says '" .. tostring(written) .. "' in place of '" .. text .. "'"
    end
    local scale = buttons[index].scale
    if scale and math.abs((scale.x or scale[1]) / (scale.z or scale[3]) - 1) > 0.05 then
      return "has its label '" .. text .. "' stretched"
    end
  end
  local declared = plan.tokens[expected.token]
  return (declared.base and standee_fault(world, object, declared))
    or (expected.rings and not object.holder and rings_fault(world, object, expected.rings))
    or nil
end

local function check_tokens(sitting, found)
  for key, expected in pairs(sitting.expected) do
    if expected.token then
      local notes = inspection.token_notes(key, expected.token)
      local fault = not found[notes] and "is lost" or token_fault(sitting.world, found[notes], expected)
      if fault then
        sitting:fail("The token '" .. key .. "' " .. fault .. ".")
      end
      found[notes] = nil
    end
  end
  if next(found) then
    sitting:fail("A token is left over: " .. next(found))
  end
end

local function each_copy(world, visit)
  for _, object in ipairs(world:objects()) do
    visit(object.notes, object)
    for _, entry in ipairs(object.contents or {}) do
      visit(entry.GMNotes, object)
    end
  end
end

local function check_fixed_objects(sitting, found)
  local mat, bag = found.mat, found.masters
  if mat and math.abs(sitting.world:size(mat) - plan.mat.width) > 0.2 then
    sitting:fail("The mat is not the size of the plan, so its marks miss the snap points.")
  elseif (mat and mat.interactable) or bag.interactable or sitting.world:sees("Grey", bag) ~= "nothing" then
    sitting:fail("Players can reach the mat or the bag of masters.")
  end
end

local function is_nested_in(entries, notes)
  for _, entry in ipairs(entries or {}) do
    if entry.GMNotes == notes or is_nested_in(entry.ContainedObjects, notes) then
      return true
    end
  end
  return false
end

local function check_strangers(sitting, present)
  for _, stranger in ipairs(sitting.strangers) do
    local object = present[stranger.notes]
    -- People put bags into bags.
    for _, container in ipairs(not object and sitting.world:objects() or {}) do
      object = object or (is_nested_in(container.contents, stranger.notes) and container)
    end
    if not object then
      sitting:fail("The unrelated object '" .. stranger.notes .. "' has gone.")
    elseif stranger.x and not object.contents then
      local is_moved = math.abs(object.x - stranger.x) + math.abs(object.z - stranger.z) > 0.1
      if is_moved or object.locked or next(object.hidden_from) then
        sitting:fail("The unrelated object '" .. stranger.notes .. "' was not left alone.")
      end
    end
  end
end

---With enforcement off, an unrelated card can fall into one of the game's piles. The script has to move it out again.
---@param sitting Sitting
function inspection.excuse_merged_strangers(sitting)
  for _, stranger in ipairs(sitting.strangers) do
    local object = sitting.world:find(stranger.notes)
    if object and object.type == "Deck" then
      stranger.x = nil
    end
  end
end

---After a load or a deletion, follow only the unrelated objects that are still there.
---@param sitting Sitting
function inspection.recount_strangers(sitting)
  local kept = {}
  for _, stranger in ipairs(sitting.strangers) do
    if sitting.world:find(stranger.notes) then
      kept[#kept + 1] = { notes = stranger.notes }
    end
  end
  sitting.strangers = kept
end

---@param sitting Sitting
function inspection.check_table(sitting)
  -- Players may copy and delete what is their own.
  local function is_kept(record)
    return not record.loose or sitting.expected[record.id]
  end
  local found, present, piles, tokens = {}, {}, {}, {}
  each_copy(sitting.world, function(notes, object)
    local record = by_notes[notes or ""]
    present[notes or ""] = object
    if notes and notes:find('"token":true', 1, true) then
      if tokens[notes] then
        sitting:fail("There are two of the token " .. notes)
      end
      tokens[notes] = object
    end
    if record and found[record.id] and is_kept(record) then
      sitting:fail("There are two of '" .. record.id .. "' on the table.")
    elseif record then
      found[record.id] = object
    end
  end)
  for _, record in ipairs(plan.objects) do
    local object, expected = found[record.id], sitting.expected[record.id]
    local fault = not object and is_kept(record) and "is lost" or expected and card_fault(object, expected, piles)
    if fault then
      sitting:fail("'" .. record.id .. "' " .. fault .. ".")
    end
  end
  check_tokens(sitting, tokens)
  check_fixed_objects(sitting, found)
  check_strangers(sitting, present)
end

return inspection
