--- Gestures on the screen: XML, buttons, menus, dialogs, chat and notes. Each returns whether it happened, or why not.
local objects = require("engine.objects")
local people = require("engine.people")
local ui = require("engine.ui")
local vector = require("engine.vector")

local interface = {}

local function run_named(world, name, a, b, c)
  if type(rawget(world.env, name)) == "function" then
    world:emit(name, a, b, c)
  else
    world:report("the handler '" .. name .. "' is not a global function")
  end
end

local function fire(world, person, element, event, value)
  local text = ui.attribute(world, element, event) or ""
  if text ~= "" then
    local name, argument = ui.handler(text)
    run_named(world, name, people.proxy(world, person), argument or value, element.id)
  end
end

local function reachable(world, person, id)
  local element = world.screen.by_id[id]
  return element and ui.usable(world, element, person) and element or nil
end

local function offers(dropdown, text)
  for _, option in ipairs(dropdown.children) do
    if option.text == text then
      return true
    end
  end
  return false
end

function interface.input(world, person, gesture)
  local element = reachable(world, person, gesture.id)
  local value = gesture.value
  if not element or not ui.inputs[element.tag] then
    return false, "they see no such input"
  elseif element.tag == "Dropdown" and not offers(element, value) then
    return false, "there is no such option"
  end
  element.typed[person] = value
  local text = value == true and "True" or value == false and "False" or tostring(value)
  fire(world, person, element, "onValueChanged", text)
  if element.tag == "InputField" then
    fire(world, person, element, "onEndEdit", text)
  end
  return true
end

function interface.click(world, person, gesture)
  local element = reachable(world, person, gesture.id)
  if not element then
    return false, "they see no such element"
  end
  if ui.inputs[element.tag] == "isOn" then
    interface.input(world, person, { id = gesture.id, value = not ui.input_value(world, element, person) })
  end
  for _, event in ipairs({ "onMouseDown", "onMouseUp", "onClick" }) do
    fire(world, person, element, event, gesture.right and "-2" or "-1")
  end
  return true
end

local function labelled(list, label)
  for _, item in ipairs(list) do
    if item.label == label then
      return item
    end
  end
  return nil
end

function interface.press(world, person, gesture)
  local object = world.by_handle[gesture.object]
  local button = object and (object.buttons[gesture.index or 0] or labelled(object.buttons, gesture.label))
  if not button or button.width == 0 or object.invisible_to[person.colour] or person.colour == "Grey" then
    return false, "they see no such button"
  end
  run_named(world, button.click_function, objects.proxy(world, object), person.colour, gesture.right == true)
  return true
end

function interface.menu(world, person, gesture)
  local object = gesture.object and world.by_handle[gesture.object]
  local items = object and object.interactable and object.menu or not gesture.object and world.menu or {}
  local item = labelled(items, gesture.label)
  if not item or person.colour == "Grey" then
    return false, "they see no such item"
  end
  local position = object and vector.new(object.x, object.y, object.z) or vector.new(0, world.floor, 0)
  world:call(item.action, person.colour, position, object and objects.proxy(world, object))
  return true
end

function interface.hotkey(world, person, gesture)
  local item = labelled(world.hotkeys, gesture.label)
  if not item then
    return false, "there is no such hotkey"
  end
  local object = gesture.object and world.by_handle[gesture.object]
  local position = object and vector.new(object.x, object.y, object.z) or vector.new(0, world.floor, 0)
  world:call(item.action, person.colour, object and objects.proxy(world, object), position, false)
  return true
end

function interface.answer(world, person, gesture)
  local dialog = person.dialog
  local value = gesture.value or dialog and dialog.default
  if not dialog or (dialog.options and not dialog.options[value]) then
    return false, "there is no such answer"
  end
  person.dialog = nil
  if gesture.cancel or not dialog.callback then
    return true
  elseif dialog.options then
    world:call(dialog.callback, dialog.options[value], value, person.colour)
  elseif dialog.kind == "Input" then
    world:call(dialog.callback, value, person.colour)
  else
    world:call(dialog.callback, person.colour)
  end
  return true
end

function interface.chat(world, person, gesture)
  if world:emit("onChat", gesture.text, people.proxy(world, person)) ~= false then
    people.tell(world, "chat", gesture.text, nil)
  end
  return true
end

function interface.write(world, person, gesture)
  local tab = world.notebook[gesture.index]
  if not tab or tab.color ~= person.colour or person.colour == "Grey" then
    return false, "that tab is not theirs"
  end
  tab.body = gesture.body
  return true
end

return interface
