# Armor is a stat, not a status. Its cap is in settings/combat.yaml.

- id: bleeding
  name: Bleeding
  icon: drop
  max_stacks: 12
  harmful: true
  modifiers:
    - {adjust: tick_damage, add: self.bleeding}
  triggers:
    - when: turn_start
      effects:
        - remove: {status: bleeding, stacks: 1, target: self}

- id: poison
  name: Poison
  icon: flask
  max_stacks: 12
  harmful: true
  modifiers:
    - {adjust: tick_damage, add: self.poison}

# Stacks of Weakened and Enraged are turns left. More of them last longer; they are no stronger.

- id: weakened
  name: Weakened
  icon: fracture
  max_stacks: 10
  harmful: true
  modifiers:
    - {adjust: damage_dealt, percent: 75, from: attack}
  triggers:
    - when: turn_end
      effects:
        - remove: {status: weakened, stacks: 1, target: self}

- id: enraged
  name: Enraged
  icon: flame
  max_stacks: 8
  modifiers:
    - {adjust: damage_dealt, percent: 150, from: [card, ability, move]}
    - {adjust: damage_taken, percent: 125}
    - {adjust: direct_damage, percent: 125}
    - {adjust: tick_damage, percent: 125}
  triggers:
    - when: turn_end
      effects:
        - remove: {status: enraged, stacks: 1, target: self}
