# Simple cards that several fights share. Stones fill piles, and sparks fill pools.

- id: strike
  name: Strike
  faction: neutral
  type: attack
  rarity: common
  cost: 1
  effects:
    - damage: 7

- id: block
  name: Block
  faction: neutral
  type: skill
  rarity: common
  cost: 1
  effects:
    - armor: 5

- id: mend
  name: Mend
  faction: neutral
  type: skill
  rarity: common
  cost: 1
  effects:
    - heal: 3

- id: flint
  name: Flint
  faction: neutral
  type: skill
  rarity: common
  cost: 0
  unplayable: true
  effects: []
  tags: [stone]

- id: slate
  name: Slate
  faction: neutral
  type: skill
  rarity: common
  cost: 0
  unplayable: true
  effects: []
  tags: [stone]

- id: chalk
  name: Chalk
  faction: neutral
  type: skill
  rarity: common
  cost: 0
  unplayable: true
  effects: []
  tags: [stone]

- id: red_spark
  name: Red Spark
  faction: neutral
  type: attack
  rarity: common
  cost: 1
  vanish: true
  effects:
    - damage: 1 + card.charge
  tags: [spark]
  upgrades:
    - {"effects[0].damage.amount": 5 + card.charge}

- id: blue_spark
  name: Blue Spark
  faction: neutral
  type: skill
  rarity: common
  cost: 0
  vanish: true
  effects:
    - armor: 2
  tags: [spark]

- id: green_spark
  name: Green Spark
  faction: neutral
  type: skill
  rarity: common
  cost: 0
  vanish: true
  effects:
    - use: {template: note, with: {amount: 3}}
  tags: [spark]
