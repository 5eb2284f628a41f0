format: 1
id: market
name: Market
description: Spend your coins on better cards, and build the deck that scores first. For 2 to 4 players.

theme:
  name: classic
  colours: {accent: "#1F6F78"}
  roles: {cost: cost, faction: guild, flavour: flavour}

rules:
  target_score: 30   # the game ends with the round in which somebody reaches this
  hand_size: 5

# A guild only colours its cards.
colours:
  home:     {hex: "#8A7358", icon: key}
  traders:  {hex: "#D9952B", icon: coin}
  nobles:   {hex: "#7B4BA8", icon: crown}
  scholars: {hex: "#2F72B8", icon: book}
  makers:   {hex: "#2E8B62", icon: hammer}
  rogues:   {hex: "#B23A48", icon: eye}

piles:
  market: {name: Market deck}
  starter: {name: Starting deck}   # each player has a copy of it

kinds:
  starter:
    pile: starter
    count: 10
    fields:
      guild: colour
      flavour: {type: text, required: false}
  market:
    pile: market
    fields:
      guild: colour
      cost: {type: integer, min: 0}
      flavour: {type: text, required: false}

# A row for each design. Its text is written from its effects.
source: cards.csv
