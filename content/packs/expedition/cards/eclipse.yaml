# ECLIPSE opens a wound, then hits it. Effects run as printed, so a card's own Bleeding comes too late
# to earn that card Bloodlust.

# Starter

- id: slash
  name: Slash
  faction: eclipse
  type: attack
  rarity: starter
  cost: 1
  effects:
    - damage: 6
    - apply: {status: bleeding, stacks: 1}
  tags: [debuff_spam]
  upgrades:
    - {"effects[0].damage.amount": 8, "effects[1].apply.stacks": 2}
    - {"effects[0].damage.amount": 10, "effects[1].apply.stacks": 3}
    - {"effects[0].damage.amount": 12, "effects[1].apply.stacks": 4}
  flavor: The first incision is for reference.

- id: quick_strike
  name: Quick Strike
  faction: eclipse
  type: attack
  rarity: starter
  cost: 1
  effects:
    - damage: 5
  tags: [tempo]
  upgrades:
    - {cost: 0}
    - {"effects[0].damage.amount": 7}
    - {"effects[0].damage.amount": 9}
  flavor: It occurs between frames 211 and 212.
  allow:
    strictly_worse_card: It is the starter deck's filler, meant to be the first card cut. Slash and Strike beat it.

- id: execution
  name: Execution
  faction: eclipse
  type: attack
  rarity: starter
  cost: 2
  effects:
    - damage: 8
    - if: this.kills > 0
      then:
        - draw: 1
  tags: [add_control, raw_damage]
  upgrades:
    - {"effects[0].damage.amount": 11}
    - {"effects[0].damage.amount": 14, "effects[1].then[0].draw.amount": 2}
    - {"effects[0].damage.amount": 17}
  flavor: One file closes. The next is already on the desk.

# Common

- id: lacerate
  name: Lacerate
  faction: eclipse
  type: attack
  rarity: common
  cost: 2
  unlock_level: 2
  effects:
    - damage: 7
    - apply: {status: bleeding, stacks: 2}
  tags: [debuff_plan]
  upgrades:
    - {"effects[0].damage.amount": 9, "effects[1].apply.stacks": 3}
  flavor: Sutures were requested, for the record.

- id: rend
  name: Rend
  faction: eclipse
  type: attack
  rarity: common
  cost: 1
  unlock_level: 3
  effects:
    - damage: 4
    - if: target.bleeding > 0
      then:
        - apply: {status: bleeding, stacks: 2}
  tags: [debuff_spam, anti_heal]
  upgrades:
    - {"effects[0].damage.amount": 5, "effects[1].then[0].apply.stacks": 3}
  flavor: The earlier wound has been reopened for review.

- id: flurry
  name: Flurry
  faction: eclipse
  type: attack
  rarity: common
  cost: 2
  unlock_level: 4
  effects:
    - damage: {amount: 4, hits: 3}
  tags: [multi_hit]
  upgrades:
    - {"effects[0].damage.hits": 4}
  flavor: Witnesses heard one. The examiner counted more.

# Rare

- id: vital_strike
  name: Vital Strike
  faction: eclipse
  type: attack
  rarity: rare
  cost: 3
  unlock_level: 6
  effects:
    - damage: 12
    - apply: {status: bleeding, stacks: 3}
  tags: [burst, anti_heal]
  upgrades:
    - {"effects[0].damage.amount": 15, "effects[1].apply.stacks": 4}
  flavor: Someone gave the subject our medical records.

- id: blood_frenzy
  name: Blood Frenzy
  faction: eclipse
  type: skill
  rarity: rare
  cost: 1
  unlock_level: 7
  effects:
    - apply: {status: enraged, stacks: 2, target: self}
    - draw: 1
  tags: [burst, skill_openers]
  upgrades:
    - {"effects[1].draw.amount": 2}
  flavor: Do not enter the cell with an open cut.

- id: eviscerate
  name: Eviscerate
  faction: eclipse
  type: attack
  rarity: rare
  cost: 2
  unlock_level: 8
  effects:
    - damage: min(target.bleeding * 2, 12)
  tags: [scaling]
  upgrades:
    - {"effects[0].damage.amount": "min(target.bleeding * 3, 18)"}
  flavor: Contents are itemized on a separate sheet.

- id: shadow_step
  name: Shadow Step
  faction: eclipse
  type: attack
  rarity: rare
  cost: 1
  unlock_level: 9
  effects:
    - damage: 5
    - remove: bleeding
    - damage: this.removed
  tags: [dispel_counter, multi_hit]
  upgrades:
    - {"effects[0].damage.amount": 8}
  flavor: Camera 4 shows an exit. None shows an entry.

# Epic

- id: predator
  name: Predator
  faction: eclipse
  type: power
  rarity: epic
  cost: 3
  unlock_level: 11
  effects:
    - grant:
        turns: 5
        modifiers:
          - {adjust: damage_dealt, add: 2, from: attack}
  tags: [scaling, dispel_counter]
  upgrades:
    - {"effects[0].grant.modifiers[0].add": 3}
  flavor: Subject has learned the observers' shift pattern.

- id: berserker_rage
  name: Berserker Rage
  faction: eclipse
  type: skill
  rarity: epic
  cost: 2
  unlock_level: 12
  effects:
    # Enraged lands first, so it raises this card's own hit.
    - apply: {status: enraged, stacks: 4, target: self}
    - damage: 12
  tags: [burst, skill_openers]
  upgrades:
    - {"effects[1].damage.amount": 15}
  flavor: The restraints were rated for this.

- id: carve
  name: Carve
  faction: eclipse
  type: attack
  rarity: epic
  cost: 2
  unlock_level: 13
  exhaust: true
  effects:
    - damage: 8
    - apply: {status: bleeding, stacks: 4}
  tags: [anti_heal, armor_pierce]
  upgrades:
    - {"effects[0].damage.amount": 10, "effects[1].apply.stacks": 5}
  flavor: The marks have been forwarded to Linguistics.

- id: massacre
  name: Massacre
  faction: eclipse
  type: attack
  rarity: epic
  cost: 3
  unlock_level: 14
  effects:
    - damage: {amount: 10, target: all_enemies}
    - apply: {status: bleeding, stacks: 2, target: all_enemies}
  tags: [aoe, add_control]
  upgrades:
    - {"effects[0].damage.amount": 13, "effects[1].apply.stacks": 3}
  flavor: To save paper, one form covers the whole room.
  notes: Keeping the Bleeding to enemies is a choice.

# Ultimate

- id: assassinate
  name: Assassinate
  faction: eclipse
  type: attack
  rarity: ultimate
  cost: 4
  unlock_level: 15
  effects:
    - damage: 20
    - if: this.kills > 0
      then:
        - heal: 10
  tags: [burst, high_value_cards]
  upgrades:
    - {cost: 3, "effects[0].damage.amount": 24}
  flavor: The certificate was signed the day before.
