# The tokens and the families' cards. The script writes a name and a number in the cream fields, so those must stay
# empty and where they are.
format: 1

layouts:
  token:
    size: [450, 630]
    # A pale edge lifts a token off the busy board.
    background: "{{ cream }}"
    let:
      hue: "{{ colours[colour] }}"
    boxes:
      backdrop: {use: toned, with: {file: parts/token-night}}
      figure: {use: toned, with: {file: "figures/{{ figure }}"}, box: [22, 50, 416, 481]}
      frame: {use: toned, with: {file: parts/token-frame}}
      crest: {use: crest, box: [326, 6, 120, 120], shadow: {colour: "#150C26CC", offset: [-2, 5], blur: 4}}
      plate: {shape: rect, box: [16, 504, 418, 107], radius: 24, fill: "{{ cream }}", stroke: "{{ ink }}", stroke_width: 7}
      badge: {picture: parts/badge-blood.svg, box: [4, 0, 180, 190]}

  vamp:
    extends: token

  casket:
    extends: token
    boxes:
      backdrop: {with: {file: parts/token-crypt}}
      figure: {with: {file: figures/casket}}
      badge: {picture: parts/badge-hourglass.svg}

  # A district's own piece, which counts its prey. It is cut as a circle.
  district:
    size: [420, 420]
    background: "{{ ink }}"
    boxes:
      dial: {picture: parts/prey-counter.svg}

  family:
    size: [2.5in, 3.5in]
    background: "{{ ink }}"
    let:
      hue: "{{ colours[colour] }}"
    boxes:
      hall: {use: toned, with: {file: parts/hall}}
      crest: {use: crest, box: [150, 62, 450, 450], shadow: {colour: "#150C2699", offset: [0, 12], blur: 6}}
      sire: {use: toned, with: {file: figures/sire}, box: [34, 474, 360, 416]}
      dame: {use: toned, with: {file: figures/dame}, box: [356, 474, 360, 416]}
      sill: {shape: rect, box: [30, 880, 690, 140], fill: "{{ ink }}"}
      frame: {use: toned, with: {file: parts/card-frame}}
      name: {use: banner, with: {caption: "{{ name }}"}, box: [8, 836, 734, 176]}

  # A token's back shows whose it is; any other shows the game's title.
  default-back:
    background: "{{ ink }}"
    let:
      owned: "{{ colour is defined }}"
      hue: "{{ colours[colour] if owned else night }}"
      side: "{{ width * 0.8 }}"
    boxes:
      hall: {use: toned, with: {file: parts/hall}}
      frame: {use: toned, when: height > width, with: {file: parts/card-frame}}
      crest: {use: crest, when: owned, box: ["{{ (width - side) / 2 }}", "{{ (height - side) / 2 }}", "{{ side }}", "{{ side }}"]}
      logo: {use: logo, when: not owned, box: ["{{ (width - side) / 2 }}", "{{ height / 2 - side * 0.5 }}", "{{ side }}", "{{ side * 0.94 }}"]}
