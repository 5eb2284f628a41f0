-- The presses that are not finished, done one after another. They are all that the script saves.
local actions = require("deckbuilder.buttons.actions")
local button_steps = require("button_steps")
local lists = require("deckbuilder.lists")
local piles = require("deckbuilder.buttons.piles")

local presses = {}

---@class Press
---@field button integer 0 is the shuffling of a fresh table
---@field seat? string who pressed it
---@field seated string[] who had a seat then
---@field step integer
---@field done integer how many of the step's actions are finished
---@field exhausted string[] the places that have been announced as empty
---@field arriving? string the notes of a card that is in a hand, and still face down
---@field reshuffle? "begun"|"done"

---@class Memo what one action remembers between calls
---@field moved? boolean set by the action when it has got further
---@field is_overdue? boolean it has waited long, and should go on without whatever it waits for

local FORMAT = 1
local IDLE = string.format('{"format":%d,"edition":"%s","presses":[]}', FORMAT, button_steps.edition)
local TICK_FRAMES = 3
-- After a load, hands take a moment to claim their cards.
local LOAD_FRAMES = 20
local PATIENCE_SECONDS = 2.5

local queue, is_running = {}, false
local memo, has_begun, waiting_since = {}, false, 0

local function is_wanted(step, action, press)
  if not action.seat or step.who == "all" then
    return true
  end
  return action.seat == press.seat or (step.who == "seated" and lists.has(press.seated, action.seat))
end

local function next_action(step, press)
  while press.done < #step.actions * step.rounds do
    local action = step.actions[press.done % #step.actions + 1]
    if is_wanted(step, action, press) then
      return action
    end
    press.done = press.done + 1
  end
  return nil
end

-- True when the press is finished.
local function advance(press)
  local step = (button_steps.buttons[press.button] or button_steps.opening).steps[press.step]
  local action, waited = step and next_action(step, press), Time.time - waiting_since
  memo.moved = false
  memo.is_overdue = waited > PATIENCE_SECONDS
  if not step then
    waiting_since = Time.time
    return true
  elseif not action then
    press.step = press.step + 1
    press.done = 0
    has_begun = false
  elseif not has_begun then
    has_begun = memo.is_overdue or piles.are_still()
    if not has_begun then
      return false
    end
  elseif actions[action.verb](action, press, memo) or (waited > 2 * PATIENCE_SECONDS and not memo.moved) then
    press.done = press.done + 1
    press.arriving = nil
    press.reshuffle = nil
    memo = {}
  elseif not memo.moved then
    return false
  end
  waiting_since = Time.time
  return false
end

local function tick()
  is_running = false
  if queue[1] then
    -- If the game raises an error here, that press is given up and the buttons still work.
    local press = table.remove(queue, 1)
    if not advance(press) then
      table.insert(queue, 1, press)
    end
    is_running = true
    Wait.frames(tick, TICK_FRAMES)
  end
end

local function start()
  if not is_running then
    is_running = true
    memo = {}
    has_begun = false
    waiting_since = Time.time
    Wait.frames(tick, TICK_FRAMES)
  end
end

---@param button integer
---@param seat? string
---@param seated string[]
function presses.add(button, seat, seated)
  table.insert(queue, { button = button, seat = seat, seated = seated, step = 1, done = 0, exhausted = {} })
  start()
end

---@param button integer
---@param seat? string without one, anybody's press counts
---@return boolean
function presses.is_under_way(button, seat)
  for _, press in ipairs(queue) do
    if press.button == button and (not seat or press.seat == seat) then
      return true
    end
  end
  return false
end

---@return string
function presses.save()
  -- The game asks every ten seconds, and its JSON is slow.
  return queue[1] and JSON.encode({ format = FORMAT, edition = button_steps.edition, presses = queue }) or IDLE
end

---Begin a fresh table, or go on with a saved one. Presses that were saved by another script are dropped.
---@param text string?
function presses.load(text)
  is_running = true
  Wait.frames(function()
    waiting_since = Time.time
    tick()
  end, LOAD_FRAMES)
  if (text or "") == "" then
    presses.add(0, nil, {})
    return
  end
  local is_read, saved = pcall(function()
    return JSON.decode(text)
  end)
  if is_read and type(saved) == "table" and saved.format == FORMAT and saved.edition == button_steps.edition then
    queue = saved.presses
  end
end

return presses
