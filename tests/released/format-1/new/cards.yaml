# yaml-language-server: $schema=cards.schema.json
# Your game's cards. After an edit, `deckbuilder validate` names any mistake and `deckbuilder render` draws them.
format: 1
id: new          # names the files that are built
name: Sun and Moon   # printed on the backs
description: >-      # shown in the table's notebook
  Deal five cards each. Everybody plays one, and the most power takes the trick. The most tricks wins.

# A card names its colour, and card_art/layouts.yaml looks up these values. Add any others that you need.
colours:
  day:   {hex: "#D9722B", dark: "#6B2A1E"}
  night: {hex: "#4656B0", dark: "#191D4A"}

# A kind says which fields its cards must have. They are drawn by the layout of the same name.
kinds:
  spell:
    fields:
      colour: colour
      power: {type: integer, min: 0, max: 99}
      art: art       # a PNG, JPEG or SVG in card_art/

# `count` makes copies. Text takes **bold** and *italic*.
cards:
  - name: First Light
    count: 4
    colour: day
    power: 1
    art: sun.svg
    text: You lead the next trick.

  - name: High Noon
    count: 2
    colour: day
    power: 5
    art: sun.svg
    text: Wins a tie against any **night** card.

  - name: Moonrise
    count: 4
    colour: night
    power: 2
    art: moon.svg
    text: Draw a card, then discard one.

  - name: Midnight
    count: 2
    colour: night
    power: 5
    art: moon.svg
    text: |
      This trick counts **twice**.
      *Even the owls hold their breath.*
