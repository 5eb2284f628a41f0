# The profiles, and the cards on which a real table tracks them.
format: 1

layouts:
  hunter:
    extends: framed
    let:
      hue: "{{ {'kau': lacquer, 'choi': amber, 'sheng': jade}.get(id, lacquer) }}"
      fold: 720
    boxes:
      backdrop: {with: {file: night}}
      art: {box: [105, 48, 570, 640], fit: cover, valign: top}
      # The catalogue reads d10 as 1d10.
      health: {use: labelled-lantern, with: {caption: "{{ health[1:] }}", label: "{{ words.health }}"}, box: [26, 8, 170, 255]}
      skill:
        use: skill
        repeat: skill_order
        with: {skill: "{{ item }}"}
        box: ["{{ 56 + 216 * (index % 3) }}", "{{ 734 + 108 * (index // 3) }}", 206, 100]
      abilities: {text: "{{ abilities | join(' · ') | plain }}", box: [56, 948, 638, 52], wrap: false, bold: true, size: 38, min_size: 22, colour: "{{ hue.dark }}"}

  skill:
    size: [206, 100]
    boxes:
      tile: {shape: rect, radius: 14, fill: "{{ hue.dark }}"}
      field: {shape: rect, box: [4, 37, 198, 59], radius: 10, fill: white}
      name: {text: "{{ words[skill] }}", box: [6, 1, 194, 38], font: heavy, size: 32, min_size: 20, colour: "{{ cream }}"}
      dice: {text: "{{ card[skill] }}", box: [6, 35, 194, 64], font: title, size: 55, min_size: 30, colour: "{{ ink }}"}

  monster:
    extends: hunter
    let: {hue: "{{ indigo }}"}
    boxes:
      art: {box: [135, 48, 570, 640]}
      skill: {repeat: "['brawl']"}
      others: {text: "{{ words.no_other_skills }}", box: [56, 842, 206, 100], italic: true, size: 32, min_size: 20, colour: "{{ hue.dark }}"}
      rule: {text: "{{ text }}", box: [282, 734, 414, 208], align: left, size: 34, min_size: 22, colour: "{{ ink }}"}

  tracker:
    extends: framed
    let:
      hue: "{{ {'kau': lacquer, 'choi': amber, 'sheng': jade, 'vampire': indigo}.get(tracks, lacquer) }}"
      fold: 170
      profile: "{{ cards[tracks] }}"
      ladder: [d12, d10, d8, d6]
      steps: "{{ ladder[ladder.index(profile.health[1:]):] }}"
      rows: >-
        {{ [['health', steps + [words.down, words.out]], ['ward_checks', [1, 2, 3, 4, 5]], ['ward_die', ladder]]
        if profile.kind == 'monster' else
        [['health', steps + [words.down, words.out]], ['breath', [0, 1, 2, words.still]], ['wounds', [0, 1, 2, 3]], ['kept', [0, 1, 2]]] }}
    boxes:
      backdrop: {use: part, with: {file: lattice}}
      art: null
      figure: {picture: "{{ profile.art }}", box: [476, 656, 230, 345]}
      row:
        use: track
        repeat: rows
        with: {track: "{{ item[0] }}", marks: "{{ item[1] }}"}
        box: [58, "{{ 190 + (816 / total if total > 3 else 240) * index }}", 634, 200]

  track:
    size: [634, 200]
    boxes:
      name: {text: "{{ words[track] }}", box: [0, 0, 634, 48], align: left, font: title, size: 40, min_size: 24, colour: "{{ hue.dark }}"}
      hint: {text: "{{ words[track ~ '_hint'] }}", box: [0, 44, 634, 38], align: left, italic: true, size: 30, min_size: 20, colour: "{{ ink }}"}
      space: {shape: ellipse, repeat: marks, box: ["{{ index * 106 }}", 88, 102, 102], fill: white, stroke: "{{ hue.hex }}", stroke_width: 6}
      mark: {text: "{{ item }}", repeat: marks, box: ["{{ index * 106 + 11 }}", 104, 80, 70], wrap: false, font: title, size: 42, min_size: 18, colour: "{{ ink }}"}
