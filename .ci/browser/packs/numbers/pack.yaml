format: 1
id: numbers
name: Numbers
version: "1"
ruleset: custom
kinds:
  cards: schemas/card.json
