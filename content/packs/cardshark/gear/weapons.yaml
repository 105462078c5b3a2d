# Iron Sword's damage is a fixed number. Every other number is a choice.

# Melee

- id: iron_sword
  name: Iron Sword
  slot: weapon
  damage: 3
  flavor: It has had six owners and outlived five.

- id: barbed_rapier
  name: Barbed Rapier
  slot: weapon
  damage: 2
  attack: 1
  reach: 2
  inflicts:
    - {status: bleed, turns: 2, chance: 50}
  flavor: Polite going in.

- id: gutting_knife
  name: Gutting Knife
  slot: weapon
  damage: 2
  reach: 1
  inflicts:
    - {status: bleed, turns: 2}
  flavor: Sold for fish.

- id: boat_hook
  name: Boat Hook
  slot: weapon
  damage: 2
  reach: 2
  flavor: For bringing things closer, or keeping them off.

- id: mooring_post
  name: Mooring Post
  slot: weapon
  damage: 4
  attack: -1
  reach: 1
  inflicts:
    - {status: stun, turns: 1, chance: 30}
  flavor: The barge is still looking for it.

- id: anchor_chain
  name: Anchor Chain
  slot: weapon
  damage: 3
  splash: adjacent
  flavor: Swung wide enough to share.

- id: yellow_fang
  name: Yellow Fang
  slot: weapon
  damage: 1
  flavor: Kept short on rope and ankles.

- id: stinger
  name: Stinger
  slot: weapon
  damage: 1
  inflicts:
    - {status: poison, turns: 2, chance: 50}
  flavor: The small hurt comes first.

# Ranged

- id: longbow
  name: Longbow
  slot: weapon
  damage: 4
  ranged: true
  flavor: It prefers to meet people from afar.

- id: blowpipe
  name: Blowpipe
  slot: weapon
  damage: 1
  ranged: true
  inflicts:
    - {status: poison, turns: 3}
  flavor: Never breathe in.

- id: sling
  name: Sling
  slot: weapon
  damage: 2
  ranged: true
  flavor: The riverbed is all ammunition.

- id: crossbow
  name: Crossbow
  slot: weapon
  damage: 4
  attack: 1
  ranged: true
  flavor: Patience, wound tight.

- id: eel_wand
  name: Eel Wand
  slot: weapon
  damage: 1
  ranged: true
  inflicts:
    - {status: hex, turns: 2}
  flavor: It is not quite dead, and holds a grudge.

- id: tide_bell
  name: Tide Bell
  slot: weapon
  ranged: true
  splash: row
  flavor: When it rings, the whole river answers.
