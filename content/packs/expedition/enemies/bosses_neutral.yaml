# Bosses of no faction, the rival among them, built like those in bosses.yaml.

# It charges by the Mana that a unit is holding, so Mana is better spent than saved.
- id: the_tollkeeper
  name: The Tollkeeper
  tier: boss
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
        - damage: 9
        - apply: {status: weakened, stacks: 1}
    - id: levy
      name: Levy
      weight: 40
      effects:
        - damage: 2 + min(target.mana, 6)
        - apply: {status: weakened, stacks: 1}
    - id: drop_the_bar
      name: Drop the Bar
      weight: 15
      effects:
        - damage: {amount: 4, target: all_enemies}
        - apply: {status: weakened, stacks: 1, target: all_enemies}
    - id: impound
      name: Impound
      effects:
        - damage: 5
        - apply: {status: weakened, stacks: 2}
        - apply: {status: bleeding, stacks: 1}
    - id: full_fare
      name: Full Fare
      uses: 1
      critical_if: self.phase == 3
      effects:
        - damage: {amount: "2 + min(target.mana, 6)", target: all_enemies}
        - lose_mana: {amount: target.mana, target: all_enemies}
  priorities:
    - {if: self.phase == 3, move: full_fare}
  phases:
    - name: Surcharge
      at_hp_percent: 60
      weights: {heavy_strike: 35, levy: 25, drop_the_bar: 40}
    - name: Road Closed
      at_hp_percent: 30
      weights: {heavy_strike: 20, levy: 10, drop_the_bar: 45, impound: 25}
  passives: [boss_phases]
  loot:
    gold: {min: 80, max: 120}
    drops:
      - {kind: gear, rarity: rare, percent: 50}
      - {kind: gear, rarity: epic, percent: 20}
      - {kind: gear, rarity: legendary, percent: 5}
  flavor: The road was free until someone was hired to say so.
  notes: "These are choices: the 60 HP, the 5 Armor, all five moves and their odds, and every name."

# It wears the Armor that it takes, so Armor raised early is a gift.
- id: the_salvager
  name: The Salvager
  tier: boss
  hp: 60
  armor: 6
  speed: 4
  damage: 8
  moves:
    - id: heavy_strike
      name: Heavy Strike
      weight: 45
      basic: true
      effects:
        - damage: 9
        - apply: {status: bleeding, stacks: 1}
    - id: strip_for_parts
      name: Strip for Parts
      weight: 40
      effects:
        - armor: min(target.armor, 5)
        - lose_armor: {amount: 5, target: target}
        - damage: 5
        - apply: {status: bleeding, stacks: 1}
    - id: scrap_shower
      name: Scrap Shower
      weight: 15
      effects:
        - damage: {amount: 4, target: all_enemies}
        - apply: {status: bleeding, stacks: 1, target: all_enemies}
    - id: cut_to_size
      name: Cut to Size
      effects:
        - damage: 5
        - apply: {status: bleeding, stacks: 2}
        - apply: {status: weakened, stacks: 1}
    - id: write_off
      name: Write-Off
      uses: 1
      critical_if: self.phase == 3
      effects:
        - armor: 8
        - lose_armor: {amount: target.armor, target: all_enemies}
        - damage: {amount: 5, target: all_enemies}
  priorities:
    - {if: self.phase == 3, move: write_off}
  phases:
    - name: Teardown
      at_hp_percent: 60
      weights: {heavy_strike: 35, strip_for_parts: 25, scrap_shower: 40}
    - name: Clearance
      at_hp_percent: 30
      weights: {heavy_strike: 20, strip_for_parts: 10, scrap_shower: 45, cut_to_size: 25}
  passives: [boss_phases]
  loot:
    gold: {min: 80, max: 120}
    drops:
      - {kind: gear, rarity: rare, percent: 50}
      - {kind: gear, rarity: epic, percent: 20}
      - {kind: gear, rarity: legendary, percent: 5}
  flavor: Usually comes after the battle.
  notes: "These are choices: the 60 HP, the 6 Armor, all five moves and their odds, and every name."

# After a Riposte every hit on Vesper has a price, so that is the round for the escorts.
- id: vesper
  name: Vesper
  tier: boss
  hp: 60
  armor: 6
  speed: 4
  damage: 8
  moves:
    - id: heavy_strike
      name: Heavy Strike
      weight: 45
      basic: true
      effects:
        - damage: 9
        - apply: {status: bleeding, stacks: 1}
    - id: riposte
      name: Riposte
      weight: 40
      effects:
        - damage: 5
        - apply: {status: bleeding, stacks: 1}
        - grant:
            until: turn_start
            triggers:
              - when: hit_taken
                from: attack
                effects:
                  - lose_hp: {amount: 2, target: target}
    - id: crossfire
      name: Crossfire
      weight: 15
      effects:
        - damage: {amount: 4, target: all_enemies}
        - apply: {status: bleeding, stacks: 1, target: all_enemies}
    - id: old_wound
      name: Old Wound
      effects:
        - damage: 5
        - apply: {status: bleeding, stacks: 2}
        - apply: {status: weakened, stacks: 2}
    - id: correction
      name: Correction
      uses: 1
      aim: most_wounded_enemy
      critical_if: self.phase == 3
      effects:
        - cleanse: self
        - damage: 12
  priorities:
    - {if: self.phase == 3, move: correction}
  phases:
    - name: Second Take
      at_hp_percent: 60
      weights: {heavy_strike: 35, riposte: 25, crossfire: 40}
    - name: Off Script
      at_hp_percent: 30
      weights: {heavy_strike: 20, riposte: 10, crossfire: 45, old_wound: 25}
  passives: [boss_phases]
  loot:
    gold: {min: 80, max: 120}
    drops:
      - {kind: gear, rarity: rare, percent: 50}
      - {kind: gear, rarity: epic, percent: 20}
      - {kind: gear, rarity: legendary, percent: 5}
  flavor: Has watched all of your fights, and has notes.
  notes: "These are choices: the 60 HP, the 6 Armor, all five moves and their odds, and every name."
