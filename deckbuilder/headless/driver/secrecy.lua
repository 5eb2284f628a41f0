-- Watches for a hidden card that the script shows or names to somebody who should not know it.
local cards = require("deckbuilder.cards")
local plan = require("plan")

local secrecy = {}

local VIEWERS = { "Grey" }
for _, seat in ipairs(plan.seats) do
  VIEWERS[#VIEWERS + 1] = seat.colour
end
local ids, names = {}, {}
for _, record in ipairs(plan.objects) do
  if record.role == "card" then
    ids[record.notes] = record.id
    names[cards[record.id].name] = true
  end
end

---@return table
function secrecy.new()
  -- `entitled`: who has had the right to see each card since the table last rested. `named`: the same for names, ever.
  return { entitled = {}, named = {}, passed = {}, exposed = {}, ever_exposed = {}, messages_read = 0, turn = 0 }
end

local function grant(grants, key, viewer)
  grants[key] = grants[key] or {}
  grants[key][viewer] = true
end

local function may_know(grants, key, viewer)
  return grants[key] and (grants[key].everybody or grants[key][viewer])
end

---Note who may see what in the present state.
---@param sitting Sitting
function secrecy.entitle(sitting)
  local secrets, is_open = sitting.secrets, sitting.saved.solo or not sitting.saved.enforced
  for id, expected in pairs(sitting.expected) do
    local owner = expected.hand or expected.seen_by ~= "nobody" and expected.seen_by
    local viewer = owner or not (expected.face_down or expected.seen_by) and "everybody"
    viewer = (is_open and (owner or not sitting.saved.enforced)) and "everybody" or viewer
    if viewer and not expected.token then
      grant(secrets.entitled, id, viewer)
      -- In hotseat one screen serves every seat.
      grant(secrets.named, cards[id].name, sitting.world.hotseat and "everybody" or viewer)
    end
  end
end

---@param sitting Sitting
---@param id string a card that was public for a moment between two states
function secrecy.reveal(sitting, id)
  grant(sitting.secrets.entitled, id, "everybody")
  grant(sitting.secrets.named, cards[id].name, "everybody")
end

---@param sitting Sitting
---@param text string words of the rules' own, whose names are then no secret
---@param seat? string who alone may read them
function secrecy.hear(sitting, text, seat)
  local is_private = seat and not (sitting.world.hotseat or sitting.saved.solo)
  for name in pairs(names) do
    if text:find(name, 1, true) then
      grant(sitting.secrets.named, name, is_private and seat or "everybody")
    end
  end
end

---A person has taken this card out, or turned it over, in a way that no script can stop.
---@param sitting Sitting
---@param object table
function secrecy.excuse(sitting, object)
  for _, entry in ipairs(object.contents or { { GMNotes = object.notes } }) do
    local id = ids[entry.GMNotes or ""]
    if id then
      sitting.secrets.exposed[id] = true
      sitting.secrets.ever_exposed[id] = true
    end
  end
end

local function face_of(object)
  local contents = object.contents
  return ids[contents and object.type == "Deck" and contents[#contents].GMNotes or object.notes or ""]
end

---A checkpoint can hold a card just as a person exposed it, or a pile that was public a moment before.
---@param sitting Sitting
function secrecy.after_load(sitting)
  local secrets = sitting.secrets
  for _, object in ipairs(sitting.world:objects()) do
    local id = face_of(object)
    if id and (object.contents or secrets.ever_exposed[id]) then
      secrecy.excuse(sitting, object)
    end
  end
  for id, viewers in pairs(secrets.ever_entitled or {}) do
    for viewer in pairs(viewers) do
      grant(secrets.entitled, id, viewer)
    end
  end
end

local function check_sight(sitting, viewer)
  local secrets, world = sitting.secrets, sitting.world
  for _, object in ipairs(world:objects()) do
    local id = not object.face_down and face_of(object)
    if id and not secrets.exposed[id] and not may_know(secrets.entitled, id, viewer) then
      if world:sees(viewer, object) == "face" then
        sitting:fail(viewer .. " can see the hidden card '" .. id .. "'.")
      elseif object.highlight then
        sitting:fail("The hidden card '" .. id .. "' is highlighted for all to see.")
      end
    end
  end
end

---Look through the eyes of one seat, a different one each time.
---@param sitting Sitting
function secrecy.watch(sitting)
  local secrets = sitting.secrets
  secrets.turn = secrets.turn % #VIEWERS + 1
  check_sight(sitting, VIEWERS[secrets.turn])
end

local function is_part_of(phrase, text, at, name)
  local within = phrase:find(name, 1, true)
  while within do
    if within <= at and text:sub(at - within + 1, at - within + #phrase) == phrase then
      return true
    end
    within = phrase:find(name, within + 1, true)
  end
  return false
end

-- "Full Moon", once it is played, does not give away a card called "Moon". Nor does the game's own wording.
local function is_harmless(sitting, text, at, name, viewer)
  for other in pairs(names) do
    if may_know(sitting.secrets.named, other, viewer) and is_part_of(other, text, at, name) then
      return true
    end
  end
  for _, phrase in ipairs((sitting.referee.ordinary_names or {})[name] or {}) do
    if is_part_of(phrase, text, at, name) then
      return true
    end
  end
  return false
end

local function gives_away(sitting, text, name, viewer)
  local at = not may_know(sitting.secrets.named, name, viewer) and text:find(name, 1, true)
  while at and is_harmless(sitting, text, at, name, viewer) do
    at = text:find(name, at + 1, true)
  end
  return at
end

local function check_words(sitting, text, viewer, is_public_list)
  local ordinary = sitting.referee.ordinary_names or {}
  -- Nobody loses the right to a name, so a text that has passed once always will.
  if not (is_public_list or may_know(sitting.secrets.passed, text, viewer)) then
    for name in pairs(names) do
      if ordinary[name] ~= true and gives_away(sitting, text, name, viewer) then
        sitting:fail(viewer .. " is told of the hidden card '" .. name .. "': " .. text)
      end
    end
    grant(sitting.secrets.passed, text, viewer)
  end
  -- The sandbox is slow to search a long text with the full pattern.
  for word in (text:find("%.%d") and text or ""):gmatch("[%w_.-]+%.%d+") do
    local id = cards[word] and word or word:match("[%w_-]+%.%d+$")
    if cards[id] and not may_know(sitting.secrets.entitled, id, viewer) then
      sitting:fail(viewer .. " is told of the hidden card '" .. id .. "': " .. text)
    end
  end
  if text:find("<b>", 1, true) or text:find("[b]", 1, true) then
    sitting:fail("A player's name acts as markup: " .. text)
  end
end

local function check_privacy(sitting, elements, viewer)
  for _, element in ipairs(sitting.referee.private_to and elements or {}) do
    local owner = sitting.referee.private_to(element.id or "")
    if owner and owner ~= viewer then
      sitting:fail(viewer .. " can see '" .. element.id .. "', which is for " .. owner .. " alone.")
    end
  end
end

---Read the new messages and, when `screen` is set, the panel of somebody who holds nothing.
---@param sitting Sitting
---@param screen boolean
function secrecy.check_text(sitting, screen)
  local secrets, world = sitting.secrets, sitting.world
  for index = secrets.messages_read + 1, #world.messages do
    local message = world.messages[index]
    if message.kind ~= "chat" and not (sitting.saved.solo or message.to == "Black") then
      check_words(sitting, message.text, message.to or "Grey")
    end
  end
  secrets.messages_read = #world.messages
  local viewer = sitting:pick(VIEWERS)
  if not screen or sitting.saved.solo or world:held(viewer)[1] then
    return
  end
  local elements = world:elements(viewer)
  local may_name_any_card = sitting.referee.may_name_any_card
  for _, element in ipairs(elements) do
    local is_public_list = may_name_any_card and may_name_any_card(element.id or "")
    check_words(sitting, element.attributes.text or element.text or "", viewer, is_public_list)
  end
  if not world.hotseat then
    check_privacy(sitting, elements, viewer)
  end
end

---At rest there are no excuses: each seat sees exactly what the state allows it now.
---@param sitting Sitting
function secrecy.check_at_rest(sitting)
  local secrets, world = sitting.secrets, sitting.world
  secrecy.check_text(sitting, true)
  if world.hotseat and not sitting.saved.solo then
    -- The one screen is that of the turn's colour. Until the table rests, the panel may lag behind the turn.
    check_privacy(sitting, world:elements(world.turns.turn_color), world.turns.turn_color)
  end
  secrets.ever_entitled = secrets.ever_entitled or {}
  for id, viewers in pairs(secrets.entitled) do
    for viewer in pairs(viewers) do
      grant(secrets.ever_entitled, id, viewer)
    end
  end
  secrets.entitled = {}
  secrets.exposed = {}
  secrecy.entitle(sitting)
  for _, viewer in ipairs(VIEWERS) do
    check_sight(sitting, viewer)
    for _, object in ipairs(world:hand(viewer)) do
      if ids[object.notes or ""] and world:sees(viewer, object) ~= "face" then
        sitting:fail(viewer .. " cannot see their own card '" .. ids[object.notes] .. "'.")
      end
    end
  end
end

return secrecy
