-- Whole games between the bots, on the rules alone.
local bots = require("rules.bots")
local random = require("deckbuilder.random")
local rules = require("rules")

--- The winner. `kinds` gives the name of each seat's bot.
return function(seed, seats, kinds)
  local state, generator = rules.setup({ seed = seed, seats = seats }), random.new(seed)
  assert(rules.apply(state, seats[1], { type = "shuffle", pile = "draw" }))
  assert(rules.apply(state, seats[1], { type = "shuffle", pile = "vampires" }))
  assert(rules.apply(state, seats[1], { type = "deal" }))
  while not rules.result(state) do
    local seat = rules.actors(state)[1]
    for _, action in ipairs(bots[kinds[seat]](rules.view(state, seat), generator)) do
      assert(rules.apply(state, seat, action))
    end
  end
  return state.winner
end
