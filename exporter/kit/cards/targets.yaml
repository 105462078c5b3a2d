# Each word that says who an effect lands on.

- id: groups
  name: Groups
  faction: neutral
  type: skill
  rarity: common
  cost: 0
  exhaust: true
  effects:
    - apply: {status: tally, stacks: 1, target: all_enemies}
    - apply: {status: tally, stacks: 2, target: all_allies}
    - apply: {status: tally, stacks: 4, target: squad}
    - apply: {status: tally, stacks: 8, target: everyone}

- id: at_random
  name: At Random
  faction: neutral
  type: skill
  rarity: common
  cost: 0
  exhaust: true
  effects:
    - apply: {status: tally, stacks: 16, target: random_enemy}
    - apply: {status: tally, stacks: 32, target: random_ally}

- id: weakest
  name: Weakest
  faction: neutral
  type: skill
  rarity: common
  cost: 0
  exhaust: true
  effects:
    - apply: {status: tally, stacks: 64, target: lowest_hp_enemy}
    - apply: {status: tally, stacks: 128, target: most_wounded_enemy}
    - apply: {status: tally, stacks: 256, target: most_wounded_ally}
  requires: round >= 2

- id: command
  name: Command
  faction: neutral
  type: attack
  rarity: common
  cost: 0
  exhaust: true
  effects:
    - damage: {amount: 3, by: random_ally}

- id: cover
  name: Cover
  faction: neutral
  type: skill
  rarity: common
  cost: 0
  exhaust: true
  effects:
    - armor: {amount: 4, target: target}
  aim: ally
