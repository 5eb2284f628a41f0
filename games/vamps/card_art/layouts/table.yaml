# The table, the mat that the city lies on, and the picture that the game lists the mod by.
format: 1

layouts:
  felt:
    size: [2200, 1300]
    background: "#140D20"
    boxes: {}

  # 60 pixels to one unit of the table. The city covers the middle, the families the left and the reference the top right.
  mat:
    size: [3960, 3000]
    background: "{{ ink }}"
    boxes:
      surround: {picture: table/surround.svg}
      logo: {use: logo, box: [3455, 1100, 462, 436]}
      motto:
        text: "{{ game.description }}"
        markup: false
        box: [3470, 1560, 430, 300]
        valign: top
        italic: true
        size: 46
        min_size: 24
        colour: "#D9C4F7"

  thumbnail:
    size: [256, 256]
    background: "{{ ink }}"
    boxes:
      hall: {use: toned, with: {file: parts/hall, hue: "{{ night }}"}, box: [0, -40, 256, 358]}
      frame: {shape: rect, stroke: "{{ gold }}", stroke_width: 4}
      logo: {use: logo, box: [5, 12, 246, 232]}
