-- What `deckbuilder validate` cannot know without the rules: can the scenario be played with these pieces?
local declared = require("rules.settings")
local lists = require("deckbuilder.lists")
local pools = require("deckbuilder.pools")
local settings = require("deckbuilder.settings")

local SIDES = { 6, 8, 10, 12 }
-- The odds are exact, and a roll fits on the panel, up to here.
local MOST_DICE = 12
local SKILLS = { "brawl", "shoot", "dodge", "might", "finesse", "cunning" }
local FIXED_POINTS = { "house", "woods", "undertaker" }
local PLACES = { "house", "woods", "undertaker", "ghost", "vampire", "anywhere" }
local EFFECTS = { "dodge", "lovestruck", "heal", "fury", "carry", "help" }
-- Successes are never kept for these (6.3).
local ALWAYS_ONE_ROLL = { "scatter-rice", "attach-ward" }
-- The script knows these by id. Of a `closed` kind, it would not know what to do with any other.
local NEEDED = {
  { kind = "hunter", closed = true, ids = { "kau", "choi", "sheng" } },
  { kind = "monster", closed = true, ids = { "vampire" } },
  {
    kind = "challenge",
    ids = { "banish-ghost", "find-firebrand", "find-rice", "scatter-rice", "make-ward", "attach-ward" },
  },
  { kind = "plot-point", closed = true, ids = { "house", "woods", "undertaker", "ghost" } },
  { kind = "item", ids = { "firebrand", "ward", "cooked-rice", "uncooked-rice" } },
  { kind = "standee", ids = { "kau-standee", "choi-standee", "sheng-standee", "vampire-standee", "ghost-standee" } },
  {
    kind = "marker",
    ids = { "house-marker", "woods-marker", "undertaker-marker", "rice-marker", "ward-marker", "firebrand-marker" },
  },
}

local function report(problems, piece, field, message, suggestion, severity)
  problems[#problems + 1] =
    { card = piece.id, field = field, message = message, suggestion = suggestion, severity = severity }
end

local function one_of(choices)
  return "Use one of: " .. table.concat(choices, ", ") .. "."
end

local function check_presence(needed, pieces, problems)
  local found = {}
  for _, piece in ipairs(pieces) do
    found[piece.id] = true
    if needed.closed and not lists.has(needed.ids, piece.id) then
      local message = "The script has no rules for the " .. needed.kind .. " '" .. piece.id .. "'."
      report(problems, piece, "id", message, one_of(needed.ids))
    end
  end
  for _, id in ipairs(needed.ids) do
    if not found[id] then
      local message = "The script needs a piece of the kind " .. needed.kind .. " with the id '" .. id .. "'."
      report(problems, {}, nil, message, "Add it under `pieces:`. Its name is yours to choose.")
    end
  end
end

local function check_dice(piece, field, problems)
  local pool = pools.parse(piece[field])
  local said = piece.name .. "'s " .. field .. " is " .. tostring(piece[field] or "missing")
  if not pool or pool.count < 1 then
    report(
      problems,
      piece,
      field,
      said .. ", and the scenario needs plain dice.",
      "Write it like 3d10, adding nothing."
    )
  elseif not lists.has(SIDES, pool.sides) then
    report(problems, piece, field, said .. ", but the scenario has no such die.", "Use d6, d8, d10 or d12.")
  elseif field == "health" and pool.count > 1 then
    report(problems, piece, field, said .. ", but Health is one die.", string.format("Write d%d.", pool.sides))
  elseif pool.count > MOST_DICE then
    report(problems, piece, field, said .. ", which is too many dice.", string.format("Use %d at most.", MOST_DICE))
  end
end

local function check_list(challenge, field, what, known, problems)
  local listed = challenge[field]
  if type(listed) ~= "table" or #listed == 0 then
    report(problems, challenge, field, challenge.name .. " names no " .. what .. ".", one_of(known))
    return
  end
  for index, name in ipairs(listed) do
    if not lists.has(known, name) then
      local message = challenge.name .. " names '" .. tostring(name) .. "', which is not a " .. what .. "."
      report(problems, challenge, field, message, one_of(known))
    elseif lists.index_of(listed, name) ~= index then
      report(problems, challenge, field, challenge.name .. " names " .. name .. " twice.", "Remove one.")
    end
  end
end

local function check_challenge(challenge, problems)
  check_list(challenge, "skills", "skill", SKILLS, problems)
  check_list(challenge, "where", "place", PLACES, problems)
  local needed = challenge.successes
  if type(needed) ~= "number" or needed < 1 or needed % 1 ~= 0 then
    report(problems, challenge, "successes", challenge.name .. " needs a number of successes.", "Give 1 or more.")
  end
end

local function check_point(point, problems)
  for _, field in ipairs({ "east", "north" }) do
    local inches = point[field]
    if type(inches) ~= "number" or inches < 0 or inches > 36 then
      local message = point.name .. " needs its '" .. field .. "', to have a place on the mat."
      report(problems, point, field, message, "Give 0 to 36 inches from the south-west corner.")
    end
  end
end

local function check_reward(card, problems)
  if card.kind ~= "reward" or card.pile ~= "rewards" then
    report(problems, card, "kind", "The script deals only rewards, from the pile 'rewards'.", "Make this a piece.")
  elseif not lists.has(EFFECTS, card.effect) then
    report(problems, card, "effect", "The script does not know what " .. card.name .. " does.", one_of(EFFECTS))
  elseif card.count > 1 then
    report(problems, card, "count", "Each reward exists once.", "For another like it, add a card with its own id.")
  end
end

-- Where successes are kept, one die gets there in the end.
local function check_passable(challenge, hunters, single_roll, problems)
  local always = lists.has(ALWAYS_ONE_ROLL, challenge.id)
  local most = 0
  for _, hunter in ipairs(hunters) do
    for _, skill in ipairs(challenge.skills) do
      most = math.max(most, pools.parse(hunter[skill]).count)
    end
  end
  if (always or single_roll) and most < challenge.successes then
    local facts = string.format("it needs %d successes in one roll, and the best pool has", challenge.successes)
    local dice = most == 1 and " 1 die." or string.format(" %d dice.", most)
    local advice = "Lower its successes, or give a hunter more dice."
      .. (always and "" or " Or turn single_roll_challenges off.")
    local message = "No hunter can pass " .. challenge.name .. ": " .. facts .. dice
    report(problems, challenge, "successes", message, advice, "warning")
  end
end

local function check_piece(piece, problems)
  if piece.kind == "hunter" or piece.kind == "monster" then
    check_dice(piece, "health", problems)
    for _, skill in ipairs(piece.kind == "hunter" and SKILLS or { "brawl" }) do
      check_dice(piece, skill, problems)
    end
  elseif piece.kind == "challenge" then
    check_challenge(piece, problems)
  elseif lists.has(FIXED_POINTS, piece.id) then
    check_point(piece, problems)
  elseif piece.id == "ghost" and piece.east then
    report(problems, piece, "east", piece.name .. " wanders, so has no fixed place.", "Remove east and north.")
  end
end

---@param catalogue table
---@return table[] problems
return function(catalogue)
  local problems = settings.check(declared, catalogue.rules)
  local values = settings.resolve(declared, catalogue.rules)
  if values.min_players > values.max_players then
    local message = "min_players is above max_players."
    problems[#problems + 1] = { setting = "min_players", message = message, suggestion = "Lower it." }
  end
  for _, card in ipairs(catalogue.cards) do
    check_reward(card, problems)
  end
  local by_kind, before = {}, #problems
  for _, piece in ipairs(catalogue.pieces) do
    by_kind[piece.kind] = by_kind[piece.kind] or {}
    table.insert(by_kind[piece.kind], piece)
    check_piece(piece, problems)
  end
  for _, needed in ipairs(NEEDED) do
    check_presence(needed, by_kind[needed.kind] or {}, problems)
  end
  -- This reads what was checked above.
  if #problems == before then
    for _, challenge in ipairs(by_kind.challenge) do
      check_passable(challenge, by_kind.hunter, values.single_roll_challenges, problems)
    end
  end
  return problems
end
