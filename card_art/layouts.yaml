# What every layout of The Vampires shares; docs/make/layouts.md explains the keys. The cards are in layouts/faces.yaml
# and layouts/backs.yaml, and the table in layouts/table.yaml.
format: 1

values:
  ink: "#1E1230"
  cream: "#FFF6E0"
  gold: "#F2B53C"
  # Tones for what has none of the four colours, in the same form as `colours` in cards.yaml.
  violet: {hex: "#6B41AE", light: "#C9A8F2", dark: "#46287C", deep: "#281650"}
  gilt: {hex: "#F2B53C", light: "#FFE391", dark: "#C9821E", deep: "#7A3E22"}
  night: {hex: "#38235F", light: "#7B5DB8", dark: "#281848", deep: "#150C26"}

layouts:
  card:
    size: [2.5in, 3.5in]
    background: "{{ ink }}"
    boxes: {}

  # One of the drawings in parts/, which are all red, in the tones of `hue`. Tones that it lacks are mixed.
  toned:
    boxes:
      part:
        picture: "parts/{{ part }}.svg"
        fit: stretch
        recolour:
          "#C8202F": "{{ hue.hex }}"
          "#F7705F": "{{ hue.light | default(hue.hex | mix(cream, 0.45)) }}"
          "#8C1236": "{{ hue.dark | default(hue.hex | mix(ink, 0.35)) }}"
          "#4C0E30": "{{ hue.deep | default(hue.hex | mix(ink, 0.7)) }}"

  # A picture that fills its rectangle, such as a photo, in a gilt frame. Its corners have the radius `corner`.
  framed:
    boxes:
      picture: {picture: "{{ file }}", fit: cover, radius: "{{ corner }}", box: [2, 2, "{{ width - 4 }}", "{{ height - 4 }}"]}
      ink: {shape: rect, radius: "{{ corner }}", stroke: "{{ ink }}", stroke_width: "{{ 4 + width / 40 }}"}
      gilt:
        shape: rect
        box: [3, 3, "{{ width - 6 }}", "{{ height - 6 }}"]
        radius: "{{ corner - 3 }}"
        stroke: "{{ gold }}"
        stroke_width: "{{ width / 55 }}"

  # `caption` on a ribbon in the tones of `hue`.
  banner:
    size: [700, 150]
    boxes:
      ribbon: {use: toned, with: {part: ribbon}}
      caption:
        text: "{{ caption }}"
        markup: false
        box: [74, 9, 552, 92]
        font: title
        size: 74
        min_size: 40
        bend: 15
        spacing: 1
        colour: "{{ cream }}"
        outline: "{{ ink }}"
        outline_width: 6

  # The game's emblem and title.
  logo:
    size: [700, 630]
    boxes:
      crest: {picture: parts/crest.svg, box: [20, 0, 660, 520]}
      ribbon: {use: toned, with: {part: ribbon, hue: "{{ gilt }}"}, box: [0, 436, 700, 194]}
      title:
        text: "{{ game.name }}"
        box: [84, 447, 532, 124]
        font: title
        size: 100
        min_size: 50
        bend: 18
        colour: "{{ cream }}"
        outline: "{{ ink }}"
        outline_width: 9
