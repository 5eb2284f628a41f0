# The turn at a glance. Its sentences are `words` in cards.yaml.
format: 1

layouts:
  reference:
    size: [2.5in, 3.5in]
    background: "{{ ink }}"
    let:
      phases: [orders, placement, encounters, harvests, recovery]
      tops: [150, 292, 404, 592, 812, 1012]
    boxes:
      hall: {use: toned, with: {file: parts/hall, hue: "{{ night }}"}}
      frame: {use: toned, with: {file: parts/card-frame, hue: "{{ night }}"}}
      title: {use: banner, with: {caption: "{{ name }}", hue: "{{ wine }}"}, box: [55, 18, 640, 130]}
      phase:
        use: reference-phase
        repeat: phases
        with: {phase: "{{ item }}", number: "{{ index + 1 }}"}
        box: [40, "{{ 150 + 172 * index }}", 670, 166]

  reference-phase:
    size: [670, 166]
    boxes:
      paper: {shape: rect, radius: 18, fill: "{{ cream }}", stroke: "{{ ink }}", stroke_width: 4}
      name: {text: "{{ number }}. {{ words[phase] }}", box: [18, 8, 500, 44], align: left, font: title, size: 38, min_size: 24, colour: "{{ wine.hex }}"}
      rule: {text: "{{ words[phase ~ '_rule'] }}", box: [18, 50, 640, 108], align: left, valign: top, size: 30, min_size: 20, line_height: 1.1, colour: "{{ ink }}"}
