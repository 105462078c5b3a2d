# The Veil Moth drinks the Veil to mend itself, and is seldom where the blow lands.

- id: drawn_to_light
  name: Drawn to Light
  side: visitor
  type: mystical
  play:
    energy: {kind: siphon, if: veil_percent >= 50}
  flavor: The rift is the brightest lamp of all.

- id: veil_siphon
  name: Veil Siphon
  side: visitor
  type: mystical
  cost: 1
  play:
    strike: {power: 3, target: veil, keywords: {drain: vitality}}
  flavor: A tongue as fine as thread, and a long drink.

- id: staring_eyespots
  name: Staring Eyespots
  side: visitor
  type: social
  cost: 1
  play:
    strike: {power: 2, target: presence, keywords: {erode: presence}}
  flavor: The dungeon is not used to being watched.

- id: fray_the_weave
  name: Fray the Weave
  side: visitor
  type: mystical
  cost: 2
  play:
    strike:
      power: 4
      target: veil
      bonuses: [{if: opponent.disrupted, power: 1}]
  flavor: To a moth, everything is wool.

- id: moonlit_wings
  name: Moonlit Wings
  side: visitor
  type: mystical
  cost: 1
  play:
    empower: {advantage: true, keywords: {drain: vitality}}
  flavor: It carries its own night sky.

- id: confusing_dust
  name: Confusing Dust
  side: visitor
  type: mystical
  cost: 1
  play:
    disrupt: {strip: true, disadvantage: true}
  flavor: The roots forget what they were reaching for.

- id: erratic_flight
  name: Erratic Flight
  side: visitor
  type: physical
  cost: 1
  play:
    disrupt: {randomize: true, effects: [{ward: 1}]}
  flavor: It does not know where it is going either.

- id: phase_shift
  name: Phase Shift
  side: visitor
  type: mystical
  cost: 1
  play:
    counter: {effects: [{fortify: {resource: vitality, rounds: 2}}]}
  flavor: Half of it stays on the other side.

- id: spectral_dodge
  name: Spectral Dodge
  side: visitor
  type: mystical
  cost: 0
  play:
    react:
      power: 1
      bonuses: [{if: vitality_percent <= 50, power: 2}]
  flavor: The less there is of it, the harder it is to hit.

- id: shed_scales
  name: Shed Scales
  side: visitor
  type: physical
  cost: 1
  play:
    react: {power: 2, effects: [{entangle: false}]}
  flavor: You may keep the glitter.

- id: silk_thread
  name: Silk Thread
  side: visitor
  type: mystical
  cost: 1
  play:
    trap: {cue: empower, effects: [{veil: -2}]}
  flavor: Pull, and something of yours unravels.

- id: curious_flutter
  name: Curious Flutter
  side: visitor
  type: social
  cost: 1
  play:
    offer: {effects: [{rapport: 1}, {veil: -1}]}
  flavor: It lands lightly, and takes a sip.

- id: fold_wings
  name: Fold Wings
  side: visitor
  type: environmental
  cost: 2
  play:
    reshape: {effects: [{vitality: 2}, {ward: 1}]}
  flavor: Just a dead leaf. Move along.
