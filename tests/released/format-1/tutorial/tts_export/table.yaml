format: 1
seats:
  - {colour: White, at: [0, -20]}
  - {colour: Red, at: [0, 20], facing: 180}
patterns:
  row:
    trick1: {at: [-6, 0]}
    trick2: {at: [-3, 0]}
    trick3: {at: [0, 0]}
    trick4: {at: [3, 0]}
    trick5: {at: [6, 0]}
places:
  deck: {at: [-12, 0], pile: deck}
  WhiteRow: {at: [0, -2], pattern: row}
  RedRow: {at: [0, 2], pattern: row}
