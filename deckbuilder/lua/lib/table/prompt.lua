-- Tells each person what applies to them: an instruction for those who must act, and other words for the rest.
-- The game's XML declares the texts `instruction` and `waiting`, one after the other.
local lists = require("deckbuilder.lists")
local panel = require("deckbuilder.table.panel")
local seats = require("deckbuilder.table.seats")

local prompt = {}

local EVERYBODY =
  { "White", "Brown", "Red", "Orange", "Yellow", "Green", "Teal", "Blue", "Purple", "Pink", "Grey", "Black" }

---@param colours string[]
---@return string[] others every other colour, watchers too
function prompt.all_but(colours)
  local others = {}
  for _, colour in ipairs(EVERYBODY) do
    if not lists.has(colours, colour) then
      others[#others + 1] = colour
    end
  end
  return others
end

---@param instruction string
---@param actors? string[] the seats that it is for
---@param waiting? string what the others read; without it, everybody reads the instruction
function prompt.draw(instruction, actors, waiting)
  local voices = waiting and seats.voices(actors) or EVERYBODY
  panel.text("instruction", instruction)
  panel.show_to("instruction", voices)
  panel.text("waiting", waiting or "")
  panel.show_to("waiting", waiting and prompt.all_but(voices) or {})
end

return prompt
