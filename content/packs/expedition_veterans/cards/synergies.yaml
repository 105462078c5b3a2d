# Cards that two factions share, and one for all three. Their types, tags and upgrades are choices.

# AEGIS and ECLIPSE

- id: bleeding_edge
  name: Bleeding Edge
  faction: [aegis, eclipse]
  type: attack
  rarity: rare
  cost: 2
  effects:
    - damage: 6
    - armor: min(target.bleeding, 8)
  tags: [armor_plan]
  upgrades:
    - {"effects[0].damage.amount": 9}
  flavor: What leaves the target is not wasted.

- id: fortified_assault
  name: Fortified Assault
  faction: [aegis, eclipse]
  type: attack
  rarity: rare
  cost: 3
  effects:
    - if: self.armor >= 10
      then:
        - damage: 15
      else:
        - damage: 10
  tags: [burst, high_value_cards]
  upgrades:
    - {"effects[0].then[0].damage.amount": 19, "effects[0].else[0].damage.amount": 13}
  flavor: Witnesses agree that the wall moved first.

# AEGIS and SPECTER

- id: toxic_fortress
  name: Toxic Fortress
  faction: [aegis, specter]
  type: skill
  rarity: rare
  cost: 2
  effects:
    - armor: 6
    - apply: {status: poison, stacks: 2, target: all_enemies}
  tags: [armor_plan, aoe, skill_openers]
  upgrades:
    - {"effects[0].armor.amount": 8, "effects[1].apply.stacks": 3}
  flavor: The seals hold. The vents face outward.

- id: resilient_miasma
  name: Resilient Miasma
  faction: [aegis, specter]
  type: skill
  rarity: rare
  cost: 3
  effects:
    - armor: 5
    - if: enemies.poison > 0
      then:
        - armor: 5
  tags: [armor_plan, skill_openers]
  upgrades:
    - {cost: 2}
  flavor: Subject breathes easier in the condemned wing.
  notes: Two separate gains, each of which sets off Fortress, is a choice.

# ECLIPSE and SPECTER

- id: predator_tactics
  name: Predator Tactics
  faction: [eclipse, specter]
  type: attack
  rarity: rare
  cost: 1
  effects:
    - if: target.bleeding > 0 and target.poison > 0
      then:
        - damage: 14
      else:
        - damage: 8
  tags: [burst, cost_control]
  upgrades:
    - {"effects[0].then[0].damage.amount": 17, "effects[0].else[0].damage.amount": 10}
  flavor: Two symptoms are enough for a diagnosis.

- id: exsanguinate
  name: Exsanguinate
  faction: [eclipse, specter]
  type: skill
  rarity: rare
  cost: 3
  effects:
    - remove: poison
    - apply: {status: bleeding, stacks: this.removed}
  tags: [debuff_plan]
  upgrades:
    - {cost: 2}
  flavor: The toxin has left the body. So has its carrier.
  notes: Losing the stacks that do not fit under Bleeding's cap is a choice.

# All three

- id: triumvirate_strike
  name: Triumvirate Strike
  faction: [aegis, eclipse, specter]
  type: attack
  rarity: ultimate
  cost: 4
  effects:
    - damage: 12
    - armor: 8
    - apply: {status: bleeding, stacks: 2}
    - apply: {status: poison, stacks: 2}
  requires: squad.faction.aegis > 0 and squad.faction.eclipse > 0 and squad.faction.specter > 0
  tags: [high_value_cards, burst]
  upgrades:
    - {cost: 3}
  flavor: Three monitors, one heartbeat. Cause unknown.
  notes: Counting only units that are still standing is a choice.
