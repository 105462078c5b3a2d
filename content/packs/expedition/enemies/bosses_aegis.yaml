# More AEGIS bosses, built like those in bosses.yaml.

# It is as strong as its ranks are full, so the escorts come first.
- id: the_marshal
  name: The Marshal
  tier: boss
  faction: aegis
  hp: 70
  armor: 8
  speed: 4
  damage: 8
  moves:
    - id: heavy_strike
      name: Heavy Strike
      weight: 45
      basic: true
      effects:
        - damage: 10
        - apply: {status: weakened, stacks: 1}
    - id: close_ranks
      name: Close Ranks
      weight: 40
      effects:
        - damage: 3 + allies.count * 2
        - armor: {amount: 4, target: all_allies}
        - apply: {status: weakened, stacks: 1}
    - id: volley
      name: Volley
      weight: 15
      effects:
        - damage: {amount: 5, target: all_enemies}
        - apply: {status: weakened, stacks: 1, target: all_enemies}
    - id: dress_down
      name: Dress Down
      effects:
        - damage: 6
        - apply: {status: weakened, stacks: 2}
        - apply: {status: bleeding, stacks: 2}
    - id: last_reserves
      name: Last Reserves
      uses: 1
      effects:
        - summon: bruiser
        - apply: {status: enraged, stacks: 3, target: all_allies}
  priorities:
    - {if: self.phase == 3, move: last_reserves}
  phases:
    - name: Mobilization
      at_hp_percent: 60
      weights: {heavy_strike: 35, close_ranks: 25, volley: 40}
    - name: Total War
      at_hp_percent: 30
      weights: {heavy_strike: 20, close_ranks: 10, volley: 45, dress_down: 25}
  passives: [boss_phases]
  loot:
    gold: {min: 80, max: 120}
    drops:
      - {kind: gear, rarity: rare, percent: 50}
      - {kind: gear, rarity: epic, percent: 20}
      - {kind: gear, rarity: legendary, percent: 5}
  flavor: Has never lost a soldier who could not be reordered.
  notes: "These are choices: the 70 HP, the 8 Armor, all five moves and their odds, and every name."

# It takes Stamina, so cheap cards and abilities do the work.
- id: the_bailiff
  name: The Bailiff
  tier: boss
  faction: aegis
  hp: 80
  armor: 9
  speed: 4
  damage: 8
  moves:
    - id: heavy_strike
      name: Heavy Strike
      weight: 45
      basic: true
      effects:
        - damage: 11
        - apply: {status: weakened, stacks: 1}
    - id: garnish
      name: Garnish
      weight: 40
      effects:
        - damage: 6
        - apply: {status: weakened, stacks: 1}
        - grant:
            target: target
            turns: 1
            modifiers:
              - {adjust: stamina_per_turn, add: -1}
    - id: forced_entry
      name: Forced Entry
      weight: 15
      effects:
        - damage: {amount: 5, target: all_enemies}
        - apply: {status: weakened, stacks: 1, target: all_enemies}
    - id: evict
      name: Evict
      effects:
        - damage: 6
        - apply: {status: weakened, stacks: 2}
        - apply: {status: bleeding, stacks: 2}
    - id: seize_assets
      name: Seize Assets
      uses: 1
      critical_if: self.phase == 3
      effects:
        - damage: {amount: 6, target: all_enemies}
        - grant:
            target: all_enemies
            turns: 1
            modifiers:
              - {adjust: stamina_per_turn, add: -2}
  priorities:
    - {if: self.phase == 3, move: seize_assets}
  phases:
    - name: Arrears
      at_hp_percent: 60
      weights: {heavy_strike: 35, garnish: 25, forced_entry: 40}
    - name: Foreclosure
      at_hp_percent: 30
      weights: {heavy_strike: 20, garnish: 10, forced_entry: 45, evict: 25}
  passives: [boss_phases]
  loot:
    gold: {min: 80, max: 120}
    drops:
      - {kind: gear, rarity: rare, percent: 50}
      - {kind: gear, rarity: epic, percent: 20}
      - {kind: gear, rarity: legendary, percent: 5}
  flavor: The door will be added to your bill.
  notes: "These are choices: the 80 HP, the 9 Armor, all five moves and their odds, and every name."
