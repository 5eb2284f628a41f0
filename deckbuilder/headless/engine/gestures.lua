--- Everything that a person can do, as plain data for `world:perform`.
---
--- A gesture is `{ kind = ..., by = ... }` and the fields below. `by` is a seat's colour, or a spectator's name.
--- `object` is a handle; where it says `objects`, give either that list or one `object`. [Brackets] are optional.
--- A gesture that cannot happen, or that the script blocks, gives false and the reason. One that is misspelt raises.
---
--- Seats
---   sit          colour, [name, steam_id, host]    no `by`; "Grey" watches; the first to come is the host
---   leave                                          disconnects, dropping what was held
---   change_seat  colour
---   end_turn     [to]                              the game's own button; the host may name the next colour
--- Carrying
---   pick_up      objects, [top]                    `top` drags the top card off a deck or bag; gives the handle
---   carry        x, z | hand                       moves what is held; `hand` is a colour
---   drop         [x, z | hand], [face_down, turn, spread, throw = { x, z }]
---                                                  `turn` is rotY; several objects land `spread` apart along x
--- Objects
---   flip         objects
---   rotate       objects, degrees
---   randomize    objects, [shake]                  the R key; shaking skips onPlayerAction
---   draw         object, [count, to, menu]         a number key; with `menu` or `to` (a colour), the menu's Deal
---   search       object, [index, x, z | hand]      takes out that card (from 1) and gives its handle;
---                [frames]                          the window stays open that long
---   open_search  object                            a window that stays open, listed in the snapshot's `search`
---   take_found   found, [x, z | hand]              takes out the one with that `id`, and gives its handle
---   close_search
---   peek         object
---   count        object, [down]                    a counter's plus, or its minus
---   cut          object, count                     gives the new pile's handle
---   split        object, piles
---   group        objects
---   copy         objects
---   paste        x, z                              gives the first new handle
---   delete       objects
---   lock         objects, [locked]                 toggles unless told
---   spawn        x, z, [data]                      brings in a save-shaped object (default: a block); gives its handle
--- Interface
---   click        id, [right, double]               an XML element; a toggle flips; `double` only marks it in the log
---   input        id, value                         a toggle's boolean, a dropdown's option, a slider's number, text
---   press        object, index | label, [right]    an object's button; `index` counts from 1
---   menu         label, [object]                   an item that the script put in a context menu
---   hotkey       label, [object]
---   answer       [value, cancel]                   the open dialog; `value` is an option's number, or text
---   chat         text
---   write        index, body                       one's own tab of the notebook; `index` counts from 1
--- The host's menu (`by` may be left out)
---   save
---   load         [script_state]                    the last save, or else the file that the world began with;
---                                                  `script_state` replaces what the script had saved in it
---   rewind       [steps]                           to the last checkpoint, or one further back
local handling = require("engine.handling")
local interface = require("engine.interface")
local people = require("engine.people")
local saves = require("engine.saves")
local turns = require("engine.turns")

local gestures = {}

local hosting = {}

function hosting.save(world)
  world.saved = saves.capture(world)
  return true
end

function hosting.load(world, gesture)
  if gesture.script_state then
    world.saved.state = gesture.script_state
  end
  world.checkpoints = {}
  world:load(world.saved)
  return true
end

function hosting.rewind(world, gesture)
  local index = #world.checkpoints + 1 - (gesture.steps or 1)
  local checkpoint = world.checkpoints[index]
  if not checkpoint then
    return false, "there is no such checkpoint"
  end
  for later = #world.checkpoints, index + 1, -1 do
    world.checkpoints[later] = nil
  end
  world:load(checkpoint)
  return true
end

local seating = { leave = people.leave, change_seat = people.change_seat, end_turn = turns.end_turn }

local function attempt(world, gesture)
  local kind = gesture.kind
  if kind == "sit" then
    return people.sit(world, gesture)
  end
  local action = seating[kind] or handling[kind] or interface[kind]
  if not action and not hosting[kind] then
    error("There is no gesture '" .. tostring(kind) .. "'.", 0)
  end
  local person = people.find(world, gesture.by)
  if hosting[kind] then
    if gesture.by and not (person and person.host) then
      return false, "only the host can"
    end
    return hosting[kind](world, gesture)
  end
  if not person then
    return false, "nobody is there"
  end
  if handling[kind] and person.colour == "Grey" then
    return false, "a spectator cannot touch the table"
  end
  local drops_late = kind == "drop" and world.switches.held_after_turn == "droppable"
  if not (turns.has_pointer(world, person) or seating[kind] or drops_late) then
    return false, world.pass and "the turn is passing" or "another seat has the mouse"
  end
  return action(world, person, gesture)
end

---@param world World
---@param gesture table
---@return boolean happened
---@return any detail
function gestures.perform(world, gesture)
  local happened, detail = attempt(world, gesture)
  return happened, detail or nil
end

return gestures
