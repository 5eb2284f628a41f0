-- What `rules:` in the catalogue may set. Those with a label are the switches of section 9.
local lang = require("deckbuilder.lang")

---@type Setting[]
return {
  { id = "min_players", default = 2, min = 2, max = 6 },
  { id = "max_players", default = 6, min = 2, max = 6 },
  { id = "max_blood", default = 5, min = 3, max = 6 },
  { id = "founder_blood", default = 3, min = 1, max = 6 },
  {
    id = "turn_limit",
    default = 60,
    min = 0,
    max = 999,
    label = lang.mark("Turn limit"),
    choices = { 60, 20, 0 },
    names = { [0] = lang.mark("none") },
  },
  { id = "new_vamp_blood", default = 1, min = 1, max = 3, label = lang.mark("A new vamp's blood") },
  { id = "prey_returns", default = false, label = lang.mark("Prey returns to bare districts") },
  { id = "cornered_is_destroyed", default = false, label = lang.mark("A cornered vamp is destroyed") },
}
