# Changing rows, reaching the back row, and guarding.

- id: fall_back
  name: Fall Back
  faction: neutral
  type: skill
  rarity: common
  cost: 0
  exhaust: true
  effects:
    - move_to: back
  requires: round == 2

- id: trade_places
  name: Trade Places
  faction: neutral
  type: skill
  rarity: common
  cost: 0
  exhaust: true
  effects:
    - swap: target
  aim: ally
  requires: round == 3

- id: protect
  name: Protect
  faction: neutral
  type: skill
  rarity: common
  cost: 0
  exhaust: true
  effects:
    - guard: target
  aim: ally

- id: snipe
  name: Snipe
  faction: neutral
  type: attack
  rarity: common
  cost: 0
  exhaust: true
  effects:
    - damage: 5
  ignores_rows: true

- id: pull
  name: Pull
  faction: neutral
  type: skill
  rarity: common
  cost: 0
  exhaust: true
  effects:
    - move_to: {row: front, target: all_enemies}
  requires: round == 2
