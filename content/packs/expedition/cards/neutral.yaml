# Cards that any faction's deck may hold.

# Starter

- id: defend
  name: Defend
  faction: neutral
  type: skill
  rarity: starter
  cost: 1
  effects:
    - armor: 5
  tags: [armor_plan, skill_openers]
  upgrades:
    - {"effects[0].armor.amount": 7}
    - {"effects[0].armor.amount": 9}
  flavor: Protect the head. It holds our data.

- id: focus
  name: Focus
  faction: neutral
  type: skill
  rarity: starter
  cost: 0
  effects:
    - draw: 1
  tags: [cost_control, skill_openers]
  upgrades:
    - {"effects[0].draw.amount": 2}
    - {"effects[0].draw.amount": 3}
  flavor: Look at the light. Disregard the second voice.
  allow:
    zero_cost_loop: Two copies do draw each other once the rest is in hand. No shipped deck holds more than one.

- id: bandage
  name: Bandage
  faction: neutral
  type: skill
  rarity: starter
  cost: 1
  effects:
    - heal: 5
  tags: [sustain, execute_safety]
  upgrades:
    - {"effects[0].heal.amount": 7}
    - {"effects[0].heal.amount": 9}
  flavor: Return used dressings to the laboratory.

- id: prepare
  name: Prepare
  faction: neutral
  type: skill
  rarity: starter
  cost: 0
  exhaust: true
  effects:
    - grant:
        turns: 1
        modifiers:
          - {adjust: stamina_per_turn, add: 2}
  tags: [stamina_engine, tempo]
  upgrades:
    - {"effects[0].grant.modifiers[0].add": 3}
    - {"effects[0].grant.turns": 2}
  flavor: Check your kit. Confirm your next of kin.

- id: strike
  name: Strike
  faction: neutral
  type: attack
  rarity: starter
  cost: 1
  effects:
    - damage: 6
  tags: [raw_damage]
  upgrades:
    - {"effects[0].damage.amount": 8}
    - {"effects[0].damage.amount": 10}
  flavor: Approved in advance. Reviewed afterward.

# Common

- id: cleanse
  name: Cleanse
  faction: neutral
  type: skill
  rarity: common
  cost: 1
  unlock_level: 2
  effects:
    - remove: {status: [bleeding, poison, marked], target: self}
  tags: [cleanse]
  upgrades:
    - {cost: 0}
  flavor: Rinse until the water stops moving by itself.

- id: fortitude
  name: Fortitude
  faction: neutral
  type: skill
  rarity: common
  cost: 2
  unlock_level: 3
  effects:
    - armor: 4
    - heal: 4
  tags: [sustain, execute_safety]
  upgrades:
    - {"effects[0].armor.amount": 6, "effects[1].heal.amount": 6}
  flavor: Declared fit for duty by remote examination.

- id: rally
  name: Rally
  faction: neutral
  type: skill
  rarity: common
  cost: 1
  unlock_level: 4
  effects:
    - draw: 2
    - discard: 1
  tags: [hand_size, tempo]
  upgrades:
    - {"effects[0].draw.amount": 3}
  flavor: Everyone answered the roll call. So did one other.

- id: reposition
  name: Reposition
  faction: neutral
  type: skill
  rarity: common
  cost: 0
  unlock_level: 5
  effects:
    - swap: target
    - armor: 2
  aim: ally
  tags: [movement, positioning, cost_control]
  upgrades:
    - {"effects[1].armor.amount": 4}
  flavor: The risk has been reassigned to a colleague.
  notes: Letting a lone unit play it for the Armor is a choice.

- id: coordinated_strike
  name: Coordinated Strike
  faction: neutral
  type: attack
  rarity: common
  cost: 2
  unlock_level: 6
  effects:
    - damage: 5
    - damage: {amount: 3, by: random_ally}
  tags: [multi_hit]
  upgrades:
    - {"effects[0].damage.amount": 7, "effects[1].damage.amount": 5}
  flavor: Their statements match a little too well.
  notes: That a random ally deals the second hit, to the same enemy, is a choice. A lone unit gets only the first.

- id: second_chance
  name: Second Chance
  faction: neutral
  type: skill
  rarity: common
  cost: 1
  unlock_level: 6
  exhaust: true
  effects:
    - recall: 1
  tags: [hand_size]
  upgrades:
    - {cost: 0}
  flavor: Nothing sent to the shredder is ever shredded.

# Rare

- id: desperate_gambit
  name: Desperate Gambit
  faction: neutral
  type: attack
  rarity: rare
  cost: 1
  unlock_level: 7
  exhaust: true
  effects:
    - damage: 10
    - lose_hp: 5
  tags: [burst, cost_control]
  upgrades:
    - {"effects[0].damage.amount": 14}
  flavor: Injuries of this kind void your coverage.

- id: masters_insight
  name: Master's Insight
  faction: neutral
  type: skill
  rarity: rare
  cost: 2
  unlock_level: 8
  exhaust: true
  effects:
    - draw: 3
  tags: [hand_size]
  upgrades:
    - {"effects[0].draw.amount": 4}
  flavor: The margin notes are in your handwriting.

- id: tactical_retreat
  name: Tactical Retreat
  faction: neutral
  type: skill
  rarity: rare
  cost: 1
  unlock_level: 9
  exhaust: true
  effects:
    - armor: 8
    - move_to: back
  tags: [movement, positioning, execute_safety]
  upgrades:
    - {"effects[0].armor.amount": 11}
  flavor: Each step backward has been counted.

- id: vengeful_fury
  name: Vengeful Fury
  faction: neutral
  type: power
  rarity: rare
  cost: 2
  unlock_level: 10
  effects:
    - grant:
        triggers:
          - when: hp_lost
            effects:
              - apply: {status: enraged, stacks: 1, max: 5, target: self}
  tags: [scaling]
  upgrades:
    - {cost: 1}
  flavor: Subject keeps a list. We have asked for a copy.
  notes: >-
    These are choices: any HP lost sets it off, ticks included, and a blocked hit does not; the 5 limits the
    Enraged held at once, not the times that it works.

- id: protect_ally
  name: Protect Ally
  faction: neutral
  type: skill
  rarity: rare
  cost: 1
  unlock_level: 12
  effects:
    - armor: {amount: 6, target: target}
    - guard: target
  aim: ally
  tags: [positioning, execute_safety]
  upgrades:
    - {"effects[0].armor.amount": 9}
  flavor: Attachment noted. Flagged for later use.

# Epic

- id: phoenix_blessing
  name: Phoenix Blessing
  faction: neutral
  type: skill
  rarity: epic
  cost: 3
  unlock_level: 13
  exhaust: true
  effects:
    - grant:
        triggers:
          - when: downed
            limit: {per: fight}
            effects:
              - revive: 10
  tags: [execute_safety]
  upgrades:
    - {"effects[0].grant.triggers[0].effects[0].revive.amount": 15}
  flavor: Enter the time of death in pencil.
  notes: One revival for each copy played is a choice.

- id: armageddon
  name: Armageddon
  faction: neutral
  type: attack
  rarity: epic
  cost: 4
  unlock_level: 14
  effects:
    - damage: {amount: 15, target: everyone}
  tags: [aoe, add_control]
  upgrades:
    - {cost: 3}
  flavor: Current maps show a lake at this location.
  notes: Hitting the unit that plays it too is a choice.
