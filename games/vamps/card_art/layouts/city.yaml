# The board, drawn from the catalogue's districts. Each is an island in a square cell. A border with a district that
# touches it, at a side or a corner, is a bridge; one with a district further off is a signposted tunnel.
format: 1

layouts:
  # 60 pixels to one unit of the table. A mark reaches 0.15 units beyond its place, which is the margin.
  city:
    size: [2898, 2898]
    let:
      margin: 9
      districts: "{{ cards.values() | selectattr('kind', 'eq', 'district') | list }}"
      columns: "{{ districts | map(attribute='column') | max | default(1) }}"
      rows: "{{ districts | map(attribute='row') | max | default(1) }}"
      cell: "{{ (width - 2 * margin) / [columns, rows] | max }}"
      left: "{{ (width - columns * cell) / 2 }}"
      top: "{{ (height - rows * cell) / 2 }}"
    boxes:
      water: {picture: table/water.svg, radius: 40}
      shore: {shape: rect, radius: 40, stroke: "{{ ink }}", stroke_width: 9}
      # Each border is drawn once, by the district that is further left or further up.
      east:
        use: crossing
        repeat: districts
        with: {across: 1, down: 0}
        box: ["{{ left + (item.column - 0.2) * cell }}", "{{ top + (item.row - 0.65) * cell }}", "{{ 0.4 * cell }}", "{{ 0.4 * cell }}"]
      south:
        use: crossing
        repeat: districts
        with: {across: 0, down: 1}
        box: ["{{ left + (item.column - 0.7) * cell }}", "{{ top + (item.row - 0.2) * cell }}", "{{ 0.4 * cell }}", "{{ 0.4 * cell }}"]
      south-east:
        use: crossing
        repeat: districts
        with: {across: 1, down: 1}
        box: ["{{ left + (item.column - 0.2) * cell }}", "{{ top + (item.row - 0.2) * cell }}", "{{ 0.4 * cell }}", "{{ 0.4 * cell }}"]
      south-west:
        use: crossing
        repeat: districts
        with: {across: -1, down: 1}
        box: ["{{ left + (item.column - 1.2) * cell }}", "{{ top + (item.row - 0.2) * cell }}", "{{ 0.4 * cell }}", "{{ 0.4 * cell }}"]
      islands:
        use: island
        repeat: districts
        with: {district: "{{ item }}"}
        box: ["{{ left + (item.column - 1) * cell }}", "{{ top + (item.row - 1) * cell }}", "{{ cell }}", "{{ cell }}"]

  # A bridge, if the district `item` borders the one that lies `across` and `down` from it.
  crossing:
    size: [288, 288]
    let:
      there: "{{ districts | selectattr('column', 'eq', item.column + across) | selectattr('row', 'eq', item.row + down) | list }}"
      bordered: "{{ there | selectattr('id', 'in', item.borders) | list | length > 0 }}"
    boxes:
      bridge:
        picture: "table/{{ 'footbridge' if across and down else 'bridge' }}.svg"
        when: bordered
        rotate: "{{ down * (90 - 45 * across) }}"

  island:
    size: [720, 720]
    let:
      tunnels: >-
        {% for other in districts if other.id in district.borders
        and ((other.column - district.column) | abs > 1 or (other.row - district.row) | abs > 1)
        %}{{ other.name }}{{ '' if loop.last else ', ' }}{% endfor %}
    boxes:
      scene: {picture: "{{ district.art | default('table/streets.svg') }}", fit: cover, box: [48, 48, 624, 624], radius: 24}
      quay: {picture: table/quay.svg}
      name: {use: banner, with: {caption: "{{ district.name }}", hue: "{{ parchment }}"}, box: [30, 30, 510, 112]}
      signpost: {shape: rect, when: tunnels, box: [66, 138, 450, 52], radius: 14, fill: "{{ ink }}", stroke: "{{ gold }}", stroke_width: 3}
      sign: {text: "{{ _('Tunnel to {districts}', districts=tunnels) }}", markup: false, when: tunnels, box: [76, 141, 430, 46], font: heavy, size: 34, min_size: 8, colour: "{{ cream }}"}
      # Where the prey counter lies.
      well: {shape: ellipse, box: [543, 25, 152, 152], fill: "{{ night.dark }}", stroke: "{{ ink }}", stroke_width: 6}
      prey: {picture: parts/prey.svg, box: [574, 56, 90, 90], opacity: 0.6}
