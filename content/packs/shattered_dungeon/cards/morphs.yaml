# Changed forms of two cards. A matchup that lists one under `cards` plays it in place of its base.

- id: strangling_grasp
  name: Strangling Grasp
  side: dungeon
  type: physical
  cost: 1
  play:
    strike: {power: 3, target: vitality, keywords: {entangle: true, erode: resolve}}
  morph: {of: entangling_grasp, essence: 20}
  flavor: It has learned where the neck is.

- id: binding_inquiry
  name: Binding Inquiry
  side: dungeon
  type: physical
  cost: 1
  play:
    strike:
      power: 2
      target: vitality
      keywords: {entangle: true}
      effects: [{reveal: 1}]
  morph: {of: entangling_grasp, knowledge: 20}
  flavor: Hold still. What is in the bag?

- id: consuming_embrace
  name: Consuming Embrace
  side: dungeon
  type: physical
  cost: 1
  play:
    strike: {power: 2, target: vitality, keywords: {entangle: true, drain: structure}}
  morph: {of: entangling_grasp, essence: 15, knowledge: 15}
  flavor: You will make a lovely buttress.

- id: searing_radiance
  name: Searing Radiance
  side: visitor
  type: mystical
  cost: 1
  play:
    strike:
      power: 3
      target: structure
      effects: [{nerve: 1}]
  morph: {of: holy_light, gold: 40}
  flavor: The same prayer, through a better lens.

- id: purifying_light
  name: Purifying Light
  side: visitor
  type: mystical
  cost: 1
  play:
    strike:
      power: 2
      target: structure
      effects: [{dispel: 1}]
  morph: {of: holy_light, item: sturdy_boots}
  flavor: Whatever was brewing is now clean.

- id: revealing_light
  name: Revealing Light
  side: visitor
  type: mystical
  cost: 1
  play:
    strike:
      power: 2
      target: veil
      effects: [{reveal: 1}]
  morph: {of: holy_light, item: veil_touched_blade}
  flavor: Every wire casts a shadow.
