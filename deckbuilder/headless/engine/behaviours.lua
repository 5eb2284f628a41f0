--- What only some objects have: a counter's `Counter` and a PDF's `Book`. Both keep their state in the saved data.
local objects = require("engine.objects")
local plain = require("engine.plain")
local strict = require("engine.strict")

local behaviours = {}

local function change(object, group, key, value)
  objects.set(object, group, plain.shallow(object.data[group] or {}))
  object.data[group][key] = value
end

---@return integer
function behaviours.count(counter)
  return (counter.data.Counter or {}).value or 0
end

---@param value any a whole number, or it is the script's error
function behaviours.set_count(world, counter, value)
  if type(value) ~= "number" or value ~= math.floor(value) or math.abs(value) > 2147483647 then
    world:refuse("a counter's value must be a whole number, not " .. tostring(value))
  end
  change(counter, "Counter", "value", value)
end

local counter = strict.model("Counter")

function counter.call.getValue(_, part)
  return behaviours.count(part.object)
end

function counter.call.setValue(world, part, value)
  behaviours.set_count(world, part.object, value)
end

function counter.call.clear(world, part)
  behaviours.set_count(world, part.object, 0)
end

for name, step in pairs({ increment = 1, decrement = -1 }) do
  counter.call[name] = function(world, part)
    behaviours.set_count(world, part.object, behaviours.count(part.object) + step)
  end
end

local book = strict.model("Book")

function book.get.page_offset(_, part)
  return part.object.data.CustomPDF.PDFPageOffset or 0
end

function book.set.page_offset(_, part, offset)
  change(part.object, "CustomPDF", "PDFPageOffset", offset)
end

function book.call.getPage(world, part, with_offset)
  return (part.object.data.CustomPDF.PDFPage or 0) + (with_offset and book.get.page_offset(world, part) or 0)
end

--- The PDF itself is not read, so no page is past its end.
function book.call.setPage(world, part, number, with_offset)
  local object = part.object
  local page = number - (with_offset and book.get.page_offset(world, part) or 0)
  if page < 0 or object.loading and world.switches.pages_wait_for_pdf then
    return false
  elseif page ~= book.call.getPage(world, part) then
    change(object, "CustomPDF", "PDFPage", page)
    world:emit("onObjectPageChange", objects.proxy(world, object))
  end
  return true
end

for key, model in pairs({ Counter = counter, CustomPDF = book }) do
  objects.model.get[model.class] = function(world, object)
    if not object.data[key] and object.type ~= key then
      return nil
    end
    -- The part reads `dead` and `handle` from its object, so a reference to it dies with the object.
    object.behaviour = object.behaviour
      or strict.proxy(world, model, setmetatable({ object = object }, { __index = object }))
    return object.behaviour
  end
end

return behaviours
