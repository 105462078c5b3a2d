- id: might
  name: Might
  icon: chevrons
  max_stacks: 99
  modifiers:
    - {adjust: damage_dealt, add: self.might, from: attack}

- id: wick
  name: Wick
  icon: flame
  max_stacks: 5
  sentence: Light {stacks} Wick
  reminder: As your turn ends, a random enemy takes 2 damage for each Wick.
  triggers:
    - when: turn_end
      effects:
        - damage: {amount: 2, hits: self.wick, target: random_enemy}

- id: ward
  name: Ward
  icon: hexagon
  max_stacks: 9
  modifiers:
    - {adjust: status_received, harmful: true, set: 0}
  triggers:
    - when: status_blocked
      effects:
        - remove: {status: ward, stacks: 1, target: self}

# Stacks of these two are how long they last.

- id: exposed
  name: Exposed
  icon: crosshair
  max_stacks: 9
  harmful: true
  modifiers:
    - {adjust: damage_incoming, percent: 150, from: attack}
  triggers:
    - when: round_end
      effects:
        - remove: {status: exposed, stacks: 1, target: self}

- id: dazzled
  name: Dazzled
  icon: eye
  max_stacks: 9
  harmful: true
  modifiers:
    - {adjust: damage_dealt, percent: 75, from: attack}
  triggers:
    - when: turn_end
      effects:
        - remove: {status: dazzled, stacks: 1, target: self}
