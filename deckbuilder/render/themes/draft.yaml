# Black on white, for cheap reprints. A faction shows as its shape, and there is room to write.
format: 1
layouts:
  draft-base:
    extends: theme-base
    background: "{{ paper }}"
    let:
      paper: "{{ theme.colours.paper | default('#FFFFFF') }}"
      ink: "{{ theme.colours.ink | default('#000000') }}"
      accent: "{{ theme.colours.accent | default(ink) }}"
    boxes:
      frame: {shape: rect, box: [34, 34, "{{ width - 68 }}", "{{ height - 68 }}"], radius: 26, stroke: "{{ accent }}", stroke_width: 5}

  draft:
    extends: draft-base
    let:
      corner: "{{ roles.cost or roles.rank }}"
      lines: "{{ roles.text_lines + roles.flavour_lines }}"
      top: "{{ 232 if roles.type_line else 176 }}"
      foot: "{{ height - (172 if roles.stats else 60) }}"
      # The art is above the words, or beside them on a card that is wider than tall.
      art_share: "{{ 1 if not lines else 0.44 if lines <= 6 else 0.26 if lines <= 11 else 0.16 if roles.art else 0 }}"
      art_width: "{{ (width - 120) * (art_share * 0.8 if wide and lines else 1) }}"
      art_height: "{{ (foot - top - 20) * (1 if wide else art_share) }}"
      side: "{{ [art_width, art_height, 340] | min }}"
      art_box: ["{{ 60 + (art_width - side) / 2 }}", "{{ top + 20 + (art_height - side) / 2 }}", "{{ side }}", "{{ side }}"]
      words_left: "{{ 70 + art_width if wide else 64 }}"
      words_top: "{{ top + 20 + (0 if wide else art_height) }}"
    boxes:
      head-rule: {shape: rect, box: [36, 172, "{{ width - 72 }}", 4], fill: "{{ accent }}"}
      type-rule: {shape: rect, when: roles.type_line, box: [36, 230, "{{ width - 72 }}", 2], fill: "{{ accent }}"}
      coin: {shape: ellipse, when: corner, box: [52, 52, 106, 106], stroke: "{{ ink }}", stroke_width: 6}
      cost: {text: "{{ corner }}", box: [66, 68, 78, 74], font: "{{ title_font }}", size: 70, min_size: 8, line_height: 1, colour: "{{ ink }}"}
      name:
        text: "{{ name | plain }}"
        box: ["{{ 176 if corner else 64 }}", 54, "{{ width - (176 if corner else 64) - (146 if roles.shape else 64) }}", 102]
        font: "{{ title_font }}"
        size: 62
        min_size: 12
        line_height: 0.98
        align: start
        colour: "{{ ink }}"
      shape: {text: "{{ roles.shape }}", box: ["{{ width - 136 }}", 65, 80, 80], size: 64, colour: "{{ ink }}"}
      type: {text: "{{ roles.type_line }}", box: [64, 182, "{{ width - 128 }}", 42], font: "{{ body_font }}", bold: true, size: 34, min_size: 10, line_height: 1, align: start, colour: "{{ ink }}"}
      emblem: {text: "{{ roles.emblem }}", when: not roles.art and side, box: "{{ art_box }}", font: "{{ title_font }}", size: "{{ side * 0.7 }}", min_size: 8, colour: "{{ paper | mix(ink, 0.16) }}"}
      # A light figure would not show, so shadows on every side give it an outline.
      outline:
        picture: "{{ card.art }}"
        when: roles.art == 'light'
        repeat: [[5, 0], [4, 4], [0, 5], [-4, 4], [-5, 0], [-4, -4], [0, -5], [4, -4]]
        box: "{{ art_box }}"
        shadow: {colour: "{{ ink }}", offset: "{{ item }}", blur: 0}
      art: {picture: "{{ card.art }}", when: roles.art, box: "{{ [60, top + 20, art_width, art_height] if roles.art == 'picture' else art_box }}"}
      words: {use: theme-words, when: lines, box: ["{{ words_left }}", "{{ words_top }}", "{{ width - 64 - words_left }}", "{{ foot - words_top }}"], with: {tone: "{{ ink }}"}}
      stats:
        use: theme-stats
        when: roles.stats
        box: [52, "{{ height - 158 }}", "{{ width - 104 }}", 104]
        with: {ground: "{{ paper }}", rim: "{{ ink }}", tone: "{{ ink }}", label_tone: "{{ ink }}"}
      version: {text: "{{ theme.version }}", when: theme.version, markup: false, box: ["{{ width / 2 - 200 }}", "{{ height - 51 }}", 400, 30], font: "{{ body_font }}", bold: true, size: 24, min_size: 8, line_height: 1, colour: "{{ ink }}", outline: "{{ paper }}", outline_width: 4}

  draft-back:
    extends: draft-base
    boxes:
      ring: {shape: ellipse, repeat: [250, 236], box: ["{{ width / 2 - item }}", "{{ height / 2 - item }}", "{{ 2 * item }}", "{{ 2 * item }}"], stroke: "{{ accent }}", stroke_width: 3}
      name: {text: "{{ game.name | plain }}", box: ["{{ width / 2 - 185 }}", "{{ height / 2 - 120 }}", 370, 240], font: "{{ title_font }}", size: 80, min_size: 12, line_height: 1, colour: "{{ ink }}"}
