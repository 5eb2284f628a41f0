# The two piles' backs, and the picture that the game lists the mod by.
format: 1

layouts:
  draw-back:
    extends: card
    let:
      paper: "{{ violet }}"
    boxes:
      wallpaper: {use: toned, with: {part: back-pattern, hue: "{{ paper }}"}, box: [30, 30, 690, 990]}
      skyline: {use: toned, with: {part: skyline, hue: "{{ paper }}"}, box: [30, 720, 690, 300]}
      frame: {picture: parts/gilt-frame.svg}
      logo: {use: logo, box: [45, 140, 660, 594]}

  vampire-back:
    extends: draw-back
    let:
      paper: "{{ colours.red }}"

  thumbnail:
    size: [256, 256]
    background: "{{ ink }}"
    boxes:
      wallpaper: {use: toned, with: {part: back-pattern, hue: "{{ violet }}"}, box: [0, -56, 256, 368]}
      frame: {shape: rect, stroke: "{{ gold }}", stroke_width: 4}
      logo: {use: logo, box: [3, 14, 250, 225]}
