format: 1
id: unions
name: Unions
version: "1"
ruleset: custom
description: A tagged union, and keys and help that generated code could mishandle.
kinds:
  cards: schemas/card.json
