# Trials that strengthen the other side. Each enemy holds its own copy, summoned ones included.

- id: reinforced
  name: Reinforced
  applies_to: enemies
  modifiers:
    - {adjust: starting_armor, add: 6}
  rewards: [upgrade_bundle, rare_bundle, economy_bundle, recovery_bundle]
  flavor: Someone signed for the extra plate. Not us.
  notes: The 6 Armor is a choice.

- id: frenzy
  name: Frenzy
  applies_to: enemies
  triggers:
    - when: fight_start
      effects:
        - grant:
            turns: 2
            modifiers:
              - {adjust: moves_per_turn, add: 1}
  rewards: [upgrade_bundle, rare_bundle, economy_bundle, recovery_bundle]
  flavor: Dosed at the door. It wears off.
  notes: The turn order never changes during a fight, so the point of tempo is an extra move. That is a choice.

- id: thick_hide
  name: Thick Hide
  applies_to: enemies
  modifiers:
    - {adjust: damage_incoming, add: -3, limit: {per: round}}
  rewards: [upgrade_bundle, rare_bundle, economy_bundle, recovery_bundle]
  flavor: The biopsy needle bent.
  notes: The 3 damage is a choice, and so is leaving ticks alone.

- id: overtime
  name: Overtime
  applies_to: enemies
  modifiers:
    - {adjust: damage_dealt, add: round - 3, from: attack, if: round > 3}
  rewards: [upgrade_bundle, rare_bundle, economy_bundle, recovery_bundle]
  flavor: Your allotted window has closed.
  notes: The 3 rounds of grace and the 1 damage a round are choices.

- id: swarm
  name: Swarm
  applies_to: enemies
  triggers:
    - when: round_start
      every: 3
      if: self.leads
      effects:
        - summon: scout
  text: >-
    Every {triggers[0].every} rounds, a Scout joins the enemy.
  rewards: [upgrade_bundle, rare_bundle, economy_bundle, recovery_bundle]
  flavor: The head count is provisional.
  notes: A Scout every 3 rounds is a choice.

- id: counterstance
  name: Counterstance
  applies_to: enemies
  triggers:
    - when: hit_taken
      from: attack
      limit: {per: round}
      effects:
        - damage: 3
  rewards: [upgrade_bundle, rare_bundle, economy_bundle, recovery_bundle]
  flavor: They have seen the footage of you.
  notes: The 3 damage, which Armor blocks, is a choice.

- id: cleanse_ward
  name: Cleanse Ward
  applies_to: enemies
  triggers:
    - when: status_received
      harmful: true
      limit: {per: fight}
      effects:
        - cleanse: self
  rewards: [upgrade_bundle, rare_bundle, economy_bundle, recovery_bundle]
  flavor: Inoculated against your first idea.

- id: executioner
  name: Executioner
  applies_to: enemies
  modifiers:
    - {adjust: damage_dealt, add: 3, from: attack, if: target.hp_percent < 30}
  rewards: [upgrade_bundle, rare_bundle, economy_bundle, recovery_bundle]
  flavor: The wounded are processed first.
  notes: The 3 damage and the 30% line are choices.
