# The Thornback Boar batters Structure, and hits hardest when it is hurt.

- id: blood_up
  name: Blood Up
  side: visitor
  type: physical
  play:
    energy: {kind: surge, amount: 2}
  flavor: Its eyes go small and red.

- id: gore
  name: Gore
  side: visitor
  type: physical
  cost: 1
  play:
    strike:
      power: 3
      target: structure
      bonuses: [{if: vitality_percent <= 50, power: 2}]
  flavor: Pain only tells it where to push.

- id: rampaging_charge
  name: Rampaging Charge
  side: visitor
  type: physical
  cost: 2
  play:
    strike: {power: 4, target: structure, keywords: {overwhelm: presence}}
  flavor: It has never learned what walls are for.

- id: uproot
  name: Uproot
  side: visitor
  type: physical
  cost: 2
  play:
    strike: {power: 3, target: structure, keywords: {resonate: true}}
  flavor: There might be truffles under the foundations.

- id: defiant_snort
  name: Defiant Snort
  side: visitor
  type: social
  cost: 1
  play:
    strike: {power: 3, target: presence, self_cost: vitality}
  flavor: It is not impressed.

- id: dig_in
  name: Dig In
  side: visitor
  type: physical
  cost: 1
  play:
    empower: {power: 1, keywords: {erode: presence}}
  flavor: Four hooves, four furrows.

- id: lowered_head
  name: Lowered Head
  side: visitor
  type: physical
  cost: 1
  play:
    empower: {advantage: true, power: 1}
  flavor: The discussion is over.

- id: bellowing_roar
  name: Bellowing Roar
  side: visitor
  type: social
  cost: 1
  play:
    disrupt: {thorns: {resource: presence, amount: 2}}
  flavor: For once, the cave is the one that flinches.

- id: shake_it_off
  name: Shake It Off
  side: visitor
  type: physical
  cost: 1
  play:
    counter: {chip: structure, effects: [{entangle: false}]}
  flavor: Mud, vines and curses fly in all directions.

- id: bristling_hide
  name: Bristling Hide
  side: visitor
  type: physical
  cost: 1
  play:
    react: {power: 1, reflect: true}
  flavor: The name is a fair warning.

- id: too_stubborn
  name: Too Stubborn
  side: visitor
  type: physical
  cost: 1
  play:
    react:
      power: 1
      bonuses: [{if: vitality_percent <= 25, power: 1}]
  flavor: It will fall over when it is finished.

- id: cornered_fury
  name: Cornered Fury
  side: visitor
  type: physical
  cost: 1
  play:
    trap: {cue: strike, effects: [{structure: -1}]}
  flavor: It was only pretending to be tired.

- id: wallow
  name: Wallow
  side: visitor
  type: environmental
  cost: 2
  play:
    reshape: {effects: [{nerve: 1}, {ward: 1}]}
  flavor: Mud mends most things.
