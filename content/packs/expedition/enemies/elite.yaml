- id: champion
  name: Champion
  tier: elite
  faction: aegis
  hp: 40
  armor: 10
  speed: 2
  damage: 6
  moves:
    - id: crushing_blow
      name: Crushing Blow
      weight: 40
      basic: true
      effects:
        - damage: 10
        - lose_armor: self.armor
    - id: fortress_stance
      name: Fortress Stance
      weight: 30
      effects:
        - armor: 8
        - apply: {status: weakened, stacks: 2}
    - id: second_wind
      name: Second Wind
      weight: 30
      uses: 1
      effects:
        - heal: 15
        - armor: 5
  priorities:
    - {if: self.hp_percent < 50, move: second_wind}
    - {if: self.armor < 5, move: fortress_stance}
  loot:
    gold: {min: 50, max: 70}
    drops:
      - {kind: gear, rarity: rare, percent: 20}
      - {kind: gear, rarity: epic, percent: 5}
  flavor: Declared dead twice. Both reports were accurate.
  notes: Fortress Stance weakens its target at once, without waiting to be attacked. That is a choice.

- id: assassin
  name: Assassin
  tier: elite
  faction: eclipse
  hp: 28
  speed: 6
  damage: 10
  moves:
    - id: execute
      name: Execute
      weight: 30
      aim: most_wounded_enemy
      critical_if: target.hp + target.armor <= (14 + act) * (4 - min(self.weakened, 1)) / 4
      effects:
        - damage: 15
        - if: this.kills > 0
          then:
            - heal: 12
    - id: bloodlust_strike
      name: Bloodlust Strike
      weight: 35
      effects:
        - damage: 3 + target.bleeding * 3
    - id: vital_strike
      name: Vital Strike
      weight: 35
      basic: true
      effects:
        - damage: 8
        - apply: {status: bleeding, stacks: 3}
  priorities:
    - {if: target.hp_percent < 40, move: execute}
    - {if: target.bleeding >= 3, move: bloodlust_strike}
  loot:
    gold: {min: 50, max: 70}
    drops:
      - {kind: gear, rarity: rare, slot: weapon, percent: 25}
      - {kind: gear, rarity: epic, slot: weapon, percent: 5}
  flavor: Present in one frame of the recording.
  notes: >-
    Execute aims at the most wounded unit in reach, so the back row is a refuge. That is a choice. Execute is critical
    when it is about to kill. That is judged before the hit, from HP, Armor, the act and Weakened alone.

- id: shade
  name: Shade
  tier: elite
  faction: specter
  hp: 32
  armor: 4
  speed: 5
  damage: 6
  moves:
    - id: virulent_touch
      name: Virulent Touch
      weight: 30
      effects:
        - apply: {status: poison, stacks: 4}
    - id: plague_burst
      name: Plague Burst
      weight: 25
      effects:
        - damage: target.poison * 2
        - apply: {status: poison, stacks: 1, target: all_enemies}
    - id: enfeeble
      name: Enfeeble
      weight: 25
      effects:
        - apply: {status: weakened, stacks: 4}
        - discard: {amount: 1, target: target}
    - id: shadow_strike
      name: Shadow Strike
      weight: 20
      basic: true
      effects:
        - damage: 6
        - apply: {status: poison, stacks: 1}
  priorities:
    - {if: target.poison < 3, move: virulent_touch}
    - {if: target.poison >= 3, move: plague_burst}
    - {if: target.weakened == 0, move: enfeeble}
  loot:
    gold: {min: 50, max: 70}
    drops:
      - {kind: gear, rarity: rare, slot: accessory, percent: 25}
      - {kind: gear, rarity: epic, slot: accessory, percent: 5}
  flavor: The headcount keeps coming back one too high.
  notes: Letting the victim of Enfeeble pick the discard is a choice.
  allow:
    unreachable_priority: >-
      The first two priorities cover every amount of Poison, so Shade never picks Enfeeble or rolls on its weights.
      It is kept as designed.
