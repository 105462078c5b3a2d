# Stamina, Mana, and costs that are `X` or an expression.

- id: surge
  name: Surge
  faction: neutral
  type: skill
  rarity: common
  cost: 0
  exhaust: true
  effects:
    - stamina: 5
    - mana: 4

- id: drain
  name: Drain
  faction: neutral
  type: skill
  rarity: common
  cost: 0
  exhaust: true
  effects:
    - lose_stamina: 1
    - lose_mana: 2

- id: all_in
  name: All In
  faction: neutral
  type: attack
  rarity: common
  cost: X
  effects:
    - damage: {amount: 3, hits: X}
  requires: round >= 2

- id: bargain
  name: Bargain
  faction: neutral
  type: attack
  rarity: common
  cost: 4 - self.exhaust_pile
  exhaust: true
  effects:
    - damage: 2
