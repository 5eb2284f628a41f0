--- The World's methods for reading; engine/world.lua describes them.
local behaviours = require("engine.behaviours")
local containers = require("engine.containers")
local geometry = require("engine.geometry")
local hands = require("engine.hands")
local notebook = require("engine.notebook")
local people = require("engine.people")
local plain = require("engine.plain")
local searches = require("engine.searches")
local sight = require("engine.sight")
local ui = require("engine.ui")
local vector = require("engine.vector")

local view = {}

-- The `Type` of a sheet whose cards are cut as circles.
local CIRCLE = 4

---@return table[]
function view.objects(world)
  return world.loose
end

---@return table?
function view.object(world, handle)
  return world.by_handle[handle]
end

---@return table? object
---@return integer? index
function view.find(world, notes)
  for _, object in ipairs(world.loose) do
    if object.notes == notes then
      return object, nil
    end
  end
  for _, object in ipairs(world.loose) do
    for index = 1, object.contents and #object.contents or 0 do
      if object.contents[index].GMNotes == notes then
        return object, index
      end
    end
  end
  return nil, nil
end

---@return table[]
function view.hand(world, colour)
  local zone = hands.zone(world, colour)
  return zone and zone.cards or {}
end

---@return table[]
function view.held(world, colour)
  local person = people.find(world, colour)
  return person and person.holding or {}
end

view.person = people.find
view.sees = sight.sees
view.size = geometry.size

---@return any
function view.die_value(_, object)
  return geometry.face_up(object)
end

local function viewer(world, colour)
  return people.find(world, colour) or { colour = colour }
end

local function describe_element(world, element, person, is_visible)
  return {
    id = element.id,
    tag = element.tag,
    text = element.text,
    value = ui.input_value(world, element, person),
    visible = is_visible,
    clickable = is_visible
      and ui.is_interactable(world, element)
      and (ui.inputs[element.tag] or ui.attribute(world, element, "onClick")) ~= nil,
    attributes = element.shown,
  }
end

---@return table?
function view.element(world, id, colour)
  local element, person = world.screen.by_id[id], viewer(world, colour)
  return element and describe_element(world, element, person, ui.visible(world, element, person)) or nil
end

---@return table[]
function view.elements(world, colour)
  local person = viewer(world, colour)
  local list, visible = {}, {}
  for _, element in ipairs(world.screen.elements) do
    if (not element.parent or visible[element.parent]) and ui.shows_itself(world, element, person) then
      visible[element] = true
      list[#list + 1] = describe_element(world, element, person, true)
    end
  end
  return list
end

--- The visible elements as a tree, with the `Defaults` applied.
local function draw_elements(world, elements, parent, person)
  local list = {}
  for _, element in ipairs(elements) do
    if element.parent == parent and ui.shows_itself(world, element, person) then
      local drawn = describe_element(world, element, person, true)
      drawn.attributes = plain.shallow(element.shown)
      for _, defaults in pairs(world.screen.defaults) do
        for name in pairs(defaults) do
          drawn.attributes[name] = ui.attribute(world, element, name)
        end
      end
      drawn.children = draw_elements(world, element.children, element, person)
      list[#list + 1] = drawn
    end
  end
  return list
end

local function draw_card(drawn, object, shows_face)
  local card = object.contents and object.contents[containers.top(object)] or object.data
  local sheet = geometry.sheet_of(card, object.data)
  if sheet then
    local on_sheet = shows_face or sheet.UniqueBack
    drawn.image = shows_face and sheet.FaceURL or sheet.BackURL
    drawn.cell = on_sheet and { index = card.CardID % 100, columns = sheet.NumWidth, rows = sheet.NumHeight } or nil
    if sheet.Type == CIRCLE then
      drawn.round = true
      drawn.size[1] = drawn.size[3]
    end
  end
end

--- The face of something that is inside a container.
local function draw_inside(container, data)
  local drawn = { size = {}, image = data.CustomImage and data.CustomImage.ImageURL }
  draw_card(drawn, { data = container.data, contents = { data } }, true)
  return { image = drawn.image, cell = drawn.cell }
end

--- The piece that a bag is named after, as a picture. To show anything else would give away what the bag hides.
local function draw_piece_in(bag)
  local piece = bag.contents[1]
  local name = piece and piece.Nickname or ""
  if name == "" or not string.find(bag.data.Nickname or "", name, 1, true) then
    return nil
  end
  return draw_inside(bag, piece)
end

local function draw_search(window)
  local found = {}
  for place, item in ipairs(searches.found(window)) do
    found[place] = draw_inside(window.container, item.data)
    found[place].id = item.id
    found[place].label = item.data.Nickname
    found[place].is_card = item.data.CardID ~= nil
  end
  return found
end

local function labels(items)
  local list = {}
  for index, item in ipairs(items) do
    list[index] = item.label
  end
  return list
end

--- An object's vector lines from above: each point is how far along x and z it lies from the object.
---@return table[]
function view.lines(world, object)
  local lines = {}
  for index, line in ipairs(object.data.AttachedVectorLines or {}) do
    local points = {}
    for number, point in ipairs(line.points3) do
      local x, _, z = geometry.to_world(world, object, point.x, point.y, point.z)
      points[number] = { x - object.x, z - object.z }
    end
    lines[index] = { points = points, colour = line.color, thickness = line.thickness }
  end
  return lines
end

--- An object's buttons, with `position` and `scale` as the card's own stretch leaves them.
---@return table[]
function view.buttons(world, object)
  local stretch = object.buttons[1] and geometry.stretch(world, object) or 1
  if stretch == 1 then
    return object.buttons
  end
  local buttons = {}
  for index, button in ipairs(object.buttons) do
    buttons[index] = plain.shallow(button)
    for key, usual in pairs({ position = { 0, 0, 0 }, scale = { 1, 1, 1 } }) do
      local x, y, z = vector.parts(button[key] or usual)
      buttons[index][key] = { x = x * stretch, y = y, z = z }
    end
  end
  return buttons
end

--- The lines that the save has on the table itself, in the form of `view.lines`.
local function table_lines(world)
  local lines = {}
  for index, line in ipairs(world.options.save.VectorLines or {}) do
    local points = {}
    for number, point in ipairs(line.points3) do
      points[number] = { point.x, point.z }
    end
    points[#points + 1] = line.loop and { points[1][1], points[1][2] } or nil
    lines[index] = { points = points, colour = line.color, thickness = line.thickness }
  end
  return lines
end

local function draw_object(world, object, shows_face, secret)
  local width, height, length = geometry.size(world, object)
  local highlight = object.highlight
  local drawn = {
    handle = object.handle,
    type = object.type,
    name = object.name,
    position = { object.x, object.y, object.z },
    rotation = { object.rx, object.ry, object.rz },
    size = { width, height, length },
    face_down = object.face_down,
    locked = object.locked,
    interactable = object.interactable,
    moving = object.moving,
    holder = object.holder,
    hand = object.hand or object.owner,
    count = object.contents and #object.contents,
    tint = object.data.ColorDiffuse,
    highlight = highlight and world.frame < (highlight.ends or world.frame + 1) and highlight.colour or nil,
    image = object.data.CustomImage and object.data.CustomImage.ImageURL,
    scale = { object.sx, object.sy, object.sz },
    concealed = secret or nil,
    buttons = secret and not object.contents and {} or view.buttons(world, object),
    menu = secret and not object.contents and {} or labels(object.menu),
  }
  for _, window in ipairs(object.searchers and world.searches or {}) do
    if window.container == object then
      drawn.searched_by = drawn.searched_by or {}
      table.insert(drawn.searched_by, window.colour)
      drawn.highlight = drawn.highlight or window.colour
    end
  end
  if not secret then
    drawn.notes = object.notes
    drawn.lines = object.data.AttachedVectorLines and view.lines(world, object)
    drawn.label = object.data.Nickname
    drawn.value = geometry.face_up(object) or object.data.Text and object.data.Text.Text
  end
  if object.stacks then
    draw_card(drawn, object, shows_face)
  elseif object.type == "FogOfWar" then
    drawn.owner = object.data.FogColor
  elseif not secret then
    drawn.piece = object.contents and draw_piece_in(object)
    drawn.pdf = object.data.CustomPDF and object.data.CustomPDF.PDFUrl
    drawn.value = object.type == "Counter" and behaviours.count(object) or drawn.value
  end
  return drawn
end

---@param colour? string without one, nothing is concealed but the undersides
---@param spectator? string which of those at Grey, by name
---@return table
function view.snapshot(world, colour, spectator)
  local snapshot = { frame = world.frame, digest = world.digest, objects = {}, people = {}, messages = {} }
  for _, object in ipairs(world.loose) do
    local seen = colour and view.sees(world, colour, object) or object.face_down and "back" or "face"
    if seen ~= "nothing" or object.is_zone then
      local secret = colour and seen == "back" and (object.stacks or object.hidden_from[colour])
      table.insert(snapshot.objects, draw_object(world, object, seen == "face", secret))
    end
  end
  for index, person in ipairs(world.people) do
    snapshot.people[index] = { colour = person.colour, name = person.name, host = person.host }
  end
  for index = math.max(1, #world.messages - 99), #world.messages do
    local message = world.messages[index]
    if not colour or (message.to or colour) == colour then
      table.insert(snapshot.messages, message)
    end
  end
  local person = viewer(world, spectator or colour or "Grey")
  local dialog = person.dialog
  snapshot.ui = draw_elements(world, world.screen.elements, nil, person)
  snapshot.lines = table_lines(world)
  local window = searches.window(world, person)
  snapshot.search = window and draw_search(window)
  snapshot.notebook = notebook.read(world, person.colour)
  snapshot.menu = labels(world.menu)
  snapshot.dialog = dialog
    and { kind = dialog.kind, text = dialog.text, default = dialog.default, options = dialog.options }
  return snapshot
end

return view
