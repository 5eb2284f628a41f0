--- The notebook: a list of `{ title, body, color }`. A Grey tab is public, and any other is its colour's alone.
local colours = require("engine.colour")
local strict = require("engine.strict")

local notebook = {}

notebook.model = strict.model("Notes")

local Notes = notebook.model.call

---@return table[]
function notebook.from_file(save)
  local tabs, states = {}, save.TabStates or {}
  while states[string.format("%d", #tabs)] do
    local state = states[string.format("%d", #tabs)]
    table.insert(tabs, { title = state.title or "", body = state.body or "", color = state.color or "Grey" })
  end
  return tabs
end

--- The tabs that a colour may read, each with its place in the notebook (from 1).
---@return table[]
function notebook.read(world, colour)
  local tabs = {}
  for index, tab in ipairs(world.notebook) do
    local owner = tab.color ~= "Grey" and tab.color or nil
    if not owner or owner == colour then
      table.insert(tabs, { index = index, title = tab.title, body = tab.body, owner = owner })
    end
  end
  return tabs
end

local function fill(world, tab, parameters)
  if parameters.color and not colours.named[parameters.color] then
    world:refuse("Notes: '" .. parameters.color .. "' is not a player's colour")
  end
  for _, key in ipairs({ "title", "body", "color" }) do
    tab[key] = parameters[key] or tab[key]
  end
  return tab
end

local function numbered(world, index)
  return index and world.notebook[index + 1] or world:refuse("Notes: there is no tab " .. tostring(index))
end

function Notes.getNotebookTabs(world)
  local tabs = {}
  for index, tab in ipairs(world.notebook) do
    tabs[index] = { index = index - 1, title = tab.title, body = tab.body, color = tab.color }
  end
  return tabs
end

function Notes.addNotebookTab(world, _, parameters)
  if not parameters.title then
    world:refuse("Notes.addNotebookTab needs a title")
  end
  table.insert(world.notebook, fill(world, { body = "", color = "Grey" }, parameters))
  return #world.notebook - 1
end

function Notes.editNotebookTab(world, _, parameters)
  fill(world, numbered(world, parameters.index), parameters)
end

function Notes.removeNotebookTab(world, _, index)
  numbered(world, index)
  table.remove(world.notebook, index + 1)
end

return notebook
