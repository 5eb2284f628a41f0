-- Drags that the rules forbid. Each must change nothing, and be explained to its player.
local Screen = require("verify.screen")
local village = require("verify.village")

local BESIDE_THE_MAT = { x = -150, y = 1800 }

local function far_corner(spot)
  return { x = spot.x < 1800 and 3400 or 200, y = spot.y < 1800 and 3400 or 200 }
end

local function nearby(spot, length)
  return { x = spot.x + (spot.x < 1800 and length or -length), y = spot.y }
end

local function hunter_offences(state, who, add)
  local hunter = state.hunters[who]
  add("dropping a hunter beside the mat", who, BESIDE_THE_MAT)
  add("moving a hunter across the mat", who, far_corner(hunter.at))
  if state.phase == "lobby" then
    return
  elseif state.question or state.phase == "breath" then
    add("moving out of turn", who, nearby(hunter.at, 300))
  elseif hunter.activation == "done" or hunter.strain == "motionless" or not village.stands(state, who) then
    add("moving a hunter who cannot", who, nearby(hunter.at, 300))
  elseif hunter.acted or hunter.strain then
    add("running when only a walk is allowed", who, nearby(hunter.at, 950))
  end
end

---@param sitting Sitting
---@param seat string
---@return Attempt
return function(sitting, seat)
  local state, screen, offences = sitting.state, Screen.of(sitting, seat), {}
  local function add(what, id, spot)
    local function gestures()
      screen:show_editor(false)
      return screen:drag(id, spot)
    end
    offences[#offences + 1] = { seat = seat, what = what, gestures = gestures }
  end
  for _, who in ipairs(village.hunters) do
    if not state.hunters[who].out then
      hunter_offences(state, who, add)
    end
  end
  if state.phase == "lobby" then
    add("bringing on the Vampire before the start", "vampire", { x = 1800, y = 1800 })
  else
    local point = sitting:pick(village.POINTS)
    add("moving a plot point in play", point, nearby(state.points[point], 400))
  end
  return sitting:pick(offences)
end
