-- Hotseat: one screen and one mouse, which go with the game's own turn. Passing that turn takes about two seconds,
-- and until then `Turns.turn_color` is still the colour that is leaving.
local lists = require("deckbuilder.lists")

local hotseat = {}

local LONGEST_PASS_SECONDS = 6

local is_passing = false

---@return boolean
function hotseat.is_on()
  local count, steam_id = 0, nil
  for _, colour in ipairs(getSeatedPlayers()) do
    if count > 0 and Player[colour].steam_id ~= steam_id then
      return false
    end
    steam_id = Player[colour].steam_id
    count = count + 1
  end
  return count > 1
end

---Whether a message to this colour would show now. In hotseat, the game drops those for any colour but the turn's.
---@param colour string
---@return boolean
function hotseat.reaches(colour)
  return not (Turns.enable and hotseat.is_on()) or (Turns.turn_color == colour and not is_passing)
end

---Pass the turn, unless it is there already or is still on its way somewhere.
---@param seat string
---@param before fun(colour: string) called with the colour that is about to lose the mouse
---@param after? fun(has_arrived: boolean)
function hotseat.pass_to(seat, before, after)
  if is_passing or Turns.turn_color == seat then
    return
  end
  if lists.has(getSeatedPlayers(), Turns.turn_color) then
    before(Turns.turn_color)
  end
  -- Switching turns on when they are on already restarts the pass in every frame.
  if not Turns.enable then
    Turns.enable = true
  end
  is_passing = true
  Turns.turn_color = seat
  local function has_arrived()
    return Turns.turn_color == seat
  end
  local function finish()
    is_passing = false
    if after then
      after(has_arrived())
    end
  end
  Wait.condition(finish, has_arrived, LONGEST_PASS_SECONDS, finish)
end

return hotseat
