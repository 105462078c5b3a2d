# Every unit of the faction gains these on reaching the level.

- id: fortress_incarnate
  name: Fortress Incarnate
  faction: aegis
  unlock_level: 12
  replaces: fortress
  triggers:
    - when: armor_gained
      effects:
        - heal: max(event.amount * 50 / 100, 1)

- id: blood_god
  name: Blood God
  faction: eclipse
  unlock_level: 12
  replaces: bloodlust
  modifiers:
    - adjust: damage_bonus
      add: 4
      from: [card, ability, move]
      if: target.hostile and (target.bleeding > 0 or target.poison > 0)
  text: You deal {modifiers[0].add} more damage to enemies with Bleeding or Poison.

- id: execution_mastery
  name: Execution Mastery
  faction: eclipse
  unlock_level: 15
  modifiers:
    - {adjust: damage_dealt, percent: 150, from: attack, if: target.hostile and target.hp_percent < 30}
  text: Against enemies below 30% HP, your Attacks hit for {modifiers[0].percent}%.

# A second pulse, on top of Miasma's own.
- id: plague_master
  name: Plague Master
  faction: specter
  unlock_level: 12
  triggers:
    - when: turn_start
      effects:
        - use: miasma_pulse
