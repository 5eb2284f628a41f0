-- The bots of 10.1. Each sees only a view, and gives all of its orders as it confirms, so that a play is one action.
local city = require("rules.city")
local random = require("deckbuilder.random")
local vamps = require("rules.vamps")

local bots = {}

local function play(view, generator, give_orders)
  if view.phase == "choosing" then
    return { { type = "choose", district = random.pick(generator, vamps.empty_districts(view)) } }
  end
  return { { type = "confirm", orders = view.phase == "orders" and give_orders(view, generator) or nil } }
end

local function at_random(view, generator)
  local orders = {}
  for _, vamp in ipairs(view.vamps) do
    if vamp.order then
      local borders = city.districts[vamp.at].borders
      local way = random.draw(generator, #borders + 1)
      local feed = random.draw(generator, 2) == 1
      local embrace = random.draw(generator, 2) == 1
      orders[#orders + 1] = { vamp = vamp.id, move = borders[way] or false, feed = feed, embrace = embrace }
    end
  end
  return orders
end

-- Where anybody is, the rivals' blood in each district, and the districts next to a rival.
local function survey(view)
  local occupied, rivals, near = {}, {}, {}
  for _, vamp in ipairs(view.vamps) do
    occupied[vamp.at] = true
    if vamp.seat ~= view.seat and vamp.blood > 0 then
      rivals[vamp.at] = (rivals[vamp.at] or 0) + vamp.blood
      for _, id in ipairs(city.districts[vamp.at].borders) do
        near[id] = true
      end
    end
  end
  return occupied, rivals, near
end

local function has_room(district, occupied, leaving)
  for _, id in ipairs(city.districts[district].borders) do
    if not occupied[id] or id == leaving then
      return true
    end
  end
  return false
end

-- What a district is worth to a hunter, in tenths of a prey.
local PREY, MOST_PREY, WEAKER, STRONGER, NEAR_RIVAL, KIN, WHIM = 10, 6, 30, -60, 10, -80, 10

local function hunting(view, generator)
  local occupied, rivals, near = survey(view)
  local orders, claimed = {}, {}
  for _, vamp in ipairs(view.vamps) do
    if vamp.order then
      local borders, blood = city.districts[vamp.at].borders, vamp.blood
      local best, best_worth = nil, nil
      for way = 0, #borders do
        local id = borders[way] or vamp.at
        local worth = PREY * math.min(view.prey[id], MOST_PREY) + random.draw(generator, WHIM)
        if rivals[id] then
          worth = worth + (rivals[id] > blood and STRONGER or rivals[id] < blood and blood >= 3 and WEAKER or 0)
        end
        worth = worth + (blood >= 3 and near[id] and NEAR_RIVAL or 0) + (claimed[id] and KIN or 0)
        if not best or worth > best_worth then
          best = id
          best_worth = worth
        end
      end
      claimed[best] = true
      orders[#orders + 1] = {
        vamp = vamp.id,
        move = best ~= vamp.at and best,
        feed = blood <= 3 or view.prey[best] >= 5,
        embrace = blood >= 2 and view.prey[best] >= 3 and has_room(best, occupied, vamp.at),
      }
    end
  end
  return orders
end

---Stays or takes each move equally often, and gives Feed and Embrace each half the time.
---@param view View
---@param generator Generator
---@return Action[]
function bots.random(view, generator)
  return play(view, generator, at_random)
end

---Heads for prey and, when strong, for weaker rivals. It avoids stronger ones, and its own kin.
---@param view View
---@param generator Generator
---@return Action[]
function bots.hunter(view, generator)
  return play(view, generator, hunting)
end

return bots
