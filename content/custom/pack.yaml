format: 1
id: example
name: Example
version: 0.1.0
ruleset: custom

kinds:
  cards:
    schema: schemas/card.json
    face:
      cost: cost
      cost_label: Ink
      stamp: guild
      type: type
      aside: "{power}/{toughness}"
      keywords: keywords
      rules: rules
      flavor: flavor
      rarity: rarity
      frames: {common: stripe, rare: rail, unique: corrupted}
  guilds: schemas/guild.json
