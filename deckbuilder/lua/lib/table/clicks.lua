-- Tells the second half of a double click from a click that is meant. The first half often changes the panel, and the
-- second would then land on a button that the player has not read.
local clicks = {}

local DOUBLE_CLICK_SECONDS = 0.4

-- By Steam id, each person's click of the last moment. In hotseat the colour can change between the two halves.
local recent = {}

---The element now does something else, though its words may be the same.
---@param id string
function clicks.note_new_meaning(id)
  for _, click in pairs(recent) do
    click.is_stale = click.is_stale or click.id == id
  end
end

---The element has come or gone, so another button may be where the last click was.
---@param id string
function clicks.note_new_layout(id)
  for _, click in pairs(recent) do
    click.is_stale = click.is_stale or click.id == id
    click.has_moved = true
  end
end

---@param player Player
---@param id string
---@param is_stepper? boolean its words show a value, and each click steps that
---@return boolean counts
function clicks.accept(player, id, is_stepper)
  local person, words = player.steam_id or player.color, UI.getAttribute(id, "text")
  local last = recent[person]
  if last and last.id ~= id and last.has_moved then
    return false
  elseif last and last.id == id and (last.is_stale or (last.words ~= words and not is_stepper)) then
    return false
  end
  local click = { id = id, words = words }
  recent[person] = click
  Wait.time(function()
    if recent[person] == click then
      recent[person] = nil
    end
  end, DOUBLE_CLICK_SECONDS)
  return true
end

return clicks
