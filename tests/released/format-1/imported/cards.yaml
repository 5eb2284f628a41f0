# yaml-language-server: $schema=cards.schema.json
format: 1
id: imported
name: Imported

cards:
  - id: scout
    name: Scout
    count: 3
    text: Gain **one** coin.
    type: Ship
    cost: 1
    deck: Start

  - id: viper
    name: Viper
    count: 2
    text: Draw one, then discard one.
    type: Ship
    cost: 2
    deck: Start

  - id: etoile-e4729c71
    name: Étoile
    text: Costs 1 less.
    type: Base
    cost: 5
    deck: Market
