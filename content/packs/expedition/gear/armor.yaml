# Starting Armor is not gained, so it does not set off Fortress.

# Common

- id: leather_vest
  name: Leather Vest
  slot: armor
  rarity: common
  price: 80
  drops: {min: 1, max: 3}
  modifiers:
    - {adjust: max_hp, add: 3}
  counter_tags: [execute_safety]
  flavor: Cleaned, patched, and the old name tape removed.
  notes: The price is a choice.

- id: iron_chestplate
  name: Iron Chestplate
  slot: armor
  rarity: common
  price: 80
  drops: {min: 2, max: 4}
  modifiers:
    - {adjust: starting_armor, add: 2}
  counter_tags: [armor_plan]
  flavor: One dent on record. It points outward.
  notes: The price is a choice.

- id: agile_tunic
  name: Agile Tunic
  slot: armor
  rarity: common
  price: 80
  drops: {min: 3, max: 5}
  modifiers:
    - {adjust: max_hp, add: 2}
    - {adjust: speed, add: 1}
  counter_tags: [tempo]
  flavor: Cut for running. The tracker is in the hem.
  notes: The price is a choice.

# Rare

- id: fortified_plate
  name: Fortified Plate
  slot: armor
  rarity: rare
  price: 350
  drops: {min: 6, max: 8}
  modifiers:
    - {adjust: max_hp, add: 5}
    - {adjust: starting_armor, add: 3}
    - {adjust: armor_gained, add: 1}
  counter_tags: [armor_plan]
  flavor: Heavier at every inspection.
  notes: The extra Armor is part of the same gain, so Fortress heals once. That is a choice.

- id: shadow_cloak
  name: Shadow Cloak
  slot: armor
  rarity: rare
  price: 300
  drops: {min: 7, max: 9}
  modifiers:
    - {adjust: max_hp, add: 4}
    - {adjust: speed, add: 2}
    # Without the condition, the minimum would cost a healthy wearer 1 HP a turn.
    - {adjust: tick_damage, add: -1, min: 1, if: self.bleeding > 0 or self.poison > 0}
  counter_tags: [tempo, sustain]
  flavor: Camera four reports an empty corridor.
  notes: Bleeding and Poison make one tick, and taking 1 off their total is a choice.

- id: regenerative_mail
  name: Regenerative Mail
  slot: armor
  rarity: rare
  price: 300
  drops: {min: 8, max: 10}
  modifiers:
    - {adjust: max_hp, add: 6}
  triggers:
    - when: turn_start
      if: self.bleeding == 0 and self.poison == 0
      effects:
        - heal: 1
  counter_tags: [sustain, execute_safety]
  flavor: Remove nightly, or it will have to be cut out.
  notes: It already heals in the turn when the last stack of Bleeding wears off. That is a choice.

# Epic

- id: aegis_bulwark
  name: Aegis Bulwark
  slot: armor
  rarity: epic
  price: 1200
  drops: {min: 12, max: 14}
  boss_reward: true
  modifiers:
    - {adjust: max_hp, add: 8}
    - {adjust: starting_armor, add: 5}
    - {adjust: armor_cap, add: 10}
  counter_tags: [armor_plan, execute_safety]
  flavor: The occupant is presumed well.

- id: blood_soaked_raiment
  name: Blood-Soaked Raiment
  slot: armor
  rarity: epic
  price: 1000
  drops: {min: 13, max: 15}
  boss_reward: true
  modifiers:
    - {adjust: max_hp, add: 7}
  triggers:
    - when: hit_dealt
      from: attack
      effects:
        - heal: event.amount * 20 / 100
  counter_tags: [sustain]
  flavor: Forty donors identified. None volunteered.
  notes: Rounding each hit down on its own is a choice.

# Legendary

- id: bastion_plate
  name: Bastion Plate
  slot: armor
  rarity: legendary
  drops: {min: 5, max: 9}
  modifiers:
    - {adjust: max_hp, add: 6}
    - {adjust: starting_armor, add: 4}
  triggers:
    - when: hp_lost
      if: self.hp * 2 <= self.max_hp
      limit: {per: fight}
      effects:
        - armor: 12
        - apply: {status: weakened, stacks: 2, target: all_enemies}
  text: >-
    +{modifiers[0].add} max HP and +{modifiers[1].add} starting Armor. Once a fight, when hurt to half HP or less, gain
    {triggers[0].effects[0].armor.amount} Armor and apply Weakened {triggers[0].effects[1].apply.stacks} to all enemies.
  counter_tags: [armor_plan, execute_safety, weakened_plan]
  flavor: Cut from the Bulwark. It has not been told.
  notes: Taken from the Bulwark. The whole piece is a choice, its missions included.

# Starting gear

- id: service_vest
  name: Service Vest
  slot: armor
  rarity: common
  modifiers:
    - {adjust: starting_armor, add: 1}
  flavor: Rated for one incident.
  notes: AEGIS teammates start with it. Its name and its effect are choices.
