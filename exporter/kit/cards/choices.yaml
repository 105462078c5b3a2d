# Each sort of decision in the middle of a card.

- id: cycle
  name: Cycle
  faction: neutral
  type: skill
  rarity: common
  cost: 0
  exhaust: true
  innate: true
  effects:
    - discard: 2
    - recall: 1
  requires: round >= 2

- id: fork
  name: Fork
  faction: neutral
  type: skill
  rarity: common
  cost: 0
  exhaust: true
  innate: true
  effects:
    - choose_one:
        - name: Hit
          effects:
            - damage: 3 * (3 - round)
        - name: Brace
          effects:
            - armor: 4
  requires: self.cards_played == 0

- id: sift
  name: Sift
  faction: neutral
  type: skill
  rarity: common
  cost: 0
  exhaust: true
  innate: true
  effects:
    - add_cards: chalk
    - discard_cards: {from: hand, count: 3, up_to: true, where: card.tag.stone or card.cost > 0}

- id: search
  name: Search
  faction: neutral
  type: skill
  rarity: common
  cost: 0
  exhaust: true
  innate: true
  effects:
    - move_cards: {cards: draw_pile, to: hand}
    - pick_cards:
        from: draw_pile
        look: 3
        then:
          - use: {template: note, with: {amount: 1 + card.cost}}

- id: discover
  name: Discover
  faction: neutral
  type: skill
  rarity: common
  cost: 0
  exhaust: true
  innate: true
  effects:
    - add_cards: {tag: spark, offer: 2}
