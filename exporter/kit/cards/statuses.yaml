# Giving, doubling and removing statuses.

- id: envenom
  name: Envenom
  faction: neutral
  type: skill
  rarity: common
  cost: 0
  exhaust: true
  effects:
    - apply: {status: poison, stacks: 3}
    - double: {of: poison, max: 5}
    - apply: {status: weak, stacks: 4, max: 2}

- id: shield
  name: Shield
  faction: neutral
  type: skill
  rarity: common
  cost: 0
  exhaust: true
  effects:
    - apply: {status: barrier, stacks: 3, target: self}
    - armor: 1
    - double: {of: [armor, barrier], target: self}

- id: purge
  name: Purge
  faction: neutral
  type: skill
  rarity: common
  cost: 0
  exhaust: true
  effects:
    - apply: {status: poison, stacks: 2, target: self}
    - apply: {status: weak, target: self}
    - cleanse: self
    - use: {template: note, with: {amount: this.removed}}

- id: strip
  name: Strip
  faction: neutral
  type: skill
  rarity: common
  cost: 0
  exhaust: true
  effects:
    - apply: {status: curse, stacks: 4}
    - remove: {status: curse, stacks: 1}
    - use: {template: note, with: {amount: this.removed}}

- id: backfire
  name: Backfire
  faction: neutral
  type: skill
  rarity: common
  cost: 0
  exhaust: true
  effects:
    - apply: {status: curse, target: self}
