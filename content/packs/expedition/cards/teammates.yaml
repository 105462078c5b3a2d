# One signature card for each teammate, who gets it on reaching its level.

# AEGIS

- id: head_count
  name: Head Count
  faction: aegis
  signature_of: marcus
  type: skill
  rarity: rare
  cost: 1
  unlock_level: 4
  effects:
    - armor: 4
    - armor: {amount: 3, target: all_allies}
  tags: [armor_plan, execute_safety]
  upgrades:
    - {"effects[0].armor.amount": 5, "effects[1].armor.amount": 4}
  flavor: He gets three. He has learned to stop there.
  notes: The whole card is a choice.

- id: countermand
  name: Countermand
  faction: aegis
  signature_of: oda
  type: skill
  rarity: rare
  cost: 1
  unlock_level: 6
  effects:
    - armor: 4
    - if: target.attacking
      then:
        - apply: {status: weakened, stacks: 2}
      else:
        - draw: 1
  tags: [weakened_plan, skill_openers]
  upgrades:
    - {"effects[0].armor.amount": 6}
  flavor: Her rank was revoked. The voice was not.
  notes: The whole card is a choice.

# ECLIPSE

- id: first_through
  name: First Through
  faction: eclipse
  signature_of: kira
  type: attack
  rarity: rare
  cost: 1
  unlock_level: 3
  effects:
    - if: target.missing_hp == 0
      then:
        - damage: 11
      else:
        - damage: 6
  tags: [burst, tempo]
  upgrades:
    - {"effects[0].then[0].damage.amount": 14, "effects[0].else[0].damage.amount": 8}
  flavor: The plan said on three. The footage starts at one.
  notes: The whole card is a choice.

- id: settle_accounts
  name: Settle Accounts
  faction: eclipse
  signature_of: renn
  type: attack
  rarity: rare
  cost: 1
  unlock_level: 5
  effects:
    - damage: 4 + min(self.missing_hp, 8)
  text: Deal 4 damage, and 1 more for each HP that you are missing (max 8 more).
  tags: [raw_damage, burst]
  upgrades:
    - {cost: 0}
  flavor: Paid in full, with interest. One name struck out.
  notes: The whole card is a choice.

# SPECTER

- id: measured_dose
  name: Measured Dose
  faction: specter
  signature_of: ilse
  type: skill
  rarity: rare
  cost: 1
  unlock_level: 4
  effects:
    - apply: {status: poison, stacks: 2}
    - heal: {amount: 2, target: all_allies}
  tags: [sustain, debuff_plan]
  upgrades:
    - {"effects[1].heal.amount": 4}
  flavor: Both come from one bottle. She knows how much.
  notes: The whole card is a choice.

- id: night_watch
  name: Night Watch
  faction: specter
  signature_of: tobias
  type: power
  rarity: rare
  cost: 2
  unlock_level: 7
  effects:
    - grant:
        turns: 2
        triggers:
          - when: attack_made
            of: enemies
            effects:
              - apply: {status: poison, stacks: 1}
  tags: [debuff_spam, aoe]
  upgrades:
    - {"effects[0].grant.turns": 3}
  flavor: He treated every handle in the room an hour ago.
  notes: The whole card is a choice.
