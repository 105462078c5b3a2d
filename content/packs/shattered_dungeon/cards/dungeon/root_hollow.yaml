# Root Hollow goes for the Kill. It Entangles, crushes what it holds, and feeds on the rest.

- id: deep_roots
  name: Deep Roots
  side: dungeon
  type: physical
  play:
    energy: attune
  flavor: They have been drinking since before there was a door.

- id: rising_sap
  name: Rising Sap
  side: dungeon
  type: environmental
  play:
    energy: {kind: surge, amount: 2}
  flavor: Spring comes all at once down here.

- id: entangling_grasp
  name: Entangling Grasp
  side: dungeon
  type: physical
  cost: 1
  play:
    strike: {power: 2, target: vitality, keywords: {entangle: true}}
  flavor: The floor takes an interest in your ankles.

- id: crushing_grip
  name: Crushing Grip
  side: dungeon
  type: physical
  cost: 2
  play:
    strike:
      power: 2
      target: resolve
      bonuses: [{if: opponent.entangled, power: 2}]
  flavor: It tightens each time you breathe out.

- id: tremor_slam
  name: Tremor Slam
  side: dungeon
  type: environmental
  cost: 2
  play:
    strike: {power: 2, target: vitality, keywords: {erode: nerve}}
  flavor: The ground stops shaking well before the knees do.
  notes: Root Hollow drains Nerve, which suppresses this Erode. It works when the card is swapped into a room that does not.

- id: soul_leech
  name: Soul Leech
  side: dungeon
  type: mystical
  cost: 2
  play:
    strike: {power: 2, target: nerve, keywords: {drain: structure}}
  flavor: One pale rootlet, and a sudden chill.

- id: coiling_roots
  name: Coiling Roots
  side: dungeon
  type: physical
  cost: 1
  play:
    empower: {advantage: true, keywords: {entangle: true}}
  flavor: Slack is only patience.

- id: hungry_soil
  name: Hungry Soil
  side: dungeon
  type: environmental
  cost: 1
  play:
    empower: {power: 1, keywords: {drain: structure}}
  flavor: Nothing spilled here is wasted.

- id: choking_spores
  name: Choking Spores
  side: dungeon
  type: environmental
  cost: 1
  play:
    disrupt: {disadvantage: true}
  flavor: Hard to aim between coughs.

- id: bramble_wall
  name: Bramble Wall
  side: dungeon
  type: physical
  cost: 1
  play:
    disrupt: {thorns: nerve}
  flavor: Every way through has a toll.

- id: root_snag
  name: Root Snag
  side: dungeon
  type: physical
  cost: 1
  play:
    counter: {chip: vitality, effects: [{entangle: true}]}
  flavor: A fine run-up, while it lasted.

- id: knotted_burl
  name: Knotted Burl
  side: dungeon
  type: physical
  cost: 1
  play:
    react: {power: 1, effects: [{fortify: {resource: structure}}]}
  flavor: An old wound, grown harder than the tree.

- id: root_lattice
  name: Root Lattice
  side: dungeon
  type: environmental
  cost: 1
  play:
    react:
      power: 1
      bonuses: [{if: structure_percent <= 50, power: 2}]
  flavor: The cracks give it more to hold on to.

- id: entombing_grasp
  name: Entombing Grasp
  side: dungeon
  type: physical
  cost: 1
  play:
    trap: {cue: strike, effects: [{vitality: -1}, {entangle: true}]}
  flavor: Lunge, and the earth closes behind you.

- id: sinkhole
  name: Sinkhole
  side: dungeon
  type: environmental
  cost: 1
  play:
    trap: {cue: empower, effects: [{vitality: -1}, {nerve: -1}]}
  flavor: It held until someone planted their feet.

- id: bitter_fruit
  name: Bitter Fruit
  side: dungeon
  type: environmental
  cost: 1
  play:
    offer: {effects: [{vitality: 1}, {resolve: -2}]}
  flavor: Filling, and then a long regret.

- id: regrowth
  name: Regrowth
  side: dungeon
  type: environmental
  cost: 2
  play:
    reshape: {effects: [{structure: 2}]}
  flavor: The axe marks are already green.
