# Cost in the corner, large art, a type line, rules, flavour, and stats at the foot.
format: 1
layouts:
  classic:
    extends: theme-base
    background: "{{ ink }}"
    let:
      hue: "{{ roles.colour or accent }}"
      corner: "{{ roles.cost or roles.rank }}"
      lines: "{{ roles.text_lines + roles.flavour_lines }}"
      foot: "{{ height - (146 if roles.stats else 66) }}"   # where the words end
      # The art gives way to a long text, and takes the panel's place where there is none.
      art_share: "{{ 0.6 if lines <= 5 else 0.48 if lines <= 8 else 0.34 if lines <= 14 else 0.22 }}"
      # The panel is under the art, or beside it on a card that is wider than tall.
      beside: "{{ wide and lines > 0 }}"
      art_width: "{{ (width - 100) * (0.44 if lines <= 10 else 0.3) if beside else width - 100 }}"
      art_height: "{{ height - 210 if beside or not lines else (foot - 160) * (art_share + (0.08 if height > 1200 else 0)) }}"
      left: "{{ 62 + art_width if beside else 50 }}"
      across: "{{ width - 50 - left }}"
      top: "{{ 206 if beside else 166 + art_height if lines else foot - 44 }}"   # the middle of the type line
      words_top: "{{ top + (42 if roles.type_line else 20) }}"
    boxes:
      frame: {shape: rect, box: [28, 28, "{{ width - 56 }}", "{{ height - 56 }}"], radius: 28, fill: ["{{ hue }}", "{{ hue | mix(ink, 0.45) }}"], stroke: "{{ hue | mix(paper, 0.35) }}", stroke_width: 3}
      art: {use: theme-art, box: [55, 165, "{{ art_width - 10 }}", "{{ art_height - 10 }}"]}
      art-edge: {shape: rect, box: [50, 160, "{{ art_width }}", "{{ art_height }}"], radius: 16, stroke: "{{ ink }}", stroke_width: 8}
      art-trim: {shape: rect, box: [57, 167, "{{ art_width - 14 }}", "{{ art_height - 14 }}"], radius: 9, stroke: "{{ gold }}", stroke_width: 3}
      panel:
        shape: rect
        when: lines
        box: ["{{ left }}", "{{ 160 if beside else top + 4 }}", "{{ across }}", "{{ height - 50 - (160 if beside else top + 4) }}"]
        radius: 16
        fill: ["{{ paper }}", "{{ paper | mix(hue, 0.12) }}"]
        stroke: "{{ ink }}"
        stroke_width: 6
      words: {use: theme-words, when: lines, box: ["{{ left + 26 }}", "{{ words_top }}", "{{ across - 52 }}", "{{ foot - words_top }}"], with: {tone: "{{ ink }}"}}
      ribbon:
        shape: polygon
        when: roles.type_line
        box: ["{{ left + 20 }}", "{{ top - 30 }}", "{{ across - 40 }}", 60]
        points: [[0, 30], [24, 0], ["{{ across - 64 }}", 0], ["{{ across - 40 }}", 30], ["{{ across - 64 }}", 60], [24, 60]]
        fill: "{{ hue | mix(ink, 0.9) }}"
        stroke: "{{ gold }}"
      type: {text: "{{ roles.type_line }}", box: ["{{ left + 50 }}", "{{ top - 24 }}", "{{ across - 100 }}", 48], font: "{{ body_font }}", bold: true, size: 35, min_size: 10, line_height: 1, spacing: 0.5, colour: "{{ paper }}"}
      stats:
        use: theme-stats
        when: roles.stats
        box: ["{{ left + 10 }}", "{{ height - 142 }}", "{{ across - 20 }}", 104]
        with: {ground: "{{ hue | mix(ink, 0.9) }}", rim: "{{ gold }}", tone: "{{ paper }}", label_tone: "{{ gold | mix(paper, 0.4) }}"}
      name-plate: {shape: rect, box: [50, 50, "{{ width - 100 }}", 98], radius: 20, fill: ["{{ paper }}", "{{ paper | mix(hue, 0.2) }}"], stroke: "{{ ink }}", stroke_width: 6}
      name:
        text: "{{ name | plain }}"
        box: ["{{ 188 if corner else 78 }}", 60, "{{ width - (188 if corner else 78) - (146 if roles.shape else 78) }}", 78]
        font: "{{ title_font }}"
        size: 60
        min_size: 12
        line_height: 0.98
        align: start
        colour: "{{ ink }}"
      badge: {shape: ellipse, when: roles.shape, box: ["{{ width - 138 }}", 63, 72, 72], fill: "{{ hue }}", stroke: "{{ ink }}"}
      shape: {text: "{{ roles.shape }}", box: ["{{ width - 130 }}", 71, 56, 56], size: 42, colour: "{{ hue | contrast(ink, paper) }}"}
      cost: {use: theme-coin, when: corner, box: [36, 34, 140, 140], shadow: {colour: "#00000060", offset: [0, 5], blur: 2}}
      version: {text: "{{ theme.version }}", when: theme.version, markup: false, box: ["{{ width / 2 - 200 }}", "{{ height - 42 }}", 400, 30], font: "{{ body_font }}", bold: true, size: 24, min_size: 8, line_height: 1, colour: "{{ paper }}", outline: "{{ ink }}", outline_width: 4}

  classic-back:
    extends: theme-base
    background: "{{ ink }}"
    let:
      x: "{{ width / 2 }}"
      y: "{{ height / 2 }}"
    boxes:
      sky: {use: theme-sky, box: [36, 36, "{{ width - 72 }}", "{{ height - 72 }}"], with: {hue: "{{ accent | mix(ink, 0.2) }}", focus: ["{{ x - 36 }}", "{{ y - 36 }}"]}}
      frame: {shape: rect, box: [30, 30, "{{ width - 60 }}", "{{ height - 60 }}"], radius: 20, stroke: "{{ gold }}", stroke_width: 9}
      line: {shape: rect, box: [54, 54, "{{ width - 108 }}", "{{ height - 108 }}"], radius: 8, stroke: "{{ gold | alpha(0.6) }}", stroke_width: 3}
      corner: {use: theme-sparkle, repeat: 4, box: ["{{ 74 if index % 2 else width - 134 }}", "{{ 74 if index < 2 else height - 134 }}", 60, 60]}
      star: {shape: rect, repeat: [0, 30, 60], rotate: "{{ item }}", box: ["{{ x - 212 }}", "{{ y - 212 }}", 424, 424], fill: "{{ gold | mix('#8A4A10', 0.3) }}", stroke: "{{ ink }}", stroke_width: 6}
      rim: {shape: ellipse, box: ["{{ x - 250 }}", "{{ y - 250 }}", 500, 500], fill: ["{{ gold | mix('white', 0.4) }}", "{{ gold | mix('#8A4A10', 0.4) }}"], stroke: "{{ ink }}", stroke_width: 7}
      seal: {shape: ellipse, box: ["{{ x - 228 }}", "{{ y - 228 }}", 456, 456], fill: ["{{ ink }}", "{{ accent | mix(ink, 0.6) }}"], stroke: "{{ ink }}", stroke_width: 6}
      ornament: {use: theme-sparkle, repeat: [-190, 146], box: ["{{ x - 22 }}", "{{ y + item }}", 44, 44]}
      name: {text: "{{ game.name | plain }}", box: ["{{ x - 180 }}", "{{ y - 120 }}", 360, 240], font: "{{ title_font }}", size: 88, min_size: 12, line_height: 1, colour: "{{ paper }}"}
