-- Holds a game's rules to their contract. Each function raises an error where they break it.
local game = require("simulator.game")
local plain = require("deckbuilder.plain")
local rules = require("rules")

local contract = {}

local function nothing() end

local function check_plain(value, path, seen)
  if type(value) ~= "table" then
    assert(pcall(plain.to_json, value), path .. " is not plain data")
    return
  end
  assert(not seen[value], path .. " shares its table with " .. tostring(seen[value]))
  assert(not getmetatable(value), path .. " has a metatable")
  seen[value] = path
  local count = 0
  for key, item in pairs(value) do
    count = count + 1
    assert(value[1] ~= nil or (type(key) == "string" and not key:find("[^ -~]")), path .. " has a bad key")
    check_plain(item, path .. "." .. key, seen)
  end
  for index = 1, value[1] ~= nil and count or 0 do
    assert(value[index] ~= nil, path .. " is not a whole list")
  end
end

---A game's steps, each with the state after it as JSON.
function contract.record(match, seed)
  local steps = {}
  local function acted(state, seat, action)
    check_plain(state, "state", {})
    steps[#steps + 1] = { seat = seat, action = plain.to_json(action), after = plain.to_json(state) }
  end
  game.play(match, seed, { turn = nothing, acted = acted })
  return steps
end

---The state after one step, as JSON.
function contract.resume(state, seat, action)
  assert(rules.apply(state, seat, action))
  return plain.to_json(state)
end

---Try every seat's listed actions, then `strays`. Returns how many were accepted and how many refused.
function contract.try(state, seats, strays)
  local before, accepted, refused = plain.to_json(state), 0, 0
  for _, seat in ipairs(seats) do
    rules.view(state, seat)
    for _, action in ipairs(rules.legal_actions(state, seat)) do
      local events, reason = rules.apply(plain.copy(state), seat, action)
      assert(events, "a listed action was refused: " .. tostring(reason))
      accepted = accepted + 1
    end
    for _, action in ipairs(strays) do
      local copy = plain.copy(state)
      local events, reason = rules.apply(copy, seat, action)
      if not events then
        assert(type(reason) == "string", "a refusal gave no reason")
        assert(plain.to_json(copy) == before, "a refusal changed the state")
        refused = refused + 1
      end
    end
  end
  assert(plain.to_json(state) == before, "looking changed the state")
  return accepted, refused
end

return contract
