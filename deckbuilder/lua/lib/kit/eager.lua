-- A bot that does not look ahead: it plays cards from its hand, then moves other cards, then presses a button.
local random = require("deckbuilder.random")

local eager = {}

local FROM_HAND, FROM_ELSEWHERE, BUTTON = 1, 2, 3
-- One choice in this many is any action, so that a card which can be moved to and fro cannot hold up the game.
local ANY_ACTION = 50

local function ranks_of(kit)
  local shapes, ranks = {}, {}
  for _, zone in ipairs(kit.zones) do
    shapes[zone.name] = zone.shape
  end
  for _, move in ipairs(kit.moves) do
    ranks[move.name] = not move.from and BUTTON or shapes[move.from] == "hand" and FROM_HAND or FROM_ELSEWHERE
  end
  return ranks
end

local ranks_by_kit = {}

---The actions that the bot likes best. It likes all answers to a question equally.
---@param rules table a kit game's
---@param actions table[] the legal ones
---@return table[] favourites
---@return boolean from_hand whether they play cards from the hand
function eager.favourites(rules, actions)
  local ranks = ranks_by_kit[rules.kit] or ranks_of(rules.kit)
  ranks_by_kit[rules.kit] = ranks
  local best, favourites = BUTTON, {}
  for index = 1, #actions do
    local rank = ranks[actions[index].move] or BUTTON
    if rank < best then
      best = rank
      favourites = {}
    end
    if rank == best then
      favourites[#favourites + 1] = actions[index]
    end
  end
  return favourites, best == FROM_HAND
end

---@param rules table a kit game's
---@param actions table[] the legal ones; not empty
---@param generator Generator
---@return table action
function eager.choose(rules, actions, generator)
  local any = random.draw(generator, ANY_ACTION) == 1
  return random.pick(generator, any and actions or (eager.favourites(rules, actions)))
end

---@param rules table a kit game's
---@return fun(view: table, generator: Generator): table[]
function eager.bot(rules)
  return function(view, generator)
    return { eager.choose(rules, view.actions, generator) }
  end
end

return eager
