# The theme shrinks a card's symbol to make room for its text. Here the symbol stays large, with the text under it.
format: 1
layouts:
  default:
    extends: playing-card
    let: {middle: symbol}
    boxes:
      ground: {use: untitled-symbol}
      plate: {shape: rect, when: roles.text, box: [66, 816, 516, 168], radius: 20, fill: "{{ paper }}"}
      rules: {text: "{{ roles.text }}", box: [86, 824, 476, 152], font: "{{ body_font }}", bold: true, size: 46, min_size: 16, line_height: 1.05, colour: "{{ ink }}"}

  untitled-symbol:
    extends: playing-card-symbol
    boxes: {title: null}
