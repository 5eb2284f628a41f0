-- The script of a table that has buttons and no rules. It acts only when a button is pressed.
local button_steps = require("button_steps")
local lists = require("deckbuilder.lists")
local messages = require("deckbuilder.table.messages")
local plan = require("plan")
local presses = require("deckbuilder.buttons.presses")
local words = require("deckbuilder.buttons.words")

local DOUBLE_CLICK_SECONDS = 0.4

local numbers, pressed_at = {}, {}
for number in ipairs(button_steps.buttons) do
  numbers[string.format("button_%d", number)] = number
end

local function seated_colours()
  local colours = {}
  for _, seat in ipairs(plan.seats) do
    colours[#colours + 1] = Player[seat.colour].seated and seat.colour or nil
  end
  return colours
end

local function deals(button)
  for _, step in ipairs(button.steps) do
    if step.who == "seated" and step.actions[1] and step.actions[1].seat then
      return true
    end
  end
  return false
end

function _G.onButtonClick(player, _, id)
  local number, seated = numbers[id], seated_colours()
  local button, seat = button_steps.buttons[number], lists.has(seated, player.color) and player.color or nil
  -- Two players who press the table's button at once mean it once.
  local owner = button.is_personal and seat or nil
  local key = id .. (owner or "")
  if not seat and (button.is_personal or not player.admin) then
    messages.reply(player, words.take_a_seat)
  elseif not seated[1] and deals(button) then
    messages.reply(player, words.nobody_seated)
  elseif pressed_at[key] and Time.time - pressed_at[key] < DOUBLE_CLICK_SECONDS then
    return
  elseif presses.is_under_way(number, owner) then
    messages.reply(player, words.under_way(button.label))
  else
    pressed_at[key] = Time.time
    messages.print(words.pressed(player.color, button.label))
    presses.add(number, seat, seated)
  end
end

_G.onLoad = presses.load
_G.onSave = presses.save
