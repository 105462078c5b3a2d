- id: rules

  # Stats
  hp: level * 10 + base_hp
  damage: level * 2 + weapon_bonus
  attack: base_attack + gear_attack
  defense: level * 2 + base_defense + gear_defense
  armor: min(gear_armor, 5)
  speed: max(1, min(base_speed + gear_speed, 10))

  # Turns and attacks
  ap: 2
  ally_bonus: 1
  close_penalty: 2
  overwatch_penalty: 1
  defend_bonus: 2
  least_damage: 1
  splash_percent: 50
  solid_margin: 3
  crushing_margin: 8
  flee_target: 10
  formations:
    boss: [3]
    melee: [3, 4, 2, 5, 1]
    ranged: [1, 5, 2, 4, 3]

  # The end
  xp: level * 10
  gold_per_level: {min: 5, max: 15}
  loot_bonus: level * 2
  revive_hp: 1
  defeat_hp_percent: 25
  defeat_gold_percent: 10
  max_rounds: 50

  notes: >-
    These are choices: the attack formula, gear's part in defense, `splash_percent`, `loot_bonus`,
    `defeat_gold_percent` and `max_rounds`.
