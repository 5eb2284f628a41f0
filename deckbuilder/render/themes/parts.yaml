# What the themes share. `theme` and `roles` are described in docs/make/themes.md.
format: 1
layouts:
  # Every face and back extends this.
  theme-base:
    short_side: 750   # lengths are as on a poker card, and are scaled to suit other sizes
    let:
      paper: "{{ theme.colours.paper | default('#FFF6E0') }}"
      ink: "{{ theme.colours.ink | default('#1E1230') }}"
      accent: "{{ theme.colours.accent | default('#35608F') }}"
      gold: "#F2C14E"
      title_font: "{{ theme.fonts.title }}"
      body_font: "{{ theme.fonts.body }}"
      wide: "{{ width > height }}"

  # Rules above flavour, sharing the room by their lengths. Takes `tone`, the text's colour.
  theme-words:
    let:
      lines: "{{ roles.text_lines + roles.flavour_lines * 0.8 }}"
      both: "{{ roles.text != '' and roles.flavour != '' }}"
      share: "{{ height * (roles.text_lines + 0.4) / (lines + 0.8) }}"
      split: "{{ [[share, 48] | max, height - 40] | min if both else height if roles.text else 0 }}"
      gap: "{{ 8 if both else 0 }}"
    boxes:
      rules:
        text: "{{ roles.text }}"
        box: [4, 4, "{{ width - 8 }}", "{{ [split - gap - 8, 0] | max }}"]
        font: "{{ body_font }}"
        size: "{{ 46 if lines <= 3 else 40 }}"
        min_size: 16
        line_height: 1.12
        align: "{{ 'start' if roles.text_lines > 7 else 'centre' }}"
        colour: "{{ tone }}"
      divider: {shape: rect, when: both, box: ["{{ width * 0.3 }}", "{{ split - 1 }}", "{{ width * 0.4 }}", 2], fill: "{{ tone | alpha(0.35) }}"}
      flavour:
        text: "{{ roles.flavour }}"
        box: [4, "{{ split + gap }}", "{{ width - 8 }}", "{{ [height - split - gap - 4, 0] | max }}"]
        font: "{{ body_font }}"
        italic: true
        size: "{{ 32 if both else 38 }}"
        min_size: 14
        line_height: 1.08
        colour: "{{ tone | alpha(0.8) }}"

  # A centred row of stats, 104 high. Takes `ground`, `rim`, `tone` and `label_tone`.
  theme-stats:
    let:
      step: "{{ [width / roles.stats | length, 200] | min }}"
    boxes:
      stat:
        use: theme-stat
        repeat: roles.stats
        box: ["{{ width / 2 + (index - total / 2) * step + 4 }}", 0, "{{ step - 8 }}", "{{ height }}"]
        with: {stat: "{{ item }}"}

  theme-stat:
    boxes:
      plate: {shape: rect, radius: 22, fill: "{{ ground }}", stroke: "{{ rim }}", stroke_width: 4}
      value:
        text: "{{ stat.icon ~ ' ' if stat.icon and width > 120 }}{{ stat.value }}"
        box: [10, 11, "{{ width - 20 }}", 56]
        font: "{{ title_font }}"
        size: 52
        min_size: 8
        line_height: 1
        colour: "{{ tone }}"
      label:
        text: "{{ stat.label }}"
        box: [10, 67, "{{ width - 20 }}", 28]
        font: "{{ body_font }}"
        bold: true
        size: 23
        min_size: 6
        line_height: 0.9
        colour: "{{ label_tone }}"

  # The cost, or else the rank.
  theme-coin:
    size: [140, 140]
    boxes:
      rim: {shape: ellipse, fill: ["{{ gold | mix('white', 0.45) }}", "{{ gold | mix('#8A4A10', 0.55) }}"], stroke: "{{ ink }}", stroke_width: 7}
      face: {shape: ellipse, box: [18, 18, 104, 104], fill: ["{{ gold }}", "{{ gold | mix('white', 0.5) }}"], stroke: "{{ gold | mix('#8A4A10', 0.6) }}", stroke_width: 3}
      number: {text: "{{ roles.cost or roles.rank }}", box: [26, 28, 88, 84], font: "{{ title_font }}", size: 80, min_size: 8, line_height: 1, colour: "{{ gold | contrast(ink, paper) }}"}

  # What lies behind a figure or an emblem: rays in the colour `hue`, which meet at the point `focus`.
  theme-sky:
    background: "{{ hue }}"
    let:
      shade: "{{ '#1E1230' if hue | contrast('black', 'white') == 'white' else '#6A3070' }}"   # black would muddy a pale hue
      across: "{{ [focus[0], width - focus[0]] | max }}"
      down: "{{ [focus[1], height - focus[1]] | max }}"
    boxes:
      fade: {shape: rect, fill: ["{{ hue | mix(shade, 0.36) }}", "{{ hue | mix('white', 0.08) }}", "{{ hue | mix(shade, 0.24) }}"]}
      rays: {use: theme-rays, box: ["{{ focus[0] - across }}", "{{ focus[1] - down }}", "{{ 2 * across }}", "{{ 2 * down }}"]}

  theme-rays:
    size: [100, 100]
    boxes:
      rays:
        shape: polygon
        fill: "#FFFFFF1A"
        points: [
          [50, 50], [0, 0], [9, 0], [50, 50], [23, 0], [35, 0], [50, 50], [45, 0], [55, 0], [50, 50], [65, 0], [77, 0],
          [50, 50], [91, 0], [100, 0], [100, 9], [50, 50], [100, 23], [100, 35], [50, 50], [100, 45], [100, 55],
          [50, 50], [100, 65], [100, 77], [50, 50], [100, 91], [100, 100], [91, 100], [50, 50], [77, 100], [65, 100],
          [50, 50], [55, 100], [45, 100], [50, 50], [35, 100], [23, 100], [50, 50], [9, 100], [0, 100], [0, 91],
          [50, 50], [0, 77], [0, 65], [50, 50], [0, 55], [0, 45], [50, 50], [0, 35], [0, 23], [50, 50], [0, 9], [0, 0]]

  theme-sparkle:
    size: [100, 100]
    boxes:
      star: {shape: polygon, fill: "#FFF6E0D0", points: [[50, 0], [60, 40], [100, 50], [60, 60], [50, 100], [40, 60], [0, 50], [40, 40]]}

  # Stands in for art: the card's emblem on a seal.
  theme-seal:
    size: [500, 500]
    let:
      deep: "{{ hue if hue | contrast('black', 'white') == 'white' else '#4A2A6A' }}"   # a pale hue would darken to mud
    boxes:
      glow: {shape: ellipse, repeat: [0, 34], box: ["{{ item }}", "{{ item }}", "{{ 500 - 2 * item }}", "{{ 500 - 2 * item }}"], fill: "#FFFFFF1C"}
      rim: {shape: ellipse, box: [68, 68, 364, 364], fill: ["{{ gold | mix('white', 0.4) }}", "{{ gold | mix('#8A4A10', 0.5) }}"], stroke: "{{ ink }}", stroke_width: 8}
      face: {shape: ellipse, box: [90, 90, 320, 320], fill: ["{{ deep | mix(ink, 0.8) }}", "{{ deep | mix(ink, 0.45) }}"], stroke: "{{ ink }}", stroke_width: 6}
      emblem: {text: "{{ roles.emblem }}", box: [138, 138, 224, 224], font: "{{ title_font }}", size: 200, min_size: 8, colour: "{{ paper }}", shadow: {colour: "#00000070", offset: [0, 8], blur: 0}}

  # What stands before the sky: the card's figure, or else a seal.
  theme-figure:
    let:
      side: "{{ [width, height, 600] | min }}"
    boxes:
      sparkle:
        use: theme-sparkle
        repeat: [[0.1, 0.2, 44], [0.18, 0.1, 22], [0.87, 0.16, 28], [0.9, 0.7, 46], [0.82, 0.83, 22], [0.1, 0.76, 26]]
        box: ["{{ width * item[0] - item[2] / 2 }}", "{{ height * item[1] - item[2] / 2 }}", "{{ item[2] }}", "{{ item[2] }}"]
      seal: {use: theme-seal, when: not roles.art, box: ["{{ (width - side) / 2 }}", "{{ (height - side) / 2 }}", "{{ side }}", "{{ side }}"]}
      figure:
        picture: "{{ card.art }}"
        when: roles.art
        box: ["{{ width * 0.1 }}", "{{ height * 0.09 }}", "{{ width * 0.8 }}", "{{ height * 0.8 }}"]
        shadow: {colour: "#1E123060", offset: [0, 8], blur: 3}

  # A window of art. A light figure gets a dark sky, and a dark figure a pale one.
  theme-art:
    let:
      sky: "{{ hue | mix('#1E1230', 0.4) if roles.art == 'light' else hue | mix('white', 0.68) if roles.art == 'dark' else hue }}"
    boxes:
      sky: {use: theme-sky, when: roles.art != 'picture', with: {hue: "{{ sky }}", focus: ["{{ width / 2 }}", "{{ height / 2 }}"]}}
      figure: {use: theme-figure, when: roles.art != 'picture'}
      picture: {picture: "{{ card.art }}", when: roles.art == 'picture', fit: cover}

  # A piece's face and back: its art or its emblem, in gold unless it has a faction. Made to be cut as a circle.
  theme-token:
    extends: theme-base
    size: [1.5in, 1.5in]
    background: "{{ hue | mix(ink, 0.35) }}"
    let:
      hue: "{{ roles.colour or gold }}"
      deep: "{{ hue | mix('#5A2A08', 0.6) }}"
    boxes:
      rim: {shape: ellipse, box: [14, 14, 722, 722], fill: ["{{ hue | mix('white', 0.5) }}", "{{ hue | mix(deep, 0.6) }}"]}
      face: {shape: ellipse, box: [84, 84, 582, 582], fill: ["{{ hue }}", "{{ hue | mix('white', 0.4) }}"], stroke: "{{ deep }}", stroke_width: 14}
      emblem: {text: "{{ roles.emblem }}", when: not roles.art, box: [165, 165, 420, 420], font: "{{ title_font }}", size: 350, min_size: 8, colour: "{{ hue | contrast(deep, paper) }}"}
      picture: {picture: "{{ card.art }}", when: roles.art, box: [84, 84, 582, 582], fit: cover, radius: 291}
