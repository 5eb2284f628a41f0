-- What an action card can do. A card names these in its `effects`; docs/make/modding-vampires.md shows how to add one.
local board = require("rules.board")
local lang = require("deckbuilder.lang")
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

local NO_ROOM = lang.mark("There is no room for another vampire.")
local PILE_EMPTY = lang.mark("The vampire pile is empty.")
local NOTHING_TO_CLEAR = lang.mark("That vampire has no cards to clear.")

---@type table<string, Effect>
local effects = {}

effects.skip = {
  text = lang.mark("The next player loses a turn."),
  worth = 100,
  run = function(play)
    play.state.skip = true
  end,
}

effects.reverse = {
  text = lang.mark("Reverse the order of play."),
  worth = 10,
  run = function(play)
    play.state.reversed = not play.state.reversed or nil
    table.insert(play.events, { type = "reversed" })
  end,
}

effects.again = {
  text = lang.mark("Take another turn."),
  worth = 150,
  run = function(play)
    play.state.again = true
  end,
}

effects["swap hands"] = {
  text = lang.mark("Swap hands with an opponent."),
  worth = 120,
  run = function(play)
    play.state.effect = "mirror"
  end,
}

effects.summon = {
  text = lang.mark("Bring another vampire into play."),
  worth = 45,
  refusal = function(view)
    if board.vampires_in_play(view.crosses) >= view.settings.max_vampires then
      return NO_ROOM
    end
    return view.pile_sizes.vampires == 0 and PILE_EMPTY
  end,
  run = function(play)
    turn.raise_vampire(play.state, play.events)
  end,
}

effects.clear = {
  text = lang.mark("Discard every card around one vampire."),
  worth = -27,
  on_vampire = true,
  refusal = function(_, cross)
    return not (cross.above or cross.right or cross.below or cross.left) and NOTHING_TO_CLEAR
  end,
  run = function(play)
    turn.clear_slots(play.state, play.cross)
  end,
}

return effects
