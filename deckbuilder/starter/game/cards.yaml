# Your game's cards. After an edit, `deckbuilder validate` names any mistake and `deckbuilder render` draws them.
format: 1
id: starter          # names the files that are built
name: Sun and Moon   # printed on the backs
description: >-      # shown in the table's notebook
  Deal five cards each. Everybody plays one, and the most power takes the trick. The most tricks wins.

# The design: classic, full-art, playing-card or draft. `deckbuilder theme --copy` lets you change all of it.
theme:
  name: classic
  size: poker        # or bridge, tarot, mini, square
  roles:             # which of a card's fields the theme prints, and as what
    faction: colour
    rank: power

# A card names its colour.
colours:
  day:   {hex: "#E8862E", icon: sun}
  night: {hex: "#4656B0", icon: moon}

# A kind says which fields its cards must have.
kinds:
  spell:
    fields:
      colour: colour
      power: {type: integer, min: 0, max: 99}
      flavour: {type: text, required: false}
      art: art       # a PNG, JPEG or SVG in card_art/

# `count` makes copies. Text takes **bold**, *italic* and icons such as [coin].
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
    text: This trick counts **twice**.
    flavour: Even the owls hold their breath.
