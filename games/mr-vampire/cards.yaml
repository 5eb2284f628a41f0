# yaml-language-server: $schema=../../cards.schema.json
# Mr. Vampire: a scenario for Pulp Alley. Players need that game's rulebook; nothing from it is in here.
format: 1
id: mr-vampire
name: Mr. Vampire
description: Three hunters against a hopping vampire and a ghost. A scenario for Pulp Alley, for 1 to 3 players.

rules:
  min_players: 1
  max_players: 3
  # House rules. The host can also change these before the game starts.
  breath_limits_skills: false
  single_roll_challenges: false
  vampire_never_heals: false

words:
  health: Health
  brawl: Brawl
  shoot: Shoot
  dodge: Dodge
  might: Might
  finesse: Finesse
  cunning: Cunning
  no_other_skills: No other skills
  either: or
  anywhere: Anywhere
  reward: Ghostly Reward
  down: Down
  out: Out
  still: Still
  health_hint: One step lower for each injury.
  breath: Held breath
  breath_hint: Steps off the Health die, never below d6.
  wounds: Vampire wounds
  wounds_hint: Injuries that recovery does not heal.
  kept: Kept successes
  kept_hint: Lost if you move, fight or switch.
  # On challenge cards, by `single_roll_challenges`. Each names the house rule, since the host can still switch it.
  several_rolls: Successes add up, except in one-roll games.
  single_roll: "House rule: one roll a challenge."
  ward_checks: Ward checks
  ward_checks_hint: Dice to roll next. Any failure frees it.
  ward_die: Ward die
  ward_die_hint: The Finesse die of whoever attached it.
  turn_order: "**Breath:** each hunter holds it or breathes.\n**Flames:** one Finesse success keeps each lit.\n**Hunters**, then the **Vampire**, then the **Ghost**.\n**Recovery** ends the turn."
  vampire_rests: "Check its ward first. Warded or down, it does nothing."
  vampire_heading: "The Vampire: use the first that fits"
  vampire_1: "**Off the table?** It appears at the plot point nearest a hunter and hops 2d6″ at them."
  vampire_2: "**Less than 1″ from uncooked rice?**\nIt hops 2d6″ away."
  vampire_3: "**Touching a hunter?** It brawls."
  vampire_4: "**Sees a breathing hunter?**\nIt hops 2d6″ at the nearest."
  vampire_5: "**Sees only hunters holding their breath?**\nIt hops 1d6″ in a random direction."
  vampire_6: "**Sees nobody?** It leaves the table."

piles:
  rewards: {name: Ghostly Rewards, back: reward-back}

kinds:
  reward:
    count: 6
    pile: rewards
    fields:
      number: {type: integer, min: 1}
      effect: {type: choice, choices: [dodge, lovestruck, heal, fury, carry, help]}
  hunter:
    fields:
      health: dice
      brawl: dice
      shoot: dice
      dodge: dice
      might: dice
      finesse: dice
      cunning: dice
      abilities: list
  monster:
    fields:
      health: dice
      brawl: dice
      abilities: list
  challenge:
    fields:
      # Choices, since the script goes by them and a translation must leave them alone.
      where: {type: list, of: choice, choices: [house, woods, undertaker, ghost, vampire, anywhere]}
      skills: {type: list, of: choice, choices: [brawl, shoot, dodge, might, finesse, cunning]}
      successes: {type: integer, min: 1}
  plot-point:
    fields:
      # Inches from the south-west corner. The Ghost has none: she wanders.
      east: {type: number, min: 0, max: 36, required: false}
      north: {type: number, min: 0, max: 36, required: false}
  item: {}
  standee: {back: standee}
  marker: {back: marker}
  reference: {}
  tracker:
    fields:
      tracks: {type: choice, choices: [kau, choi, sheng, vampire]}

cards:
  - {id: she-loves-me, kind: reward, number: 1, effect: dodge, name: "She loves me!", text: "Once, before the dice are rolled, make a dodge move in place of a brawl with the Vampire.", art: things/she-loves-me.svg}
  - {id: i-love-her, kind: reward, number: 2, effect: lovestruck, name: "I love her!", text: "Check Cunning whenever you activate. If you fail, run towards the Ghost, then discard this.", art: things/i-love-her.svg}
  - {id: kiss-it-better, kind: reward, number: 3, effect: heal, name: "Kiss it better!", text: "Once, heal one of your own Vampire wounds, even when you are down.", art: things/kiss-it-better.svg}
  - {id: hell-hath-no-fury, kind: reward, number: 4, effect: fury, name: "Hell hath no fury...!", text: "For you, the Ghost's area reaches 6 inches. Discard this when you next pass her challenge.", art: things/hell-hath-no-fury.svg}
  - {id: carried-away, kind: reward, number: 5, effect: carry, name: "Carried away!", text: "Once, in place of your move, the Ghost carries you up to 12 inches over anything.", art: things/carried-away.svg}
  - {id: help-me, kind: reward, number: 6, effect: help, name: "Help me!", text: "Once, before you roll for a peril, pass it. The Ghost's counts too.", art: things/help-me.svg}

pieces:
  # Profiles. The extra die that an ability gives is already counted.
  - {id: kau, kind: hunter, name: Uncle Kau, health: d10, brawl: 2d8, shoot: 3d8, dodge: 3d10, might: 2d10, finesse: 3d10, cunning: 4d10, abilities: [Clever, Iron Will, Danger Sense], art: figures/kau.svg}
  - {id: choi, kind: hunter, name: Man Choi, health: d10, brawl: 3d10, shoot: 2d10, dodge: 3d8, might: 4d10, finesse: 2d10, cunning: 3d8, abilities: [Brute, Mighty, Muscles of Steel], art: figures/choi.svg}
  - {id: sheng, kind: hunter, name: Sheng, health: d10, brawl: 3d8, shoot: 3d10, dodge: 3d10, might: 3d8, finesse: 4d10, cunning: 2d10, abilities: [Savvy, Dashing, Daredevil], art: figures/sheng.svg}
  - {id: vampire, kind: monster, name: The Vampire, health: d12, brawl: 4d10, abilities: [Fierce, Muscles of Steel, Rugged], art: figures/vampire.svg, text: "Only a hunter with a **lit firebrand** or a **ward** can hurt it. Recovery never heals the wounds it gives."}

  # Challenges. Either skill will do.
  - {id: banish-ghost, kind: challenge, name: Charm the Ghost, where: [ghost], skills: [finesse, cunning], successes: 3, art: figures/ghost.svg, text: "She leaves, and you may draw a reward."}
  - {id: find-firebrand, kind: challenge, name: Find a firebrand, where: [house, woods], skills: [cunning, might], successes: 2, art: things/firebrand.svg, text: "Take an unlit firebrand."}
  - {id: find-rice, kind: challenge, name: Find rice, where: [house], skills: [cunning], successes: 3, art: things/cooked-rice.svg, text: "Say cooked or uncooked first."}
  - {id: scatter-rice, kind: challenge, name: Scatter rice, where: [anywhere], skills: [finesse], successes: 2, art: things/rice-marker.svg, text: "One roll. Spend uncooked rice; if you pass, place a marker beside you."}
  - {id: make-ward, kind: challenge, name: Make a ward, where: [undertaker], skills: [finesse, cunning], successes: 3, art: things/ward.svg, text: "Take a ward."}
  - {id: attach-ward, kind: challenge, name: Attach a ward, where: [vampire], skills: [finesse, might], successes: 3, art: figures/vampire.svg, text: "One roll. Your ward freezes the Vampire until it falls off."}

  # Plot points.
  - {id: house, kind: plot-point, name: The House, east: 18, north: 10, art: things/house.svg, text: "The fire is here: light a firebrand as an action, with no roll."}
  - {id: woods, kind: plot-point, name: The Woods, east: 7, north: 28, art: things/woods.svg, text: "Dead branches burn well. Light yours at the House."}
  - {id: undertaker, kind: plot-point, name: The Undertaker's, east: 29, north: 28, art: things/undertaker.svg, text: "Yellow paper, red ink and a steady hand."}
  - {id: ghost, kind: plot-point, name: The Ghost, art: figures/ghost.svg, text: "Extreme peril within 3 inches. She drifts 2d6 inches towards the nearest hunter."}

  # Items: a hunter carries one of each at most.
  - {id: firebrand, kind: item, name: Firebrand, count: 3, art: things/firebrand.svg, text: "Lit, it **arms you** and lowers the Vampire's Brawl die."}
  - {id: ward, kind: item, name: Ward, count: 3, art: things/ward.svg, text: "It **arms you**. Attach it to **freeze** the Vampire."}
  - {id: cooked-rice, kind: item, name: Cooked Rice, count: 3, art: things/cooked-rice.svg, text: "Spend it as an action to **heal one Vampire wound**."}
  - {id: uncooked-rice, kind: item, name: Uncooked Rice, count: 3, art: things/uncooked-rice.svg, text: "The Vampire stays **1 inch away** from you."}

  # What stands and lies on the mat. The script makes as many as it needs; `count` is how many are printed.
  - {id: kau-standee, kind: standee, name: Uncle Kau, art: figures/kau.svg}
  - {id: choi-standee, kind: standee, name: Man Choi, art: figures/choi.svg}
  - {id: sheng-standee, kind: standee, name: Sheng, art: figures/sheng.svg}
  - {id: vampire-standee, kind: standee, name: The Vampire, art: figures/vampire.svg}
  - {id: ghost-standee, kind: standee, name: The Ghost, art: figures/ghost.svg}
  - {id: house-marker, kind: marker, name: The House, art: things/house.svg}
  - {id: woods-marker, kind: marker, name: The Woods, art: things/woods.svg}
  - {id: undertaker-marker, kind: marker, name: The Undertaker's, art: things/undertaker.svg}
  - {id: rice-marker, kind: marker, name: Scattered rice, count: 8, art: things/rice-marker.svg}
  - {id: ward-marker, kind: marker, name: Ward, count: 3, art: things/ward.svg}
  - {id: firebrand-marker, kind: marker, name: Lit firebrand, count: 3, art: things/firebrand.svg}

  # For a real table, where no script keeps count.
  - {id: kau-tracker, kind: tracker, name: Uncle Kau, tracks: kau}
  - {id: choi-tracker, kind: tracker, name: Man Choi, tracks: choi}
  - {id: sheng-tracker, kind: tracker, name: Sheng, tracks: sheng}
  - {id: vampire-tracker, kind: tracker, name: The Vampire, tracks: vampire}

  - {id: reference, kind: reference, name: A Turn in the Village}
