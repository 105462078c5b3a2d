# A status that only keeps score, and one each that ticks, absorbs hits, wears off and is blocked.

- {id: tally, name: Tally, max_stacks: 9999}

- id: poison
  name: Poison
  max_stacks: 9
  harmful: true
  modifiers:
    - {adjust: tick_damage, add: self.poison}
  triggers:
    - when: tick
      effects:
        - remove: {status: poison, stacks: 1, target: self}

- {id: barrier, name: Barrier, max_stacks: 20, absorbs_hits: true}

- id: weak
  name: Weak
  max_stacks: 5
  harmful: true
  modifiers:
    - {adjust: damage_dealt, percent: 75, from: attack}
  triggers:
    - when: turn_end
      effects:
        - remove: {status: weak, stacks: 1, target: self}

- {id: curse, name: Curse, max_stacks: 5, harmful: true}
