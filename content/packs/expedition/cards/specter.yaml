# SPECTER doses the enemy with Poison, keeps it Weakened, and waits.

# Starter

- id: toxin_dart
  name: Toxin Dart
  faction: specter
  type: attack
  rarity: starter
  cost: 1
  effects:
    - damage: 4
    - apply: {status: poison, stacks: 1}
  tags: [debuff_spam]
  upgrades:
    - {"effects[0].damage.amount": 5, "effects[1].apply.stacks": 2}
    - {"effects[0].damage.amount": 6, "effects[1].apply.stacks": 3}
    - {"effects[0].damage.amount": 7, "effects[1].apply.stacks": 4}
  flavor: You have been enrolled in the study.

- id: enfeeble
  name: Enfeeble
  faction: specter
  type: skill
  rarity: starter
  cost: 1
  effects:
    - apply: {status: weakened, stacks: 2}
  tags: [weakened_plan, skill_openers]
  upgrades:
    - {"effects[0].apply.stacks": 3}
    - {cost: 0}
    - {"effects[0].apply.stacks": 4}
  flavor: Patient reports that the hands feel borrowed.

- id: specter_strike
  name: Strike
  faction: specter
  type: attack
  rarity: starter
  cost: 1
  effects:
    - damage: 6
  tags: [raw_damage]
  upgrades:
    - {"effects[0].damage.amount": 8}
    - {"effects[0].damage.amount": 10}
    - {"effects[0].damage.amount": 12}
  flavor: Administered to the control group.

# Common

- id: corrupt
  name: Corrupt
  faction: specter
  type: skill
  rarity: common
  cost: 2
  unlock_level: 2
  effects:
    - apply: {status: poison, stacks: 2}
    - draw: 1
  tags: [debuff_plan, hand_size]
  upgrades:
    - {"effects[0].apply.stacks": 3}
  flavor: The sample no longer matches its donor.

- id: siphon
  name: Siphon
  faction: specter
  type: attack
  rarity: common
  cost: 2
  unlock_level: 3
  effects:
    - damage: 5
    - if: target.poison > 0
      then:
        - heal: 3
  tags: [sustain]
  upgrades:
    - {"effects[0].damage.amount": 7, "effects[1].then[0].heal.amount": 4}
  flavor: Consent was inferred.

- id: weaken
  name: Weaken
  faction: specter
  type: skill
  rarity: common
  cost: 1
  unlock_level: 4
  effects:
    - apply: {status: weakened, stacks: 3}
  tags: [weakened_plan, debuff_spam]
  upgrades:
    - {"effects[0].apply.stacks": 4}
  flavor: Grip strength is declining on schedule.

# Rare

- id: plague_touch
  name: Plague Touch
  faction: specter
  type: skill
  rarity: rare
  cost: 2
  unlock_level: 6
  effects:
    - apply: {status: poison, stacks: "min(target.hp * 50 / 100, 6)"}
  tags: [armor_pierce, anti_heal]
  upgrades:
    - {"effects[0].apply.stacks": "min(target.hp * 50 / 100, 8)"}
  flavor: Contact tracing ends at a handshake.

- id: wither
  name: Wither
  faction: specter
  type: skill
  rarity: rare
  cost: 2
  unlock_level: 7
  effects:
    - apply: {status: weakened, stacks: 4}
    - apply: {status: poison, stacks: 1}
  tags: [weakened_plan, debuff_plan]
  upgrades:
    - {"effects[0].apply.stacks": 5, "effects[1].apply.stacks": 2}
  flavor: Age at intake, 31. Age at noon, disputed.

- id: virulence
  name: Virulence
  faction: specter
  type: skill
  rarity: rare
  cost: 1
  unlock_level: 8
  effects:
    - double: {of: poison, max: 8}
  tags: [scaling, anti_heal]
  upgrades:
    - {"effects[0].double.max": 10}
  flavor: The culture grows faster when observed.

- id: drain_life
  name: Drain Life
  faction: specter
  type: attack
  rarity: rare
  cost: 2
  unlock_level: 9
  effects:
    - damage: 6
    - heal: target.poison
  tags: [sustain]
  upgrades:
    - {"effects[0].damage.amount": 9}
  flavor: Two charts, one total.

# Epic

- id: miasma_cloud
  name: Miasma Cloud
  faction: specter
  type: power
  rarity: epic
  cost: 3
  unlock_level: 11
  effects:
    - grant:
        turns: 5
        triggers:
          - when: turn_start
            effects:
              - apply: {status: poison, stacks: 1}
  tags: [scaling, dispel_counter]
  upgrades:
    - {cost: 2}
  flavor: Air quality remains within the revised limits.
  notes: Following the chosen enemy, and moving to the first in reach once it falls, is a choice.

- id: nightmare
  name: Nightmare
  faction: specter
  type: skill
  rarity: epic
  cost: 3
  unlock_level: 12
  exhaust: true
  effects:
    - apply: {status: weakened, stacks: 6}
    - discard: {amount: 2, target: target}
  tags: [weakened_plan, debuff_plan]
  upgrades:
    - {cost: 2}
  flavor: All six sleepers drew the same corridor.
  notes: Letting the enemy pick its discards is a choice. An enemy that has no hand only gets the Weakened.

- id: sepsis
  name: Sepsis
  faction: specter
  type: skill
  rarity: epic
  cost: 4
  unlock_level: 13
  effects:
    - apply: {status: poison, stacks: 6}
    - grant:
        triggers:
          - when: turn_start
            effects:
              - lose_hp: {amount: target.poison, target: target}
  tags: [armor_pierce, high_value_cards]
  upgrades:
    - {cost: 3}
  flavor: Treatment has been reclassified as observation.
  notes: >-
    The recurring damage is no hit, so Armor does not stop it. These are choices: it lasts the fight, and it
    moves to the first enemy in reach once the chosen one falls.

- id: plague_burst
  name: Plague Burst
  faction: specter
  type: attack
  rarity: epic
  cost: 3
  unlock_level: 14
  effects:
    - damage: target.poison * 2
    - apply: {status: poison, stacks: 1, target: all_enemies}
  tags: [burst, aoe]
  upgrades:
    - {cost: 2, "effects[1].apply.stacks": 2}
  flavor: The host was the last layer of containment.

# Ultimate

- id: dark_rite
  name: Dark Rite
  faction: specter
  type: skill
  rarity: ultimate
  cost: 4
  unlock_level: 15
  exhaust: true
  effects:
    - double: {of: [poison, bleeding, weakened]}
  tags: [debuff_plan, high_value_cards]
  upgrades:
    - {cost: 3}
  flavor: Minutes 4 to 19 of the procedure are withheld.
