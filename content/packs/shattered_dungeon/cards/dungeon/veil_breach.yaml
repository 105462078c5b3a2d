# The Veil Breach goes for the Panic. It strips keywords, and strikes in bursts that Overwhelm.

- id: rift_flare
  name: Rift Flare
  side: dungeon
  type: mystical
  play:
    energy: {kind: surge, amount: 3, effects: [{veil: -1}]}
  flavor: The tear widens to let it through.

- id: thin_place
  name: Thin Place
  side: dungeon
  type: mystical
  play:
    energy: attune
  flavor: Here the world is one coat of paint.

- id: nightmare_surge
  name: Nightmare Surge
  side: dungeon
  type: mystical
  cost: 2
  play:
    strike: {power: 3, target: nerve, keywords: {overwhelm: resolve}}
  flavor: Every bad night, in the order you had them.

- id: veil_rend
  name: Veil Rend
  side: dungeon
  type: mystical
  cost: 3
  play:
    strike: {power: 4, target: nerve, keywords: {exhaust: true}}
  flavor: It can be shown only once.

- id: glimpse_beyond
  name: Glimpse Beyond
  side: dungeon
  type: mystical
  cost: 1
  play:
    strike: {power: 3, target: nerve, self_cost: veil}
  flavor: Something out there glances back.

- id: shard_storm
  name: Shard Storm
  side: dungeon
  type: environmental
  cost: 2
  play:
    strike: {power: 3, target: vitality, keywords: {cleave: true}}
  flavor: Broken sky has edges.

- id: fear_resonance
  name: Fear Resonance
  side: dungeon
  type: mystical
  cost: 1
  play:
    empower: {power: 2, keywords: {overwhelm: resolve}}
  flavor: The room hums at the pitch of a racing pulse.

- id: hunting_shadow
  name: Hunting Shadow
  side: dungeon
  type: mystical
  cost: 1
  play:
    empower: {advantage: true, keywords: {focused: true, piercing: true}}
  flavor: It has already picked someone.

- id: spatial_distortion
  name: Spatial Distortion
  side: dungeon
  type: mystical
  cost: 1
  play:
    disrupt: {strip: true}
  flavor: The blade arrives without its edge.

- id: warped_prayer
  name: Warped Prayer
  side: dungeon
  type: mystical
  cost: 1
  play:
    disrupt: {disadvantage: true, weakens_restoration: true}
  flavor: The words reach the wrong listener.

- id: sever_the_thread
  name: Sever the Thread
  side: dungeon
  type: mystical
  cost: 1
  play:
    counter: {chip: nerve, blocks_restoration: true}
  flavor: Call all you like. The line is cut.

- id: flicker
  name: Flicker
  side: dungeon
  type: mystical
  cost: 1
  play:
    react:
      power: 2
      bonuses: [{if: veil_percent <= 50, power: 1}]
  flavor: For one instant the wall is elsewhere.

- id: yawning_void
  name: Yawning Void
  side: dungeon
  type: mystical
  cost: 1
  play:
    trap: {cue: strike, effects: [{nerve: -2}]}
  flavor: The swing meets nothing, and keeps going.

- id: stitch_the_veil
  name: Stitch the Veil
  side: dungeon
  type: mystical
  cost: 2
  play:
    reshape: {effects: [{veil: 2}, {ward: 1}]}
  flavor: Large stitches, and in a hurry.
