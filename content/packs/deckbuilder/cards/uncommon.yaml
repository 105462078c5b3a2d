- id: rummage
  name: Rummage
  faction: lamplighter
  type: skill
  rarity: uncommon
  cost: 0
  exhaust: true
  effects:
    - move_cards:
        cards: {from: draw_pile, where: card.attack}
  upgrades:
    - {exhaust: false}

- id: night_market
  name: Night Market
  faction: lamplighter
  type: skill
  rarity: uncommon
  cost: 1
  exhaust: true
  effects:
    - add_cards:
        tag: market
        offer: 3
        then:
          - change_cards: {cards: this, set: 0, lasts: turn}
  upgrades:
    - {exhaust: false}

- id: tracing_paper
  name: Tracing Paper
  faction: lamplighter
  type: skill
  rarity: uncommon
  cost: 1
  exhaust: true
  effects:
    - copy_cards: {cards: hand, copies: 2}
  upgrades:
    - {cost: 0}

- id: polish
  name: Polish
  faction: lamplighter
  type: skill
  rarity: uncommon
  cost: 1
  effects:
    - armor: 4
    - upgrade_cards: hand
  upgrades:
    - {"effects[1].upgrade_cards.cards": {from: hand, pick: all}}

- id: smelt
  name: Smelt
  faction: lamplighter
  type: skill
  rarity: uncommon
  cost: 1
  effects:
    - armor: 4
    - transform_cards:
        cards: {from: deck, pick: all, where: card.type.burden}
        into: spark
  upgrades:
    - {cost: 0}
  vfx: smoke

- id: blind_step
  name: Blind Step
  faction: lamplighter
  type: skill
  rarity: uncommon
  cost: 0
  effects:
    - play_cards:
        from: draw_pile
        pick: top
        then:
          - exhaust_cards: this
  upgrades:
    - {retain: true}

- id: dredge
  name: Dredge
  faction: lamplighter
  type: skill
  rarity: uncommon
  cost: 1
  effects:
    - move_cards:
        cards:
          from: draw_pile
          pick: bottom
          count: 2
          then:
            - change_cards: {cards: this, add: -1, lasts: until_played}
  upgrades:
    - {"effects[0].move_cards.cards.count": 3}

- id: great_lantern
  name: Great Lantern
  faction: lamplighter
  type: attack
  rarity: uncommon
  cost: 4 - self.exhaust_pile
  effects:
    - damage: 18
  upgrades:
    - {"effects[0].damage.amount": 24}
  vfx: glow

- id: last_ember
  name: Last Ember
  faction: lamplighter
  type: skill
  rarity: uncommon
  cost: 1
  effects:
    - armor: 6
  when_exhausted:
    - damage: {amount: 9, target: all_enemies}
  upgrades:
    - {"when_exhausted[0].damage.amount": 13}
  vfx: smoke

- id: show_of_force
  name: Show of Force
  faction: lamplighter
  type: attack
  rarity: uncommon
  cost: 1
  effects:
    - damage: 3 + 3 * count(self.hand, card.attack)
  upgrades:
    - {cost: 0}
  vfx: slash

- id: retrace
  name: Retrace
  faction: lamplighter
  type: skill
  rarity: uncommon
  cost: 1
  effects:
    - shuffle: self
    - draw: 3
    - grant:
        turns: 0
        modifiers:
          - {adjust: can_draw, set: 0}
  upgrades:
    - {cost: 0}
