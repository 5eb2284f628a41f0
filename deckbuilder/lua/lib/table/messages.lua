-- Everything that the script says. Nothing is sent to an empty seat, and no name can act as markup.
local messages = {}

local NEWS = { 1, 0.96, 0.88 }
local WARNING = { 1, 0.72, 0.3 }
local HARMLESS = { ["<"] = "‹", [">"] = "›", ["["] = "(", ["]"] = ")" }

---Text that neither the chat (BBCode) nor the panel (tags) reads as markup.
---@param text string
---@return string
function messages.harmless(text)
  return (text:gsub("[<>%[%]]", HARMLESS))
end

local function send(colour, text, tint)
  if text and colour and colour ~= "Grey" and Player[colour].seated then
    broadcastToColor(messages.harmless(text), colour, tint)
  end
end

---@param colour string?
---@param text string
function messages.tell(colour, text)
  send(colour, text, NEWS)
end

---Tell one player why something was not done, if there is a reason to give.
---@param colour string?
---@param text string?
function messages.refuse(colour, text)
  send(colour, text, WARNING)
end

---@param text string
function messages.announce(text)
  broadcastToAll(messages.harmless(text), NEWS)
end

---A line in everybody's chat, without the banner.
---@param text string
function messages.print(text)
  printToAll(messages.harmless(text), NEWS)
end

return messages
