# The cards' faces. Hands are fanned, so each says what it is in its top left corner.
format: 1

layouts:
  vampire:
    extends: card
    let:
      hue: "{{ colours[colour] }}"
      arms: "{{ cards[hue.weapon] if hue.weapon is defined else cards.values() | selectattr('kind', 'eq', 'weapon') | selectattr('colour', 'eq', colour) | first | default({'name': words.weapon}) }}"
      opaque: "{{ art is defined and art in opaque_pictures }}"
    boxes:
      night: {use: toned, with: {part: vampire-night}, box: [40, 40, 670, 860]}
      # A figure stands in front of the frame. An opaque picture would hide it, and so goes behind.
      portrait: {picture: "{{ art }}", when: opaque, fit: cover, box: [48, 48, 654, 790]}
      frame: {use: toned, with: {part: vampire-frame}}
      character: {picture: "{{ art }}", when: art is defined and not opaque, box: [0, 0, 750, 820]}
      scroll: {shape: rect, box: [32, 824, 686, 194], radius: 30, fill: "{{ cream }}", stroke: "{{ ink }}", stroke_width: 7}
      flavour:
        text: "{{ text }}"
        when: text is defined
        box: [228, 856, 470, 96]
        bold: true
        italic: true
        size: 42
        min_size: 30
        line_height: 1
        colour: "{{ ink }}"
      name: {use: banner, with: {caption: "{{ name }}"}, box: [25, 728, 700, 150]}
      points-ring: {use: toned, with: {part: medallion, hue: "{{ night }}"}, box: [31, 32, 170, 170]}
      points: {text: "{{ points }}", box: [56, 45, 120, 140], font: title, size: 118, colour: "{{ cream }}"}
      shape-ring: {use: toned, with: {part: medallion}, box: [568, 32, 150, 150]}
      shape: {picture: "shapes/{{ hue.shape | default('gem') }}.svg", box: [601, 62, 84, 84]}
      weapon: {picture: "{{ arms.art }}", when: arms.art is defined and arms.art not in opaque_pictures, box: [52, 838, 172, 172]}
      weapon-framed:
        use: framed
        when: arms.art is defined and arms.art in opaque_pictures
        with: {file: "{{ arms.art }}", corner: 20}
        box: [74, 876, 126, 126]
      weapon-plate: {shape: rect, box: [228, 956, 470, 46], radius: 23, fill: "{{ hue.hex }}", stroke: "{{ ink }}"}
      weapon-name:
        text: "{{ arms.name }}"
        box: [248, 958, 430, 42]
        font: title
        size: 36
        min_size: 24
        colour: "{{ hue.hex | contrast(ink, cream) }}"

  attack:
    extends: card
    let:
      top: "{{ colours[edges.top] }}"
      right: "{{ colours[edges.right] }}"
      bottom: "{{ colours[edges.bottom] }}"
      left: "{{ colours[edges.left] }}"
      villager: "{{ {'blue': 'watchman', 'yellow': 'cook', 'red': 'smith'}.get(edges.top, 'hunter') }}"
    boxes:
      top: {use: toned, with: {part: edge-top, hue: "{{ top }}"}, box: [12, 12, 726, 300]}
      bottom: {use: toned, with: {part: edge-top, hue: "{{ bottom }}"}, box: [12, 738, 726, 300], flip: vertical}
      left: {use: toned, with: {part: edge-side, hue: "{{ left }}"}, box: [12, 12, 200, 1026]}
      right: {use: toned, with: {part: edge-side, hue: "{{ right }}"}, box: [538, 12, 200, 1026], flip: horizontal}
      frame: {picture: parts/attack-frame.svg}
      window: {picture: parts/window.svg, box: [165, 176, 420, 660]}
      villager: {picture: "villagers/{{ villager }}.svg", box: [165, 176, 420, 660]}
      window-frame: {picture: parts/window-frame.svg, box: [165, 176, 420, 660]}
      name: {use: banner, with: {caption: "{{ name }}", hue: "{{ night }}"}, box: [120, 752, 510, 120]}
      top-shape: {picture: "shapes/{{ top.shape | default('gem') }}.svg", box: [307, 36, 136, 136]}
      right-shape: {picture: "shapes/{{ right.shape | default('gem') }}.svg", box: [590, 463, 124, 124]}
      bottom-shape: {picture: "shapes/{{ bottom.shape | default('gem') }}.svg", box: [307, 876, 136, 136]}
      left-shape: {picture: "shapes/{{ left.shape | default('gem') }}.svg", box: [36, 463, 124, 124]}
      index: {use: attack-index, box: [36, 36, 112, 112]}

  # All four edges in small, since a fanned hand hides the right one.
  attack-index:
    size: [112, 112]
    boxes:
      edges:
        shape: polygon
        repeat: [top, right, bottom, left]
        points: [[2, 2], [110, 2], [56, 56]]
        rotate: "{{ 90 * index }}"
        fill: "{{ colours[edges[item]].hex }}"
        stroke: "{{ ink }}"
      top: {picture: "shapes/{{ top.shape | default('gem') }}.svg", box: [40, 5, 32, 32]}
      right: {picture: "shapes/{{ right.shape | default('gem') }}.svg", box: [75, 40, 32, 32]}
      bottom: {picture: "shapes/{{ bottom.shape | default('gem') }}.svg", box: [40, 75, 32, 32]}
      left: {picture: "shapes/{{ left.shape | default('gem') }}.svg", box: [5, 40, 32, 32]}

  weapon:
    extends: card
    let:
      hue: "{{ colours[colour] }}"
      opaque: "{{ art is defined and art in opaque_pictures }}"
    boxes:
      burst: {use: toned, with: {part: weapon-burst}, box: [30, 30, 690, 990]}
      frame: {picture: parts/gilt-frame.svg}
      picture: {picture: "{{ art }}", when: art is defined and not opaque, box: [105, 150, 560, 560]}
      framed: {use: framed, when: opaque, with: {file: "{{ art }}", corner: 36}, box: [95, 150, 560, 560]}
      pennant: {use: toned, with: {part: pennant}, box: [36, 22, 150, 300]}
      index-shape: {picture: "shapes/{{ hue.shape | default('gem') }}.svg", box: [64, 52, 90, 90]}
      index: {picture: "{{ art }}", when: art is defined and not opaque, box: [59, 168, 100, 100]}
      index-framed: {use: framed, when: opaque, with: {file: "{{ art }}", corner: 44}, box: [65, 164, 88, 88]}
      name: {use: banner, with: {caption: "{{ name }}"}, box: [25, 716, 700, 150]}
      diagram: {use: toned, with: {part: surrounded}, box: [136, 856, 106, 138]}
      rule:
        text: "{{ text }}"
        when: text is defined
        box: [266, 862, 380, 124]
        align: left
        bold: true
        size: 48
        min_size: 28
        line_height: 1.05
        colour: "{{ cream }}"

  special:
    extends: card
    let:
      # Each has a light of its own, in none of the four colours.
      glow: "{{ {'mirror': '#B9BCD4', 'coffin': '#DDB48E', 'bite': '#F7A3CF'}.get(kind, violet.light) }}"
      hue: "{{ dict(violet, light=glow) }}"
      blocker: "{{ kind in ['garlic', 'mirror'] }}"
      opaque: "{{ art is defined and art in opaque_pictures }}"
    boxes:
      border: {shape: rect, box: [12, 12, 726, 1026], radius: 30, fill: "{{ cream }}"}
      stripes: {picture: parts/barrier.svg, when: blocker, box: [12, 12, 726, 1026]}
      crypt: {use: toned, with: {part: crypt}, box: [48, 48, 654, 954]}
      trim: {shape: rect, box: [42, 42, 666, 966], radius: 16, stroke: "{{ ink }}", stroke_width: 9}
      picture: {picture: "{{ art }}", when: art is defined and not opaque, box: [105, 160, 540, 540]}
      framed: {use: framed, when: opaque, with: {file: "{{ art }}", corner: 36}, box: [105, 160, 540, 540]}
      scroll: {shape: rect, box: [66, 790, 618, 196], radius: 22, fill: "{{ cream }}", stroke: "{{ ink }}", stroke_width: 6}
      name: {use: banner, with: {caption: "{{ name }}", hue: "{{ violet }}"}, box: [25, 706, 700, 150]}
      rule:
        text: "{{ text }}"
        when: text is defined
        box: [120, 846, 510, 122]
        bold: true
        size: 48
        min_size: 28
        line_height: 1.05
        colour: "{{ ink }}"
      index-ring: {use: toned, with: {part: medallion, hue: "{{ night }}"}, box: [31, 32, 170, 170]}
      index: {picture: "{{ art }}", when: art is defined and not opaque, box: [52, 51, 128, 128]}
      index-cropped: {picture: "{{ art }}", when: opaque, fit: cover, radius: 58, box: [58, 57, 116, 116]}
      blocker-sign: {picture: parts/blocked.svg, when: blocker, box: [578, 38, 134, 134]}

  # With no `art`, it shows the emblems of its first four effects on the moon.
  action:
    extends: card
    let:
      hue: "{{ violet }}"
      opaque: "{{ art is defined and art in opaque_pictures }}"
      emblems: {skip: skip, reverse: reverse, again: again, swap hands: swap-hands, summon: summon, clear: clear}
      named: "{{ (effects | default([]) | map(attribute='name') | list)[:4] }}"
      places:
        - [[165, 160, 420, 420]]
        - [[172, 160, 245, 245], [345, 335, 245, 245]]
        - [[265, 122, 220, 220], [148, 335, 220, 220], [382, 335, 220, 220]]
        - [[172, 162, 200, 200], [380, 162, 200, 200], [172, 372, 200, 200], [380, 372, 200, 200]]
    boxes:
      night: {use: toned, with: {part: vampire-night}, box: [40, 40, 670, 860]}
      photo: {picture: "{{ art }}", when: opaque, fit: cover, box: [40, 40, 670, 690]}
      frame: {picture: parts/gilt-frame.svg}
      picture: {picture: "{{ art }}", when: art is defined and not opaque, box: [115, 110, 520, 520]}
      emblems:
        picture: "effects/{{ emblems.get(item, 'other') }}.svg"
        when: art is not defined
        repeat: named
        box: "{{ places[total - 1][index] }}"
      scroll: {shape: rect, box: [66, 730, 618, 256], radius: 22, fill: "{{ cream }}", stroke: "{{ ink }}", stroke_width: 6}
      name: {use: banner, with: {caption: "{{ name }}", hue: "{{ gilt }}"}, box: [25, 640, 700, 150]}
      rule:
        text: "{{ text }}"
        when: text is defined
        box: [96, 784, 558, 186]
        bold: true
        size: 48
        min_size: 26
        line_height: 1.05
        colour: "{{ ink }}"
      index-ring: {use: toned, with: {part: medallion, hue: "{{ dict(gilt, hex=cream, dark=gilt.light) }}"}, box: [31, 32, 170, 170]}
      index: {picture: "effects/{{ emblems.get(named | first | default(''), 'other') }}.svg", box: [66, 65, 100, 100]}
