-- What a worker calls: `begin` a job, `play` each of its seeds, then `finish` for its value as JSON.
local catalogue = require("catalogue")
local game = require("simulator.game")
local plain = require("deckbuilder.plain")
local playtest = require("simulator.parts").playtest
local rules = require("rules")
local settings = require("deckbuilder.settings")

local jobs = { tally = require("simulator.tally"), transcript = require("simulator.transcript") }

function jobs.describe()
  for _, name in ipairs({ "setup", "actors", "legal_actions", "apply", "view", "result" }) do
    if type(rules) ~= "table" or type(rules[name]) ~= "function" then
      error("The rules have no function '" .. name .. "'.", 0)
    end
  end
  local values = rules.settings and settings.resolve(rules.settings, catalogue.rules) or {}
  local about = {
    bots = {},
    counts = playtest.counts or {},
    no_figures = playtest.no_figures,
    min_players = values.min_players or catalogue.rules.min_players,
    max_players = values.max_players or catalogue.rules.max_players,
    setting_faults = rules.settings and settings.check(rules.settings, catalogue.rules),
  }
  for name in pairs(game.bots) do
    about.bots[#about.bots + 1] = name
  end
  return { value = about }
end

local simulator, batch = {}, nil

---@param request { job: string, match?: Match }
function simulator.begin(request)
  batch = jobs[request.job](request.match)
end

---@param seed integer
function simulator.play(seed)
  batch.play(seed)
end

---@return string
function simulator.finish()
  return plain.to_json(batch.value)
end

return simulator
