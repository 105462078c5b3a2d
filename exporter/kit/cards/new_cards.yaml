# Making, copying, changing and playing cards.

- id: kindle
  name: Kindle
  faction: neutral
  type: skill
  rarity: common
  cost: 0
  exhaust: true
  innate: true
  effects:
    - add_cards: {tag: spark, count: 2}
    - add_cards: {card: [strike, blue_spark, mend], where: card.cost > 0, to: draw_pile}

- id: forge
  name: Forge
  faction: neutral
  type: skill
  rarity: common
  cost: 0
  exhaust: true
  innate: true
  effects:
    - add_cards:
        card: red_spark
        then:
          - upgrade_cards: this
          - change_cards: {cards: this, counter: charge, add: 2}
          - change_cards: {cards: this, set: 0, lasts: until_played}
          - copy_cards: {cards: this, copies: 2}

- id: transmute
  name: Transmute
  faction: neutral
  type: skill
  rarity: common
  cost: 0
  exhaust: true
  innate: true
  effects:
    - transform_cards: {cards: {from: hand, pick: top, where: card.tag.stone}, tag: spark}

- id: improvise
  name: Improvise
  faction: neutral
  type: skill
  rarity: common
  cost: 0
  exhaust: true
  innate: true
  effects:
    - add_cards: {card: red_spark, to: draw_top}
    - play_cards: {from: draw_pile, pick: top}

- id: grow
  name: Grow
  faction: neutral
  type: attack
  rarity: common
  cost: 1
  innate: true
  effects:
    - damage: 1 + card.charge
    - change_cards: {cards: this, counter: charge, add: 3, lasts: campaign}
    - change_cards: {cards: this, add: 1, lasts: turn}
    - move_cards: {cards: this, to: hand}
  requires: round == 2 or round == 3
