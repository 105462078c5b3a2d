# Hits, Armor and HP.

- id: flurry
  name: Flurry
  faction: neutral
  type: attack
  rarity: common
  cost: 0
  exhaust: true
  effects:
    - damage: {amount: 4, hits: 4, retarget: true}
    - use: {template: note, with: {amount: this.damage + 100 * this.kills}}

- id: pierce
  name: Pierce
  faction: neutral
  type: attack
  rarity: common
  cost: 0
  exhaust: true
  effects:
    - armor: {amount: 6, target: target}
    - damage: {amount: 5, pierce: 4}

- id: shatter
  name: Shatter
  faction: neutral
  type: skill
  rarity: common
  cost: 0
  exhaust: true
  effects:
    - armor: 25
    - lose_armor: 7
    - lose_hp: {amount: 3, target: target}

- id: bleed_and_mend
  name: Bleed And Mend
  faction: neutral
  type: skill
  rarity: common
  cost: 0
  exhaust: true
  effects:
    - lose_hp: 11
    - heal: 4
    - max_hp: 5

- id: finish
  name: Finish
  faction: neutral
  type: attack
  rarity: common
  cost: 1
  retain: true
  effects:
    - damage: 30
  requires: round >= 2
