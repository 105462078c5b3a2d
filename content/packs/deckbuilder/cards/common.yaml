- id: pole_sweep
  name: Pole Sweep
  faction: lamplighter
  type: attack
  rarity: common
  cost: X
  tags: [market]
  effects:
    - damage: {amount: 4, hits: X, target: all_enemies}
  upgrades:
    - {"effects[0].damage.amount": 6}
  vfx: slash

- id: spark_shower
  name: Spark Shower
  faction: lamplighter
  type: skill
  rarity: common
  cost: 1
  tags: [market]
  effects:
    - add_cards: {card: spark, count: 3}
  upgrades:
    - {"effects[0].add_cards.count": 4}
  vfx: glow

- id: second_thought
  name: Second Thought
  faction: lamplighter
  type: skill
  rarity: common
  cost: 1
  effects:
    - armor: 6
    - move_cards: {cards: discard_pile, to: draw_top}
  upgrades:
    - {"effects[0].armor.amount": 9}

- id: burn_the_notes
  name: Burn the Notes
  faction: lamplighter
  type: skill
  rarity: common
  cost: 1
  effects:
    - armor: 5
    - exhaust_cards:
        from: hand
        then:
          - armor: 3 * card.cost
  upgrades:
    - {"effects[0].armor.amount": 8}
  vfx: smoke

- id: lighten_the_load
  name: Lighten the Load
  faction: lamplighter
  type: skill
  rarity: common
  cost: 0
  exhaust: true
  effects:
    - discard_cards: {from: hand, count: 3, up_to: true}
    - draw: this.cards
  upgrades:
    - {exhaust: false}

- id: steady_hand
  name: Steady Hand
  faction: lamplighter
  type: skill
  rarity: common
  cost: 1
  retain: true
  effects:
    - armor: 4 + card.edge
  when_held:
    - change_cards: {cards: this, counter: edge, add: 2, lasts: until_played}
  upgrades:
    - {"effects[0].armor.amount": 7 + card.edge}

- id: marsh_light
  name: Marsh Light
  faction: lamplighter
  type: attack
  rarity: common
  cost: 1
  ethereal: true
  tags: [market]
  effects:
    - damage: 11
  upgrades:
    - {"effects[0].damage.amount": 15}
  vfx: glow

- id: first_light
  name: First Light
  faction: lamplighter
  type: skill
  rarity: common
  cost: 0
  innate: true
  exhaust: true
  effects:
    - apply: {status: dazzled, stacks: 1, target: all_enemies}
  upgrades:
    - {"effects[0].apply.stacks": 2}
  vfx: glow

- id: loose_change
  name: Loose Change
  faction: lamplighter
  type: skill
  rarity: common
  cost: 0
  unplayable: true
  effects: []
  when_discarded:
    - stamina: 2
  upgrades:
    - {"when_discarded[0].stamina.amount": 3}

- id: honed_hook
  name: Honed Hook
  faction: lamplighter
  type: attack
  rarity: common
  cost: 1
  tags: [market]
  effects:
    - damage: 5 + card.edge
    - change_cards: {cards: this, counter: edge, add: 4}
  upgrades:
    - {"effects[1].change_cards.add": 6}
  vfx: slash

- id: fork_in_the_road
  name: Fork in the Road
  faction: lamplighter
  type: skill
  rarity: common
  cost: 1
  tags: [market]
  effects:
    - choose_one:
        - name: Hide
          effects:
            - armor: 7
        - name: Confront
          effects:
            - apply: {status: exposed, stacks: 2}
  upgrades:
    - {cost: 0}

- id: dawn_bell
  name: Dawn Bell
  faction: lamplighter
  type: attack
  rarity: common
  cost: 1
  effects:
    - damage: 6
  when_drawn:
    - armor: 3
  upgrades:
    - {"when_drawn[0].armor.amount": 5}
