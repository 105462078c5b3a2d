# A trigger for each event. Most add to the tally, with the event's number if it has one.

- id: turn_events
  name: Turn Events
  triggers:
    - when: fight_start
      effects:
        - use: {template: note, with: {amount: 1}}
    - when: round_start
      effects:
        - use: {template: note, with: {amount: 2}}
    - when: turn_start
      effects:
        - use: {template: note, with: {amount: 3 + self.stamina}}
    - when: turn_ready
      effects:
        - use: {template: note, with: {amount: 4 + self.stamina}}
    - when: turn_end
      effects:
        - use: {template: note, with: {amount: 5}}
    - when: round_end
      every: 2
      effects:
        - use: {template: note, with: {amount: 6}}
    - when: fight_end
      effects:
        - use: {template: note, with: {amount: 7}}

- id: hit_events
  name: Hit Events
  triggers:
    - when: attack_made
      effects:
        - use: {template: note, with: {amount: event.amount}}
    - when: hit_dealt
      effects:
        - use: {template: note, with: {amount: event.amount + 1}}
    - when: hit_taken
      from: move
      effects:
        - use: {template: note, with: {amount: event.amount + 2}}
    - when: hp_lost
      limit: {per: turn}
      effects:
        - use: {template: note, with: {amount: event.amount}}
    - when: armor_gained
      effects:
        - use: {template: note, with: {amount: event.amount}}
    - when: healed
      effects:
        - use: {template: note, with: {amount: event.amount}}
    - when: kill
      effects:
        - use: {template: note, with: {amount: 50}}

- id: use_events
  name: Use Events
  triggers:
    - when: card_played
      effects:
        - use: {template: note, with: {amount: event.amount + 1}}
    - when: ability_used
      effects:
        - use: {template: note, with: {amount: event.amount}}
    - when: item_used
      effects:
        - use: {template: note, with: {amount: 20}}
    - when: hit_dealt
      from: ability
      effects:
        - use: {template: note, with: {amount: 100}}
    - when: hit_dealt
      from: item
      effects:
        - use: {template: note, with: {amount: 200}}
    - when: hit_dealt
      from: card
      effects:
        - use: {template: note, with: {amount: 400}}

- id: source_events
  name: Source Events
  triggers:
    - when: card_played
      from: skill
      effects:
        - use: {template: note, with: {amount: 100}}
    - when: card_played
      from: power
      effects:
        - use: {template: note, with: {amount: 200}}
    - when: hit_dealt
      from: trigger
      effects:
        - use: {template: note, with: {amount: 400}}

- id: status_events
  name: Status Events
  triggers:
    - when: status_given
      status: poison
      effects:
        - mana: event.amount
    - when: status_received
      harmful: true
      effects:
        - use: {template: note, with: {amount: event.amount}}
    - when: status_ended
      effects:
        - use: {template: note, with: {amount: 10}}
    - when: status_blocked
      effects:
        - use: {template: note, with: {amount: 100}}
  modifiers:
    - {adjust: status_received, status: curse, set: 0}

- id: card_events
  name: Card Events
  triggers:
    - when: card_drawn
      effects:
        - use: {template: note, with: {amount: 1}}
    - when: card_discarded
      effects:
        - use: {template: note, with: {amount: 10}}
    - when: card_exhausted
      effects:
        - use: {template: note, with: {amount: 20}}
    - when: card_created
      tag: stone
      effects:
        - use: {template: note, with: {amount: 40}}
    - when: shuffled
      effects:
        - use: {template: note, with: {amount: 80}}

- id: side_events
  name: Side Events
  triggers:
    - when: hit_taken
      of: allies
      limit: {per: fight}
      effects:
        - use: {template: note, with: {amount: 1000}}
    - when: turn_end
      of: enemies
      if: target.leads
      effects:
        - use: {template: note, with: {amount: 500}}

- id: pile_sizes
  name: Pile Sizes
  triggers:
    - when: card_played
      effects:
        - use: {template: note, with: {amount: self.draw_pile + 10 * self.discard_pile + 100 * self.exhaust_pile}}

- id: row_check
  name: Row Check
  triggers:
    - when: round_end
      effects:
        - use: {template: note, with: {amount: "1 + when(self.in_front, 10)"}}
