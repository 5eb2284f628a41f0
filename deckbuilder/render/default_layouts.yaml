# What a game gets until it declares layouts of these names. Both suit any card size.
format: 1
layouts:
  default:
    background: "#1F2537"
    let:
      u: "{{ ([width, height] | min) / 750 }}"
      has_art: "{{ card.art | default('') != '' }}"
      has_text: "{{ card.text | default('') != '' }}"
      bare: "{{ not has_art and not has_text }}"
      accent: "{{ (colours[card.colour | default('') | string] | default({})).hex | default('#2F6F7E') }}"
      art_height: "{{ (height - 290 * u) * (0.58 if has_text else 1) if has_art else 0 }}"
    boxes:
      paper:
        shape: rect
        box: ["{{ 28 * u }}", "{{ 28 * u }}", "{{ width - 56 * u }}", "{{ height - 56 * u }}"]
        radius: "{{ 30 * u }}"
        fill: ["#FFFBF0", "#F1E5CB"]
      rule:
        shape: rect
        box: ["{{ 44 * u }}", "{{ 44 * u }}", "{{ width - 88 * u }}", "{{ height - 88 * u }}"]
        radius: "{{ 18 * u }}"
        stroke: "#C49A4A"
        stroke_width: "{{ 3 * u }}"
      banner:
        shape: rect
        box:
          - "{{ 64 * u }}"
          - "{{ height * 0.3 if bare else 64 * u }}"
          - "{{ width - 128 * u }}"
          - "{{ height * 0.4 if bare else 140 * u }}"
        radius: "{{ 14 * u }}"
        fill: ["{{ accent }}", "{{ accent | mix('#1F2537', 0.25) }}"]
      ornament:
        shape: rect
        when: bare
        repeat: 6
        box:
          - "{{ width / 2 + (index % 3 - 1) * 64 * u - (20 if index % 3 == 1 else 10) * u }}"
          - "{{ height * (0.18 if index < 3 else 0.82) - (20 if index % 3 == 1 else 10) * u }}"
          - "{{ (40 if index % 3 == 1 else 20) * u }}"
          - "{{ (40 if index % 3 == 1 else 20) * u }}"
        rotate: 45
        fill: "#C49A4A"
      art:
        picture: "{{ card.art }}"
        when: has_art
        box: ["{{ 64 * u }}", "{{ 224 * u }}", "{{ width - 128 * u }}", "{{ art_height }}"]
        radius: "{{ 14 * u }}"
      name:
        text: "{{ name }}"
        markup: false
        box:
          - "{{ 88 * u }}"
          - "{{ height * 0.32 if bare else 74 * u }}"
          - "{{ width - 176 * u }}"
          - "{{ height * 0.36 if bare else 120 * u }}"
        font: title
        size: "{{ (104 if bare else 68) * u }}"
        min_size: "{{ 22 * u }}"
        line_height: 1.05
        colour: "{{ accent | contrast('#1F2537', '#FFFBF0') }}"
      text:
        text: "{{ card.text }}"
        when: has_text
        box: ["{{ 84 * u }}", "{{ 240 * u + art_height }}", "{{ width - 168 * u }}", "{{ height - 312 * u - art_height }}"]
        size: "{{ (44 if has_art else 54) * u }}"
        min_size: "{{ 20 * u }}"
        colour: "#1F2537"

  default-back:
    background: "#1F2537"
    let:
      u: "{{ ([width, height] | min) / 750 }}"
    boxes:
      ground:
        shape: rect
        box: ["{{ 28 * u }}", "{{ 28 * u }}", "{{ width - 56 * u }}", "{{ height - 56 * u }}"]
        radius: "{{ 30 * u }}"
        fill: ["#24505F", "#2F6F7E", "#24505F"]
        stroke: "#C49A4A"
        stroke_width: "{{ 6 * u }}"
      diamond:
        shape: polygon
        repeat: [60, 100]
        points:
          - ["{{ width / 2 }}", "{{ item * 1.4 * u }}"]
          - ["{{ width - item * u }}", "{{ height / 2 }}"]
          - ["{{ width / 2 }}", "{{ height - item * 1.4 * u }}"]
          - ["{{ item * u }}", "{{ height / 2 }}"]
        fill: "#1F253740"
        stroke: "#C49A4A"
        stroke_width: "{{ 3 * u }}"
      medallion:
        shape: ellipse
        box: ["{{ width / 2 - 230 * u }}", "{{ height / 2 - 230 * u }}", "{{ 460 * u }}", "{{ 460 * u }}"]
        fill: "#1F2537"
        stroke: "#C49A4A"
        stroke_width: "{{ 8 * u }}"
      name:
        text: "{{ game.name }}"
        markup: false
        box: ["{{ width / 2 - 180 * u }}", "{{ height / 2 - 120 * u }}", "{{ 360 * u }}", "{{ 240 * u }}"]
        font: title
        size: "{{ 84 * u }}"
        min_size: "{{ 12 * u }}"
        line_height: 1.05
        colour: "#FFFBF0"
