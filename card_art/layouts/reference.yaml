# The rules reference card: the cross and the turn on its face, the exceptions and the colours on its back.
format: 1

layouts:
  reference-paper:
    extends: card
    let:
      heading: "{{ name }}"
    boxes:
      paper: {shape: rect, box: [24, 24, 702, 1002], radius: 30, fill: ["{{ violet.dark }}", "{{ night.dark }}"]}
      frame: {shape: rect, box: [24, 24, 702, 1002], radius: 30, stroke: "{{ gold }}", stroke_width: 10}
      heading: {use: banner, with: {caption: "{{ heading }}", hue: "{{ gilt }}"}, box: [85, 36, 580, 124]}

  reference:
    extends: reference-paper
    let:
      steps:
        - {icon: parts/hand.svg, line: "{{ words.play }}"}
        - {icon: parts/deck.svg, line: "{{ words.refill | replace('{cards}', rules.hand_size) }}"}
        - {icon: parts/trophy.svg, line: "{{ words.win | replace('{points}', rules.target_score) }}"}
    boxes:
      goal: {text: "{{ text }}", box: [64, 152, 622, 50], font: title, size: 38, min_size: 22, colour: "{{ gold }}"}
      cross: {use: reference-cross, box: [62, 212, 300, 528]}
      pointers: {picture: parts/pointers.svg, box: [62, 212, 340, 528]}
      match: &note
        text: "{{ words.match }}"
        box: [392, 216, 306, 230]
        align: left
        size: 47
        min_size: 26
        line_height: 1.05
        colour: "{{ cream }}"
      strike: {<<: *note, text: "{{ words.strike }}", box: [392, 510, 306, 230]}
      scroll: {shape: rect, box: [50, 756, 650, 244], radius: 22, fill: "{{ cream }}"}
      icons: {picture: "{{ item.icon }}", repeat: steps, box: [62, "{{ 769 + 77 * index }}", 64, 64]}
      lines:
        <<: *note
        text: "{{ item.line }}"
        repeat: steps
        box: [136, "{{ 765 + 77 * index }}", 556, 72]
        size: 33
        min_size: 24
        colour: "{{ ink }}"

  # A red vampire, surrounded, and its weapon.
  reference-cross:
    size: [300, 528]
    let:
      hue: "{{ colours.red }}"
      arms: "{{ cards[hue.weapon] }}"
      slots:
        - {at: [103, 0], edges: {top: blue, right: yellow, bottom: red, left: green}}
        - {at: [206, 134], edges: {top: green, right: blue, bottom: yellow, left: red}}
        - {at: [103, 268], edges: {top: red, right: green, bottom: blue, left: yellow}}
        - {at: [0, 134], edges: {top: yellow, right: red, bottom: green, left: blue}}
    boxes:
      attacks:
        use: reference-attack
        repeat: slots
        with: {edges: "{{ item.edges }}"}
        box: ["{{ item.at[0] }}", "{{ item.at[1] }}", 94, 126]
      cards:
        shape: rect
        repeat: [134, 402]
        box: [103, "{{ item }}", 94, 126]
        radius: 8
        fill: "{{ hue.hex }}"
        stroke: "{{ gold }}"
      vampire: {picture: vampires/count-crimson.svg, fit: cover, box: [107, 138, 86, 118]}
      weapon: {picture: "{{ arms.art }}", when: arms.art is defined and arms.art not in opaque_pictures, box: [103, 418, 94, 94]}
      weapon-cropped:
        picture: "{{ arms.art }}"
        when: arms.art is defined and arms.art in opaque_pictures
        fit: cover
        radius: 6
        box: [113, 428, 74, 74]

  # The three edges that do not matter are dimmed.
  reference-attack:
    size: [94, 126]
    let:
      sides:
        - {colour: "{{ edges.top }}", wedge: [[0, 0], [94, 0], [62, 48], [32, 48]], mark: [29, 7, 36, 36]}
        - {colour: "{{ edges.right }}", wedge: [[94, 0], [94, 126], [52, 78], [52, 48]], mark: [55, 45, 36, 36]}
        - {colour: "{{ edges.bottom }}", wedge: [[0, 126], [94, 126], [62, 78], [32, 78]], mark: [29, 83, 36, 36]}
        - {colour: "{{ edges.left }}", wedge: [[0, 0], [0, 126], [42, 78], [42, 48]], mark: [3, 45, 36, 36]}
    boxes:
      paper: {shape: rect, radius: 8, fill: "{{ ink }}"}
      wedges:
        shape: polygon
        repeat: sides
        points: "{{ item.wedge }}"
        fill: "{{ colours[item.colour].hex | mix(ink, 0 if item.colour == 'red' else 0.55) }}"
      shape: {picture: "shapes/{{ hue.shape | default('gem') }}.svg", repeat: sides, when: item.colour == 'red', box: "{{ item.mark }}"}
      outline: {shape: rect, radius: 4, stroke: "{{ cream }}", stroke_width: 3}

  reference-back:
    extends: reference-paper
    let:
      heading: "{{ words.reminders }}"
      special: "{{ ['garlic', 'mirror', 'coffin', 'bite'] | select('in', cards) | list }}"
      # More than four colours are drawn smaller, to keep to one row.
      shrink: "{{ 626 / (162 * ([colours | length, 4] | max) - 22) }}"
      tips:
        - {icon: parts/hand.svg, line: "{{ words.combo }}"}
        - {icon: parts/blocked.svg, line: "{{ words.displace }}"}
    boxes:
      scroll: {shape: rect, box: [62, 168, 626, 646], radius: 22, fill: "{{ cream }}"}
      pictures:
        picture: "{{ cards[item].art }}"
        repeat: special
        when: cards[item].art is defined and cards[item].art not in opaque_pictures
        box: [74, "{{ 180 + 100 * index }}", 96, 96]
      framed:
        use: framed
        repeat: special
        when: cards[item].art is defined and cards[item].art in opaque_pictures
        with: {file: "{{ cards[item].art }}", corner: 14}
        box: [80, "{{ 186 + 100 * index }}", 84, 84]
      rules: &line
        text: "**{{ cards[item].name }}:** {{ cards[item].text }}"
        repeat: special
        box: [182, "{{ 180 + 100 * index }}", 492, 96]
        align: left
        size: 34
        min_size: 24
        line_height: 1.05
        colour: "{{ ink }}"
      divider: {shape: rect, box: [86, 586, 578, 4], fill: "{{ gold }}"}
      icons: {picture: "{{ item.icon }}", repeat: tips, box: [82, "{{ 608 + 104 * index }}", 80, 80]}
      tips: {<<: *line, text: "{{ item.line }}", repeat: tips, box: [182, "{{ 596 + 104 * index }}", 492, 104]}
      colours:
        use: reference-colour
        repeat: "{{ colours | list }}"
        with: {hue: "{{ colours[item] }}", shown: "{{ item }}"}
        box: ["{{ 62 + 162 * shrink * index }}", "{{ 830 + 83 * (1 - shrink) }}", "{{ 140 * shrink }}", "{{ 167 * shrink }}"]

  # A colour's shape and weapon.
  reference-colour:
    size: [134, 160]
    let:
      arms: "{{ cards[hue.weapon] if hue.weapon is defined else cards.values() | selectattr('kind', 'eq', 'weapon') | selectattr('colour', 'eq', shown) | first | default({'name': words.weapon}) }}"
    boxes:
      plate: {shape: rect, radius: 18, fill: "{{ hue.hex }}", stroke: "{{ gold }}"}
      weapon: {picture: "{{ arms.art }}", when: arms.art is defined and arms.art not in opaque_pictures, box: [22, 48, 104, 104]}
      weapon-framed:
        use: framed
        when: arms.art is defined and arms.art in opaque_pictures
        with: {file: "{{ arms.art }}", corner: 14}
        box: [32, 58, 90, 90]
      shape: {picture: "shapes/{{ hue.shape | default('gem') }}.svg", box: [9, 9, 48, 48]}
