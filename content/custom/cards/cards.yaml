- id: night_courier
  name: Night Courier
  guild: lamplighters
  type: agent
  cost: 2
  power: 2
  toughness: 1
  keywords: [swift]
  rules: When it arrives, draw 1 card.
  flavor: She has never read one. That is what she says.

- id: forged_seal
  name: Forged Seal
  guild: archivists
  type: plot
  rarity: rare
  cost: 3
  rules: Take control of an agent with 2 or less power.
