# The pool that any flex slot can take from: two cards of each category, tied to no room.

- id: veil_trickle
  name: Veil Trickle
  side: dungeon
  type: mystical
  play:
    energy: standard
  generic: true
  flavor: A drip from the other side, steady as a clock.

- id: second_pulse
  name: Second Pulse
  side: dungeon
  type: environmental
  play:
    energy: {kind: surge, effects: [{draw: 1}]}
  generic: true
  flavor: Somewhere below, a heart remembers its job.

- id: rumbling_strike
  name: Rumbling Strike
  side: dungeon
  type: environmental
  cost: 2
  play:
    strike: {power: 2, target: vitality, keywords: {resonate: true}}
  generic: true
  flavor: First the dust, then the ceiling.

- id: cold_draft
  name: Cold Draft
  side: dungeon
  type: environmental
  cost: 1
  play:
    strike:
      power: 1
      target: nerve
      bonuses: [{if: self.discard >= 4, power: 1}]
  generic: true
  flavor: No door is open.

- id: gathering_weight
  name: Gathering Weight
  side: dungeon
  type: physical
  cost: 1
  play:
    empower: {power: 1, effects: [{ward: 1}]}
  generic: true
  flavor: The whole hill leans in.

- id: watchful_dark
  name: Watchful Dark
  side: dungeon
  type: mystical
  cost: 1
  play:
    empower: {advantage: true, effects: [{reveal: 1}]}
  generic: true
  flavor: It has no eyes, and misses nothing.

- id: loose_footing
  name: Loose Footing
  side: dungeon
  type: environmental
  cost: 2
  play:
    disrupt: {disadvantage: true, effects: [{draw: 1}]}
  generic: true
  flavor: Gravel, laid with care.

- id: jagged_edges
  name: Jagged Edges
  side: dungeon
  type: physical
  cost: 1
  play:
    disrupt: {thorns: resolve}
  generic: true
  flavor: Even winning costs skin.

- id: snuff_out
  name: Snuff Out
  side: dungeon
  type: mystical
  cost: 1
  play:
    counter: {chip: resolve}
  generic: true
  flavor: A pinch of dark, in the right place.

- id: settle
  name: Settle
  side: dungeon
  type: environmental
  cost: 1
  play:
    counter: {effects: [{structure: 1}]}
  generic: true
  flavor: The stones shrug, and sit back down.

- id: stone_skin
  name: Stone Skin
  side: dungeon
  type: physical
  cost: 1
  play:
    react:
      power: 2
      bonuses: [{if: round >= 9, power: 1}]
  generic: true
  flavor: It sets harder with age.

- id: falling_dust
  name: Falling Dust
  side: dungeon
  type: environmental
  cost: 1
  play:
    react: {power: 1, effects: [{draw: 1}]}
  generic: true
  flavor: When it clears, things have moved.

- id: tripwire
  name: Tripwire
  side: dungeon
  type: physical
  cost: 1
  play:
    trap: {cue: counter, effects: [{vitality: -2}]}
  generic: true
  flavor: Strung at the height of a clever idea.

- id: restless_floor
  name: Restless Floor
  side: dungeon
  type: environmental
  cost: 1
  play:
    trap: {cue: reshape, effects: [{nerve: -2}]}
  generic: true
  flavor: It waits until you sit down.

- id: clear_spring
  name: Clear Spring
  side: dungeon
  type: environmental
  cost: 2
  play:
    offer: {effects: [{resolve: 1}, {trust: 1}]}
  generic: true
  flavor: Just water. Really.

- id: lit_passage
  name: Lit Passage
  side: dungeon
  type: social
  cost: 2
  play:
    offer: {effects: [{nerve: 1}, {rapport: 1}]}
  generic: true
  flavor: Someone has left a lamp on.

- id: open_door
  name: Open Door
  side: dungeon
  type: social
  cost: 2
  play:
    test: {reward: 2, exposure: presence}
  generic: true
  flavor: The way out, for anyone who wants it.

- id: bared_rift
  name: Bared Rift
  side: dungeon
  type: mystical
  cost: 3
  play:
    test: {reward: 3, exposure: {resource: veil, amount: 2}}
  generic: true
  flavor: This is where it hurts.

- id: shore_up
  name: Shore Up
  side: dungeon
  type: physical
  cost: 2
  play:
    reshape: {effects: [{structure: 1}, {fortify: {resource: structure}}]}
  generic: true
  flavor: One more pillar never hurt.

- id: clear_the_air
  name: Clear the Air
  side: dungeon
  type: mystical
  cost: 2
  play:
    reshape: {effects: [{veil: 1}, {dispel: 1}]}
  generic: true
  flavor: A long breath out, through every crack.
