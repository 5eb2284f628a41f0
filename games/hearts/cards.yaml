format: 1
id: hearts
name: Hearts
description: Follow suit, and keep clear of the hearts and the queen of spades. For 4 players.

theme:
  name: playing-card
  colours: {accent: "#A3202F"}
  roles: {suit: suit, rank: rank}

rules:
  passing: true             # pass three cards before a hand
  must_break_hearts: true   # no heart is led until a card that scores has been played
  target_score: 100         # the game ends with the hand in which somebody reaches this
  hands: 0                  # or after this many hands, if it is not 0

piles:
  deck: {name: Pack}

# `rank` is printed, the highest `value` takes a trick, and `points` count against its taker.
kinds:
  card:
    count: 52
    fields:
      suit: {type: choice, choices: [clubs, diamonds, spades, hearts]}
      rank: text
      value: integer
      points: {type: integer, default: 0}

cards:
  - {name: Two of Clubs, suit: clubs, rank: 2, value: 2, id: two-of-clubs}   # it leads: game.lua knows it by this id
  - {name: Three of Clubs, suit: clubs, rank: 3, value: 3}
  - {name: Four of Clubs, suit: clubs, rank: 4, value: 4}
  - {name: Five of Clubs, suit: clubs, rank: 5, value: 5}
  - {name: Six of Clubs, suit: clubs, rank: 6, value: 6}
  - {name: Seven of Clubs, suit: clubs, rank: 7, value: 7}
  - {name: Eight of Clubs, suit: clubs, rank: 8, value: 8}
  - {name: Nine of Clubs, suit: clubs, rank: 9, value: 9}
  - {name: Ten of Clubs, suit: clubs, rank: 10, value: 10}
  - {name: Jack of Clubs, suit: clubs, rank: Jack, value: 11}
  - {name: Queen of Clubs, suit: clubs, rank: Queen, value: 12}
  - {name: King of Clubs, suit: clubs, rank: King, value: 13}
  - {name: Ace of Clubs, suit: clubs, rank: Ace, value: 14}

  - {name: Two of Diamonds, suit: diamonds, rank: 2, value: 2}
  - {name: Three of Diamonds, suit: diamonds, rank: 3, value: 3}
  - {name: Four of Diamonds, suit: diamonds, rank: 4, value: 4}
  - {name: Five of Diamonds, suit: diamonds, rank: 5, value: 5}
  - {name: Six of Diamonds, suit: diamonds, rank: 6, value: 6}
  - {name: Seven of Diamonds, suit: diamonds, rank: 7, value: 7}
  - {name: Eight of Diamonds, suit: diamonds, rank: 8, value: 8}
  - {name: Nine of Diamonds, suit: diamonds, rank: 9, value: 9}
  - {name: Ten of Diamonds, suit: diamonds, rank: 10, value: 10}
  - {name: Jack of Diamonds, suit: diamonds, rank: Jack, value: 11}
  - {name: Queen of Diamonds, suit: diamonds, rank: Queen, value: 12}
  - {name: King of Diamonds, suit: diamonds, rank: King, value: 13}
  - {name: Ace of Diamonds, suit: diamonds, rank: Ace, value: 14}

  - {name: Two of Spades, suit: spades, rank: 2, value: 2}
  - {name: Three of Spades, suit: spades, rank: 3, value: 3}
  - {name: Four of Spades, suit: spades, rank: 4, value: 4}
  - {name: Five of Spades, suit: spades, rank: 5, value: 5}
  - {name: Six of Spades, suit: spades, rank: 6, value: 6}
  - {name: Seven of Spades, suit: spades, rank: 7, value: 7}
  - {name: Eight of Spades, suit: spades, rank: 8, value: 8}
  - {name: Nine of Spades, suit: spades, rank: 9, value: 9}
  - {name: Ten of Spades, suit: spades, rank: 10, value: 10}
  - {name: Jack of Spades, suit: spades, rank: Jack, value: 11}
  - {name: Queen of Spades, suit: spades, rank: Queen, value: 12, points: 13}
  - {name: King of Spades, suit: spades, rank: King, value: 13}
  - {name: Ace of Spades, suit: spades, rank: Ace, value: 14}

  - {name: Two of Hearts, suit: hearts, rank: 2, value: 2, points: 1}
  - {name: Three of Hearts, suit: hearts, rank: 3, value: 3, points: 1}
  - {name: Four of Hearts, suit: hearts, rank: 4, value: 4, points: 1}
  - {name: Five of Hearts, suit: hearts, rank: 5, value: 5, points: 1}
  - {name: Six of Hearts, suit: hearts, rank: 6, value: 6, points: 1}
  - {name: Seven of Hearts, suit: hearts, rank: 7, value: 7, points: 1}
  - {name: Eight of Hearts, suit: hearts, rank: 8, value: 8, points: 1}
  - {name: Nine of Hearts, suit: hearts, rank: 9, value: 9, points: 1}
  - {name: Ten of Hearts, suit: hearts, rank: 10, value: 10, points: 1}
  - {name: Jack of Hearts, suit: hearts, rank: Jack, value: 11, points: 1}
  - {name: Queen of Hearts, suit: hearts, rank: Queen, value: 12, points: 1}
  - {name: King of Hearts, suit: hearts, rank: King, value: 13, points: 1}
  - {name: Ace of Hearts, suit: hearts, rank: Ace, value: 14, points: 1}
