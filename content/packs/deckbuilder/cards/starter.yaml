- id: jab
  name: Jab
  faction: lamplighter
  type: attack
  rarity: starter
  cost: 1
  effects:
    - damage: 6
  upgrades:
    - {"effects[0].damage.amount": 9}
  vfx: slash
  sfx: pole_jab

- id: brace
  name: Brace
  faction: lamplighter
  type: skill
  rarity: starter
  cost: 1
  effects:
    - armor: 5
  upgrades:
    - {"effects[0].armor.amount": 8}

- id: trim_the_wick
  name: Trim the Wick
  faction: lamplighter
  type: skill
  rarity: starter
  cost: 1
  effects:
    - apply: {status: wick, stacks: 1, target: self}
  upgrades:
    - {cost: 0}
  vfx: glow
  sfx: match_strike

- id: look_ahead
  name: Look Ahead
  faction: lamplighter
  type: skill
  rarity: starter
  cost: 1
  effects:
    - use: {template: peek, with: {depth: 3}}
    - draw: 2
  upgrades:
    - {"effects[1].draw.amount": 3}
