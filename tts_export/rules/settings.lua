-- What `rules:` in the catalogue may set. The table has six crosses and six seats.
local lang = require("deckbuilder.lang")

---@type Setting[]
return {
  { id = "target_score", default = 6, min = 1, max = 99, label = lang.mark("Points to win"), offer = { 4, 8 } },
  { id = "hand_size", default = 5, min = 1, max = 10 },
  { id = "min_vampires", default = 4, min = 1, max = 6 },
  { id = "max_vampires", default = 6, min = 1, max = 6 },
  { id = "min_players", default = 2, min = 2, max = 6 },
  { id = "max_players", default = 6, min = 2, max = 6 },
  { id = "free_discard", default = false, label = lang.mark("Discard even when you could play") },
  { id = "strict_displacing", default = false, label = lang.mark("A blocker needs somewhere to go") },
  { id = "no_combo_after_displacing", default = false, label = lang.mark("No combo after moving a blocker") },
  { id = "moved_blockers_fire", default = false, label = lang.mark("Moved blockers take effect again") },
  { id = "wild_weapons", default = false, label = lang.mark("Any weapon kills any vampire") },
}
