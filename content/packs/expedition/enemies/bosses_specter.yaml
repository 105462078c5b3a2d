# More SPECTER bosses, built like those in bosses.yaml.

# It empties hands, so a card that is held for later is a card lost.
- id: the_archivist
  name: The Archivist
  tier: boss
  faction: specter
  hp: 60
  armor: 7
  speed: 4
  damage: 8
  moves:
    - id: heavy_strike
      name: Heavy Strike
      weight: 45
      basic: true
      effects:
        - damage: 9
        - apply: {status: poison, stacks: 1}
    - id: redact
      name: Redact
      weight: 40
      effects:
        - damage: 3
        - discard: {amount: 1, random: true, target: target}
        - apply: {status: poison, stacks: 1}
    - id: shelf_dust
      name: Shelf Dust
      weight: 15
      effects:
        - damage: {amount: 3, target: all_enemies}
        - apply: {status: poison, stacks: 1, target: all_enemies}
    - id: errata
      name: Errata
      effects:
        - damage: 5
        - apply: {status: poison, stacks: 1}
        - apply: {status: weakened, stacks: 2}
    - id: pulp_the_files
      name: Pulp the Files
      uses: 1
      effects:
        - discard: {amount: 3, random: true, target: all_enemies}
        - apply: {status: poison, stacks: 2, target: all_enemies}
  priorities:
    - {if: self.phase == 3, move: pulp_the_files}
  phases:
    - name: Restricted
      at_hp_percent: 60
      weights: {heavy_strike: 35, redact: 25, shelf_dust: 40}
    - name: Expunged
      at_hp_percent: 30
      weights: {heavy_strike: 20, redact: 10, shelf_dust: 45, errata: 25}
  passives: [boss_phases]
  loot:
    gold: {min: 80, max: 120}
    drops:
      - {kind: gear, rarity: rare, percent: 50}
      - {kind: gear, rarity: epic, percent: 20}
      - {kind: gear, rarity: legendary, percent: 5}
  flavor: Remembers everything, so that nobody else is allowed to.
  notes: "These are choices: the 60 HP, the 7 Armor, all five moves and their odds, and every name."

# It shuts off healing and then charges for every wound, so the time to heal is early.
- id: the_coroner
  name: The Coroner
  tier: boss
  faction: specter
  hp: 70
  armor: 6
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
    - id: pronounce
      name: Pronounce
      weight: 40
      effects:
        - damage: 5
        - apply: {status: poison, stacks: 1}
        - grant:
            target: target
            turns: 2
            modifiers:
              - {adjust: healing_received, set: 0}
    - id: cold_room
      name: Cold Room
      weight: 15
      effects:
        - damage: {amount: 4, target: all_enemies}
        - apply: {status: poison, stacks: 1, target: all_enemies}
    - id: incision
      name: Incision
      effects:
        - damage: 5
        - apply: {status: poison, stacks: 2}
        - apply: {status: bleeding, stacks: 2}
    - id: inquest
      name: Inquest
      uses: 1
      critical_if: self.phase == 3
      effects:
        - damage: {amount: 3 + target.missing_hp / 3, target: all_enemies}
  priorities:
    - {if: self.phase == 3, move: inquest}
  phases:
    - name: Examination
      at_hp_percent: 60
      weights: {heavy_strike: 35, pronounce: 25, cold_room: 40}
    - name: Findings
      at_hp_percent: 30
      weights: {heavy_strike: 20, pronounce: 10, cold_room: 45, incision: 25}
  passives: [boss_phases]
  loot:
    gold: {min: 80, max: 120}
    drops:
      - {kind: gear, rarity: rare, percent: 50}
      - {kind: gear, rarity: epic, percent: 20}
      - {kind: gear, rarity: legendary, percent: 5}
  flavor: The certificate is signed. You are the only error in it.
  notes: "These are choices: the 70 HP, the 6 Armor, all five moves and their odds, and every name."
