# Rewards, challenges, plot points, items, the reference and the backs.
format: 1

layouts:
  item:
    extends: framed
    let: {hue: "{{ amber }}", fold: 760}
    boxes:
      rule: {text: "{{ text }}", box: [68, "{{ fold + 16 }}", 614, "{{ 984 - fold }}"], size: 54, min_size: 28, colour: "{{ ink }}"}

  reward:
    extends: item
    let: {hue: "{{ plum }}"}
    boxes:
      rule: {size: 46}
      number: {use: lantern, with: {caption: "{{ number }}"}, box: [26, 10, 150, 225]}

  challenge:
    extends: framed
    let: {hue: "{{ lacquer }}", fold: 720}
    boxes:
      art: {box: [135, 80, 480, 520], fit: "{{ 'cover' if 'figures/' in art else 'contain' }}", valign: "{{ 'top' if 'figures/' in art else 'middle' }}"}
      ward: {picture: things/ward.svg, when: "id == 'attach-ward'", box: [400, 60, 320, 320], rotate: 14}
      number: {use: lantern, with: {caption: "{{ successes }}"}, box: [26, 10, 150, 225]}
      where:
        text: "{% for place in where %}{{ (cards[place].name if place in cards else words[place]) | plain }}{{ '' if loop.last else ' · ' }}{% endfor %}"
        box: [60, 736, 630, 56]
        wrap: false
        font: heavy
        size: 44
        min_size: 24
        colour: "{{ hue.dark }}"
      test: {use: test, with: {challenge: "{{ card }}"}, box: [58, 798, 634, 84]}
      # Scattering and attaching take one roll under any rules, and their own text says so.
      rule:
        text: >-
          {{ text | default('') }}{% if id not in ['scatter-rice', 'attach-ward'] %}
          {{ words.single_roll if rules.single_roll_challenges | default(false) else words.several_rolls }}{% endif %}
        box: [66, 890, 618, 110]
        size: 40
        min_size: 24
        colour: "{{ ink }}"

  # What a challenge asks for: its skills, and a coin for each success.
  test:
    boxes:
      bar: {shape: rect, radius: "{{ height / 2 }}", fill: "{{ jade.dark }}", stroke: "{{ ink }}", stroke_width: 3}
      skills:
        text: >-
          {% for skill in challenge.skills %}{{ words[skill] }}{{ '' if loop.last else ' ' ~ words.either }}
          {% endfor %}{{ '[success]' * challenge.successes }}
        box: [16, 4, "{{ width - 32 }}", "{{ height - 8 }}"]
        wrap: false
        font: title
        size: "{{ height * 0.62 }}"
        min_size: 18
        colour: "{{ cream }}"

  plot-point:
    extends: framed
    let:
      hue: "{{ jade if east is defined else plum }}"
      fold: 720
      offered: "{{ cards.values() | selectattr('kind', 'eq', 'challenge') | list }}"
    boxes:
      backdrop: {with: {file: "{{ 'rays' if east is defined else 'night' }}"}}
      art: {box: "{{ [115, 70, 520, 520] if east is defined else [90, 48, 570, 640] }}", fit: cover, valign: top}
      offers:
        text: >-
          {% for offer in offered if id in offer.where %}**{{ offer.name | plain }}**{{ '\n' if loop.length == 1 else ': ' }}{%
          for skill in offer.skills %}{{ words[skill] }}{{ '' if loop.last else ' ' ~ words.either }} {% endfor %}{{ '[success]' * offer.successes }}{{ '' if loop.last else '\n' }}{% endfor %}
        box: [66, 738, 618, 124]
        wrap: false
        size: 48
        min_size: 20
        line_height: 1.25
        colour: "{{ ink }}"
      line: {shape: rect, box: [110, 868, 530, 4], fill: "{{ gold }}"}
      rule: {text: "{{ text }}", box: [66, 878, 618, 122], italic: true, size: 38, min_size: 22, colour: "{{ hue.dark }}"}

  reference:
    extends: framed
    let: {hue: "{{ jade }}", fold: 170}
    boxes:
      backdrop: {use: part, with: {file: lattice}}
      art: null
      turn: {text: "{{ words.turn_order }}", box: [62, 180, 626, 176], align: left, size: 36, min_size: 22, colour: "{{ ink }}"}
      band: {shape: rect, box: [44, 362, 662, 96], fill: "{{ indigo.dark }}"}
      heading: {text: "{{ words.vampire_heading }}", box: [56, 366, 638, 52], font: title, size: 36, min_size: 22, colour: "{{ cream }}"}
      rests: {text: "{{ words.vampire_rests }}", box: [56, 412, 638, 40], size: 29, min_size: 20, colour: "{{ cream }}"}
      disc: {shape: ellipse, repeat: 6, box: [58, "{{ 479 + 90 * index }}", 54, 54], fill: "{{ lacquer.hex }}", stroke: "{{ ink }}"}
      number: {text: "{{ index + 1 }}", repeat: 6, box: [58, "{{ 479 + 90 * index }}", 54, 54], font: title, size: 38, colour: "{{ cream }}"}
      case: {text: "{{ words['vampire_' ~ (index + 1)] }}", repeat: 6, box: [126, "{{ 463 + 90 * index }}", 570, 86], align: left, size: 34, min_size: 22, line_height: 1.08, colour: "{{ ink }}"}

  default-back:
    background: "{{ hue.hex }}"
    let: {hue: "{{ lacquer }}", star: figures/vampire.svg, caption: "{{ game.name }}"}
    boxes:
      pattern: {use: part, with: {file: lattice}}
      frame: {use: part, with: {file: frame}}
      foot: {use: part, with: {file: frame}, flip: vertical}
      lantern: {use: lantern, with: {caption: ""}, repeat: [135, 505], box: ["{{ item }}", 40, 110, 165]}
      logo: {use: logo, box: [25, 180, 700, 700]}

  reward-back:
    extends: default-back
    let: {hue: "{{ plum }}", star: figures/ghost.svg, caption: "{{ words.reward }}"}
