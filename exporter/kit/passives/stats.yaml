# A modifier for each stat, but for those that a status, an enemy or a boss trait changes.

- id: hit_stats
  name: Hit Stats
  modifiers:
    - {adjust: damage_dealt, add: 2}
    - {adjust: damage_dealt, percent: 150, if: target.hp_percent < 95}
    - {adjust: damage_incoming, of: enemies, percent: 110}
    - {adjust: damage_bonus, add: 1}
    - {adjust: damage_incoming, add: 7}
    - {adjust: damage_taken, percent: 50}
    - {adjust: direct_damage, of: enemies, percent: 175}

- id: gift_stats
  name: Gift Stats
  modifiers:
    - {adjust: armor_given, add: 1}
    - {adjust: armor_gained, percent: 50}
    - {adjust: healing_given, add: 3}
    - {adjust: healing_received, add: -2}

- id: status_stats
  name: Status Stats
  modifiers:
    - {adjust: status_given, status: barrier, add: 1}

- id: setup_stats
  name: Setup Stats
  modifiers:
    - {adjust: max_hp, add: 10}
    - {adjust: starting_hp, percent: 50}
    - {adjust: starting_armor, add: 18}
    - {adjust: armor_cap, max: 15}
    - {adjust: starting_mana, min: 3}
    - {adjust: opening_hand, add: -1}
    - {adjust: speed, set: 0}

- id: turn_stats
  name: Turn Stats
  modifiers:
    - {adjust: stamina_per_turn, add: round}
    - {adjust: stamina_cap, add: -1}
    - {adjust: mana_per_turn, add: 1}
    - {adjust: mana_cap, add: 2}
    - {adjust: draw_per_turn, add: 2}
    - {adjust: can_draw, set: 0, if: round == 3}
    - {adjust: hand_limit, set: 3}
    - {adjust: armor_kept, add: 2}
    - {adjust: card_cost, add: 1, from: attack}
    - {adjust: can_play_card, set: 0, from: attack, if: round <= 2}
    - {adjust: can_retreat, set: 0}

- id: resource_stats
  name: Resource Stats
  modifiers:
    - {adjust: items_per_turn, add: 1}
    - {adjust: hp_per_mana, set: 2}

- id: timid
  name: Timid
  modifiers:
    - {adjust: can_stand_in_front, set: 0, if: round == 1}
