-- Who sits where, and who may act for whom. Players are known by colour: in hotseat all share one Steam id.
local hotseat = require("deckbuilder.table.hotseat")
local lang = require("deckbuilder.lang")
local plan = require("plan")
local session = require("deckbuilder.table.session")

local seats = {}

---@type string[] clockwise
seats.all = {}
for index, seat in ipairs(plan.seats) do
  seats.all[index] = seat.colour
end

---@param colour string?
---@return boolean
function seats.is_seated(colour)
  return colour ~= nil and colour ~= "Grey" and Player[colour].seated
end

---A bot gives way to whoever sits down in its seat.
---@param seat string
---@return boolean
function seats.is_bot(seat)
  return session.saved.bots[seat] == true and not seats.is_seated(seat)
end

---@return string[] seats with a person or a bot, clockwise
function seats.taken()
  local taken = {}
  for _, seat in ipairs(seats.all) do
    if seats.is_seated(seat) or seats.is_bot(seat) then
      taken[#taken + 1] = seat
    end
  end
  return taken
end

seats.is_hotseat = hotseat.is_on

---@return boolean
function seats.hands_are_open()
  return session.saved.solo
end

---In hotseat the game's idea of who is acting can lag behind ours, so any colour there speaks for any person.
---@param colour string?
---@param seat string
---@return boolean
function seats.may_act_for(colour, seat)
  if not seats.is_seated(colour) then
    return false
  end
  return colour == seat
    or (session.saved.solo and Player[colour].admin)
    or (seats.is_seated(seat) and seats.is_hotseat())
end

---Which of the seats that the game is waiting for this colour speaks for: its own if it can.
---@param colour string
---@param actors string[]
---@return string seat
function seats.acting_as(colour, actors)
  local found = nil
  for _, seat in ipairs(actors) do
    if seat == colour or (not found and seats.may_act_for(colour, seat)) then
      found = seat
    end
  end
  return found or colour
end

---@param wanted string[]
---@return string[] colours that may act for one of these seats
function seats.voices(wanted)
  local colours = {}
  for _, colour in ipairs(getSeatedPlayers()) do
    for _, seat in ipairs(wanted) do
      if seats.may_act_for(colour, seat) then
        colours[#colours + 1] = colour
        break
      end
    end
  end
  return colours
end

---A player is called by their colour everywhere. This adds who that is, for a list of players.
---@param seat string
---@return string
function seats.name(seat)
  local player = lang.seat(seat)
  if seats.is_seated(seat) then
    local person = not seats.is_hotseat() and Player[seat].steam_name
    return person and player .. " (" .. person .. ")" or player
  end
  return player .. " (" .. (seats.is_bot(seat) and lang.say("bot") or lang.say("away")) .. ")"
end

---Hotseat shows the hand of the colour whose turn the game thinks it is, so there we keep it told.
---@param actors string[]
---@param before_passing fun(colour: string) called with the colour that is about to lose the mouse
---@param after_passing? fun(has_arrived: boolean)
function seats.follow_turn(actors, before_passing, after_passing)
  if seats.is_seated(actors[1]) and hotseat.is_on() then
    hotseat.pass_to(actors[1], before_passing, after_passing)
  end
end

return seats
