format: 1
id: eights
name: Eights
description: Match the colour or the face, and be first to empty your hand. For 2 to 6 players.

theme:
  name: playing-card
  colours: {accent: "#27306B"}
  roles: {faction: colour, rank: face}

rules: {hand_size: 7}

colours:
  red:    {hex: "#D23B3B", icon: fire}
  yellow: {hex: "#F2B21B", icon: sun}
  green:  {hex: "#12805A", icon: leaf}
  blue:   {hex: "#2A66C8", icon: drop}

piles:
  deck: {name: Draw pile}

# Two cards match if they have the same colour or the same face.
kinds:
  number:
    fields: {colour: colour, face: text}
  action:
    fields: {colour: colour, face: text}
  wild:
    fields: {face: text, symbol: text}

cards:
  - {name: Red 1, kind: number, count: 2, colour: red, face: 1}
  - {name: Red 2, kind: number, count: 2, colour: red, face: 2}
  - {name: Red 3, kind: number, count: 2, colour: red, face: 3}
  - {name: Red 4, kind: number, count: 2, colour: red, face: 4}
  - {name: Red 5, kind: number, count: 2, colour: red, face: 5}
  - {name: Red 6, kind: number, count: 2, colour: red, face: 6}
  - {name: Red 7, kind: number, count: 2, colour: red, face: 7}
  - {name: Red 8, kind: number, count: 2, colour: red, face: 8}
  - {name: Red 9, kind: number, count: 2, colour: red, face: 9}
  - {name: Red Skip, kind: action, count: 2, colour: red, face: skip, effects: skip}
  - {name: Red Reverse, kind: action, count: 2, colour: red, face: reverse, effects: reverse}
  - {name: Red Draw Two, kind: action, count: 2, colour: red, face: "+2", effects: "penalty 2, skip"}

  - {name: Yellow 1, kind: number, count: 2, colour: yellow, face: 1}
  - {name: Yellow 2, kind: number, count: 2, colour: yellow, face: 2}
  - {name: Yellow 3, kind: number, count: 2, colour: yellow, face: 3}
  - {name: Yellow 4, kind: number, count: 2, colour: yellow, face: 4}
  - {name: Yellow 5, kind: number, count: 2, colour: yellow, face: 5}
  - {name: Yellow 6, kind: number, count: 2, colour: yellow, face: 6}
  - {name: Yellow 7, kind: number, count: 2, colour: yellow, face: 7}
  - {name: Yellow 8, kind: number, count: 2, colour: yellow, face: 8}
  - {name: Yellow 9, kind: number, count: 2, colour: yellow, face: 9}
  - {name: Yellow Skip, kind: action, count: 2, colour: yellow, face: skip, effects: skip}
  - {name: Yellow Reverse, kind: action, count: 2, colour: yellow, face: reverse, effects: reverse}
  - {name: Yellow Draw Two, kind: action, count: 2, colour: yellow, face: "+2", effects: "penalty 2, skip"}

  - {name: Green 1, kind: number, count: 2, colour: green, face: 1}
  - {name: Green 2, kind: number, count: 2, colour: green, face: 2}
  - {name: Green 3, kind: number, count: 2, colour: green, face: 3}
  - {name: Green 4, kind: number, count: 2, colour: green, face: 4}
  - {name: Green 5, kind: number, count: 2, colour: green, face: 5}
  - {name: Green 6, kind: number, count: 2, colour: green, face: 6}
  - {name: Green 7, kind: number, count: 2, colour: green, face: 7}
  - {name: Green 8, kind: number, count: 2, colour: green, face: 8}
  - {name: Green 9, kind: number, count: 2, colour: green, face: 9}
  - {name: Green Skip, kind: action, count: 2, colour: green, face: skip, effects: skip}
  - {name: Green Reverse, kind: action, count: 2, colour: green, face: reverse, effects: reverse}
  - {name: Green Draw Two, kind: action, count: 2, colour: green, face: "+2", effects: "penalty 2, skip"}

  - {name: Blue 1, kind: number, count: 2, colour: blue, face: 1}
  - {name: Blue 2, kind: number, count: 2, colour: blue, face: 2}
  - {name: Blue 3, kind: number, count: 2, colour: blue, face: 3}
  - {name: Blue 4, kind: number, count: 2, colour: blue, face: 4}
  - {name: Blue 5, kind: number, count: 2, colour: blue, face: 5}
  - {name: Blue 6, kind: number, count: 2, colour: blue, face: 6}
  - {name: Blue 7, kind: number, count: 2, colour: blue, face: 7}
  - {name: Blue 8, kind: number, count: 2, colour: blue, face: 8}
  - {name: Blue 9, kind: number, count: 2, colour: blue, face: 9}
  - {name: Blue Skip, kind: action, count: 2, colour: blue, face: skip, effects: skip}
  - {name: Blue Reverse, kind: action, count: 2, colour: blue, face: reverse, effects: reverse}
  - {name: Blue Draw Two, kind: action, count: 2, colour: blue, face: "+2", effects: "penalty 2, skip"}

  - {name: Wild, kind: wild, count: 4, face: wild, symbol: star, effects: choose colour}
