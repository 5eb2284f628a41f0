-- What `rules:` in the catalogue may set. Those with a label are the switches of 5.6, 6.3 and 7.6.
local lang = require("deckbuilder.lang")

---@type Setting[]
return {
  { id = "min_players", default = 1, min = 1, max = 3 },
  { id = "max_players", default = 3, min = 1, max = 3 },
  { id = "breath_limits_skills", default = false, label = lang.mark("Held breath also limits skills") },
  {
    id = "single_roll_challenges",
    default = false,
    label = lang.mark("One roll a challenge (Sheng can never find rice)"),
  },
  { id = "vampire_never_heals", default = false, label = lang.mark("The Vampire never heals") },
}
