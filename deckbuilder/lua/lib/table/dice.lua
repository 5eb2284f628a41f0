-- Reads our dice once they come to rest, and credits each to whoever rolled it.
local objects = require("deckbuilder.table.objects")

local dice = {}

local rolling = {}

---@param die Object
---@param id string
---@param colour string
---@param on_value fun(colour: string, id: string, value: integer)
function dice.watch(die, id, colour, on_value)
  local roll = {}
  -- R is often pressed several times for one roll. Only the last press is followed.
  rolling[id] = roll
  local function settled()
    return rolling[id] ~= roll or not objects.alive(die) or (die.resting and not die.held_by_color)
  end
  local function read()
    if rolling[id] == roll and objects.alive(die) then
      rolling[id] = nil
      on_value(colour, id, math.floor(tonumber(die.getRotationValue()) or 0))
    end
  end
  -- A die can still report that it rests in the first frames of a roll.
  Wait.time(function()
    Wait.condition(read, settled, 20)
  end, 0.3)
end

---A die that is picked up in mid-roll could be set down on any face.
---@param id string
function dice.cancel(id)
  rolling[id] = nil
end

return dice
