# Cards that work on an enemy's moves, its phases or its stats.

- id: confuse
  name: Confuse
  faction: neutral
  type: skill
  rarity: common
  cost: 0
  effects:
    - replan: all_enemies
  requires: self.cards_played == 0

- id: smash
  name: Smash
  faction: neutral
  type: attack
  rarity: common
  cost: 2
  effects:
    - damage: 16

- id: sap
  name: Sap
  faction: neutral
  type: skill
  rarity: common
  cost: 0
  exhaust: true
  effects:
    - lose_hp: {amount: 4, target: target}
