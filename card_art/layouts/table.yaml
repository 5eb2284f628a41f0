# The table, its mat, and the marks that tts_export/table.yaml lays on the mat.
format: 1

layouts:
  felt:
    size: [2200, 1300]
    background: "#140D20"
    boxes: {}

  # 47.5 pixels to one unit of the table.
  mat:
    size: [4085, 1805]
    background: "{{ ink }}"
    boxes:
      scene: {picture: table/graveyard.svg}
      crest: {picture: parts/crest.svg, box: [100, 90, 440, 347]}
      title:
        text: "{{ game.name }}"
        box: [570, 120, 770, 180]
        font: title
        size: 132
        min_size: 70
        bend: 20
        colour: "{{ gold }}"
        outline: "{{ night.deep }}"
        outline_width: 12
      motto:
        text: "{{ game.description }}"
        box: [590, 316, 730, 110]
        italic: true
        size: 44
        min_size: 28
        colour: "{{ violet.light }}"

  # A card's place. The line lies just outside the card, so it still shows when the place is filled.
  mark:
    size: [294, 408]
    let:
      line: "{{ night.light }}"
    boxes:
      well: {shape: rect, radius: 26, fill: "{{ night.deep | alpha(0.5) }}", stroke: "{{ line }}", stroke_width: 6}

  mark-vampire:
    extends: mark
    let:
      line: "{{ gold }}"
    boxes:
      coffin: {picture: table/coffin.svg, box: [62, 64, 170, 280]}

  # The bar and the arrow are on the side that touches the vampire.
  mark-slot:
    extends: mark
    let:
      turn: "{{ {'below': 0, 'left': 90, 'above': 180, 'right': 270}[place] }}"
      bar: "{{ {'below': [40, 22, 214, 16], 'left': [256, 40, 16, 328], 'above': [40, 370, 214, 16], 'right': [22, 40, 16, 328]}[place] }}"
    boxes:
      edge: {shape: rect, box: "{{ bar }}", radius: 8, fill: "{{ violet.light }}"}
      arrow: {picture: table/arrow.svg, box: [87, 144, 120, 120], rotate: "{{ turn }}"}

  mark-weapon:
    extends: mark
    let:
      line: "{{ gold | mix(ink, 0.45) }}"
    boxes:
      stakes: {picture: table/stakes.svg, box: [52, 44, 190, 235]}
      word: {text: "{{ words.weapon }}", box: [24, 290, 246, 80], font: title, size: 58, min_size: 30, colour: "{{ line }}"}

  mark-pile:
    extends: mark
    let:
      line: "{{ gold }}"
    boxes:
      bat: {picture: parts/bat.svg, box: [52, 167, 190, 74]}

  # A pile's name has a place of its own, since the pile would cover it. The label is a key of `words`.
  mark-name:
    size: [630, 130]
    boxes:
      name: {text: "{{ words[label] }}", font: title, size: 96, min_size: 50, colour: "{{ cream }}"}

  # The first kill hides the whole headstone, never a part of it.
  mark-kills:
    size: [1110, 470]
    let:
      line: "{{ (seat_hex or gold) | mix(cream, 0.12) }}"
    boxes:
      well: {shape: rect, radius: 36, fill: "{{ line | alpha(0.12) }}", stroke: "{{ line }}", stroke_width: 10}
      grave: {picture: table/headstone.svg, box: [65, 124, 190, 222], recolour: {"#FFFFFF": "{{ line }}"}, opacity: 0.6}
