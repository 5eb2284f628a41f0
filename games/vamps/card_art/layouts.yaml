# What every layout of Vamps shares; docs/make/layouts.md explains the keys. The tokens and cards are in
# layouts/pieces.yaml and layouts/reference.yaml, the board in layouts/city.yaml, and what surrounds it in
# layouts/table.yaml.
format: 1

values:
  ink: "#1E1230"
  cream: "#FFF6E0"
  gold: "#F2B53C"
  # Tones for what belongs to no family, in the same form as `colours` in cards.yaml.
  gilt: {hex: "#F2B53C", light: "#FFE391", dark: "#C9821E", deep: "#7A3E22"}
  night: {hex: "#38235F", light: "#7B5DB8", dark: "#281848", deep: "#150C26"}
  wine: {hex: "#A81C3C", light: "#F0647A", dark: "#741236", deep: "#420C2C"}
  parchment: {hex: "#FFF6E0", light: "#FFFFFF", dark: "#E3C48F", deep: "#8A5A44"}

icons:
  blood: parts/blood.svg
  prey: parts/prey.svg

layouts:
  # A drawing, made in red, in the tones of `hue`. Tones that it lacks are mixed.
  toned:
    boxes:
      drawing:
        picture: "{{ file }}.svg"
        fit: stretch
        recolour:
          "#C8202F": "{{ hue.hex }}"
          "#F7705F": "{{ hue.light | default(hue.hex | mix(cream, 0.45)) }}"
          "#8C1236": "{{ hue.dark | default(hue.hex | mix(ink, 0.35)) }}"
          "#4C0E30": "{{ hue.deep | default(hue.hex | mix(ink, 0.7)) }}"

  crest:
    size: [200, 200]
    boxes:
      arms: {use: toned, with: {file: "crests/{{ hue.shape }}"}}

  # `caption` on a ribbon in the tones of `hue`.
  banner:
    size: [700, 150]
    let:
      letters: "{{ hue.hex | contrast(ink, cream) }}"
    boxes:
      ribbon: {use: toned, with: {file: parts/ribbon}}
      caption:
        text: "{{ caption }}"
        markup: false
        box: [70, 9, 560, 92]
        font: title
        size: 86
        min_size: 30
        bend: 15
        spacing: 1
        colour: "{{ letters }}"
        outline: "{{ ink if letters == cream else hue.hex }}"
        outline_width: 6

  # The founders under the moon, and the game's title.
  logo:
    size: [700, 660]
    let:
      hues: "{{ colours.values() | list }}"
    boxes:
      moon: {picture: parts/moon.svg, box: [80, 0, 540, 540]}
      sire: {use: toned, with: {file: figures/sire, hue: "{{ wine }}"}, box: [36, 102, 360, 416], rotate: -5}
      dame: {use: toned, with: {file: figures/dame, hue: "{{ hues[1 % hues | length] }}"}, box: [312, 102, 360, 416], rotate: 5}
      ribbon: {use: toned, with: {file: parts/ribbon, hue: "{{ wine }}"}, box: [0, 456, 700, 204]}
      title:
        text: "{{ game.name }}"
        markup: false
        box: [84, 442, 532, 160]
        font: title
        size: 144
        min_size: 40
        bend: 18
        spacing: 4
        colour: "{{ gold }}"
        outline: "{{ ink }}"
        outline_width: 12
