- id: bulwark
  patch: true
  set:
    cost: 6
  notes: When it is cheap, AEGIS spends its Mana on it and never holds 7.

- id: plague_mastery
  patch: true
  set:
    cost: 6
  notes: Mana comes more slowly in this layer, and SPECTER needs its Poison doubled to get through AEGIS's HP.

- id: crimson_surge
  patch: true
  set:
    cost: 8
  notes: At 3 Mana, ECLIPSE uses it every turn, and its fights are over in a round or two.
