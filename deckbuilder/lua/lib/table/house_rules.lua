-- The settings that the host may change before a game, and the list of them that everybody sees.
local catalogue = require("catalogue")
local lang = require("deckbuilder.lang")
local lists = require("deckbuilder.lists")
local panel = require("deckbuilder.table.panel")
local session = require("deckbuilder.table.session")
local settings = require("deckbuilder.settings")

local house_rules = {}

-- As many as host.xml.j2 declares.
local ROWS = 8

local function offered(game)
  local found = {}
  for _, setting in ipairs(game.rules.settings or {}) do
    if setting.label then
      found[#found + 1] = setting
    end
  end
  return found
end

local function in_words(setting, value)
  local name = setting.names and setting.names[value]
  local plainly = type(value) == "number" and string.format("%d", value) or value and lang.say("on") or lang.say("off")
  return lang.say(setting.label) .. ": " .. (name and lang.say(name) or plainly)
end

---Give the setting in this row its next value.
---@param game Game
---@param row string
function house_rules.change(game, row)
  local setting = offered(game)[tonumber(row) or 0]
  if not (setting and session.in_lobby()) then
    return
  end
  local value = settings.resolve({ setting }, catalogue.rules, session.saved.settings)[setting.id]
  if type(value) == "boolean" then
    value = not value
  elseif setting.choices then
    value = setting.choices[(lists.index_of(setting.choices, value) or 0) % #setting.choices + 1]
  else
    local range = setting.offer or { setting.min, setting.max }
    value = (value >= range[1] and value < range[2]) and value + 1 or range[1]
  end
  session.saved.settings[setting.id] = value
  session.log(lang.say("House rule: {rule}.", { rule = in_words(setting, value) }))
end

---@param game Game
function house_rules.draw(game)
  local saved, in_lobby, rows = session.saved, session.in_lobby(), offered(game)
  local values = settings.resolve(rows, catalogue.rules, not in_lobby and saved.state.settings or saved.settings)
  local usual, changed = settings.resolve(rows, catalogue.rules), {}
  for row = 1, ROWS do
    local setting = rows[row]
    local is_changed = setting and values[setting.id] ~= usual[setting.id]
    local words = setting and (in_lobby or is_changed) and in_words(setting, values[setting.id])
    panel.line(string.format("host_setting_%d", row), in_lobby and words)
    if is_changed then
      changed[#changed + 1] = "• " .. words
    end
  end
  panel.show("houserules", #changed > 0)
  panel.text("houserules_list", table.concat(changed, "\n"))
end

return house_rules
