format: 1
table: Table_Custom
surface: felt
sky: Sky_Downtown
thumbnail: thumbnail
mat: {layout: mat, at: [0, 0], size: [66, 50], print: 0.35}
notebook:
  Rules: rules.txt

# Along one side, so that the board reads the same way up for all.
seats:
  - {colour: Blue, at: [27.5, -34.4], width: 10}
  - {colour: Green, at: [16.5, -34.4], width: 10}
  - {colour: White, at: [5.5, -34.4], width: 10}
  - {colour: Red, at: [-5.5, -34.4], width: 10}
  - {colour: Yellow, at: [-16.5, -34.4], width: 10}
  - {colour: Purple, at: [-27.5, -34.4], width: 10}

# What the script may make copies of, by kind, and how long each is on the table.
tokens:
  vamp: {length: 4.4}
  casket: {length: 4.4}
  district: {length: 2.4, shape: circle}

places:
  # The districts share this area out as a grid.
  city: {at: [0, 0], size: [48, 48], mark: city}
  reference: {at: [28.6, 16], piece: reference, scale: 3.4}
  family-blue: {at: [-28.6, 20], piece: family-blue, scale: 2.2}
  family-green: {at: [-28.6, 12], piece: family-green, scale: 2.2}
  family-white: {at: [-28.6, 4], piece: family-white, scale: 2.2}
  family-red: {at: [-28.6, -4], piece: family-red, scale: 2.2}
  family-yellow: {at: [-28.6, -12], piece: family-yellow, scale: 2.2}
  family-purple: {at: [-28.6, -20], piece: family-purple, scale: 2.2}
