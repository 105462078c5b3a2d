# A power vanishes once it is played, so that it neither comes round again nor counts as exhausted.

- id: ash_collector
  name: Ash Collector
  faction: lamplighter
  type: power
  rarity: rare
  cost: 1
  vanish: true
  effects:
    - grant:
        target: self
        triggers:
          - when: card_exhausted
            effects:
              - armor: 3
  upgrades:
    - {innate: true}

- id: light_fingers
  name: Light Fingers
  faction: lamplighter
  type: power
  rarity: rare
  cost: 1
  vanish: true
  effects:
    - grant:
        target: self
        triggers:
          - when: card_discarded
            effects:
              - damage: {amount: 4, target: random_enemy}
  upgrades:
    - {innate: true}

- id: glassblower
  name: Glassblower
  faction: lamplighter
  type: power
  rarity: rare
  cost: 1
  vanish: true
  effects:
    - grant:
        target: self
        triggers:
          - when: card_created
            effects:
              - armor: 2
  upgrades:
    - {innate: true}

- id: banked_fire
  name: Banked Fire
  faction: lamplighter
  type: power
  rarity: rare
  cost: 2
  vanish: true
  effects:
    - grant:
        target: self
        modifiers:
          - {adjust: armor_kept, add: 12}
  upgrades:
    - {cost: 1}

- id: notched_knife
  name: Notched Knife
  faction: lamplighter
  type: attack
  rarity: rare
  cost: 1
  exhaust: true
  effects:
    - damage: 10 + card.notches
    - if: this.kills > 0
      then:
        - change_cards: {cards: this, counter: notches, add: 3, lasts: campaign}
  upgrades:
    - {"effects[0].damage.amount": 14 + card.notches}
  vfx: slash

- id: stocktaking
  name: Stocktaking
  faction: lamplighter
  type: skill
  rarity: rare
  cost: 2
  exhaust: true
  effects:
    - pick_cards:
        from: hand
        pick: random
        then:
          - max_hp: 2 + card.cost
    - apply: {status: might, stacks: 2, target: self}
  upgrades:
    - {cost: 1}
