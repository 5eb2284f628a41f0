# yaml-language-server: $schema=cards.schema.json
format: 1
id: high-card
name: High Card

cards:
  - id: mouse
    name: Mouse
    count: 4
    text: Small but hopeful.
    power: 1

  - id: fox
    name: Fox
    count: 4
    text: Quick and sly.
    power: 3

  - id: wolf
    name: Wolf
    count: 3
    text: Never far from the pack.
    power: 5

  - id: bear
    name: Bear
    count: 2
    text: Best left asleep.
    power: 7

  - id: dragon
    name: Dragon
    text: There is only one.
    power: 9
