# The theme's card, with each sentence of the text on a line of its own.
format: 1
layouts:
  default:
    extends: classic
    boxes:
      words: {use: effect-lines}

  effect-lines:
    extends: theme-words
    let: {split: "{{ height - (64 if roles.flavour else 0) }}"}
    boxes:
      rules: {text: "{{ roles.text | replace('. ', '.\n') }}", size: 46, line_height: 1.05}
