--- Searching a pile or a bag: what the script hears of it, and the windows that people keep open.
local containers = require("engine.containers")
local objects = require("engine.objects")
local people = require("engine.people")
local plain = require("engine.plain")
local sight = require("engine.sight")

local searches = {}

function searches.start(world, container, colour)
  container.searchers = (container.searchers or 0) + 1
  world:emit("onObjectSearchStart", objects.proxy(world, container), colour)
end

function searches.finish(world, container, colour)
  container.searchers = container.searchers > 1 and container.searchers - 1 or nil
  if not container.dead then
    world:emit("onObjectSearchEnd", objects.proxy(world, container), colour)
  end
end

--- Whether a person may have a container's contents before them. An endless bag has no contents to search.
---@return boolean
function searches.allowed(world, person, container)
  return not (container.gone or container.holder or container.type == "Infinite" or person.absent)
    and container.interactable
    and not sight.is_hidden(world, person.colour, container)
end

local function lasts(world, window)
  return window.person.colour == window.colour and searches.allowed(world, window.person, window.container)
end

--- A person's open window: `{ person, colour, container, ids }`.
---@return table?
function searches.window(world, person)
  for _, window in ipairs(world.searches) do
    if window.person == person and lasts(world, window) then
      return window
    end
  end
  return nil
end

--- Close the windows whose container or searcher has gone, and that of `person` if one is given.
function searches.close(world, person)
  for _, window in ipairs(plain.shallow(world.searches)) do
    if window.person == person or not lasts(world, window) then
      plain.remove(world.searches, window)
      searches.finish(world, window.container, window.colour)
    end
  end
end

function searches.open(world, person, container)
  table.insert(world.searches, { person = person, colour = person.colour, container = container, ids = {}, last = 0 })
  people.tell(world, "broadcast", person.colour .. " is searching a " .. (container.stacks and "pile." or "bag."))
  searches.start(world, container, person.colour)
end

--- What a window shows, from the top down, as `{ id, index, data }`. An id stays with its card through a shuffle.
---@return table[]
function searches.found(window)
  local contents, list = window.container.contents, {}
  local is_first_on_top = containers.top(window.container) == 1
  for place = 1, #contents do
    local index = is_first_on_top and place or #contents + 1 - place
    local data = contents[index]
    if not window.ids[data] then
      window.last = window.last + 1
      window.ids[data] = window.last
    end
    list[place] = { id = window.ids[data], index = index, data = data }
  end
  return list
end

return searches
