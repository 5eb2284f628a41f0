# The benchmark's card, as baseline.py and squib_job.rb draw it.
format: 1
layouts:
  unit:
    size: [750, 1050]
    background: white
    boxes:
      ground: {picture: art/bg.png}
      frame: {shape: rect, box: [15, 15, 720, 1020], radius: 35, stroke: "#3b2f2f", stroke_width: 10}
      north: {shape: polygon, points: [[315, 30], [435, 30], [375, 90]], fill: "{{ north }}"}
      east: {shape: polygon, points: [[720, 465], [720, 585], [660, 525]], fill: "{{ east }}"}
      south: {shape: polygon, points: [[315, 1020], [435, 1020], [375, 960]], fill: "{{ south }}"}
      west: {shape: polygon, points: [[30, 465], [30, 585], [90, 525]], fill: "{{ west }}"}
      art: {picture: "{{ art }}", box: [100, 200, 550, 400]}
      title: {text: "{{ name }}", box: [75, 105, 600, 80], size: 50, valign: top}
      rules: {text: "{{ text }}", box: [100, 630, 550, 310], size: 37, min_size: 24, align: left, valign: top}
