# yaml-language-server: $schema=../../cards.schema.json
# Vamps. It has no deck: everything is a piece. docs/play/vamps.md says how to make another city.
format: 1
id: vamps
name: Vamps
description: Rival vampire families give secret orders, hunt in one city and try to outlast each other. For 2 to 6 players.

rules:
  min_players: 2
  max_players: 6
  max_blood: 5
  founder_blood: 3
  # House rules. The host can also change these before the game starts.
  turn_limit: 60  # 0 for none
  new_vamp_blood: 1
  prey_returns: false
  cornered_is_destroyed: false

# The crests. `seat` is the seat whose family bears it. Each has a shape too.
colours:
  blue:   {hex: "#2A48B8", light: "#7FA4F5", dark: "#20308A", deep: "#171A52", shape: moon, seat: Blue}
  green:  {hex: "#20B2A0", light: "#93EBCB", dark: "#147A7C", deep: "#12404E", shape: leaf, seat: Green}
  white:  {hex: "#F2ECF7", light: "#FFFFFF", dark: "#B9B2CF", deep: "#6C6688", shape: skull, seat: White}
  red:    {hex: "#C8202F", light: "#F7705F", dark: "#8C1236", deep: "#4C0E30", shape: rose, seat: Red}
  yellow: {hex: "#FFD030", light: "#FFF0A0", dark: "#DB9420", deep: "#85501E", shape: crown, seat: Yellow}
  purple: {hex: "#B45CE0", light: "#E4B4FA", dark: "#7E36AE", deep: "#461C6C", shape: bat, seat: Purple}

# What the reference card says.
words:
  orders: Orders
  orders_rule: "In secret, tell each vamp to **Move** one district, **Feed** or **Embrace**: any, all or none."
  placement: Placement
  placement_rule: All moves happen at once.
  encounters: Encounters
  encounters_rule: |-
    **Nerve:** roll above your blood [blood] and you flee.
    **Wounds:** while rivals remain, a random vamp loses 1 blood. At 0, it goes into a casket next door.
  harvests: Harvests
  harvests_rule: |-
    **Feed:** roll above [blood] to eat 1 prey and gain 1 blood. Roll again until you fail.
    **Embrace:** a vamp with 2 or more blood pays 1 blood and 1 prey to make a fledgling.
    **Crowding:** most [blood] stays. Others leave, or die.
  recovery: Recovery
  recovery_rule: |-
    **Prey:** roll the prey [prey] or less, and it grows by 1.
    **Hunger:** roll [blood] or less, and lose 1. At 0, a casket.
    **Caskets:** a roll of 1 destroys. Otherwise count down, and at 0 wake with 1 blood.

kinds:
  district:
    fields:
      column: {type: integer, min: 1, max: 8}
      row: {type: integer, min: 1, max: 8}
      # Every district's id. They are choices, since the script goes by them and a translation must leave them alone.
      borders:
        type: list
        choices: [graveyard, abbey, heights, observatory, asylum, old-town, opera, university, tanneries, market, square,
                  gardens, docks, warehouses, station, fairground]
  family:
    fields:
      colour: colour
      first_names: list
  vamp:
    fields:
      colour: colour
      figure: {type: choice, choices: [sire, dame, fledgling]}
  casket:
    fields:
      colour: colour
  reference: {}

cards: []

pieces:
  # The city. Row 1 is the far side. A border must be listed on both of its sides. A district's own piece counts its prey.
  - id: graveyard
    kind: district
    name: Graveyard
    column: 1
    row: 1
    borders: [abbey, asylum]
    art: districts/graveyard.svg

  - id: abbey
    kind: district
    name: Abbey
    column: 2
    row: 1
    borders: [heights, old-town, graveyard]
    art: districts/abbey.svg

  - id: heights
    kind: district
    name: Heights
    column: 3
    row: 1
    borders: [observatory, opera, abbey]
    art: districts/heights.svg

  - id: observatory
    kind: district
    name: Observatory
    column: 4
    row: 1
    borders: [university, heights]
    art: districts/observatory.svg

  - id: asylum
    kind: district
    name: Asylum
    column: 1
    row: 2
    borders: [graveyard, old-town, tanneries]
    art: districts/asylum.svg

  - id: old-town
    kind: district
    name: Old Town
    column: 2
    row: 2
    borders: [abbey, opera, market, asylum]
    art: districts/old-town.svg

  - id: opera
    kind: district
    name: Opera
    column: 3
    row: 2
    borders: [heights, university, square, old-town]
    art: districts/opera.svg

  - id: university
    kind: district
    name: University
    column: 4
    row: 2
    borders: [observatory, gardens, opera]
    art: districts/university.svg

  - id: tanneries
    kind: district
    name: Tanneries
    column: 1
    row: 3
    borders: [asylum, market, docks]
    art: districts/tanneries.svg

  - id: market
    kind: district
    name: Market
    column: 2
    row: 3
    borders: [old-town, square, warehouses, tanneries]
    art: districts/market.svg

  - id: square
    kind: district
    name: Square
    column: 3
    row: 3
    borders: [opera, gardens, station, market]
    art: districts/square.svg

  - id: gardens
    kind: district
    name: Gardens
    column: 4
    row: 3
    borders: [university, fairground, square]
    art: districts/gardens.svg

  - id: docks
    kind: district
    name: Docks
    column: 1
    row: 4
    borders: [tanneries, warehouses]
    art: districts/docks.svg

  - id: warehouses
    kind: district
    name: Warehouses
    column: 2
    row: 4
    borders: [market, station, docks]
    art: districts/warehouses.svg

  - id: station
    kind: district
    name: Station
    column: 3
    row: 4
    borders: [square, fairground, warehouses]
    art: districts/station.svg

  - id: fairground
    kind: district
    name: Fairground
    column: 4
    row: 4
    borders: [gardens, station]
    art: districts/fairground.svg

  # The families, with the names that are offered so that nobody has to type. A surname has at most eight letters.
  - {id: family-blue, kind: family, name: Moonvale, colour: blue, first_names: [Lucian, Selene, Caspar, Luna, Orion, Nyx, Silas, Marina]}
  - {id: family-green, kind: family, name: Hemlock, colour: green, first_names: [Rowan, Ivy, Basil, Fern, Alder, Hazel, Linden, Sage]}
  - {id: family-white, kind: family, name: Ashgrave, colour: white, first_names: [Ambrose, Bianca, Edgar, Pearl, Hugo, Opal, Ivor, Lily]}
  - {id: family-red, kind: family, name: Carmine, colour: red, first_names: [Victor, Ruby, Dante, Rosa, Marius, Vera, Rufus, Poppy]}
  - {id: family-yellow, kind: family, name: Goldfang, colour: yellow, first_names: [Aurel, Amber, Felix, Flavia, Leon, Sunny, Oscar, Topaz]}
  - {id: family-purple, kind: family, name: Nocturne, colour: purple, first_names: [Dorian, Violet, Corvin, Iris, Jasper, Mauve, Basile, Lenore]}

  # Tokens. The script makes as many as it needs and writes on them; `count` is how many are printed.
  - {id: sire-blue, kind: vamp, name: Sire, colour: blue, figure: sire}
  - {id: dame-blue, kind: vamp, name: Dame, colour: blue, figure: dame}
  - {id: fledgling-blue, kind: vamp, name: Fledgling, colour: blue, figure: fledgling, count: 8}
  - {id: casket-blue, kind: casket, name: Casket, colour: blue, count: 4}
  - {id: sire-green, kind: vamp, name: Sire, colour: green, figure: sire}
  - {id: dame-green, kind: vamp, name: Dame, colour: green, figure: dame}
  - {id: fledgling-green, kind: vamp, name: Fledgling, colour: green, figure: fledgling, count: 8}
  - {id: casket-green, kind: casket, name: Casket, colour: green, count: 4}
  - {id: sire-white, kind: vamp, name: Sire, colour: white, figure: sire}
  - {id: dame-white, kind: vamp, name: Dame, colour: white, figure: dame}
  - {id: fledgling-white, kind: vamp, name: Fledgling, colour: white, figure: fledgling, count: 8}
  - {id: casket-white, kind: casket, name: Casket, colour: white, count: 4}
  - {id: sire-red, kind: vamp, name: Sire, colour: red, figure: sire}
  - {id: dame-red, kind: vamp, name: Dame, colour: red, figure: dame}
  - {id: fledgling-red, kind: vamp, name: Fledgling, colour: red, figure: fledgling, count: 8}
  - {id: casket-red, kind: casket, name: Casket, colour: red, count: 4}
  - {id: sire-yellow, kind: vamp, name: Sire, colour: yellow, figure: sire}
  - {id: dame-yellow, kind: vamp, name: Dame, colour: yellow, figure: dame}
  - {id: fledgling-yellow, kind: vamp, name: Fledgling, colour: yellow, figure: fledgling, count: 8}
  - {id: casket-yellow, kind: casket, name: Casket, colour: yellow, count: 4}
  - {id: sire-purple, kind: vamp, name: Sire, colour: purple, figure: sire}
  - {id: dame-purple, kind: vamp, name: Dame, colour: purple, figure: dame}
  - {id: fledgling-purple, kind: vamp, name: Fledgling, colour: purple, figure: fledgling, count: 8}
  - {id: casket-purple, kind: casket, name: Casket, colour: purple, count: 4}

  - {id: reference, kind: reference, name: A Night in the City}
