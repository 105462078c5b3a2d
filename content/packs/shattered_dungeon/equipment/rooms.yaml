# What the dungeon can install in a room, one piece of each tier.

- id: essence_crystal
  name: Essence Crystal
  slot: room
  tier: common
  boosts: {resource: structure, amount: 2}
  flavor: Former guests, now bearing the load.

- id: fear_totem
  name: Fear Totem
  slot: room
  tier: uncommon
  deepens: nerve
  flavor: It was facing the other way a moment ago.

- id: trapweavers_loom
  name: Trapweaver's Loom
  slot: room
  tier: rare
  trap_charges: 1
  flavor: Nobody checks the same step twice.

- id: betrayal_mirror
  name: Betrayal Mirror
  slot: room
  tier: epic
  bonuses: {if: trust > 6, power: 1}
  flavor: It shows a friend, standing just behind you.

- id: heart_of_the_veil
  name: Heart of the Veil
  slot: room
  tier: legendary
  keywords: {drain: veil}
  flavor: It beats once for each wound.
