# Corner indices both ways up. Between them go pips, a court card's panel, a large symbol, or art and words.
format: 1
layouts:
  playing-card:
    extends: theme-base
    background: "{{ paper }}"
    let:
      paper: "{{ theme.colours.paper | default('#FFFDF7') }}"
      hue: "{{ roles.colour or ink }}"
      # A pale colour is darkened wherever it must be read on the paper.
      tone: "{{ hue if hue | contrast(paper, 'black') == paper else hue | mix(ink, 0.42) }}"
      lines: "{{ roles.text_lines + roles.flavour_lines }}"
      wordy: "{{ lines > 0 or roles.stats | length > 0 or roles.type != '' or roles.cost != '' }}"
      index_mark: "{{ roles.rank if roles.rank and (roles.rank | length <= 3 or not roles.symbol) else roles.symbol }}"
      middle: >-
        {{ 'words' if wordy or roles.art or not index_mark
        else 'symbol' if roles.symbol or not roles.is_suit
        else 'pips' if roles.pips and not (roles.title and roles.pips | length > 1) else 'court' }}
      solid: "{{ middle == 'symbol' }}"   # coloured all over
    boxes:
      ground: {use: playing-card-symbol, when: solid, box: [34, 34, "{{ width - 68 }}", "{{ height - 68 }}"]}
      middle: {use: "playing-card-{{ middle }}", when: not solid, box: [146, 60, "{{ width - 292 }}", "{{ height - 120 }}"]}
      index:
        use: playing-card-index
        repeat: [0, 180]
        rotate: "{{ item }}"
        box: ["{{ width - 142 - 16 * solid if item else 32 + 16 * solid }}", "{{ height - 256 if item else 46 }}", 110, 210]
        with: {tone: "{{ hue | contrast(ink, paper) if solid else tone }}"}
      version: {text: "{{ theme.version }}", when: theme.version, markup: false, box: ["{{ width / 2 - 200 }}", "{{ height - 50 }}", 400, 30], font: "{{ body_font }}", bold: true, size: 24, min_size: 8, line_height: 1, colour: "{{ ink }}", outline: "{{ paper }}", outline_width: 4}

  playing-card-index:
    boxes:
      rank: {text: "{{ index_mark }}", box: [4, 4, 102, 112], font: "{{ title_font }}", size: 112, min_size: 8, line_height: 1, colour: "{{ tone }}"}
      underline: {shape: rect, when: "solid and index_mark in ['6', '9']", box: [30, 106, 50, 7], fill: "{{ tone }}"}
      suit: {text: "{{ roles.shape }}", box: [0, "{{ 118 if index_mark else 10 }}", 110, 88], size: 74, colour: "{{ tone }}"}

  playing-card-pips:
    let:
      ace: "{{ roles.pips | length == 1 }}"
      side: "{{ 420 if ace else [height / 5.4, 160] | min }}"
      spread: "{{ [width - 28 - side, 340] | min }}"
      margin: "{{ height * 0.08 }}"
    boxes:
      pip:
        text: "{{ roles.shape }}"
        repeat: roles.pips
        box: ["{{ (width - side) / 2 + (item.x - 0.5) * spread }}", "{{ margin + item.y * (height - 2 * margin - side) }}", "{{ side }}", "{{ side }}"]
        rotate: "{{ 180 if item.y > 0.5 else 0 }}"
        size: "{{ side * 0.9 }}"
        colour: "{{ tone }}"
      title: {text: "{{ roles.title | plain }}", box: [0, "{{ height - 120 }}", "{{ width }}", 90], font: "{{ title_font }}", size: 52, min_size: 10, colour: "{{ tone }}"}

  playing-card-court:
    boxes:
      panel: {shape: rect, box: [0, 30, "{{ width }}", "{{ height - 60 }}"], radius: 20, fill: ["{{ hue }}", "{{ hue | mix(ink, 0.35) }}", "{{ hue }}"]}
      rays: {use: theme-rays, box: [14, 44, "{{ width - 28 }}", "{{ height - 88 }}"]}
      trim: {shape: rect, box: [12, 42, "{{ width - 24 }}", "{{ height - 84 }}"], radius: 10, stroke: "{{ gold }}"}
      half:
        use: playing-card-court-half
        repeat: [0, 180]
        rotate: "{{ item }}"
        box: [24, "{{ height / 2 + 70 if item else 60 }}", "{{ width - 48 }}", "{{ height / 2 - 130 }}"]
      belt: {shape: rect, box: [14, "{{ height / 2 - 9 }}", "{{ width - 28 }}", 18], fill: "{{ gold }}"}
      disc: {shape: ellipse, box: ["{{ width / 2 - 70 }}", "{{ height / 2 - 70 }}", 140, 140], fill: "{{ paper }}", stroke: "{{ gold }}", stroke_width: 9}
      suit: {text: "{{ roles.shape }}", size: 80, colour: "{{ tone }}"}

  playing-card-court-half:
    let:
      badges: {K: "[crown]", Q: "[sun]", J: "[sword]"}
      light: "{{ hue | contrast(ink, paper) }}"
    boxes:
      badge: {text: "{{ badges.get(roles.rank, '[star]') }}", when: not roles.title, box: [0, "{{ height * 0.03 }}", "{{ width }}", "{{ height * 0.42 }}"], size: "{{ height * 0.37 }}", colour: "{{ gold }}"}
      title: {text: "{{ roles.title | plain }}", box: [10, 0, "{{ width - 20 }}", "{{ height * 0.42 }}"], font: "{{ title_font }}", size: 56, min_size: 8, line_height: 1, colour: "{{ light }}"}
      letter: {text: "{{ roles.rank }}", box: [0, "{{ height * 0.44 }}", "{{ width }}", "{{ height * 0.46 }}"], font: "{{ title_font }}", size: 170, min_size: 8, colour: "{{ light }}"}

  playing-card-symbol:
    let:
      x: "{{ width / 2 }}"
      y: "{{ height / 2 }}"
      r: "{{ 230 if height > 800 else 180 }}"   # the disc's radius
      # A card of no colour shows those of the others.
      others: "{{ [] if roles.colour else theme.factions[:8] }}"
    boxes:
      ground: {shape: rect, radius: 30, fill: ["{{ hue }}", "{{ hue | mix(ink, 0.18) }}"]}
      rays: {use: theme-rays}
      glow: {shape: ellipse, box: ["{{ x - r - 36 }}", "{{ y - r - 36 }}", "{{ 2 * r + 72 }}", "{{ 2 * r + 72 }}"], fill: "#FFFFFF30"}
      disc: {shape: ellipse, box: ["{{ x - r }}", "{{ y - r }}", "{{ 2 * r }}", "{{ 2 * r }}"], fill: "{{ paper }}", shadow: {colour: "#1E123050", offset: [0, 8], blur: 0}}
      symbol: {text: "{{ roles.symbol or roles.rank }}", box: ["{{ x - r * 0.72 }}", "{{ y - r * 0.75 }}", "{{ r * 1.44 }}", "{{ r * 1.5 }}"], font: "{{ title_font }}", size: "{{ r * (1.15 if roles.symbol else 1.45) }}", min_size: 8, line_height: 1, colour: "{{ tone }}"}
      underline: {shape: rect, when: "roles.rank in ['6', '9'] and not roles.symbol", box: ["{{ x - r * 0.3 }}", "{{ y + r * 0.62 }}", "{{ r * 0.6 }}", 20], radius: 10, fill: "{{ tone }}"}
      other: {shape: ellipse, repeat: others, box: ["{{ x + (index - total / 2) * 84 + 4 }}", "{{ y - r - 132 }}", 76, 76], fill: "{{ item.colour }}", stroke: "{{ paper }}"}
      other-shape: {text: "{{ item.icon }}", repeat: others, box: ["{{ x + (index - total / 2) * 84 + 4 }}", "{{ y - r - 132 }}", 76, 76], size: 42, colour: "{{ item.colour | contrast(ink, paper) }}"}
      title: {text: "{{ roles.title | plain }}", box: [130, "{{ y + r + 44 }}", "{{ width - 260 }}", 76], font: "{{ title_font }}", size: 64, min_size: 8, line_height: 1, colour: "{{ hue | contrast(ink, paper) }}"}

  playing-card-words:
    let:
      facts: "{{ [roles.type_line, 'Cost ' ~ roles.cost if roles.cost] | select | join(' · ') }}"
      # A name that only repeats the corners gives its place to the facts.
      title: "{{ roles.title | plain or facts }}"
      subtitle: "{{ facts if roles.title else '' }}"
      top: "{{ (100 if title else 0) + (50 if subtitle else 0) }}"
      foot: "{{ height - (116 if roles.stats else 0) }}"
      beside: "{{ wide and lines > 0 }}"   # the words are beside the art, not under it
      art_width: "{{ width * 0.34 if beside else width }}"
      art_height: "{{ (foot - top) * (1 if beside or not lines else 0.52 if lines <= 4 else 0.36 if lines <= 8 else 0.2) }}"
      words_left: "{{ art_width + 18 if beside else 0 }}"
      words_top: "{{ top if beside else top + art_height + 14 }}"
    boxes:
      title: {text: "{{ title }}", box: [0, 0, "{{ width }}", 92], font: "{{ title_font }}", size: 62, min_size: 10, line_height: 0.98, colour: "{{ tone }}"}
      type: {text: "{{ subtitle }}", box: [0, "{{ top - 58 }}", "{{ width }}", 46], font: "{{ body_font }}", bold: true, size: 34, min_size: 8, line_height: 1, colour: "{{ ink }}"}
      art: {use: theme-art, box: [4, "{{ top + 4 }}", "{{ art_width - 8 }}", "{{ art_height - 8 }}"], with: {hue: "{{ roles.colour or accent }}"}}
      art-edge: {shape: rect, box: [0, "{{ top }}", "{{ art_width }}", "{{ art_height }}"], radius: 14, stroke: "{{ tone | mix(ink, 0.4) }}", stroke_width: 7}
      words: {use: theme-words, when: lines, box: ["{{ words_left }}", "{{ words_top }}", "{{ width - words_left }}", "{{ foot - words_top }}"], with: {tone: "{{ ink }}"}}
      stats:
        use: theme-stats
        when: roles.stats
        box: [0, "{{ height - 104 }}", "{{ width }}", 104]
        with: {ground: "{{ paper | mix(hue, 0.1) }}", rim: "{{ tone }}", tone: "{{ ink }}", label_tone: "{{ ink }}"}

  # The same both ways up, so that a turned card gives nothing away.
  playing-card-back:
    extends: theme-base
    background: "{{ paper }}"
    let:
      paper: "{{ theme.colours.paper | default('#FFFDF7') }}"
      x: "{{ width / 2 }}"
      y: "{{ height / 2 }}"
      columns: "{{ (width - 130) // 56 }}"
      rows: "{{ (height - 130) // 56 }}"
    boxes:
      ground: {shape: rect, box: [36, 36, "{{ width - 72 }}", "{{ height - 72 }}"], radius: 26, fill: "{{ accent }}"}
      line: {shape: rect, box: [50, 50, "{{ width - 100 }}", "{{ height - 100 }}"], radius: 14, stroke: "{{ paper }}"}
      lattice:
        shape: polygon
        repeat: columns * rows
        box: ["{{ x + (index % columns - columns / 2) * 56 }}", "{{ y + (index // columns - rows / 2) * 56 }}", 56, 56]
        points: [[28, 2], [54, 28], [28, 54], [2, 28]]
        fill: "{{ accent | mix(ink, 0.3) }}"
        stroke: "{{ accent | mix(paper, 0.45) }}"
        stroke_width: 2
      rim: {shape: ellipse, box: ["{{ x - 236 }}", "{{ y - 236 }}", 472, 472], fill: "{{ paper }}", stroke: "{{ accent }}", stroke_width: 10}
      ring: {shape: ellipse, box: ["{{ x - 214 }}", "{{ y - 214 }}", 428, 428], stroke: "{{ accent }}", stroke_width: 3}
      rule: {shape: rect, box: ["{{ x - 150 }}", "{{ y - 2 }}", 300, 4], fill: "{{ accent }}"}
      name:
        text: "{{ game.name | plain }}"
        repeat: [0, 180]
        rotate: "{{ item }}"
        box: ["{{ x - 160 }}", "{{ y + 14 if item else y - 126 }}", 320, 112]
        font: "{{ title_font }}"
        size: 68
        min_size: 8
        line_height: 1
        colour: "{{ accent | mix(ink, 0.4) }}"
