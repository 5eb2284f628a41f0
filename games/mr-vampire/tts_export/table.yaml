format: 1
table: Table_Custom
surface: felt
sky: Sky_Forest
thumbnail: thumbnail
card_scale: 1.4
# A unit is an inch, so the game's own ruler measures moves. The cards lie beside the mat.
mat: {layout: mat, at: [0, 4], size: [36, 36], print: 1}
notebook:
  Rules: rules.txt

seats:
  - {colour: Blue, at: [16, -34.4]}
  - {colour: White, at: [0, -34.4]}
  - {colour: Red, at: [-16, -34.4]}

tokens:
  standee: {length: 2.4, shape: standee}
  # Taller, so that it shows behind a hunter whom it touches.
  vampire-standee: {length: 3.3, shape: standee}
  marker: {length: 1, shape: circle}
  item: {length: 3.4}

places:
  kau: {at: [-32.5, -19.5], piece: kau, scale: 2.6}
  kau-reward: {at: [-27.2, -19.5]}
  kau-items: {at: [-19.4, -19.5], size: [11.2, 3.6]}
  choi: {at: [-8.5, -19.5], piece: choi, scale: 2.6}
  choi-reward: {at: [-3.2, -19.5]}
  choi-items: {at: [4.6, -19.5], size: [11.2, 3.6]}
  sheng: {at: [15.5, -19.5], piece: sheng, scale: 2.6}
  sheng-reward: {at: [20.8, -19.5]}
  sheng-items: {at: [28.6, -19.5], size: [11.2, 3.6]}
  vampire: {at: [23, 17], piece: vampire, scale: 2.6}
  reference: {at: [30, 17], piece: reference, scale: 2.6}
  rewards: {at: [22, 8], pile: rewards}
  spent: {at: [26.5, 8]}
  offstage: {at: [33, 8], size: [6, 3]}
  house: {at: [-30, 17], piece: house, scale: 2.6}
  woods: {at: [-23, 17], piece: woods, scale: 2.6}
  undertaker: {at: [-30, 8], piece: undertaker, scale: 2.6}
  ghost: {at: [-23, 8], piece: ghost, scale: 2.6}
  banish-ghost: {at: [-32, -1.0], piece: banish-ghost, scale: 1.9}
  find-firebrand: {at: [-27, -1.0], piece: find-firebrand, scale: 1.9}
  find-rice: {at: [-22, -1.0], piece: find-rice, scale: 1.9}
  scatter-rice: {at: [-32, -7.5], piece: scatter-rice, scale: 1.9}
  make-ward: {at: [-27, -7.5], piece: make-ward, scale: 1.9}
  attach-ward: {at: [-22, -7.5], piece: attach-ward, scale: 1.9}
  # For the rulebook's own rolls.
  d6-1: {at: [22.0, 1.0], die: Die_6}
  d6-2: {at: [24.5, 1.0], die: Die_6}
  d6-3: {at: [27.0, 1.0], die: Die_6}
  d6-4: {at: [29.5, 1.0], die: Die_6}
  d8-1: {at: [22.0, -1.5], die: Die_8}
  d8-2: {at: [24.5, -1.5], die: Die_8}
  d8-3: {at: [27.0, -1.5], die: Die_8}
  d8-4: {at: [29.5, -1.5], die: Die_8}
  d10-1: {at: [22.0, -4.0], die: Die_10}
  d10-2: {at: [24.5, -4.0], die: Die_10}
  d10-3: {at: [27.0, -4.0], die: Die_10}
  d10-4: {at: [29.5, -4.0], die: Die_10}
  d12-1: {at: [22.0, -6.5], die: Die_12}
  d12-2: {at: [24.5, -6.5], die: Die_12}
  d12-3: {at: [27.0, -6.5], die: Die_12}
  d12-4: {at: [29.5, -6.5], die: Die_12}
