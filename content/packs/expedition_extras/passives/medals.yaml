# A medal is a bonus on top of its injury, whose penalty stays.

# For minor injuries

- id: medal_survivors_grit
  name: Survivor's Grit
  modifiers:
    - {adjust: stamina_per_turn, add: 1, if: self.hp * 2 < self.max_hp}
  notes: Checking HP as each turn starts is a choice.

- id: medal_adapted_fighter
  name: Adapted Fighter
  triggers:
    - when: fight_start
      effects:
        - count: {counter: adapted, set: 1}
  text: When you play the card that Strained Arm makes dearer, draw 1 card.
  notes: Only the injury knows which card it picked, so the draw is a patch of the injury, which reads this counter.

- id: medal_focused_mind
  name: Focused Mind
  modifiers:
    - {adjust: card_cost, add: -1, if: self.turn == 1}

- id: medal_thick_skin
  name: Thick Skin
  triggers:
    - when: hit_taken
      from: attack
      limit: {per: fight}
      effects:
        - armor: 3
  notes: The medal and its numbers are choices.

- id: medal_slow_starter
  name: Slow Starter
  modifiers:
    - {adjust: stamina_per_turn, add: 1, if: self.turn == 2 or self.turn == 3}
  notes: The medal and its numbers are choices.

# For serious injuries

- id: medal_scar_of_defiance
  name: Scar of Defiance
  modifiers:
    - {adjust: damage_dealt, add: 2, if: self.hp_percent < 30}
  notes: Adding it to each hit is a choice.

- id: medal_immovable
  name: Immovable
  triggers:
    - when: turn_start
      effects:
        - armor: 2

- id: medal_hard_head
  name: Hard Head
  triggers:
    - when: card_discarded
      limit: {per: turn}
      effects:
        - stamina: 1
  notes: The medal and its numbers are choices.

- id: medal_strapped_tight
  name: Strapped Tight
  modifiers:
    - {adjust: starting_armor, add: 4}
  notes: The medal and its numbers are choices.

- id: medal_shield_arm
  name: Shield Arm
  modifiers:
    - {adjust: armor_given, add: 2, from: skill}
  notes: The medal and its numbers are choices.

# For grave injuries

- id: medal_one_eyed_veteran
  name: One-Eyed Veteran
  modifiers:
    - {adjust: damage_incoming, percent: 50, from: attack, if: allies.count > 0}
  notes: >-
    It stands in for being aimed at half as often, since no rule can change an enemy's aim. The holder takes about as
    much as they would then, but the other half lands on nobody.

- id: medal_grizzled_survivor
  name: Grizzled Survivor
  modifiers:
    - {adjust: starting_mana, add: 1, if: wave == 1}
  notes: Mana does not outlast a fight, so it comes in the expedition's first. That is a choice.

- id: medal_knit_bones
  name: Knit Bones
  triggers:
    - when: fight_end
      effects:
        - heal: 2
  notes: The medal and its numbers are choices.

- id: medal_old_ache
  name: Old Ache
  modifiers:
    - {adjust: damage_taken, add: -1, limit: {per: round}}
  notes: The medal and its numbers are choices.

- id: medal_shallow_breather
  name: Shallow Breather
  modifiers:
    - {adjust: status_received, status: poison, add: -1}
  notes: The medal and its numbers are choices.
