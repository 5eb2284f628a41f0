-- How the referee picks a play, and how it gets through the middle of a long game without the table.
local plain = require("deckbuilder.plain")
local rules = require("rules")

local playing = {}

-- In changes of the state: how long the table plays before each skip, and how much is left after the first.
local AT_THE_TABLE, BEFORE_THE_END = 20, 8
local MOST_SKIPPED = 20000

---Mostly one with a card, or a button that ends the turn would keep a game from getting anywhere.
---@param sitting Sitting
---@param state table
---@param seat string
---@return table action
function playing.choose(sitting, state, seat)
  local legal, with_card = rules.legal_actions(state, seat), {}
  for _, action in ipairs(legal) do
    with_card[#with_card + 1] = action.card and action or nil
  end
  return sitting:chance(85) and sitting:pick(with_card) or sitting:pick(legal)
end

local function play_out(sitting, state)
  local steps = {}
  for count = 1, MOST_SKIPPED do
    if rules.result(state) then
      return steps
    end
    local automatic = rules.automatic and rules.automatic(state)
    local seat = not automatic and sitting:pick(rules.actors(state)) or nil
    steps[count] = { seat = seat, action = automatic or playing.choose(sitting, state, seat) }
    rules.apply(state, seat, steps[count].action)
  end
  return sitting:fail(string.format("The game did not end within %d actions.", MOST_SKIPPED))
end

---@param sitting Sitting
---@param changes integer how often the state has changed since the game began, or since the last skip
---@return table? state
function playing.skip_ahead(sitting, changes)
  local skips = sitting.figures.skips
  if not sitting.state.started or changes < (skips == 0 and AT_THE_TABLE or BEFORE_THE_END + 2) then
    return nil
  end
  local steps, state = play_out(sitting, plain.copy(sitting.state)), plain.copy(sitting.state)
  local skipped = #steps - (skips == 0 and BEFORE_THE_END or 1)
  for index = 1, skipped do
    rules.apply(state, steps[index].seat, steps[index].action)
  end
  return skipped > 0 and state or nil
end

return playing
