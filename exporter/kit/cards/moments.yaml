# Cards with effects of their own for being drawn, discarded, exhausted or held.

- id: omen
  name: Omen
  faction: neutral
  type: skill
  rarity: common
  cost: 0
  unplayable: true
  effects: []
  when_drawn:
    - lose_hp: 1
  when_held:
    - lose_hp: 2

- id: mist
  name: Mist
  faction: neutral
  type: skill
  rarity: common
  cost: 0
  unplayable: true
  ethereal: true
  innate: true
  effects: []
  when_exhausted:
    - use: {template: note, with: {amount: 7}}

- id: ember
  name: Ember
  faction: neutral
  type: skill
  rarity: common
  cost: 0
  unplayable: true
  innate: true
  effects: []
  when_discarded:
    - damage: 3

- id: fumble
  name: Fumble
  faction: neutral
  type: skill
  rarity: common
  cost: 0
  exhaust: true
  innate: true
  effects:
    - discard_cards: {from: hand, pick: all, where: card.is.ember}
    - discard: {amount: 1, random: true}

- id: conjure
  name: Conjure
  faction: neutral
  type: skill
  rarity: common
  cost: 0
  exhaust: true
  innate: true
  effects:
    - add_cards: {card: chalk, to: discard_pile}
