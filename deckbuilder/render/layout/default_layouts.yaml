# What a game gets until it declares layouts of these names. Both suit any card size.
format: 1
layouts:
  default:
    background: "#1F2537"
    let:
      u: "{{ (width if width < height else height) / 750 }}"
      has_art: "{{ card.art | default('') != '' }}"
      has_text: "{{ card.text | default('') != '' }}"
      sealed: "{{ not has_art and card.text | default('') | string | length <= 100 }}"
      lead: "{{ name.split()[1] if name.startswith(('The ', 'A ', 'An ')) else name.split()[0] }}"
      accent: "{{ (colours[card.colour | default('') | string] | default({})).hex | default('#2F6F7E') }}"
      ink: "{{ accent | contrast('#1F2537', '#FFFBF0') }}"
      # A card's other fields: up to four numbers become badges, and up to six short values a line of small print.
      others: "{{ card | items | rejectattr(0, 'in', ['id', 'kind', 'name', 'count', 'text', 'art', 'missing_art']) | list }}"
      badges: "{{ (others | selectattr(1, 'number') | rejectattr(1, 'boolean') | list)[:4] }}"
      facts: >-
        {% for key, value in others if key not in badges | map("first") and (value is string or value is number)
        and (value | string | length) <= 40 and '/' not in (value | string)
        and not (value is string and value in (card.text | default('') | string).splitlines()) -%}
        {% if loop.index <= 6 %}{{ '  ·  ' if not loop.first }}{{ _(key | string | replace('_', ' ') | capitalize)
        | truncate(24) }}: {{ shown_ids.get(value, value) }}{% endif %}
        {%- endfor %}
      badges_top: "{{ height - (64 + (126 if badges else 0)) * u }}"
      foot: "{{ badges_top - ((96 if facts | string | length > 45 else 56) if facts else 0) * u }}"
      room: "{{ foot - 224 * u }}"
      wordy: "{{ card.text | default('') | string | length > 220 }}"
      art_height: "{{ room * ((0.4 if wordy else 0.6) if has_text else 0.98) if has_art or sealed else 0 }}"
      middle: "{{ 220 * u + art_height / 2 }}"
      seal: "{{ [art_height * 0.42, 250 * u] | min }}"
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
      # Always at the top, where it shows in a fanned hand.
      banner:
        shape: rect
        box: ["{{ 64 * u }}", "{{ 64 * u }}", "{{ width - 128 * u }}", "{{ 140 * u }}"]
        radius: "{{ 14 * u }}"
        fill: ["{{ accent }}", "{{ accent | mix('#1F2537', 0.25) }}"]
      # With room to spare, the name's first letter stands on a seal.
      star:
        shape: rect
        when: sealed
        repeat: [0, 22.5, 45, 67.5]
        box: ["{{ width / 2 - seal * 0.8 }}", "{{ middle - seal * 0.8 }}", "{{ seal * 1.6 }}", "{{ seal * 1.6 }}"]
        rotate: "{{ item }}"
        fill: "#C49A4A38"
        stroke: "#C49A4A"
        stroke_width: "{{ 2 * u }}"
      seal:
        shape: ellipse
        when: sealed
        repeat: [0.76, 0.68]
        box: ["{{ width / 2 - seal * item }}", "{{ middle - seal * item }}", "{{ seal * item * 2 }}", "{{ seal * item * 2 }}"]
        fill: ["{{ accent }}", "{{ accent | mix('#1F2537', 0.4) }}"]
        stroke: "#E3C27E"
        stroke_width: "{{ 4 * u }}"
      initial:
        text: "{{ name if name | length <= 3 else lead[:4] if lead.isdigit() else lead[0] | upper }}"
        when: sealed
        markup: false
        wrap: false
        box: ["{{ width / 2 - seal * 0.52 }}", "{{ middle - seal * 0.6 }}", "{{ seal * 1.04 }}", "{{ seal * 1.2 }}"]
        font: title
        size: "{{ seal * 0.9 }}"
        min_size: "{{ seal * 0.2 }}"
        colour: "{{ ink }}"
      art:
        picture: "{{ card.art }}"
        when: has_art
        box: ["{{ 64 * u }}", "{{ 224 * u }}", "{{ width - 128 * u }}", "{{ art_height }}"]
        radius: "{{ 14 * u }}"
      name:
        text: "{{ name }}"
        markup: false
        box: ["{{ 88 * u }}", "{{ 74 * u }}", "{{ width - 176 * u }}", "{{ 120 * u }}"]
        font: title
        size: "{{ 76 * u }}"
        min_size: "{{ 18 * u }}"
        line_height: 1.05
        colour: "{{ ink }}"
      text:
        text: "{{ card.text }}"
        when: has_text
        box: ["{{ 84 * u }}", "{{ 236 * u + art_height }}", "{{ width - 168 * u }}", "{{ room - 24 * u - art_height }}"]
        size: "{{ (46 if art_height or wordy else 54) * u }}"
        min_size: "{{ 16 * u }}"
        align: "{{ 'left' if wordy else 'centre' }}"
        colour: "#1F2537"
      divider:
        shape: rect
        when: facts or badges
        box: ["{{ 84 * u }}", "{{ foot - 2 * u }}", "{{ width - 168 * u }}", "{{ 2 * u }}"]
        fill: "#C49A4A"
      facts:
        text: "{{ facts }}"
        when: facts
        markup: false
        box: ["{{ 76 * u }}", "{{ foot + 4 * u }}", "{{ width - 152 * u }}", "{{ badges_top - foot - 6 * u }}"]
        size: "{{ 32 * u }}"
        min_size: "{{ 12 * u }}"
        italic: true
        colour: "#4A4536"
      badge:
        shape: rect
        repeat: "{{ badges }}"
        box: ["{{ width / 2 + ((index - total / 2) * 156 + 6) * u }}", "{{ badges_top + 14 * u }}", "{{ 144 * u }}", "{{ 112 * u }}"]
        radius: "{{ 14 * u }}"
        fill: ["{{ accent }}", "{{ accent | mix('#1F2537', 0.25) }}"]
      badge-value:
        text: "{{ item[1] | string }}"
        repeat: "{{ badges }}"
        box: ["{{ width / 2 + ((index - total / 2) * 156 + 14) * u }}", "{{ badges_top + 18 * u }}", "{{ 128 * u }}", "{{ 72 * u }}"]
        font: title
        size: "{{ 60 * u }}"
        min_size: "{{ 8 * u }}"
        colour: "{{ ink }}"
      badge-label:
        text: "{{ _(item[0] | string | replace('_', ' ') | capitalize) | upper | truncate(24) }}"
        repeat: "{{ badges }}"
        markup: false
        box: ["{{ width / 2 + ((index - total / 2) * 156 + 12) * u }}", "{{ badges_top + 86 * u }}", "{{ 132 * u }}", "{{ 34 * u }}"]
        font: heavy
        size: "{{ 24 * u }}"
        min_size: "{{ 8 * u }}"
        colour: "{{ ink }}"

  default-back:
    background: "#1F2537"
    let:
      u: "{{ (width if width < height else height) / 750 }}"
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
