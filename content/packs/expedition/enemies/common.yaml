# An enemy announces the first priority that holds, and otherwise rolls on its weights.
# In a priority, `target` is the unit that the move would aim at.

- id: shieldbearer
  name: Shieldbearer
  faction: aegis
  hp: 30
  armor: 8
  speed: 2
  damage: 4
  moves:
    - id: shield_bash
      name: Shield Bash
      weight: 50
      basic: true
      effects:
        - damage: 4
        - armor: 3
    - id: fortify
      name: Fortify
      weight: 30
      effects:
        - armor: 5
    - id: protect
      name: Protect
      weight: 20
      aim: most_wounded_ally
      effects:
        - guard: target
        - armor: 2
  priorities:
    - {if: target.hp_percent < 30, move: protect}
    - {if: self.armor < 3, move: fortify}
  loot:
    gold: {min: 20, max: 30}
    drops:
      - {kind: gear, rarity: common, slot: armor, percent: 8}
  flavor: No footage shows what is behind the shield.
  notes: Protecting only the most wounded ally is a choice.

- id: bloodletter
  name: Bloodletter
  faction: eclipse
  hp: 18
  speed: 5
  damage: 6
  moves:
    - id: open_wound
      name: Open Wound
      weight: 40
      effects:
        - damage: 5
        - apply: {status: bleeding, stacks: 3}
    - id: twist_the_knife
      name: Twist the Knife
      weight: 30
      effects:
        - damage: min(target.bleeding * 2, 12)
    - id: slash
      name: Slash
      weight: 30
      basic: true
      effects:
        - damage: 6
  priorities:
    - {if: target.bleeding == 0, move: open_wound}
    - {if: target.bleeding >= 3, move: twist_the_knife}
  loot:
    gold: {min: 20, max: 30}
    drops:
      - {kind: gear, rarity: common, slot: weapon, percent: 8}
  flavor: The incisions suggest medical training.

- id: toxicant
  name: Toxicant
  faction: specter
  hp: 25
  armor: 2
  speed: 4
  damage: 5
  moves:
    - id: envenom
      name: Envenom
      weight: 40
      effects:
        - apply: {status: poison, stacks: 3}
    - id: plague_strike
      name: Plague Strike
      weight: 30
      effects:
        - damage: 5
        - apply: {status: poison, stacks: 1, target: all_enemies}
    - id: toxin_dart
      name: Toxin Dart
      weight: 30
      basic: true
      effects:
        - damage: 4
        - apply: {status: poison, stacks: 1}
  priorities:
    - {if: target.poison == 0, move: envenom}
    - {if: target.poison >= 3, move: plague_strike}
  loot:
    gold: {min: 20, max: 30}
    drops:
      - {kind: gear, rarity: common, slot: accessory, percent: 8}
  flavor: Its interviewers remain under observation.

- id: berserker
  name: Berserker
  faction: eclipse
  hp: 22
  speed: 4
  damage: 7
  moves:
    - id: rage
      name: Rage
      weight: 30
      effects:
        - apply: {status: enraged, stacks: 3, target: self}
    - id: reckless_strike
      name: Reckless Strike
      weight: 40
      critical_if: target.hp_percent < 20
      effects:
        - damage: 12
        - lose_hp: 4
    - id: cleave
      name: Cleave
      weight: 30
      basic: true
      effects:
        - damage: {amount: 5, target: all_enemies}
  priorities:
    - {if: self.hp * 2 > self.max_hp and self.enraged == 0, move: rage}
    - {if: self.enraged > 0, move: reckless_strike}
  loot:
    gold: {min: 25, max: 35}
    drops:
      - {kind: gear, rarity: rare, slot: weapon, percent: 5}
  flavor: Pain response absent. Restraints billed twice.

- id: warlock
  name: Warlock
  faction: specter
  hp: 20
  armor: 3
  speed: 4
  damage: 4
  moves:
    - id: curse
      name: Curse
      weight: 40
      effects:
        - apply: {status: weakened, stacks: 3}
    - id: dark_mend
      name: Dark Mend
      weight: 30
      aim: most_wounded_ally
      effects:
        - heal: {amount: 8, target: target}
    - id: shadow_bolt
      name: Shadow Bolt
      weight: 30
      basic: true
      effects:
        - damage: 4
        - apply: {status: poison, stacks: 1}
  priorities:
    - {if: target.weakened == 0, move: curse}
    - {if: target.hp_percent < 40, move: dark_mend}
  loot:
    gold: {min: 25, max: 35}
    drops:
      - {kind: gear, rarity: rare, slot: accessory, percent: 5}
  flavor: Audio withheld. The transcriber has been reassigned.
  notes: Mending the most wounded ally, and never itself, is a choice.

- id: bruiser
  name: Bruiser
  hp: 24
  armor: 3
  speed: 3
  damage: 7
  moves:
    - id: heavy_blow
      name: Heavy Blow
      weight: 50
      basic: true
      effects:
        - damage: 7
    - id: armor_break
      name: Armor Break
      weight: 30
      effects:
        - damage: 5
        - lose_armor: {amount: 4, target: target}
    - id: execute
      name: Execute
      weight: 20
      aim: most_wounded_enemy
      effects:
        - if: target.hp_percent < 30
          then:
            - damage: 10
          else:
            - damage: 6
  priorities:
    - {if: target.armor > 6, move: armor_break}
    - {if: target.hp_percent < 30, move: execute}
  loot:
    gold: {min: 25, max: 35}
    drops:
      - {kind: gear, rarity: common, slot: weapon, percent: 10}
  flavor: On three payrolls. One of them is ours.
  notes: Aiming Execute at the most wounded unit in reach is a choice.

- id: sniper
  name: Sniper
  hp: 16
  speed: 5
  damage: 8
  moves:
    - id: snipe
      name: Snipe
      weight: 60
      aim: lowest_hp_enemy
      ignores_rows: true
      basic: true
      effects:
        - damage: 8
    - id: pierce_shot
      name: Pierce Shot
      weight: 30
      aim: lowest_hp_enemy
      ignores_rows: true
      effects:
        - damage: {amount: 6, pierce: target.armor}
    - id: retreat
      name: Retreat
      weight: 10
      effects:
        - armor: 3
        - move_to: back
  priorities:
    - {if: target.armor > 5, move: pierce_shot}
  loot:
    gold: {min: 30, max: 40}
    drops:
      - {kind: gear, rarity: rare, slot: accessory, percent: 5}
  flavor: It had your vitals before your medic did.
  notes: Letting Pierce Shot reach the back row, as Snipe does, is a choice.
