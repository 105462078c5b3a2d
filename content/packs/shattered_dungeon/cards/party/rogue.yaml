# The Rogue cuts at the Veil, and meets tricks with tricks.

- id: light_fingers
  name: Light Fingers
  side: visitor
  type: physical
  play:
    energy: {kind: surge, effects: [{reveal: 1}]}
  flavor: This was lying around, behind a lock.

- id: find_the_seam
  name: Find the Seam
  side: visitor
  type: physical
  cost: 1
  play:
    strike:
      power: 2
      target: veil
      bonuses: [{if: self.traps >= 1, power: 2}]
  flavor: Everything was put together somewhere.

- id: cold_iron_knife
  name: Cold Iron Knife
  side: visitor
  type: physical
  cost: 2
  play:
    strike: {power: 3, target: veil, keywords: {drain: nerve}}
  flavor: Magic hates it, which is a comfort.

- id: caltrops
  name: Caltrops
  side: visitor
  type: physical
  cost: 1
  play:
    trap: {cue: strike, effects: [{structure: -1}, {ward: 1}]}
  flavor: Even a root has to step somewhere.

- id: turned_tables
  name: Turned Tables
  side: visitor
  type: social
  cost: 1
  play:
    trap: {cue: disrupt, effects: [{presence: -2}]}
  flavor: Seen it. Invented it, in fact.

- id: salt_line
  name: Salt Line
  side: visitor
  type: mystical
  cost: 1
  play:
    trap: {cue: reshape, effects: [{veil: -2}]}
  flavor: Borrowed from the Cleric's lunch.

- id: pickpocket
  name: Pickpocket
  side: visitor
  type: physical
  cost: 1
  play:
    counter: {steal: true, chip: veil}
  flavor: It has no pockets. That only took longer.

- id: spot_the_trick
  name: Spot the Trick
  side: visitor
  type: social
  cost: 1
  play:
    counter: {chip: presence, effects: [{reveal: 1}]}
  flavor: That flagstone is too clean.

- id: tumble
  name: Tumble
  side: visitor
  type: physical
  cost: 0
  play:
    react: {power: 1, effects: [{entangle: false}]}
  flavor: Falling, with intent.
