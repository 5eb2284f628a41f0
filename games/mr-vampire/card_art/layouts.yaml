# What the layouts of Mr. Vampire share; docs/make/layouts.md explains the keys. The rest are in layouts/.
format: 1

values:
  ink: "#1E1230"
  cream: "#FFF6E0"
  sand: "#F6E2B3"
  gold: "#F2B53C"
  lacquer: {hex: "#C8202F", light: "#F7705F", dark: "#8C1236", deep: "#4C0E30"}
  jade: {hex: "#148A6E", light: "#7FDDB4", dark: "#0F5F58", deep: "#0B3038"}
  indigo: {hex: "#2F4BA8", light: "#8FB0F5", dark: "#232F78", deep: "#151740"}
  plum: {hex: "#7440B0", light: "#C9A4F5", dark: "#4A2880", deep: "#261548"}
  amber: {hex: "#C4620F", light: "#FFBC5C", dark: "#8A3C14", deep: "#48201A"}
  skill_order: [brawl, shoot, dodge, might, finesse, cunning]

icons:
  success: parts/success.svg

layouts:
  # One of parts/, which are drawn in lacquer red, in the tones of `hue`.
  part:
    boxes:
      drawing:
        picture: "parts/{{ file }}.svg"
        fit: stretch
        recolour: {"#C8202F": "{{ hue.hex }}", "#F7705F": "{{ hue.light }}", "#8C1236": "{{ hue.dark }}", "#4C0E30": "{{ hue.deep }}"}

  signboard:
    size: [720, 160]
    boxes:
      board: {use: part, with: {file: plaque}}
      caption:
        text: "{{ caption | plain }}"
        box: [84, 54, 552, 92]
        wrap: false
        font: title
        size: 76
        min_size: 28
        spacing: 1
        colour: "{{ cream }}"
        outline: "{{ ink }}"
        outline_width: 6

  lantern:
    size: [200, 300]
    boxes:
      paper:
        picture: parts/lantern.svg
        recolour: {"#C8202F": "#FFD667", "#F7705F": "#FFFFFF", "#8C1236": "{{ gold }}", "#F2B53C": "{{ lacquer.hex }}", "#C9821E": "{{ lacquer.dark }}"}
      figure: {text: "{{ caption }}", box: [26, 56, 148, 126], wrap: false, font: title, size: 112, min_size: 40, colour: "{{ ink }}"}

  labelled-lantern:
    extends: lantern
    boxes:
      figure: {box: [26, 58, 148, 88], size: 78}
      label: {text: "{{ label }}", box: [44, 134, 112, 42], font: heavy, size: 35, min_size: 20, colour: "{{ lacquer.dark }}"}

  # A picture, a signboard and a sheet of paper, which begins at `fold`.
  framed:
    size: [2.5in, 3.5in]
    background: "{{ hue.hex }}"
    let: {hue: "{{ lacquer }}", fold: 720}
    boxes:
      backdrop: {use: part, with: {file: rays}}
      art: {picture: "{{ art }}", box: [115, 75, 520, 520]}
      paper: {shape: rect, box: [36, "{{ fold - 40 }}", 678, "{{ 1054 - fold }}"], fill: ["{{ cream }}", "{{ cream }}", "{{ sand }}"]}
      frame: {use: part, with: {file: frame}}
      title: {use: signboard, with: {caption: "{{ name }}"}, box: [15, "{{ fold - 150 }}", 720, 160]}

  # The Vampire against the moon, over the game's title.
  logo:
    size: [720, 720]
    boxes:
      ring: {shape: ellipse, box: [70, 70, 580, 580], fill: "{{ gold }}", stroke: "{{ ink }}", stroke_width: 8}
      moon: {shape: ellipse, box: [90, 90, 540, 540], fill: ["{{ cream }}", "#FFDC94"], stroke: "{{ ink }}", stroke_width: 5}
      figure: {picture: "{{ star }}", box: [70, 10, 580, 620], fit: cover, valign: top}
      title: {use: signboard, with: {caption: "{{ caption }}"}, box: [0, 560, 720, 160]}
