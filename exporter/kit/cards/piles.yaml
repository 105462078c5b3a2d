# Moving cards from each pile to each place, with no choice to make.

- id: mill
  name: Mill
  faction: neutral
  type: skill
  rarity: common
  cost: 0
  exhaust: true
  innate: true
  effects:
    - discard_cards: {from: draw_pile, pick: top, count: 2}
    - use: {template: note, with: {amount: this.cards}}
    - move_cards: {cards: {from: discard_pile, pick: bottom}, to: draw_top}
    - draw: 1

- id: burn
  name: Burn
  faction: neutral
  type: skill
  rarity: common
  cost: 0
  exhaust: true
  innate: true
  effects:
    - exhaust_cards: {from: deck, pick: random, count: 2, where: card.tag.stone}
    - move_cards: {cards: {from: exhaust_pile, pick: top, where: card.tag.stone}, to: hand}

- id: bury
  name: Bury
  faction: neutral
  type: skill
  rarity: common
  cost: 0
  exhaust: true
  innate: true
  effects:
    - move_cards: {cards: {from: hand, pick: bottom, where: card.tag.stone}, to: draw_bottom}
    - move_cards: {cards: {from: hand, pick: top, where: card.tag.stone}, to: draw_pile}
    - move_cards: {cards: {from: draw_pile, look: 2, pick: all}, to: discard_pile}

- id: stir
  name: Stir
  faction: neutral
  type: skill
  rarity: common
  cost: 0
  exhaust: true
  innate: true
  effects:
    - shuffle: self
    - draw: 2
  requires: round >= 2

- id: overdraw
  name: Overdraw
  faction: neutral
  type: skill
  rarity: common
  cost: 0
  exhaust: true
  innate: true
  effects:
    - draw: 12
    - add_cards: flint
  requires: round >= 3
