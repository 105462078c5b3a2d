# More ECLIPSE bosses, built like those in bosses.yaml.

# It drags the weakest unit to the front, so nobody can be kept safe by standing back.
- id: the_headhunter
  name: The Headhunter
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
        - damage: 9
        - apply: {status: bleeding, stacks: 1}
    - id: shortlist
      name: Shortlist
      weight: 40
      aim: lowest_hp_enemy
      ignores_rows: true
      effects:
        - damage: 4
        - move_to: {row: front, target: target}
        - apply: {status: bleeding, stacks: 1}
    - id: cold_call
      name: Cold Call
      weight: 15
      effects:
        - damage: {amount: 4, target: all_enemies}
        - apply: {status: bleeding, stacks: 1, target: all_enemies}
    - id: hard_sell
      name: Hard Sell
      effects:
        - damage: 5
        - apply: {status: bleeding, stacks: 2}
        - apply: {status: weakened, stacks: 1}
    - id: open_plan
      name: Open Plan
      uses: 1
      critical_if: self.phase == 3
      effects:
        - damage: {amount: 6, target: all_enemies}
        - move_to: {row: front, target: all_enemies}
  priorities:
    - {if: self.phase == 3, move: open_plan}
  phases:
    - name: Interview
      at_hp_percent: 60
      weights: {heavy_strike: 35, shortlist: 25, cold_call: 40}
    - name: Placement
      at_hp_percent: 30
      weights: {heavy_strike: 20, shortlist: 10, cold_call: 45, hard_sell: 25}
  passives: [boss_phases]
  loot:
    gold: {min: 80, max: 120}
    drops:
      - {kind: gear, rarity: rare, percent: 50}
      - {kind: gear, rarity: epic, percent: 20}
      - {kind: gear, rarity: legendary, percent: 5}
  flavor: Paid by the head. The rest is optional.
  notes: "These are choices: the 60 HP, the 5 Armor, all five moves and their odds, and every name."

# Every Raise adds to all of its later hits, so a slow win is a loss.
- id: the_bookmaker
  name: The Bookmaker
  tier: boss
  faction: eclipse
  hp: 70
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
        - apply: {status: bleeding, stacks: 1}
    - id: raise
      name: Raise
      weight: 40
      effects:
        - damage: 4
        - apply: {status: bleeding, stacks: 1}
        - grant:
            modifiers:
              - {adjust: damage_dealt, add: 2, from: attack}
    - id: spread_bet
      name: Spread Bet
      weight: 15
      effects:
        - damage: {amount: 4, target: all_enemies}
        - apply: {status: bleeding, stacks: 1, target: all_enemies}
    - id: fix_the_match
      name: Fix the Match
      effects:
        - damage: 5
        - apply: {status: bleeding, stacks: 2}
        - apply: {status: weakened, stacks: 2}
    - id: all_in
      name: All In
      uses: 1
      critical_if: self.phase == 3
      effects:
        - damage: {amount: 4, hits: 3}
        - lose_armor: self.armor
  priorities:
    - {if: self.phase == 3, move: all_in}
  phases:
    - name: Short Odds
      at_hp_percent: 60
      weights: {heavy_strike: 35, raise: 25, spread_bet: 40}
    - name: No More Bets
      at_hp_percent: 30
      weights: {heavy_strike: 20, raise: 10, spread_bet: 45, fix_the_match: 25}
  passives: [boss_phases]
  loot:
    gold: {min: 80, max: 120}
    drops:
      - {kind: gear, rarity: rare, percent: 50}
      - {kind: gear, rarity: epic, percent: 20}
      - {kind: gear, rarity: legendary, percent: 5}
  flavor: Has money on you. Will not say for which round.
  notes: "These are choices: the 70 HP, the 5 Armor, all five moves and their odds, and every name."
