# The Living Root Sanctuary goes for the Bond. Its Tests open the way for its Offers, and it Strikes with regret.

- id: shared_warmth
  name: Shared Warmth
  side: dungeon
  type: social
  play:
    energy: {kind: siphon, if: trust >= 3}
  flavor: Two can keep a fire that one cannot.

- id: protective_thorns
  name: Protective Thorns
  side: dungeon
  type: physical
  cost: 1
  play:
    strike:
      power: 3
      target: vitality
      bonuses: [{if: rapport >= 4, power: -2}]
  flavor: They soften for those they know.

- id: gentle_warning
  name: Gentle Warning
  side: dungeon
  type: social
  cost: 1
  play:
    strike:
      power: 1
      target: nerve
      effects: [{ward: 1}]
  flavor: A branch lowers across the path.

- id: calming_presence
  name: Calming Presence
  side: dungeon
  type: social
  cost: 1
  play:
    empower: {advantage: true, effects: [{ward: 2}]}
  flavor: The leaves slow to match your breathing.

- id: bark_shield
  name: Bark Shield
  side: dungeon
  type: physical
  cost: 1
  play:
    counter: {effects: [{fortify: {resource: structure, rounds: 2}}]}
  flavor: It has outlasted worse tempers.

- id: yielding_moss
  name: Yielding Moss
  side: dungeon
  type: environmental
  cost: 0
  play:
    react: {power: 1, effects: [{ward: 1}]}
  flavor: Hit it as long as you need to.

- id: forgiving_boughs
  name: Forgiving Boughs
  side: dungeon
  type: social
  cost: 1
  play:
    react:
      power: 2
      bonuses: [{if: rapport >= 4, power: 1}]
  flavor: They bend, and hold no grudge.

- id: healing_sap
  name: Healing Sap
  side: dungeon
  type: environmental
  cost: 2
  play:
    offer: {effects: [{vitality: 1}, {trust: 1}]}
  flavor: Amber, warm, and freely given.

- id: sheltered_nook
  name: Sheltered Nook
  side: dungeon
  type: social
  cost: 2
  play:
    offer: {effects: [{nerve: 1}, {trust: 1}]}
  flavor: Dry, dim, and just your size.

- id: old_story
  name: Old Story
  side: dungeon
  type: social
  cost: 2
  play:
    offer: {effects: [{trust: 1}, {rapport: 1}]}
  flavor: Told in rings, from the middle outward.

- id: trust_trial
  name: Trust Trial
  side: dungeon
  type: social
  cost: 2
  play:
    test: {reward: 2, exposure: structure}
  flavor: The bark parts, and shows the heartwood.

- id: patient_growth
  name: Patient Growth
  side: dungeon
  type: environmental
  cost: 2
  play:
    reshape: {effects: [{structure: 2}, {ward: 1}]}
  flavor: A finger's width a year is still winning.
