# Each boss has a heavy strike, a signature move, an attack on the whole squad that comes more often in later
# phases, a move for the last phase only, and an ultimate. The passive `boss_phases` holds what they share.
# The heavy strike is a boss's basic move, which is a choice. An ultimate that hits is critical.

- id: the_bulwark
  name: The Bulwark
  tier: boss
  faction: aegis
  hp: 80
  armor: 10
  speed: 4
  damage: 8
  moves:
    - id: heavy_strike
      name: Heavy Strike
      weight: 45
      basic: true
      effects:
        - damage: 12
        - apply: {status: weakened, stacks: 1}
    - id: iron_advance
      name: Iron Advance
      weight: 40
      effects:
        - damage: 6
        - armor: 5
        - apply: {status: weakened, stacks: 1}
    - id: shockwave
      name: Shockwave
      weight: 15
      effects:
        - damage: {amount: 5, target: all_enemies}
        - apply: {status: weakened, stacks: 1, target: all_enemies}
    - id: grind_down
      name: Grind Down
      effects:
        - damage: 6
        - apply: {status: weakened, stacks: 2}
        - apply: {status: bleeding, stacks: 2}
    - id: last_bastion
      name: Last Bastion
      uses: 1
      effects:
        - armor: 20
        - heal: 20
        - apply: {status: weakened, stacks: 5, target: all_enemies}
  priorities:
    - {if: self.phase == 3, move: last_bastion}
  phases:
    - name: Breach
      at_hp_percent: 60
      weights: {heavy_strike: 35, iron_advance: 25, shockwave: 40}
    - name: Lockdown
      at_hp_percent: 30
      weights: {heavy_strike: 20, iron_advance: 10, shockwave: 45, grind_down: 25}
  passives: [boss_phases]
  loot:
    gold: {min: 80, max: 120}
    drops:
      - {kind: gear, rarity: rare, percent: 50}
      - {kind: gear, rarity: epic, percent: 20}
      - {kind: gear, rarity: legendary, percent: 5}
  flavor: Surveyed as a structure until it turned around.
  notes: >-
    These are choices: the 80 HP, the 10 Armor, the four ordinary moves and their odds, and the names of the
    phases and the ultimate.

- id: the_reaper
  name: The Reaper
  tier: boss
  faction: eclipse
  hp: 60
  armor: 5
  speed: 4
  damage: 8
  moves:
    - id: heavy_strike
      name: Heavy Strike
      weight: 45
      basic: true
      effects:
        - damage: 10
        - apply: {status: bleeding, stacks: 1}
    - id: rend
      name: Rend
      weight: 40
      effects:
        - damage: 6
        - apply: {status: bleeding, stacks: 3}
    - id: scythe_sweep
      name: Scythe Sweep
      weight: 15
      effects:
        - damage: {amount: 5, target: all_enemies}
        - apply: {status: bleeding, stacks: 1, target: all_enemies}
    - id: hamstring
      name: Hamstring
      effects:
        - damage: 6
        - apply: {status: bleeding, stacks: 2}
        - apply: {status: weakened, stacks: 2}
    - id: final_harvest
      name: Final Harvest
      aim: lowest_hp_enemy
      ignores_rows: true
      uses: 1
      critical_if: self.phase == 3
      effects:
        - damage: 20
        - apply: {status: bleeding, stacks: 5, target: all_enemies}
  priorities:
    - {if: self.phase == 3, move: final_harvest}
  phases:
    - name: Pursuit
      at_hp_percent: 60
      weights: {heavy_strike: 35, rend: 25, scythe_sweep: 40}
    - name: Culling
      at_hp_percent: 30
      weights: {heavy_strike: 20, rend: 10, scythe_sweep: 45, hamstring: 25}
  passives: [boss_phases]
  loot:
    gold: {min: 80, max: 120}
    drops:
      - {kind: gear, rarity: rare, percent: 50}
      - {kind: gear, rarity: epic, percent: 20}
      - {kind: gear, rarity: legendary, percent: 5}
  flavor: It files the casualty list in advance.
  notes: >-
    These are choices: the 60 HP, the 5 Armor, the four ordinary moves and their odds, and the names of the
    phases and the ultimate. So is letting Final Harvest reach the back row. The Reaper is Enraged by then, so
    it hits for 30.

- id: the_hollow_king
  name: The Hollow King
  tier: boss
  faction: specter
  hp: 70
  armor: 7
  speed: 4
  damage: 8
  moves:
    - id: heavy_strike
      name: Heavy Strike
      weight: 45
      basic: true
      effects:
        - damage: 10
        - apply: {status: poison, stacks: 1}
    - id: hollow_decree
      name: Hollow Decree
      weight: 40
      effects:
        - apply: {status: poison, stacks: 2}
        - apply: {status: weakened, stacks: 2}
    - id: grave_mist
      name: Grave Mist
      weight: 15
      effects:
        - damage: {amount: 4, target: all_enemies}
        - apply: {status: poison, stacks: 1, target: all_enemies}
    - id: wither
      name: Wither
      effects:
        - damage: 5
        - apply: {status: poison, stacks: 2}
        - apply: {status: weakened, stacks: 2}
    - id: plague_crown
      name: Plague Crown
      uses: 1
      effects:
        - apply: {status: poison, stacks: 6, target: all_enemies}
        - grant:
            triggers:
              - when: turn_start
                effects:
                  - double: {of: poison, target: all_enemies}
  priorities:
    - {if: self.phase == 3, move: plague_crown}
  phases:
    - name: Contagion
      at_hp_percent: 60
      weights: {heavy_strike: 35, hollow_decree: 25, grave_mist: 40}
    - name: Coronation
      at_hp_percent: 30
      weights: {heavy_strike: 20, hollow_decree: 10, grave_mist: 45, wither: 25}
  passives: [boss_phases]
  loot:
    gold: {min: 80, max: 120}
    drops:
      - {kind: gear, rarity: rare, percent: 50}
      - {kind: gear, rarity: epic, percent: 20}
      - {kind: gear, rarity: legendary, percent: 5}
  flavor: Scans show an empty chair. Orders keep arriving.
  notes: >-
    These are choices: the 70 HP, the 7 Armor, the four ordinary moves and their odds, and the names of the
    phases and the ultimate. So is doubling only its opponents' Poison, and only as its own turns start.
