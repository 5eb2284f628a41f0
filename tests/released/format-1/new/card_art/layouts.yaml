# What is drawn on a card. A box is [x, y, width, height] in pixels from the top left; later boxes lie on top.
# Between {{ and }} go the card's own fields, such as name and power.
format: 1

values:
  paper: "#FFF8E8"
  gold: "#F2C14E"

layouts:
  spell:
    size: [2.5in, 3.5in]   # 750 x 1050 pixels
    let:
      hue: "{{ colours[colour].hex }}"
      dark: "{{ colours[colour].dark }}"
    background: "{{ dark }}"
    boxes:
      frame: {shape: rect, box: [30, 30, 690, 990], radius: 30, fill: ["{{ hue }}", "{{ dark }}"], stroke: "{{ gold }}"}
      art: {picture: "{{ art }}", box: [60, 190, 630, 500], fit: cover, radius: 18}
      panel: {shape: rect, box: [60, 715, 630, 275], radius: 18, fill: "{{ paper }}"}
      # Text shrinks to fit its box, but never below min_size.
      name: {text: "{{ name }}", box: [205, 55, 480, 110], font: title, size: 76, min_size: 30, colour: "{{ paper }}", align: left}
      text: {text: "{{ text }}", when: text is defined, box: [90, 735, 570, 235], size: 46, min_size: 22, colour: "{{ dark }}"}
      coin: {shape: ellipse, box: [55, 50, 122, 122], fill: "{{ gold }}", stroke: "{{ paper }}", stroke_width: 6}
      power: {text: "{{ power }}", box: [66, 61, 100, 100], font: title, size: 80, min_size: 50, colour: "{{ dark }}"}

  # The back of every card that names no other with `back:`.
  default-back:
    background: "#191D4A"
    boxes:
      day: {picture: sun.svg, box: [30, 30, 690, 420], fit: cover, radius: 30}
      night: {picture: moon.svg, box: [30, 600, 690, 420], fit: cover, radius: 30, rotate: 180}
      frame: {shape: rect, box: [30, 30, 690, 990], radius: 30, stroke: "{{ gold }}"}
      title: {text: "{{ game.name }}", box: [70, 465, 610, 120], font: title, size: 84, min_size: 20, colour: "{{ gold }}"}
