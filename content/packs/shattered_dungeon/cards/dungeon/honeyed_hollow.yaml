# The Honeyed Hollow only seems safe. It sets a Trap, springs it with an Offer, and leaves the rest to the next room.

- id: golden_haze
  name: Golden Haze
  side: dungeon
  type: social
  play:
    energy: attune
  flavor: It is always late afternoon in here.

- id: hidden_sting
  name: Hidden Sting
  side: dungeon
  type: physical
  cost: 1
  play:
    strike:
      power: 1
      target: vitality
      bonuses: [{if: trust >= 4, power: 3}]
  flavor: Saved for those who lean in close.

- id: cloying_air
  name: Cloying Air
  side: dungeon
  type: environmental
  cost: 2
  play:
    strike: {power: 2, target: resolve, keywords: {entangle: true}}
  flavor: Leaving can wait until after a nap.

- id: sweet_patience
  name: Sweet Patience
  side: dungeon
  type: social
  cost: 1
  play:
    empower: {power: 1, effects: [{draw: 1}]}
  flavor: Good things ripen.

- id: drowsy_pollen
  name: Drowsy Pollen
  side: dungeon
  type: environmental
  cost: 1
  play:
    disrupt: {disadvantage: true, effects: [{ward: 1}]}
  flavor: Anger is such an effort.

- id: soothing_hum
  name: Soothing Hum
  side: dungeon
  type: social
  cost: 1
  play:
    counter: {effects: [{trust: 1}]}
  flavor: Ten thousand wings say that all is well.

- id: wax_seal
  name: Wax Seal
  side: dungeon
  type: physical
  cost: 1
  play:
    react:
      power: 1
      bonuses: [{if: self.traps >= 1, power: 2}]
  flavor: Never mind what is behind it.

- id: tainted_nectar
  name: Tainted Nectar
  side: dungeon
  type: environmental
  cost: 1
  play:
    trap: {cue: accepted_offer, effects: [{vitality: -2}]}
  flavor: The aftertaste takes an hour.

- id: amber_snare
  name: Amber Snare
  side: dungeon
  type: physical
  cost: 1
  play:
    trap: {cue: accepted_offer, effects: [{vitality: -1}, {entangle: true}]}
  flavor: The other guests are beautifully preserved.

- id: waking_swarm
  name: Waking Swarm
  side: dungeon
  type: environmental
  cost: 1
  play:
    trap: {cue: strike, effects: [{vitality: -1}, {nerve: -1}]}
  flavor: That was not a wall.

- id: dripping_comb
  name: Dripping Comb
  side: dungeon
  type: environmental
  cost: 1
  play:
    offer: {effects: [{trust: 2}]}
  flavor: Go on. There is plenty.

- id: bed_of_petals
  name: Bed of Petals
  side: dungeon
  type: social
  cost: 1
  play:
    offer: {effects: [{trust: 1}, {resolve: -1}]}
  flavor: Nobody has ever asked to get up.

- id: glittering_gift
  name: Glittering Gift
  side: dungeon
  type: social
  cost: 1
  play:
    offer: {effects: [{trust: 1}, {draw: 1}]}
  flavor: Its last owner has no more use for it.

- id: fresh_wax
  name: Fresh Wax
  side: dungeon
  type: environmental
  cost: 1
  play:
    reshape: {effects: [{structure: 1}, {presence: 1}]}
  flavor: Smooth over the scratch marks, and begin again.
