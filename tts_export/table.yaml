# The table, seen from above. Units are the game's (about an inch): x runs right, z runs away from the players.
format: 1
table: Table_Custom
surface: felt
sky: Sky_Cathedral
thumbnail: thumbnail
card_scale: 1.2
mat: {layout: mat, at: [0, -5], size: [86, 38]}
notebook:
  Rules: rules.txt

# Which way up a card lies is this game's mechanic, so everybody sits along one side. Clockwise runs from right to
# left. The hands are as far out as this table's stock ones, clear of its rim. Each seat has a pair of dice and a row
# for the vampires that it kills.
seats:
  - {colour: Blue, at: [36.5, -34.4], width: 14.2, pattern: seat}
  - {colour: Green, at: [21.9, -34.4], width: 14.2, pattern: seat}
  - {colour: White, at: [7.3, -34.4], width: 14.2, pattern: seat}
  - {colour: Red, at: [-7.3, -34.4], width: 14.2, pattern: seat}
  - {colour: Yellow, at: [-21.9, -34.4], width: 14.2, pattern: seat}
  - {colour: Purple, at: [-36.5, -34.4], width: 14.2, pattern: seat}

# Groups of places, each measured from the group's own point.
patterns:
  cross:
    centre: {at: [0, 0], mark: mark-vampire, snap: true}
    above:  {at: [0, 4.2], mark: mark-slot, snap: true}
    right:  {at: [3.1, 0], mark: mark-slot, snap: true}
    below:  {at: [0, -4.2], mark: mark-slot, snap: true}
    left:   {at: [-3.1, 0], mark: mark-slot, snap: true}
    weapon: {at: [0, -8.4], mark: mark-weapon, snap: true}
  seat:
    kills: {at: [-0.7, 13.9], size: [10.8, 4.4], mark: mark-kills}
    die1:  {at: [5.7, 14.9], die: Die_6}
    die2:  {at: [5.7, 12.9], die: Die_6}

places:
  # The four that are always in play are in the middle.
  cross1: {at: [-16.2, -5], pattern: cross}
  cross2: {at: [-5.4, -5], pattern: cross}
  cross3: {at: [5.4, -5], pattern: cross}
  cross4: {at: [16.2, -5], pattern: cross}
  cross5: {at: [-27, -5], pattern: cross}
  cross6: {at: [27, -5], pattern: cross}
  vampires: {at: [-10.8, 7], mark: mark-pile, pile: vampires, snap: true}
  draw:     {at: [0, 7], mark: mark-pile, pile: draw, snap: true}
  discard:  {at: [10.8, 7], mark: mark-pile, snap: true}
  # Each label is a key of `words` in cards.yaml, so that it is translated.
  vampires-name: {at: [-10.8, 4.1], size: [6, 1], mark: mark-name, label: vampires}
  draw-name:     {at: [0, 4.1], size: [6, 1], mark: mark-name, label: draw}
  discard-name:  {at: [10.8, 4.1], size: [6, 1], mark: mark-name, label: discard}
  reference: {at: [18, 7.8], piece: reference, scale: 3.1}
