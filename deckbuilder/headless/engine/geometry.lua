--- Sizes, angles and dice faces.
local geometry = {}

local UNSTRETCHED_ASPECT = 0.7
-- The height of a text's letters for each point of its font size. An estimate.
local TEXT_EM = 0.016
local RIGHT_ANGLES = { [0] = 0, [90] = 1, [180] = 0, [270] = -1 }

local function sin(degrees)
  return RIGHT_ANGLES[degrees % 360] or math.sin(degrees * math.pi / 180)
end

local function cos(degrees)
  return sin(degrees + 90)
end

geometry.sin = sin
geometry.cos = cos

--- Turn an object, keeping what follows from its angles up to date.
function geometry.turn(object, x, y, z)
  object.rx = x % 360
  object.ry = y % 360
  object.rz = z % 360
  object.face_down = cos(x) * cos(z) < 0
  object.half_x = nil
end

--- A direction in the object's own axes, in the world's. Unity turns about z, then x, then y.
---@return number, number, number
function geometry.rotate(object, x, y, z)
  local x1 = x * cos(object.rz) - y * sin(object.rz)
  local y1 = x * sin(object.rz) + y * cos(object.rz)
  local y2 = y1 * cos(object.rx) - z * sin(object.rx)
  local z2 = y1 * sin(object.rx) + z * cos(object.rx)
  return x1 * cos(object.ry) + z2 * sin(object.ry), y2, z2 * cos(object.ry) - x1 * sin(object.ry)
end

--- The sheet that a card's data, or else its deck's, has for it.
---@return table?
function geometry.sheet_of(card, deck)
  local key = string.format("%d", math.floor((card.CardID or 0) / 100))
  return (card.CustomDeck or {})[key] or (deck.CustomDeck or {})[key]
end

--- The scale along x that gives a card its picture's shape. `getScale` leaves it out.
---@return number
function geometry.stretch(world, object)
  local is_stretched = world.switches.cards_stretch and object.type == "Card" and not object.loading
  local sheet = is_stretched and geometry.sheet_of(object.data, object.data)
  local pixels = sheet and world.options.images and world.options.images[sheet.FaceURL or ""]
  return pixels and pixels.width / sheet.NumWidth / (pixels.height / sheet.NumHeight) / UNSTRETCHED_ASPECT or 1
end

---@return number, number, number
function geometry.to_world(world, object, x, y, z)
  local across = object.sx * geometry.stretch(world, object)
  local dx, dy, dz = geometry.rotate(object, x * across, y * object.sy, z * object.sz)
  return object.x + dx, object.y + dy, object.z + dz
end

---@return number, number, number
function geometry.to_local(world, object, x, y, z)
  local function along(a, b, c)
    local dx, dy, dz = geometry.rotate(object, a, b, c)
    return (x - object.x) * dx + (y - object.y) * dy + (z - object.z) * dz
  end
  local across = object.sx * geometry.stretch(world, object)
  return along(1, 0, 0) / across, along(0, 1, 0) / object.sy, along(0, 0, 1) / object.sz
end

local function tile_size(world, object)
  local image = object.data.CustomImage or {}
  local tile = image.CustomTile or image.CustomToken or {}
  local pixels = world.options.images and world.options.images[image.ImageURL or ""]
  local side = world.switches.tile_size
  local aspect = pixels and tile.Stretch ~= false and not object.loading and pixels.width / pixels.height or 1
  if world.switches.tile_keeps_width then
    return side, tile.Thickness or 0.1, side / aspect
  end
  return side * aspect, tile.Thickness or 0.1, side
end

--- Width, height and length before any turning.
---@return number, number, number
function geometry.size(world, object)
  if object.stacks then
    local scale = world.switches.card_size
    return 2.2 * scale * object.sx, 0.01 * (object.contents and #object.contents or 2), 3.15 * scale * object.sz
  elseif object.type == "3D Text" then
    local text = object.data.Text or {}
    local em = (text.fontSize or 64) * TEXT_EM
    return #(text.Text or "") * em / 2 * object.sx, 0, em * object.sy
  elseif object.type == "Counter" then
    local scale = world.switches.counter_size
    return 2.6 * scale * object.sx, 0.4 * object.sy, 1.6 * scale * object.sz
  elseif object.name == "Custom_PDF" then
    local scale = world.switches.pdf_size
    return 4 * scale * object.sx, 0.1 * object.sy, 5.4 * scale * object.sz
  elseif object.type == "Tile" then
    local width, height, length = tile_size(world, object)
    return width * object.sx, height * object.sy, length * object.sz
  elseif object.name == "Figurine_Custom" then
    local base, scalar = world.switches.figurine_base, (object.data.CustomImage or {}).ImageScalar or 1
    return base * object.sx, world.switches.figurine_height * scalar * object.sy, base * object.sz
  end
  local side = object.contents and 2.5 or 1
  return side * object.sx, side * object.sy, side * object.sz
end

--- Work out `half_x`, `half_z` (the upright box round it), `below` and `above` (from its position).
function geometry.measure(world, object)
  local width, height, length = geometry.size(world, object)
  local across = math.abs(cos(object.ry))
  local along = math.abs(sin(object.ry))
  object.half_x = (width * across + length * along) / 2
  object.half_z = (width * along + length * across) / 2
  object.below = (object.type == "Tile" or object.name == "Figurine_Custom") and 0 or height / 2
  object.above = height - object.below
end

--- How far along a zone's row a point is.
---@return number
function geometry.along(zone, x, z)
  return (x - zone.x) * cos(zone.ry) - (z - zone.z) * sin(zone.ry)
end

---@return boolean
function geometry.inside(zone, x, y, z)
  return math.abs(y - zone.y) <= zone.sy / 2
    and math.abs(geometry.along(zone, x, z)) <= zone.sx / 2
    and math.abs((x - zone.x) * sin(zone.ry) + (z - zone.z) * cos(zone.ry)) <= zone.sz / 2
end

local SIX = { { -90, 0, 0 }, { 0, 0, 0 }, { 0, 0, -90 }, { 0, 0, 90 }, { 0, 0, -180 }, { 90, 0, 0 } }

--- The faces of a die, as `{ value, x, y, z }`. Where the save gives none, other dice than the d6 get made-up angles.
---@return table[]
function geometry.faces(object)
  local faces = {}
  for index, face in ipairs(object.data.RotationValues or {}) do
    local angles = face.Rotation
    faces[index] = { value = tonumber(face.Value) or face.Value, x = angles.x, y = angles.y, z = angles.z }
  end
  if #faces == 0 and object.type == "Dice" then
    local sides = tonumber(string.match(object.name, "%d+") or "6")
    for value = 1, sides do
      local angles = sides == 6 and SIX[value] or { 0, 0, value * 360 / sides }
      faces[value] = { value = value, x = angles[1], y = angles[2], z = angles[3] }
    end
  end
  return faces
end

--- The value of the face that is most nearly up.
---@return any
function geometry.face_up(object)
  local value = nil
  local best = -2
  for _, face in ipairs(geometry.faces(object)) do
    local likeness = cos(face.x) * cos(object.rx) * cos(face.z - object.rz) + sin(face.x) * sin(object.rx)
    if likeness > best + 1e-9 then
      best = likeness
      value = face.value
    end
  end
  return value
end

return geometry
