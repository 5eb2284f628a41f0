-- Everything that the script says. Nothing is sent to an empty seat, and no name can act as markup.
-- A whole sentence that was kept with `lang.mark` is translated here.
local hotseat = require("deckbuilder.table.hotseat")
local lang = require("deckbuilder.lang")
local lists = require("deckbuilder.lists")

local messages = {}

local NEWS = { 1, 0.96, 0.88 }
local WARNING = { 1, 0.72, 0.3 }
local HARMLESS = { ["<"] = "‹", [">"] = "›", ["["] = "(", ["]"] = ")" }
local MOST_KEPT = 5

-- By colour, what waits for the hotseat turn.
local kept = {}

---Text that neither the chat (BBCode) nor the panel (tags) reads as markup.
---@param text string
---@return string
function messages.harmless(text)
  return (text:gsub("[<>%[%]]", HARMLESS))
end

local function readable(text)
  return messages.harmless(lang.say(text))
end

local function send(colour, text, tint)
  if text and colour and colour ~= "Grey" and Player[colour].seated then
    broadcastToColor(readable(text), colour, tint)
  end
end

---Tell one player. In hotseat, the message waits until that colour has the screen.
---@param colour string?
---@param text string
function messages.tell(colour, text)
  if not (colour and text) or hotseat.reaches(colour) then
    send(colour, text, NEWS)
    return
  end
  local waiting = kept[colour] or {}
  kept[colour] = waiting
  if not lists.has(waiting, text) then
    waiting[#waiting + 1] = text
  end
  if #waiting > MOST_KEPT then
    table.remove(waiting, 1)
  end
end

---Send what was waiting for the colour that now has the hotseat turn.
function messages.deliver()
  local colour = next(kept) and Turns.turn_color
  if colour and kept[colour] and hotseat.reaches(colour) then
    for _, text in ipairs(kept[colour]) do
      send(colour, text, NEWS)
    end
    kept[colour] = nil
  end
end

---Tell one player why something was not done, if there is a reason to give.
---@param colour string?
---@param text string?
function messages.refuse(colour, text)
  send(colour, text, WARNING)
end

---Answer whoever clicked. A watcher has no colour of their own, so this goes by the player.
---@param player Player
---@param text string
function messages.reply(player, text)
  if player.color == "Grey" then
    player.broadcast(readable(text), NEWS)
  else
    send(player.color, text, NEWS)
  end
end

---@param text string
function messages.announce(text)
  broadcastToAll(readable(text), NEWS)
end

---A line in everybody's chat, without the banner.
---@param text string
function messages.print(text)
  printToAll(readable(text), NEWS)
end

return messages
