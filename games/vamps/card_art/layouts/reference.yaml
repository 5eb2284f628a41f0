# The turn at a glance. Its sentences are `words` in cards.yaml.
format: 1

layouts:
  reference:
    size: [2.5in, 3.5in]
    background: "{{ ink }}"
    let:
      phases: [orders, placement, encounters, harvests, recovery]
      tops: [142, 278, 378, 552, 800, 1012]
    boxes:
      hall: {shape: rect, box: [30, 30, 690, 990], fill: "{{ night.hex }}"}
      frame: {use: toned, with: {file: parts/card-frame, hue: "{{ night }}"}}
      title: {use: banner, with: {caption: "{{ name }}", hue: "{{ wine }}"}, box: [55, 18, 640, 130]}
      phase:
        use: reference-phase
        repeat: phases
        with: {phase: "{{ item }}", number: "{{ index + 1 }}"}
        box: [44, "{{ tops[index] }}", 662, "{{ tops[index + 1] - tops[index] - 6 }}"]

  reference-phase:
    boxes:
      paper: {shape: rect, radius: 18, fill: "{{ cream }}", stroke: "{{ ink }}", stroke_width: 3}
      disc: {shape: ellipse, box: [14, 9, 38, 38], fill: "{{ wine.hex }}"}
      number: {text: "{{ number }}", box: [14, 9, 38, 38], font: title, size: 30, colour: "{{ cream }}"}
      name: {text: "{{ words[phase] }}", box: [62, 6, 580, 44], align: left, font: title, size: 37, min_size: 24, colour: "{{ wine.hex }}"}
      rule:
        text: "{{ words[phase ~ '_rule'] }}"
        box: [16, 48, 634, "{{ height - 54 }}"]
        align: left
        size: 31
        min_size: 20
        line_height: 1.18
        colour: "{{ ink }}"
