# A weapon's bonus damage joins the base of each hit of an attack, ahead of any percentage.

# Common

- id: iron_gladius
  name: Iron Gladius
  slot: weapon
  rarity: common
  price: 80
  drops: {min: 1, max: 3}
  modifiers:
    - {adjust: damage_dealt, add: 1, from: attack}
  counter_tags: [raw_damage]
  flavor: Issued eleven times. Returned eleven times.
  notes: The price is a choice.

- id: spiked_club
  name: Spiked Club
  slot: weapon
  rarity: common
  price: 80
  drops: {min: 2, max: 4}
  modifiers:
    - {adjust: damage_dealt, add: 1, from: attack}
  triggers:
    - when: attack_made
      effects:
        - chance:
            percent: 25
            effects:
              - apply: bleeding
  counter_tags: [debuff_spam]
  flavor: The nails were not part of the requisition.
  notes: The price is a choice. So is rolling once for each attack, however many hits it has.

- id: balanced_blade
  name: Balanced Blade
  slot: weapon
  rarity: common
  price: 80
  drops: {min: 3, max: 5}
  modifiers:
    - {adjust: speed, add: 1}
    - {adjust: opening_hand, add: 1}
  counter_tags: [tempo, hand_size]
  flavor: Fitted to your grip. You were never measured.
  notes: The price is a choice.

# Rare

- id: crimson_fang
  name: Crimson Fang
  slot: weapon
  rarity: rare
  price: 300
  drops: {min: 6, max: 8}
  modifiers:
    - {adjust: damage_dealt, add: 2, from: attack}
    - {adjust: status_given, add: 1, status: bleeding}
  counter_tags: [anti_heal, debuff_plan]
  flavor: Sutures do not hold. The lab has stopped asking why.
  notes: It deepens all Bleeding that its wearer applies, even the wearer's own. That is a choice.

- id: tower_breaker
  name: Tower Breaker
  slot: weapon
  rarity: rare
  price: 300
  drops: {min: 7, max: 9}
  modifiers:
    - {adjust: damage_dealt, add: 2, from: attack}
    - {adjust: damage_dealt, add: 3, from: attack, if: target.hostile and target.armor >= 10}
  text: >-
    Your Attacks deal +{modifiers[0].add} damage, and +{modifiers[1].add} more to enemies with 10 or more Armor.
  counter_tags: [armor_break, raw_damage]
  flavor: Tested on our own walls first.
  notes: Checking the Armor afresh before each hit is a choice.

- id: venomous_dagger
  name: Venomous Dagger
  slot: weapon
  rarity: rare
  price: 350
  drops: {min: 8, max: 10}
  modifiers:
    - {adjust: damage_dealt, add: 1, from: attack}
    - {adjust: speed, add: 1}
  triggers:
    - when: attack_made
      limit: {per: turn}
      effects:
        - apply: poison
  counter_tags: [armor_pierce, debuff_spam]
  flavor: The reservoir is full again. No one signed for it.
  notes: The Poison lands after the attack, on the unit that it was aimed at. That is a choice.

# Epic

- id: eclipse_reaver
  name: Eclipse Reaver
  slot: weapon
  rarity: epic
  price: 1000
  drops: {min: 12, max: 14}
  boss_reward: true
  modifiers:
    - {adjust: damage_dealt, add: 3, from: attack}
    - {adjust: damage_dealt, percent: 150, from: attack, if: target.hostile and target.hp_percent < 50}
  text: >-
    Your Attacks deal +{modifiers[0].add} damage. Against enemies below 50% HP, they hit for {modifiers[1].percent}%.
  counter_tags: [burst, raw_damage]
  flavor: In storage, it turns to face the infirmary.
  notes: Checking the HP afresh before each hit is a choice.

- id: plague_scythe
  name: Plague Scythe
  slot: weapon
  rarity: epic
  price: 1000
  drops: {min: 13, max: 15}
  boss_reward: true
  modifiers:
    - {adjust: damage_dealt, add: 2, from: attack}
  triggers:
    # Miasma and doubling both count as applying Poison.
    - when: status_given
      status: poison
      effects:
        - apply: weakened
  counter_tags: [weakened_plan, debuff_plan]
  flavor: The recovery team is still under observation.

# Legendary

- id: reapers_sickle
  name: Reaper's Sickle
  slot: weapon
  rarity: legendary
  drops: {min: 10, max: 12}
  modifiers:
    - {adjust: damage_dealt, add: 3, from: attack}
  triggers:
    - when: kill
      limit: {per: turn}
      effects:
        - stamina: 2
        - draw: 1
        - apply: {status: bleeding, stacks: 2, target: all_enemies}
  counter_tags: [add_control, raw_damage, tempo]
  flavor: The list came with it. There is room at the bottom.
  notes: Taken from the Reaper. The whole piece is a choice, its missions included.

# Starting gear

- id: service_knife
  name: Service Knife
  slot: weapon
  rarity: common
  modifiers:
    - {adjust: damage_dealt, add: 2, from: attack, limit: {per: fight}}
  text: Your first Attack hit of each fight deals +{modifiers[0].add} damage.
  flavor: Sharpened once, at the factory.
  notes: ECLIPSE teammates start with it. Its name and its effect are choices.
