- id: jab
  name: Jab
  aliases: [poke]
  faction: guild
  type: attack
  rarity: starter
  cost: 1
  effects:
    - damage: 6
  upgrades:
    - {"effects[0].damage.amount": 8}
