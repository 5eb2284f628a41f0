-- Where each token lies and what is written on it. It reads no order, so no token can give one away.
local city = require("rules.city")
local families = require("rules.families")
local lang = require("deckbuilder.lang")
local names = require("rules.names")
local plan = require("plan")

local arrangement = {}

local AREA = plan.places.city
local SIDE = math.min(AREA.width / city.columns, AREA.length / city.rows)
-- Shares of a cell, from its top left: its name and its prey are above the street in which the vamps stand.
local PREY_X, PREY_Y, STREET_TOP, STREET_WIDTH = 0.86, 0.14, 0.26, 0.94
local GAP, OVERLAP_LIFT = 0.15, 0.03

local function point_in(district, across, down)
  return {
    x = AREA.x + (district.column - 1 + across - city.columns / 2) * SIDE,
    z = AREA.z - (district.row - 1 + down - city.rows / 2) * SIDE,
  }
end

-- Side by side, in a second row if there is need and room, and overlapping after that.
local function spot(district, place, count, size)
  local width, length = (size.width + GAP) / SIDE, (size.length + GAP) / SIDE
  local rows = count * width > STREET_WIDTH and 2 * length <= 1 - STREET_TOP and 2 or 1
  local per_row = math.ceil(count / rows)
  local row, column = math.floor((place - 1) / per_row), (place - 1) % per_row
  local abreast = math.min(per_row, count - row * per_row)
  local stride = abreast > 1 and math.min(width, (STREET_WIDTH - width) / (abreast - 1)) or width
  local across, down =
    0.5 + (column - (abreast - 1) / 2) * stride, (1 + STREET_TOP) / 2 + (row - (rows - 1) / 2) * length
  return point_in(district, across, down), stride < width and column * OVERLAP_LIFT or nil
end

-- A name's length is asked of `names`, since `#` differs between Luas.
local function name_size(name)
  return names.clean(name, 7) and 0.115 or names.clean(name, 9) and 0.095 or 0.075
end

-- Most tokens are as they were a step ago, and making them all again would take much of a frame.
local made = {}

local function vamp_target(state, vamp, place, count)
  local family, is_awake = state.families[vamp.seat], vamp.blood > 0
  local figure = not is_awake and "casket" or vamp.id <= #state.seats and family.founder or "fledgling"
  local token, number = families[vamp.seat].tokens[figure], is_awake and vamp.blood or vamp.countdown
  local name = vamp.name .. " " .. family.surname
  local key = string.format("%d %d %d ", number, place, count) .. token .. " " .. vamp.at .. " " .. name
  local known = made[vamp.id]
  if not known or known.key ~= key then
    local at, lift = spot(city.districts[vamp.at], place, count, plan.tokens[token])
    local size = known and known.name == vamp.name and known.size or name_size(vamp.name)
    local labels = {
      { text = vamp.name, x = 0.5, y = 0.885, size = size },
      { text = string.format("%d", number), x = 0.21, y = 0.15, size = 0.2 },
    }
    local target = { token = token, at = at, lift = lift, name = name, labels = labels }
    made[vamp.id] = { key = key, name = vamp.name, size = size, target = target }
  end
  return made[vamp.id].target
end

local function prey_target(district, prey)
  local known = made[district.id]
  if not known or known.prey ~= prey then
    local target = {
      token = district.id,
      at = point_in(district, PREY_X, PREY_Y),
      name = known and known.target.name or lang.say("Prey in {district}", { district = district.name }),
      labels = { { text = string.format("%d", prey), x = 0.5, y = 0.52, size = 0.45 } },
    }
    made[district.id] = { prey = prey, target = target }
  end
  return made[district.id].target
end

---@param state State
---@return table<string, Target>
function arrangement.of(state)
  local targets, counts, placed = {}, {}, {}
  for number, id in ipairs(city.ids) do
    if state.prey[id] then
      targets[string.format("prey%d", number)] = prey_target(city.districts[id], state.prey[id])
    end
  end
  for _, vamp in ipairs(state.vamps) do
    counts[vamp.at] = (counts[vamp.at] or 0) + 1
  end
  for _, vamp in ipairs(state.vamps) do
    local at = vamp.at
    if at then
      placed[at] = (placed[at] or 0) + 1
      targets[string.format("vamp%d", vamp.id)] = vamp_target(state, vamp, placed[at], counts[at])
    end
  end
  return targets
end

return arrangement
