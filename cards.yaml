# yaml-language-server: $schema=cards.schema.json
# The Vampires. `deckbuilder validate` checks this file; docs/make/catalogue.md explains every key.
format: 1
id: vampires
name: The Vampires
description: Surround a vampire with attack cards, then strike with the right weapon. For 2 to 6 players.

rules:
  target_score: 6
  hand_size: 5
  min_vampires: 4
  max_vampires: 6
  min_players: 2
  max_players: 6
  # House rules. The host can also change these, and the target, before dealing.
  free_discard: false
  strict_displacing: false
  no_combo_after_displacing: false
  moved_blockers_fire: false
  wild_weapons: false

# Each colour has a shape too, so that nobody has to tell them apart by hue. The other tones shade the art.
colours:
  green:  {hex: "#20B2A0", light: "#8BE8CE", dark: "#0E7C7E", deep: "#0B4452", shape: leaf, weapon: stake}
  blue:   {hex: "#2A48B8", light: "#6F9BF2", dark: "#1D2C86", deep: "#171A52", shape: moon, weapon: holy-water}
  yellow: {hex: "#FFD030", light: "#FFEE9A", dark: "#E8921C", deep: "#7A3E22", shape: star, weapon: sunlight}
  red:    {hex: "#C8202F", light: "#F7705F", dark: "#8C1236", deep: "#4C0E30", shape: drop, weapon: crucifix}

piles:
  draw:     {name: Draw pile, back: draw-back}
  vampires: {name: Vampire pile, back: vampire-back}

# `count` is how many cards of the kind the deck must hold. A kind is drawn by the layout of the same name.
kinds:
  vampire:
    count: 13
    pile: vampires
    fields:
      colour: colour
      points: {type: integer, min: 1, max: 4}
  weapon:
    count: 13
    pile: draw
    fields:
      colour: colour
  garlic: {count: 5, pile: draw, layout: special}
  mirror: {count: 2, pile: draw, layout: special}
  coffin: {count: 4, pile: draw, layout: special}
  bite:   {count: 4, pile: draw, layout: special}
  # The game has none. docs/make/modding-vampires.md shows how to add one.
  action: {pile: draw}
  attack:
    count: 49
    pile: draw
    fields:
      # One `colour` on a card stands for all four edges.
      edges: {type: colour, parts: [top, right, bottom, left], shorthand: colour}

# What the layouts print besides the cards' own names and text. `{points}` and `{cards}` are filled in from `rules`.
words:
  vampires: Vampires
  draw: Draw
  discard: Discard
  weapon: Weapon
  match: The **touching edge** must be the vampire's colour.
  strike: Four attacks? Its **weapon** goes here and kills it.
  play: "**Play one card.** If you cannot, discard one."
  refill: "**Draw** back up to {cards} cards."
  win: First to **{points} points** wins.
  reminders: Good to Know
  combo: "**Combo:** lay the fourth attack and the weapon in one turn."
  displace: "**Blocked?** A matching attack moves garlic or a mirror to another vampire."

pieces:
  - id: reference
    kind: reference
    name: How to Play
    text: Surround a vampire, then strike!
    back: reference-back

cards:
  # Vampires: 31 points in all, so that even six players cannot all stay under the target.
  - id: little-nipper
    kind: vampire
    name: Little Nipper
    colour: green
    points: 1
    text: Teething, and proud of it.
    art: vampires/little-nipper.svg

  - id: granny-gums
    kind: vampire
    name: Granny Gums
    colour: green
    points: 1
    text: Keeps her fangs in a glass.
    art: vampires/granny-gums.svg

  - id: sir-mossback
    kind: vampire
    name: Sir Mossback
    colour: green
    points: 1
    text: Overslept by six centuries.
    art: vampires/sir-mossback.svg

  - id: batty-bramble
    kind: vampire
    name: Batty Bramble
    colour: green
    points: 1
    text: Just hanging around.
    art: vampires/batty-bramble.svg

  - id: captain-bluefang
    kind: vampire
    name: Captain Bluefang
    colour: blue
    points: 2
    text: Cannot cross running water. Tries anyway.
    art: vampires/captain-bluefang.svg

  - id: madame-midnight
    kind: vampire
    name: Madame Midnight
    colour: blue
    points: 2
    text: Sees a bite in your future.
    art: vampires/madame-midnight.svg

  - id: professor-plasma
    kind: vampire
    name: Professor Plasma
    colour: blue
    points: 2
    text: Needs only a small sample.
    art: vampires/professor-plasma.svg

  - id: pharaoh-fang
    kind: vampire
    name: Pharaoh Fang
    colour: yellow
    points: 3
    text: Four thousand years between meals.
    art: vampires/pharaoh-fang.svg

  - id: diva-aurelia
    kind: vampire
    name: Diva Aurelia
    colour: yellow
    points: 3
    text: Always goes for the throat.
    art: vampires/diva-aurelia.svg

  - id: chef-goldtooth
    kind: vampire
    name: Chef Goldtooth
    colour: yellow
    points: 3
    text: Hold the garlic.
    art: vampires/chef-goldtooth.svg

  - id: count-crimson
    kind: vampire
    name: Count Crimson
    colour: red
    points: 4
    text: Would love to have you for dinner.
    art: vampires/count-crimson.svg

  - id: queen-scarlet
    kind: vampire
    name: Queen Scarlet
    colour: red
    points: 4
    text: Royal blood, most of it borrowed.
    art: vampires/queen-scarlet.svg

  - id: baron-gristle
    kind: vampire
    name: Baron Gristle
    colour: red
    points: 4
    text: The creak on your stairs.
    art: vampires/baron-gristle.svg

  # Weapons: one for each vampire.
  - id: stake
    kind: weapon
    name: Stake
    count: 4
    colour: green
    text: Kills a surrounded green vampire.
    art: items/stake.svg

  - id: holy-water
    kind: weapon
    name: Holy Water
    count: 3
    colour: blue
    text: Kills a surrounded blue vampire.
    art: items/holy-water.svg

  - id: sunlight
    kind: weapon
    name: Sunlight
    count: 3
    colour: yellow
    text: Kills a surrounded yellow vampire.
    art: items/sunlight.svg

  - id: crucifix
    kind: weapon
    name: Crucifix
    count: 3
    colour: red
    text: Kills a surrounded red vampire.
    art: items/crucifix.svg

  # Special cards.
  - id: garlic
    kind: garlic
    name: Garlic
    count: 5
    text: Block a slot. The next player loses a turn.
    art: items/garlic.svg

  - id: mirror
    kind: mirror
    name: Mirror
    count: 2
    text: Block a slot, then swap hands with an opponent.
    art: items/mirror.svg

  - id: coffin
    kind: coffin
    name: Coffin
    count: 4
    text: Bring another vampire into play.
    art: items/coffin.svg

  - id: bite
    kind: bite
    name: Bite
    count: 4
    text: Discard every card around one vampire.
    art: items/bite.svg

  # Attacks: every arrangement of the four colours twice, and the first a third time.
  - {id: gbyr, kind: attack, name: Attack, count: 3, edges: {top: green,  right: blue,   bottom: yellow, left: red}}
  - {id: gbry, kind: attack, name: Attack, count: 2, edges: {top: green,  right: blue,   bottom: red,    left: yellow}}
  - {id: gybr, kind: attack, name: Attack, count: 2, edges: {top: green,  right: yellow, bottom: blue,   left: red}}
  - {id: gyrb, kind: attack, name: Attack, count: 2, edges: {top: green,  right: yellow, bottom: red,    left: blue}}
  - {id: grby, kind: attack, name: Attack, count: 2, edges: {top: green,  right: red,    bottom: blue,   left: yellow}}
  - {id: gryb, kind: attack, name: Attack, count: 2, edges: {top: green,  right: red,    bottom: yellow, left: blue}}
  - {id: bgyr, kind: attack, name: Attack, count: 2, edges: {top: blue,   right: green,  bottom: yellow, left: red}}
  - {id: bgry, kind: attack, name: Attack, count: 2, edges: {top: blue,   right: green,  bottom: red,    left: yellow}}
  - {id: bygr, kind: attack, name: Attack, count: 2, edges: {top: blue,   right: yellow, bottom: green,  left: red}}
  - {id: byrg, kind: attack, name: Attack, count: 2, edges: {top: blue,   right: yellow, bottom: red,    left: green}}
  - {id: brgy, kind: attack, name: Attack, count: 2, edges: {top: blue,   right: red,    bottom: green,  left: yellow}}
  - {id: bryg, kind: attack, name: Attack, count: 2, edges: {top: blue,   right: red,    bottom: yellow, left: green}}
  - {id: ygbr, kind: attack, name: Attack, count: 2, edges: {top: yellow, right: green,  bottom: blue,   left: red}}
  - {id: ygrb, kind: attack, name: Attack, count: 2, edges: {top: yellow, right: green,  bottom: red,    left: blue}}
  - {id: ybgr, kind: attack, name: Attack, count: 2, edges: {top: yellow, right: blue,   bottom: green,  left: red}}
  - {id: ybrg, kind: attack, name: Attack, count: 2, edges: {top: yellow, right: blue,   bottom: red,    left: green}}
  - {id: yrgb, kind: attack, name: Attack, count: 2, edges: {top: yellow, right: red,    bottom: green,  left: blue}}
  - {id: yrbg, kind: attack, name: Attack, count: 2, edges: {top: yellow, right: red,    bottom: blue,   left: green}}
  - {id: rgby, kind: attack, name: Attack, count: 2, edges: {top: red,    right: green,  bottom: blue,   left: yellow}}
  - {id: rgyb, kind: attack, name: Attack, count: 2, edges: {top: red,    right: green,  bottom: yellow, left: blue}}
  - {id: rbgy, kind: attack, name: Attack, count: 2, edges: {top: red,    right: blue,   bottom: green,  left: yellow}}
  - {id: rbyg, kind: attack, name: Attack, count: 2, edges: {top: red,    right: blue,   bottom: yellow, left: green}}
  - {id: rygb, kind: attack, name: Attack, count: 2, edges: {top: red,    right: yellow, bottom: green,  left: blue}}
  - {id: rybg, kind: attack, name: Attack, count: 2, edges: {top: red,    right: yellow, bottom: blue,   left: green}}

# `--lang es` uses these; docs/make/catalogue.md explains them.
translations:
  # Translated by a language model, and not yet read by a native speaker.
  es:
    name: Los Vampiros
    description: Rodea a un vampiro con cartas de ataque y remátalo con el arma adecuada. De 2 a 6 jugadores.
    piles: {draw: Mazo de robo, vampires: Mazo de vampiros}
    words:
      vampires: Vampiros
      draw: Mazo
      discard: Descartes
      weapon: Arma
      match: El **borde que lo toca** debe ser de su color.
      strike: ¿Cuatro ataques? Su **arma** va aquí y lo mata.
      play: "**Juega una carta.** Si no puedes, descarta una."
      refill: "**Roba** hasta tener {cards} cartas."
      win: Gana quien llegue a **{points} puntos**.
      reminders: No lo olvides
      combo: "**Combo:** juega el cuarto ataque y el arma en un solo turno."
      displace: "**¿Bloqueado?** Un ataque que encaje manda el ajo o el espejo a otro vampiro."
    kinds:
      attack: Ataque
    cards:
      little-nipper:    {name: Mordisquitos, text: Aún tiene los colmillos de leche.}
      granny-gums:      {name: Abuela Encías, text: Sus colmillos duermen en un vaso.}
      sir-mossback:     {name: Don Musgo, text: Se echó una siesta de seis siglos.}
      batty-bramble:    {name: Murci Zarzas, text: Siempre lo dejan colgado.}
      captain-bluefang: {name: Capitán Dientazul, text: Lo suyo es el mar Rojo.}
      madame-midnight:  {name: Doña Medianoche, text: Te lee la mano y te mira el cuello.}
      professor-plasma: {name: Profesor Plasma, text: Solo será un pinchacito. O dos.}
      pharaoh-fang:     {name: Tutancolmillo, text: Lleva cuatro mil años en ayunas.}
      diva-aurelia:     {name: Diva Aurelia, text: Canta a voz en cuello. En el tuyo.}
      chef-goldtooth:   {name: Chef Dientedeoro, text: Nunca está en el ajo.}
      count-crimson:    {name: Conde Carmesí, text: Te invita a cenar. Tú pones la bebida.}
      queen-scarlet:    {name: Reina Escarlata, text: De sangre azul desde la merienda.}
      baron-gristle:    {name: Barón Ternilla, text: Un hueso duro de roer.}
      stake:            {name: Estaca, text: Mata a un vampiro verde rodeado.}
      holy-water:       {name: Agua bendita, text: Mata a un vampiro azul rodeado.}
      sunlight:         {name: Luz del sol, text: Mata a un vampiro amarillo rodeado.}
      crucifix:         {name: Crucifijo, text: Mata a un vampiro rojo rodeado.}
      garlic:           {name: Ajo, text: Bloquea un hueco. El siguiente jugador pierde el turno.}
      mirror:           {name: Espejo, text: Bloquea un hueco y cambia tu mano por la de un rival.}
      coffin:           {name: Ataúd, text: Pon otro vampiro en juego.}
      bite:             {name: Mordisco, text: Descarta todas las cartas que rodean a un vampiro.}
    pieces:
      reference: {name: Cómo se juega, text: ¡Rodea a un vampiro y remátalo!}
