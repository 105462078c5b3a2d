# Granted rules, with each duration.

- id: this_turn
  name: This Turn
  faction: neutral
  type: attack
  rarity: common
  cost: 0
  exhaust: true
  effects:
    - grant:
        turns: 0
        modifiers:
          - {adjust: damage_dealt, add: 1}
    - damage: 2

- id: two_turns
  name: Two Turns
  faction: neutral
  type: power
  rarity: common
  cost: 0
  exhaust: true
  effects:
    - grant:
        turns: 2
        triggers:
          - when: turn_start
            effects:
              - damage: 3

- id: until_hit
  name: Until Hit
  faction: neutral
  type: power
  rarity: common
  cost: 0
  exhaust: true
  effects:
    - grant:
        until: hit_taken
        modifiers:
          - {adjust: damage_incoming, percent: 50}

- id: whole_fight
  name: Whole Fight
  faction: neutral
  type: power
  rarity: common
  cost: 0
  exhaust: true
  effects:
    - grant:
        target: target
        modifiers:
          - {adjust: damage_taken, add: 1, limit: {times: 2, per: round}}

- id: one_card
  name: One Card
  faction: neutral
  type: power
  rarity: common
  cost: 0
  exhaust: true
  innate: true
  effects:
    - grant:
        card: random_in_hand
        triggers:
          - when: card_played
            effects:
              - use: {template: note, with: {amount: 5}}
    - grant:
        card: random_in_deck
        triggers:
          - when: card_played
            effects:
              - use: {template: note, with: {amount: 50}}
