-- Hearts: follow suit, and keep clear of the hearts and the queen of spades.
local game = require("deckbuilder.kit")

game.players(4)
game.setting("passing", { default = true, label = "Pass three cards" })
game.setting("must_break_hearts", { default = true, label = "Hearts must be broken" })
game.setting("target_score", { default = 100, min = 1, max = 500, choices = { 26, 50, 100 }, label = "Play to" })
game.setting("hands", { default = 0, min = 0, max = 20, names = { [0] = "no limit" }, label = "Most hands" })

game.zone("deck", { label = "Pack", pile = "deck" })
game.zone("hand")
game.zone("trick", { size = 4 })
game.zone("taken", { label = "Tricks", each_seat = true, seen_by = "all" })

game.counter("score", { label = "Score", each_seat = true })
game.counter("points", { label = "This hand", each_seat = true })
game.counter("hands_played", { label = "Hands played" })

local OPENER, HARMLESS = { id = "two-of-clubs" }, { points = 0 }
local PASSES = {
  { steps = 1, text = "Choose three cards to pass to the left." },
  { steps = -1, text = "Choose three cards to pass to the right." },
  { steps = 2, text = "Choose three cards to pass across." },
}

-- Every fourth hand has no pass.
local function this_pass()
  return game.get("passing") and PASSES[game.get("hands_played") % 4 + 1]
end

game.phase("deal", {
  next = "play",
  run = function()
    for _, seat in ipairs(game.seats()) do
      game.put(game.cards("taken", seat), "deck")
    end
    game.shuffle("deck")
    game.deal(13, "deck", "hand")
    if this_pass() then
      game.ask("pass", game.seats(), 3)
    end
  end,
})

game.question("pass", {
  from = "hand",
  text = function()
    return this_pass().text
  end,
  log = "{player} passes {answer}.",
  run = function(cards, seat)
    game.put(cards, "hand", game.next(seat, this_pass().steps))
  end,
})

game.phase("play", {
  run = function()
    game.end_turn(game.holder(OPENER))
  end,
})

-- A test for each suit. Making them once keeps simulations quick.
local OF_SUIT = {}
for _, card in ipairs(require("catalogue").cards) do
  OF_SUIT[card.suit] = { suit = card.suit }
end

local function is_first_trick()
  return game.count("hand") == 13
end

local function is_no_heart(card)
  return card.suit ~= "hearts"
end

-- A trick is one turn, in which each player acts.
game.move("play", {
  from = "hand",
  to = "trick",
  refuse = function(card)
    local led = game.bottom("trick")
    if led and card.suit ~= led.suit and game.find("hand", OF_SUIT[led.suit]) then
      return "You must follow suit."
    elseif not led and is_first_trick() and card.id ~= OPENER.id then
      return "The two of clubs leads."
    elseif card.points > 0 and is_first_trick() and game.find("hand", HARMLESS) then
      return "No card that scores may be played to the first trick."
    elseif not led and card.suit == "hearts" and game.get("must_break_hearts") and game.highest("points") == 0 then
      return game.find("hand", is_no_heart) and "Hearts have not been broken yet."
    end
    return nil
  end,
  run = function()
    if game.count("trick") == 4 then
      game.go_to("take")
    else
      game.give_turn(game.next())
    end
  end,
})

-- A player who takes all 26 scores 0, and the others 26 each.
local function score_the_hand()
  local all_taken = game.highest("points") == 26
  for _, seat in ipairs(game.seats()) do
    game.add("score", all_taken and 26 - game.get("points", seat) or game.get("points", seat), seat)
    game.set("points", 0, seat)
  end
  game.add("hands_played", 1)
  game.go_to("deal")
end

-- The highest card of the led suit takes the trick, and leads.
game.phase("take", {
  pause = true,
  run = function()
    local cards, best, points = game.cards("trick"), 1, 0
    for index, card in ipairs(cards) do
      best = card.suit == cards[1].suit and card.value > cards[best].value and index or best
      points = points + card.points
    end
    local taker = game.next(game.active(), best)
    game.say(game.text("{player} takes the trick.", { player = taker }))
    game.put(cards, "taken", taker)
    game.add("points", points, taker)
    game.end_turn(taker)
    if game.count("hand") == 0 then
      score_the_hand()
    end
  end,
})

game.ending({
  when = function()
    local hands = game.get("hands")
    return game.highest("score") >= game.get("target_score") or (hands > 0 and game.get("hands_played") >= hands)
  end,
  lowest = "score",
})
