--- The screen's XML. Each element has the script's view of it (`attributes`) and the players' (`shown`), which lags.
local plain = require("engine.plain")
local strict = require("engine.strict")

local ui = { model = strict.model("UI") }

local call = ui.model.call

local HANDLERS = { "onClick", "onValueChanged", "onEndEdit", "onSubmit", "onMouseDown", "onMouseUp" }
local INPUTS = { Toggle = "isOn", ToggleButton = "isOn", InputField = "text", Slider = "value", Dropdown = "value" }

ui.inputs = INPUTS

---@return boolean
function ui.is_true(text)
  return text == "true" or text == "True" or text == "1"
end

local function build(world, screen, nodes, parent)
  for _, node in ipairs(nodes) do
    local attributes = node.attributes or {}
    if node.tag == "Defaults" then
      for _, default in ipairs(node.children or {}) do
        local given = default.attributes or {}
        screen.defaults[default.tag .. "." .. (given.class or "")] = given
      end
    else
      local element = {
        id = attributes.id,
        tag = node.tag,
        parent = parent,
        children = {},
        attributes = plain.shallow(attributes),
        shown = plain.shallow(attributes),
        value = node.value,
        text = attributes.text or node.value,
        typed = {},
        refreshed = world.seat_changes,
      }
      table.insert(screen.elements, element)
      if parent then
        table.insert(parent.children, element)
      end
      if element.id then
        screen.by_id[element.id] = screen.by_id[element.id] or element
      end
      build(world, screen, node.children or {}, element)
    end
  end
end

local function install(world, nodes)
  world.screen = { elements = {}, by_id = {}, defaults = {} }
  build(world, world.screen, nodes, nil)
end

local function load_for(world, frames)
  world.ui_ready = world.frame + frames
  world:later(frames, function() end)
end

--- Go back to the save's XML, as every load does.
function ui.reset(world)
  install(world, world.options.ui or {})
  load_for(world, world.switches.ui_loading_frames)
end

local function gather_defaults(world, element)
  local declared, class = world.screen.defaults, element.shown.class
  element.defaults = plain.shallow(declared[element.tag .. "."] or {})
  element.defaults_class = class
  for _, each in ipairs(plain.split(class or "", " ")) do
    for name, value in pairs(declared[element.tag .. "." .. each] or {}) do
      element.defaults[name] = value
    end
  end
end

--- An attribute as the players have it, with the `Defaults` applied.
---@return string?
function ui.attribute(world, element, name)
  local value = element.shown[name]
  if value == nil then
    if not element.defaults or element.defaults_class ~= element.shown.class then
      gather_defaults(world, element)
    end
    value = element.defaults[name]
  end
  return value
end

local function colour_when(world, person, moment)
  if world.switches.visibility_goes_stale then
    for _, seat in ipairs(person.former_seats or {}) do
      if seat.left > moment then
        return seat.colour
      end
    end
  end
  return person.colour
end

--- Whether a person sees an element, given that they see its parent.
---@return boolean
function ui.shows_itself(world, element, person)
  if not ui.is_true(ui.attribute(world, element, "active") or "true") then
    return false
  end
  local audience = ui.attribute(world, element, "visibility") or ""
  if audience == "" or element.shown_to_all == world.seat_changes then
    return true
  end
  local listed = plain.set(plain.split(audience, "|"))
  local colour = colour_when(world, person, element.refreshed)
  return (listed[colour] or person.host and (listed.Host or listed.Admin)) == true
end

---@return boolean
function ui.visible(world, element, person)
  while element and ui.shows_itself(world, element, person) do
    element = element.parent
  end
  return not element
end

---@return boolean
function ui.is_interactable(world, element)
  return ui.is_true(ui.attribute(world, element, "interactable") or "true")
end

---@return boolean
function ui.usable(world, element, person)
  return ui.is_interactable(world, element) and ui.visible(world, element, person)
end

--- What an input shows to one person: their own change, until the script sets it for all.
---@return any
function ui.input_value(world, element, person)
  local name = INPUTS[element.tag]
  if element.typed[person] ~= nil then
    return element.typed[person]
  elseif name == "isOn" then
    return ui.is_true(ui.attribute(world, element, name))
  end
  return name and ui.attribute(world, element, name) or nil
end

--- Split `Global/name(text)` into the name and the text.
---@return string, string?
function ui.handler(text)
  local open = string.find(text, "(", 1, true)
  local name = open and string.sub(text, 1, open - 1) or text
  if string.sub(name, 1, 7) == "Global/" then
    name = string.sub(name, 8)
  end
  return name, open and string.sub(text, open + 1, -2) or nil
end

--- Report each handler that the XML names and the script lacks, whether or not anyone clicks it.
function ui.check_handlers(world)
  for _, element in ipairs(world.screen.elements) do
    for _, event in ipairs(HANDLERS) do
      local text = ui.attribute(world, element, event) or ""
      local name = ui.handler(text)
      if text ~= "" and type(rawget(world.env, name)) ~= "function" then
        world:report("the XML names the handler '" .. name .. "', which is not a global function")
      end
    end
  end
end

local function find(world, id)
  return world.screen.by_id[id] or world:refuse("the XML has no element with the id '" .. id .. "'")
end

local function publish(world, action)
  world:later(math.max(world.switches.ui_frames, world.ui_ready - world.frame), action)
end

local function as_text(world, name, value)
  if type(value) == "boolean" and world.switches.booleans_capitalised then
    return value and "True" or "False"
  elseif type(value) ~= "string" and type(value) ~= "number" and type(value) ~= "boolean" then
    world:refuse("the attribute '" .. tostring(name) .. "' cannot be a " .. type(value))
  end
  return tostring(value)
end

function call.setAttribute(world, _, id, name, value)
  local element = find(world, id)
  local text = as_text(world, name, value)
  local moment = world.seat_changes
  element.attributes[name] = text
  publish(world, function()
    if name == "active" and world.switches.active_ignores_visibility then
      local appears = ui.is_true(text) and not ui.is_true(ui.attribute(world, element, name) or "true")
      -- Until `visibility` is set, or a seat changes.
      element.shown_to_all = appears and world.seat_changes or element.shown_to_all
    end
    element.shown[name] = text
    if name == "text" then
      element.text = text
    elseif name == "visibility" then
      element.refreshed = moment
      element.shown_to_all = nil
    end
    if name == INPUTS[element.tag] then
      element.typed = {}
    end
  end)
end

function call.setAttributes(world, _, id, attributes)
  find(world, id)
  for name, value in pairs(attributes) do
    call.setAttribute(world, nil, id, name, value)
  end
end

function call.setValue(world, _, id, text)
  local element = find(world, id)
  element.value = text
  publish(world, function()
    element.text = text
  end)
end

function call.setClass(world, _, id, names)
  call.setAttribute(world, nil, id, "class", names)
end

function call.show(world, _, id)
  call.setAttribute(world, nil, id, "active", true)
end

function call.hide(world, _, id)
  call.setAttribute(world, nil, id, "active", false)
end

function call.getAttribute(world, _, id, name)
  return find(world, id).attributes[name]
end

function call.getAttributes(world, _, id)
  return plain.shallow(find(world, id).attributes)
end

function call.getValue(world, _, id)
  return find(world, id).value
end

local function normalised(world, nodes)
  local list = {}
  for index, node in ipairs(nodes.tag and { nodes } or nodes) do
    local attributes = {}
    for name, value in pairs(node.attributes or {}) do
      attributes[name] = as_text(world, name, value)
    end
    local children = normalised(world, node.children or {})
    list[index] = { tag = node.tag, attributes = attributes, value = node.value, children = children }
  end
  return list
end

function call.setXmlTable(world, _, data)
  local nodes = normalised(world, data)
  local frames = math.max(1, world.switches.ui_loading_frames)
  world:later(frames, function()
    install(world, nodes)
    ui.check_handlers(world)
  end)
  load_for(world, frames)
end

function ui.model.get.loading(world)
  return world.frame < world.ui_ready
end

return ui
