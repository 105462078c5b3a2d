# The Battlemage burns whatever the dungeon is made of, and spoils its aim.

- id: arcane_surge
  name: Arcane Surge
  side: visitor
  type: mystical
  play:
    energy: {kind: surge, amount: 3, effects: [{nerve: -1}]}
  flavor: Stand back. Farther.

- id: fire_lance
  name: Fire Lance
  side: visitor
  type: mystical
  cost: 2
  play:
    strike: {power: 4, target: structure, keywords: {overwhelm: veil}}
  flavor: Roots burn. So, it turns out, does stone.

- id: unmaking_word
  name: Unmaking Word
  side: visitor
  type: mystical
  cost: 2
  play:
    strike: {power: 3, target: veil, keywords: {erode: veil}}
  flavor: One syllable, and it goes on being said.

- id: overchannel
  name: Overchannel
  side: visitor
  type: mystical
  cost: 1
  play:
    strike: {power: 4, target: veil, self_cost: resolve}
  flavor: The nosebleed is part of the method.

- id: runic_focus
  name: Runic Focus
  side: visitor
  type: mystical
  cost: 1
  play:
    empower: {power: 2, keywords: {resonate: true}}
  flavor: Chalk first, then thunder.

- id: blinding_flash
  name: Blinding Flash
  side: visitor
  type: mystical
  cost: 1
  play:
    disrupt: {disadvantage: true, thorns: veil}
  flavor: Noon, indoors.

- id: mirror_images
  name: Mirror Images
  side: visitor
  type: mystical
  cost: 1
  play:
    disrupt: {randomize: true, strip: true}
  flavor: All five of them look smug.

- id: force_barrier
  name: Force Barrier
  side: visitor
  type: mystical
  cost: 1
  play:
    react: {power: 3, effects: [{nerve: -1}]}
  flavor: It holds, but you can see what it is holding.
