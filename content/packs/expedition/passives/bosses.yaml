# What every boss does as it is worn down. Each boss lists its own `phases`.

- id: boss_phases
  name: Escalation Protocol
  holder: enemy
  modifiers:
    - {adjust: speed, add: 1, if: self.phase >= 2}
    - {adjust: moves_per_turn, add: 1, if: self.phase >= 3}
  triggers:
    # Reinforcements: common at first, then elite.
    - when: turn_start
      every: 3
      if: self.phase == 1
      effects:
        - one_of:
            - effects: [{summon: scout}]
            - effects: [{summon: shieldbearer}]
            - effects: [{summon: bloodletter}]
            - effects: [{summon: toxicant}]
            - effects: [{summon: berserker}]
            - effects: [{summon: warlock}]
            - effects: [{summon: bruiser}]
            - effects: [{summon: sniper}]
    - when: turn_start
      every: 3
      if: self.phase >= 2
      effects:
        - one_of:
            - effects: [{summon: champion}]
            - effects: [{summon: assassin}]
            - effects: [{summon: shade}]
    # Enraged for good: the status decays first, and this tops it back up.
    - when: phase_start
      if: self.phase >= 2
      effects:
        - apply: {status: enraged, stacks: 3, max: 3, target: self}
    - when: turn_end
      if: self.phase >= 2
      effects:
        - apply: {status: enraged, stacks: 3, max: 3, target: self}
    - when: phase_start
      if: self.phase == 3
      effects:
        - armor: 10
  text: >-
    Every {triggers[0].every} turns, summon a random common enemy. From phase 2, summon an elite instead, have
    +{modifiers[0].add} Speed and stay at Enraged {triggers[2].effects[0].apply.stacks}. At phase 3, gain
    {triggers[4].effects[0].armor.amount} Armor and make {modifiers[1].add} more move each turn.
  notes: >-
    These are choices: the name, even odds among the summons whatever their faction, and that a summons costs no
    move. The turn order is fixed at set-up, so the extra Speed matters only to rules that read it.
