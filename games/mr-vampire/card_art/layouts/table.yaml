# What stands and lies on the mat, the mat itself, and the picture that the game lists the mod by.
format: 1

layouts:
  standee:
    size: [600, 900]
    boxes:
      figure: {picture: "{{ art }}"}

  # Cut as a circle, and the same on both sides.
  marker:
    size: [420, 420]
    background: "{{ ink }}"
    let:
      hue: "{{ {'ward-marker': lacquer, 'firebrand-marker': amber}.get(id, jade) }}"
    boxes:
      rim: {shape: ellipse, box: [8, 8, 404, 404], fill: "{{ hue.hex }}", stroke: "{{ gold }}", stroke_width: 12}
      face: {shape: ellipse, box: [44, 44, 332, 332], fill: "{{ sand }}", stroke: "{{ ink }}", stroke_width: 6}
      art: {picture: "{{ art }}", box: [50, 50, 320, 320]}

  # 100 pixels to the inch, measured from the south-west corner.
  mat:
    size: [3600, 3600]
    background: "{{ ink }}"
    let:
      spots: "{{ cards.values() | selectattr('east', 'defined') | list }}"
    boxes:
      village: {picture: village.svg}
      ruler: {use: ruler, repeat: [0, 3560], box: [0, "{{ item }}", 3600, 40]}
      side-ruler: {use: ruler, repeat: [20, 3580], box: ["{{ item - 1800 }}", 1780, 3600, 40], rotate: 270}
      name:
        use: signboard
        repeat: spots
        with: {caption: "{{ item.name }}", hue: "{{ lacquer }}"}
        box: ["{{ item.east * 100 - 225 }}", "{{ 3600 - item.north * 100 + 155 }}", 450, 100]

  ruler:
    size: [3600, 40]
    background: "{{ lacquer.deep }}"
    boxes:
      edge: {shape: rect, stroke: "{{ gold }}", stroke_width: 3}
      tick: {shape: rect, repeat: "range(1, 36) | reject('divisibleby', 6) | list", box: ["{{ item * 100 - 2 }}", 10, 4, 20], fill: "{{ gold }}"}
      inches: {text: "{{ item }}", repeat: [6, 12, 18, 24, 30], box: ["{{ item * 100 - 30 }}", 0, 60, 40], font: title, size: 32, colour: "{{ gold }}"}

  felt:
    size: [2200, 1300]
    background: "#1C1420"
    boxes: {}

  thumbnail:
    size: [256, 256]
    background: "{{ ink }}"
    let: {hue: "{{ lacquer }}", star: figures/vampire.svg, caption: "{{ game.name }}"}
    boxes:
      pattern: {use: part, with: {file: lattice}, box: [0, 0, 256, 358]}
      frame: {shape: rect, stroke: "{{ gold }}", stroke_width: 4}
      logo: {use: logo, box: [6, 4, 244, 244]}
