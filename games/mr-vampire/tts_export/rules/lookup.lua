-- The catalogue, sorted into what the rules look up.
local catalogue = require("catalogue")
local lang = require("deckbuilder.lang")
local pools = require("deckbuilder.pools")

local lookup = {
  hunters = {}, ---@type string[]
  points = {}, ---@type string[] the fixed plot points
  challenges = {}, ---@type string[]
  rewards = {}, ---@type string[]
  entries = {}, ---@type table<string, table> cards and pieces by id
  skills = { "brawl", "shoot", "dodge", "might", "finesse", "cunning" },
  skill_names = {
    brawl = lang.say("Brawl"),
    shoot = lang.say("Shoot"),
    dodge = lang.say("Dodge"),
    might = lang.say("Might"),
    finesse = lang.say("Finesse"),
    cunning = lang.say("Cunning"),
  },
  items = { "firebrand", "ward", "cooked", "uncooked" },
  item_names = {
    firebrand = lang.say("a firebrand"),
    ward = lang.say("a ward"),
    cooked = lang.say("cooked rice"),
    uncooked = lang.say("uncooked rice"),
  },
}

local LISTS = { hunter = lookup.hunters, challenge = lookup.challenges, reward = lookup.rewards }
local MOVES = { vampire = { hop = "2d6", wander = "1d6" }, ghost = { drift = "2d6" } }

for _, entries in ipairs({ catalogue.cards, catalogue.pieces }) do
  for _, entry in ipairs(entries) do
    lookup.entries[entry.id] = entry
    local list = entry.kind == "plot-point" and entry.east and lookup.points or LISTS[entry.kind]
    if list then
      list[#list + 1] = entry.id
    end
  end
end

---@param id any
---@return boolean
function lookup.is_hunter(id)
  local entry = lookup.entries[id or false]
  return entry ~= nil and entry.kind == "hunter"
end

---@param id string
---@return string name to begin a sentence
function lookup.name(id)
  return lookup.entries[id].name
end

---@param id string
---@return string name within a sentence
function lookup.called(id)
  local name = lookup.entries[id].name
  return name:sub(1, 4) == "The " and "the " .. name:sub(5) or name
end

---@param id string
---@return Values values for a sentence about `{name}`
function lookup.named(id)
  return { name = lookup.entries[id].name }
end

local parsed = {}

---@param text string such as "3d10"
---@return Pool pool shared, so only to be read. It has no dice if the text is not a pool
function lookup.pool(text)
  parsed[text] = parsed[text] or pools.parse(text) or { count = 0, sides = 6 }
  return parsed[text]
end

---@param who string
---@param skill string
---@return string dice as the profile or the written rules give them
function lookup.printed(who, skill)
  return MOVES[who] and MOVES[who][skill] or lookup.entries[who][skill]
end

---@param state State|View
---@param who string
---@return table figure a hunter, the Vampire or the Ghost
function lookup.figure(state, who)
  return state.hunters[who] or state[who]
end

return lookup
