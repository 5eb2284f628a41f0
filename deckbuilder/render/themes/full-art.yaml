# The picture runs to the edges. Every word stands on a dark panel, so it reads over any picture.
format: 1
layouts:
  full-art:
    extends: theme-base
    background: "{{ ink }}"
    let:
      hue: "{{ roles.colour or accent }}"
      bright: "{{ hue | mix(paper, 0.72) }}"
      glass: "{{ hue | mix(ink, 0.96) | alpha(0.92) }}"
      sky: "{{ hue | mix('#1E1230', 0.4) if roles.art == 'light' else hue | mix('white', 0.68) if roles.art == 'dark' else hue }}"
      lines: "{{ roles.text_lines + roles.flavour_lines }}"
      # The panel is as tall as its words need. On a card that is wider than tall, a tall one goes on the right.
      beside: "{{ wide and lines + (2 if roles.stats else 0) > 2 }}"
      left: "{{ width * (0.44 if lines > 6 or roles.stats | length > 3 else 0.54) if beside else 40 }}"
      across: "{{ width - 40 - left }}"
      heading: "{{ 142 if roles.type_line else 104 }}"
      foot: "{{ height - (160 if roles.stats else 58) }}"
      words_height: "{{ [44 + (66 if beside else 50) * lines if lines else 0, foot - heading - (40 if beside else 190)] | min }}"
      top: "{{ foot - words_height - heading }}"
      # What the panel leaves of the picture.
      view: "{{ [0, 40, left, height - 80] if beside else [0, 40, width, top - 40] }}"
    boxes:
      sky: {use: theme-sky, when: roles.art != 'picture', bleed: true, box: [0, 0, "{{ width }}", "{{ height }}"], with: {hue: "{{ sky }}", focus: ["{{ view[2] / 2 }}", "{{ view[1] + view[3] / 2 }}"]}}
      figure: {use: theme-figure, when: roles.art != 'picture', box: "{{ view }}"}
      picture: {picture: "{{ card.art }}", when: roles.art == 'picture', fit: cover, bleed: true}
      panel: {shape: rect, box: ["{{ left }}", "{{ top }}", "{{ across }}", "{{ height - 40 - top }}"], radius: 28, fill: "{{ glass }}", stroke: "{{ hue | mix(paper, 0.25) }}", stroke_width: 5}
      name: {text: "{{ name | plain }}", box: ["{{ left + 30 }}", "{{ top + 20 }}", "{{ across - 60 }}", 76], font: "{{ title_font }}", size: 66, min_size: 12, line_height: 0.98, colour: "{{ paper }}"}
      type: {text: "{{ roles.type_line }}", box: ["{{ left + 30 }}", "{{ top + 94 }}", "{{ across - 60 }}", 38], font: "{{ body_font }}", bold: true, size: 32, min_size: 10, line_height: 1, spacing: 1, colour: "{{ bright }}"}
      rule: {shape: rect, when: lines, box: ["{{ left + 34 }}", "{{ top + heading - 2 }}", "{{ across - 68 }}", 3], fill: "{{ bright | alpha(0.55) }}"}
      words: {use: theme-words, when: lines, box: ["{{ left + 30 }}", "{{ top + heading + 8 }}", "{{ across - 60 }}", "{{ words_height - 18 }}"], with: {tone: "{{ paper }}"}}
      stats:
        use: theme-stats
        when: roles.stats
        box: ["{{ left + 14 }}", "{{ height - 160 }}", "{{ across - 28 }}", 104]
        with: {ground: "{{ hue | mix(ink, 0.75) }}", rim: "{{ bright | alpha(0.7) }}", tone: "{{ paper }}", label_tone: "{{ paper }}"}
      cost: {use: theme-coin, when: roles.cost or roles.rank, box: [38, 38, 136, 136], shadow: {colour: "#00000070", offset: [0, 4], blur: 4}}
      badge:
        use: full-art-badge
        when: roles.shape
        box: ["{{ 40 if beside else width - 144 }}", "{{ height - 144 if beside else 40 }}", 104, 104]
        shadow: {colour: "#00000070", offset: [0, 4], blur: 4}
      version: {text: "{{ theme.version }}", when: theme.version, markup: false, box: ["{{ width / 2 - 200 }}", "{{ height - 52 }}", 400, 30], font: "{{ body_font }}", bold: true, size: 24, min_size: 8, line_height: 1, colour: "{{ paper }}", outline: "{{ ink }}", outline_width: 4}

  full-art-badge:
    boxes:
      rim: {shape: ellipse, fill: "{{ paper }}", stroke: "{{ ink }}", stroke_width: 5}
      disc: {shape: ellipse, box: [10, 10, 84, 84], fill: "{{ hue }}"}
      shape: {text: "{{ roles.shape }}", size: 52, colour: "{{ hue | contrast(ink, paper) }}"}

  full-art-back:
    extends: theme-base
    background: "{{ ink }}"
    let:
      x: "{{ width / 2 }}"
      y: "{{ height / 2 }}"
    boxes:
      sky: {use: theme-sky, bleed: true, with: {hue: "{{ accent }}", focus: ["{{ x }}", "{{ y }}"]}}
      glow: {shape: ellipse, repeat: [330, 295], box: ["{{ x - item }}", "{{ y - item }}", "{{ 2 * item }}", "{{ 2 * item }}"], fill: "#FFFFFF1C"}
      moon: {shape: ellipse, box: ["{{ x - 260 }}", "{{ y - 260 }}", 520, 520], fill: ["{{ paper }}", "{{ paper | mix(gold, 0.55) }}"]}
      sparkle:
        use: theme-sparkle
        repeat: [[0.13, 0.12, 56], [0.24, 0.07, 26], [0.85, 0.14, 34], [0.87, 0.88, 56], [0.76, 0.93, 26], [0.15, 0.86, 34]]
        box: ["{{ width * item[0] - item[2] / 2 }}", "{{ height * item[1] - item[2] / 2 }}", "{{ item[2] }}", "{{ item[2] }}"]
      name: {text: "{{ game.name | plain }}", box: ["{{ x - 210 }}", "{{ y - 140 }}", 420, 280], font: "{{ title_font }}", size: 104, min_size: 12, line_height: 1, colour: "{{ ink }}"}
