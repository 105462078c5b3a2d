# Common

- id: iron_ring
  name: Iron Ring
  slot: accessory
  rarity: common
  price: 60
  drops: {min: 1, max: 3}
  modifiers:
    - {adjust: max_hp, add: 2}
  counter_tags: [execute_safety]
  flavor: The number inside matches the one on your file.
  notes: The price is a choice.

- id: lucky_charm
  name: Lucky Charm
  slot: accessory
  rarity: common
  price: 60
  drops: {min: 2, max: 4}
  modifiers:
    - {adjust: starting_mana, add: 1}
  counter_tags: [tempo]
  flavor: Recovered intact from all six previous owners.
  notes: The price is a choice.

- id: stamina_band
  name: Stamina Band
  slot: accessory
  rarity: common
  price: 60
  drops: {min: 3, max: 5}
  modifiers:
    - {adjust: stamina_per_turn, add: 1, if: self.turn == 1}
  counter_tags: [tempo, burst]
  flavor: A brief sting at the wrist is expected.
  notes: The price is a choice.

# Rare

- id: energy_talisman
  name: Energy Talisman
  slot: accessory
  rarity: rare
  price: 400
  drops: {min: 6, max: 8}
  modifiers:
    - {adjust: stamina_per_turn, add: 1}
  counter_tags: [stamina_engine, cost_control]
  flavor: Day nineteen. The subject has not asked to sleep.

- id: arcane_crystal
  name: Arcane Crystal
  slot: accessory
  rarity: rare
  price: 400
  drops: {min: 7, max: 9}
  modifiers:
    - {adjust: mana_per_turn, add: 1}
  counter_tags: [scaling]
  flavor: It hums on a frequency that we also use.

- id: tacticians_lens
  name: Tactician's Lens
  slot: accessory
  rarity: rare
  price: 400
  drops: {min: 8, max: 10}
  modifiers:
    - {adjust: draw_per_turn, add: 1}
  counter_tags: [hand_size]
  flavor: You see more. So does the second viewer.

# Epic

- id: bloodstone_ring
  name: Bloodstone Ring
  slot: accessory
  rarity: epic
  price: 800
  drops: {min: 12, max: 14}
  boss_reward: true
  modifiers:
    - {adjust: hp_per_mana, set: 3}
    - {adjust: starting_hp, add: -5}
  counter_tags: [tempo, burst]
  flavor: The stone was clear when it was issued.
  notes: The 5 HP gives no Mana and can be healed back. That is a choice.

- id: miasma_pendant
  name: Miasma Pendant
  slot: accessory
  rarity: epic
  price: 1000
  drops: {min: 13, max: 15}
  boss_reward: true
  faction: specter
  triggers:
    # The second pulse. The first is the passive's own.
    - when: turn_start
      effects:
        - use: miasma_pulse
  counter_tags: [scaling, anti_heal]
  flavor: The seal is intact. The readings disagree.

# Legendary

- id: hollow_crown
  name: Hollow Crown
  slot: accessory
  rarity: legendary
  drops: {min: 13, max: 15}
  triggers:
    - when: fight_start
      effects:
        - apply: {status: poison, stacks: 1, target: all_enemies}
    - when: downed
      limit: {per: fight}
      effects:
        - revive: 8
        - double: {of: poison, target: all_enemies}
  counter_tags: [aoe, execute_safety, scaling]
  flavor: The wearer died at 04:10 and gave orders at 04:11.
  notes: Taken from the Hollow King. The whole piece is a choice, its missions included.

# Starting gear

- id: service_injector
  name: Service Injector
  slot: accessory
  rarity: common
  modifiers:
    - {adjust: status_given, add: 1, status: poison, limit: {per: fight}}
  flavor: Comes with one dose. Do not ask whose.
  notes: SPECTER teammates start with it. Its name and its effect are choices.
