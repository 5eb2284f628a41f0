-- What an action card can do. A card names these in its `effects`; docs/make/modding-vampires.md shows how to add one.
local board = require("rules.board")
local turn = require("rules.turn")

---@class Play
---@field state State
---@field seat string who played the card
---@field cross Cross|false the one that it was played on, if an effect of the card is `on_vampire`
---@field events Event[]

---@class Effect
---@field text string
---@field run fun(play: Play, amount?: integer)
---@field amount? boolean
---@field on_vampire? boolean the card is played on a vampire of the player's choice
---@field refusal? fun(view: View, cross?: Cross): string|false|nil why the card cannot be played now
---@field worth? integer to the heuristic bot

---@type table<string, Effect>
local effects = {}

effects.skip = {
  text = "The next player loses a turn.",
  worth = 100,
  run = function(play)
    play.state.skip = true
  end,
}

effects.reverse = {
  text = "Reverse the order of play.",
  worth = 10,
  run = function(play)
    play.state.reversed = not play.state.reversed or nil
    table.insert(play.events, { type = "reversed", text = "The order of play is reversed." })
  end,
}

effects.again = {
  text = "Take another turn.",
  worth = 150,
  run = function(play)
    play.state.again = true
  end,
}

effects["swap hands"] = {
  text = "Swap hands with an opponent.",
  worth = 120,
  run = function(play)
    play.state.effect = "mirror"
  end,
}

effects.summon = {
  text = "Bring another vampire into play.",
  worth = 45,
  refusal = function(view)
    if board.vampires_in_play(view.crosses) >= view.settings.max_vampires then
      return "There is no room for another vampire."
    end
    return view.pile_sizes.vampires == 0 and "The vampire pile is empty."
  end,
  run = function(play)
    turn.raise_vampire(play.state, play.events)
  end,
}

effects.clear = {
  text = "Discard every card around one vampire.",
  worth = -27,
  on_vampire = true,
  refusal = function(_, cross)
    return not (cross.above or cross.right or cross.below or cross.left) and "That vampire has no cards to clear."
  end,
  run = function(play)
    turn.clear_slots(play.state, play.cross)
  end,
}

return effects
