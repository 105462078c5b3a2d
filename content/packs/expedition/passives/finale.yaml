# What the last boss's variants do. The boss holds each for the whole fight, and it wakes in its phase.

# Phase 1

- id: corruption
  name: Corruption
  holder: enemy
  modifiers:
    - {adjust: damage_incoming, add: 3, from: attack, if: self.phase == 1}
  triggers:
    - when: hit_taken
      from: attack
      if: self.phase == 1
      effects:
        - lose_hp: {amount: 2, target: target}
  text: >-
    In phase 1, each hit of an attack deals it {modifiers[0].add} more damage, and costs the attacker
    {triggers[0].effects[0].lose_hp.amount} HP.
  notes: The temptation is an open guard, paid for in blood. Both numbers are choices.

- id: discord
  name: Discord
  holder: enemy
  modifiers:
    - {adjust: healing_received, percent: 50, of: enemies, if: self.phase == 1}
    - {adjust: armor_gained, percent: 75, of: enemies, if: self.phase == 1}
  triggers:
    # An argument breaks out.
    - when: turn_start
      every: 2
      if: self.phase == 1
      effects:
        - discard: {amount: 1, random: true, target: all_enemies}
  notes: Help that falters is played as less healing and Armor. Every number is a choice.

# Phase 2

- id: lien
  name: Lien
  holder: enemy
  modifiers:
    - {adjust: healing_received, set: 0, of: enemies, if: self.phase == 2}
  triggers:
    - when: phase_start
      if: self.phase == 2
      effects:
        - lose_mana: {amount: target.mana, target: all_enemies}
    - when: hp_lost
      if: self.phase == 2 and self.hp_percent <= 45
      limit: {per: fight}
      effects:
        - lose_armor: {amount: target.armor, target: all_enemies}
  text: >-
    In phase 2, your units cannot heal. It seizes all of their Mana as the phase begins, and all of their Armor at
    45% HP.
  notes: What is seized, and the 45%, are choices.

- id: escalation
  name: Escalation
  holder: enemy
  triggers:
    - when: phase_start
      if: self.phase == 2
      effects:
        - summon: bruiser
    - when: turn_start
      if: self.phase == 2
      effects:
        - lose_hp: {amount: 1, target: all_enemies}
  notes: The Bruiser and the hazard's 1 HP are choices.

# A faction's help arrives in phase 2, and its bill in phase 3.

- id: aegis_airdrop
  name: AEGIS Airdrop
  holder: enemy
  triggers:
    - when: phase_start
      if: self.phase == 2
      effects:
        - armor: {amount: 8, target: all_enemies}
    - when: phase_start
      if: self.phase == 3
      effects:
        - apply: {status: weakened, stacks: 2, target: all_enemies}
  notes: Both numbers are choices.

- id: eclipse_stimulant
  name: ECLIPSE Stimulant
  holder: enemy
  triggers:
    - when: phase_start
      if: self.phase == 2
      effects:
        - apply: {status: enraged, stacks: 2, target: all_enemies}
    - when: phase_start
      if: self.phase == 3
      effects:
        - apply: {status: bleeding, stacks: 2, target: all_enemies}
  notes: Both numbers are choices.

- id: specter_fumigant
  name: SPECTER Fumigant
  holder: enemy
  triggers:
    - when: phase_start
      if: self.phase == 2
      effects:
        - apply: {status: poison, stacks: 3, target: squad}
    - when: phase_start
      if: self.phase == 3
      effects:
        - apply: {status: poison, stacks: 1, target: all_enemies}
  notes: Both numbers are choices.

# Phase 3

- id: rival_entry
  name: Rival Entry
  holder: enemy
  modifiers:
    - {adjust: moves_per_turn, add: -1, if: self.phase == 3}
  triggers:
    - when: phase_start
      if: self.phase == 3
      effects:
        - summon: assassin
  text: In phase 3, the rival joins the fight as an Assassin, in place of the boss's second move.
  notes: That the rival fights as an Assassin, and which mechanic gives way, are choices.

- id: unity_test
  name: Unity Test
  holder: enemy
  triggers:
    - when: round_start
      if: self.phase == 3 and enemies.count >= 3
      effects:
        - lose_hp: enemies.count * 2
  text: >-
    In phase 3, while at least 3 of your units stand, they strike together as each round begins: it loses 2 HP for each of them.
  notes: Both numbers are choices, and so is its being a plain loss of HP, which Enraged does not raise.

# These two are held by a teammate, who watches the boss's phase.

- id: quarry
  name: Quarry
  triggers:
    - when: phase_start
      of: enemies
      if: target.phase == 3
      effects:
        - apply: {status: marked, target: self}
        - move_to: front
  text: When the boss enters phase 3, you are Marked and dragged to the front row.

- id: wavering
  name: Wavering
  triggers:
    - when: phase_start
      of: enemies
      if: target.phase == 3
      effects:
        - grant:
            turns: 2
            modifiers:
              - {adjust: can_play_card, set: 0}
  text: When the boss enters phase 3, you refuse to play cards for {triggers[0].effects[0].grant.turns} turns.
  notes: A refusal, rather than a change of sides, is a choice, and so is its length.
