-- Reading a button in the language of the build.
local catalogue = require("catalogue")
local lang = require("deckbuilder.lang")

local labels = {}

local MOST_NEEDED = 12
local SKILLS = {
  brawl = lang.say("Brawl"),
  shoot = lang.say("Shoot"),
  dodge = lang.say("Dodge"),
  might = lang.say("Might"),
  finesse = lang.say("Finesse"),
  cunning = lang.say("Cunning"),
}
local WITH_RICE = { cooked = lang.mark("{name} (cooked)"), uncooked = lang.mark("{name} (uncooked)") }

---Whether a text is one of these English sentences, translated, with whatever dice it shows filled in.
---@param text string
---@param ... string
---@return boolean
function labels.says(text, ...)
  local values = { dice = text:match("%d+d%d+"), die = text:match("d%d+") }
  for _, sentence in ipairs({ ... }) do
    if text == lang.say(sentence, values) then
      return true
    end
  end
  return false
end

local function challenge_named(name)
  for _, piece in ipairs(catalogue.pieces) do
    if piece.kind == "challenge" then
      for rice, sentence in pairs(WITH_RICE) do
        if name == lang.say(sentence, { name = piece.name }) then
          return piece, rice
        end
      end
      if name == piece.name then
        return piece, nil
      end
    end
  end
  return nil, nil
end

---@class ChallengeLabel
---@field challenge table the catalogue's piece
---@field rice? "cooked"|"uncooked"
---@field skill string
---@field pool string such as "3d10"
---@field needed integer
---@field odds integer in hundredths of a per cent

---@param text string a button's three lines
---@return ChallengeLabel? label nil if it cannot be read
function labels.challenge(text)
  local first = text:find("\n", 1, true)
  local second = first and text:find("\n", first + 1, true)
  if not second then
    return nil
  end
  local challenge, rice = challenge_named(text:sub(1, first - 1))
  local test, whole, hundredths = text:sub(first + 1, second - 1), text:sub(second):match("(%d+)%.(%d%d)%%")
  local pool, odds = test:match("%d+d%d+"), whole and tonumber(whole .. hundredths) or 0
  for _, skill in ipairs(challenge and challenge.skills or {}) do
    for needed = 0, math.max(MOST_NEEDED, challenge.successes) do
      local values = { skill = SKILLS[skill], dice = pool, successes = string.format("%d", needed) }
      if test == lang.say("{skill} {dice}, needs {successes}", values) then
        return { challenge = challenge, rice = rice, skill = skill, pool = pool, needed = needed, odds = odds }
      end
    end
  end
  return nil
end

return labels
