# A veteran's own cards. Their owners, types, rarities, tags and upgrades are choices.

# AEGIS

- id: unbreakable_will
  name: Unbreakable Will
  faction: aegis
  signature_of: marcus
  type: skill
  rarity: epic
  cost: 4
  unlock_level: 10
  exhaust: true
  effects:
    - armor: self.missing_hp
    - armor: {amount: 5, target: all_allies}
  tags: [armor_plan, high_value_cards]
  upgrades:
    - {"effects[1].armor.amount": 8}
  flavor: Declared unfit twice. Reported for duty both times.
  notes: The card has no maximum of its own. That the Armor cap still holds is a choice.

- id: last_stand
  name: Last Stand
  faction: aegis
  signature_of: marcus
  type: skill
  rarity: ultimate
  cost: 0
  unlock_level: 15
  exhaust: true
  effects:
    - if: self.hp_percent < 30
      then:
        - armor: 20
        - draw: 3
        - stamina: 3
  tags: [execute_safety, stamina_engine, hand_size]
  upgrades:
    - {"effects[0].then[0].armor.amount": 25}
  flavor: The file was closed. Someone keeps adding pages.
  notes: That it can be played, and wasted, at higher HP is a choice.

# ECLIPSE

- id: bladestorm
  name: Bladestorm
  faction: eclipse
  signature_of: kira
  type: attack
  rarity: epic
  cost: 4
  unlock_level: 10
  exhaust: true
  effects:
    - damage: {amount: 8, hits: 3, retarget: true}
    - heal: this.kills * 5
  tags: [multi_hit, burst, add_control]
  upgrades:
    - {"effects[0].damage.amount": 10}
  flavor: One sound on the tape. Three entries in the ledger.
  notes: Moving on to the next enemy after a kill is a choice.

# SPECTER

- id: miasma_burst
  name: Miasma Burst
  faction: specter
  signature_of: ilse
  type: skill
  rarity: epic
  cost: 4
  unlock_level: 10
  exhaust: true
  effects:
    - apply: {status: poison, stacks: "min(enemies.poison, 12)"}
    - draw: 2
  tags: [debuff_plan, scaling]
  upgrades:
    - {cost: 3}
  flavor: The whole ward's dose, entered under one name.
  notes: Giving the total to one chosen enemy is a choice.

- id: death_touch
  name: Death Touch
  faction: specter
  signature_of: ilse
  type: skill
  rarity: ultimate
  cost: 2
  unlock_level: 15
  exhaust: true
  effects:
    - double: {of: [poison, bleeding, weakened]}
  tags: [debuff_plan, weakened_plan]
  upgrades:
    - {cost: 1}
  flavor: Staff are reminded not to shake hands.
