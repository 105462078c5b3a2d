# AEGIS builds Armor, mends behind it, and then spends it.
#
# Across the library, the first upgrades of Shield Bash, Slash, Toxin Dart and Phalanx are fixed numbers.
# Every other upgrade is a choice, and so are the tags.

# Starter

- id: shield_bash
  name: Shield Bash
  faction: aegis
  type: attack
  rarity: starter
  cost: 1
  effects:
    - damage: 5
    - armor: 3
  tags: [armor_plan]
  upgrades:
    - {cost: 0, "effects[0].damage.amount": 6, "effects[1].armor.amount": 4}
    - {"effects[0].damage.amount": 7, "effects[1].armor.amount": 5}
    - {"effects[0].damage.amount": 8, "effects[1].armor.amount": 6}
  flavor: Issued as protection. The dents face outward.

- id: brace
  name: Brace
  faction: aegis
  type: skill
  rarity: starter
  cost: 1
  effects:
    - armor: 5
  tags: [armor_plan, skill_openers]
  upgrades:
    - {"effects[0].armor.amount": 7}
    - {"effects[0].armor.amount": 9}
    - {"effects[0].armor.amount": 11}
  flavor: Subject tensed two seconds before the alarm.

- id: retaliate
  name: Retaliate
  faction: aegis
  type: attack
  rarity: starter
  cost: 2
  effects:
    - if: self.armor >= 5
      then:
        - damage: 10
      else:
        - damage: 6
  tags: [raw_damage]
  upgrades:
    - {"effects[0].then[0].damage.amount": 13, "effects[0].else[0].damage.amount": 8}
    - {"effects[0].then[0].damage.amount": 16, "effects[0].else[0].damage.amount": 10}
    - {"effects[0].then[0].damage.amount": 19, "effects[0].else[0].damage.amount": 12}
  flavor: The report calls the response proportionate.

# Common

- id: iron_will
  name: Iron Will
  faction: aegis
  type: skill
  rarity: common
  cost: 1
  unlock_level: 2
  effects:
    - armor: 4
    - draw: 1
  tags: [hand_size, skill_openers]
  upgrades:
    - {"effects[0].armor.amount": 6}
  flavor: Hour nine of the interview. Pulse unchanged.

- id: fortify
  name: Fortify
  faction: aegis
  type: skill
  rarity: common
  cost: 2
  unlock_level: 3
  effects:
    - armor: 8
  tags: [armor_plan]
  upgrades:
    - {"effects[0].armor.amount": 11}
  flavor: The door was welded shut from this side.

- id: shieldwall
  name: Shieldwall
  faction: aegis
  type: skill
  rarity: common
  cost: 2
  unlock_level: 4
  effects:
    - armor: 6
    - apply: {status: weakened, stacks: 2}
  tags: [armor_plan, weakened_plan]
  upgrades:
    - {"effects[0].armor.amount": 9}
  flavor: Five shields on the footage. Four on the roster.

# Rare

- id: counter_strike
  name: Counter Strike
  faction: aegis
  type: attack
  rarity: rare
  cost: 1
  unlock_level: 6
  effects:
    - damage: min(self.armor, 12)
  tags: [armor_break, scaling]
  upgrades:
    - {"effects[0].damage.amount": "min(self.armor, 16)"}
  flavor: Every impact is logged, then returned to sender.

- id: immovable
  name: Immovable
  faction: aegis
  type: skill
  rarity: rare
  cost: 3
  unlock_level: 7
  exhaust: true
  effects:
    - armor: 12
  tags: [armor_plan, execute_safety]
  upgrades:
    - {"effects[0].armor.amount": 16}
  flavor: Recovery team removed the floor instead.

- id: stand_ground
  name: Stand Ground
  faction: aegis
  type: skill
  rarity: rare
  cost: 2
  unlock_level: 8
  effects:
    - armor: 5
    - apply: {status: weakened, stacks: 3}
  tags: [weakened_plan, debuff_plan]
  upgrades:
    - {"effects[0].armor.amount": 7, "effects[1].apply.stacks": 4}
  flavor: The order to withdraw was drafted, not sent.

- id: bulwark
  name: Bulwark
  faction: aegis
  type: skill
  rarity: rare
  cost: 1
  unlock_level: 9
  effects:
    - armor: min(self.missing_hp * 50 / 100, 10)
  tags: [execute_safety, armor_plan]
  upgrades:
    - {"effects[0].armor.amount": "min(self.missing_hp * 75 / 100, 14)"}
  flavor: The scar tissue now sets off metal detectors.

# Epic

- id: aegis_stance
  name: Aegis Stance
  faction: aegis
  type: power
  rarity: epic
  cost: 3
  unlock_level: 11
  effects:
    - grant:
        turns: 3
        triggers:
          - when: turn_start
            effects:
              - armor: 3
  tags: [armor_plan, sustain]
  upgrades:
    - {"effects[0].grant.triggers[0].effects[0].armor.amount": 5}
  flavor: Motion sensors list the subject as architecture.

- id: crushing_blow
  name: Crushing Blow
  faction: aegis
  type: attack
  rarity: epic
  cost: 3
  unlock_level: 12
  effects:
    - damage: 15
    - lose_armor: self.armor
  tags: [armor_break, burst]
  upgrades:
    - {"effects[0].damage.amount": 20}
  flavor: Neither the plate nor the target was recovered.

- id: unbreakable
  name: Unbreakable
  faction: aegis
  type: skill
  rarity: epic
  cost: 2
  unlock_level: 13
  effects:
    - double: {of: armor, max: 20, target: self}
  tags: [armor_plan, scaling]
  upgrades:
    - {"effects[0].double.max": 26}
  flavor: Testing ended when the press gave out.

- id: second_wind
  name: Second Wind
  faction: aegis
  type: skill
  rarity: epic
  cost: 2
  unlock_level: 14
  exhaust: true
  effects:
    - heal: self.armor
  tags: [sustain, execute_safety]
  upgrades:
    - {cost: 1}
  flavor: The suit resumed breathing first.

# Ultimate

- id: phalanx
  name: Phalanx
  faction: aegis
  type: skill
  rarity: ultimate
  cost: 4
  unlock_level: 15
  effects:
    - armor: 15
    - draw: 2
    - apply: {status: weakened, stacks: 4}
  tags: [high_value_cards, armor_plan]
  upgrades:
    - {cost: 3, "effects[0].armor.amount": 18, "effects[2].apply.stacks": 5}
  flavor: Twelve monitors. One heartbeat.
