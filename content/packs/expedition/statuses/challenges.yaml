# Statuses that come from boss traits, trials and intrusions.

- id: coagulate
  name: Coagulate
  icon: drop
  max_stacks: 1
  modifiers:
    - {adjust: status_received, set: 0, status: bleeding}
  triggers:
    - when: turn_start
      effects:
        - remove: {status: coagulate, target: self}

- id: barrier
  name: Barrier
  icon: hexagon
  max_stacks: 30
  absorbs_hits: true
  notes: The cap is a choice. Barrier soaks hits only; ticks and direct HP loss pass through it.

- id: stunned
  name: Stunned
  icon: spark
  max_stacks: 1
  harmful: true
  modifiers:
    - {adjust: stamina_per_turn, add: -2}
  triggers:
    - when: turn_ready
      effects:
        - remove: {status: stunned, target: self}

- id: resolve
  name: Resolve
  icon: chevrons
  max_stacks: 1
  modifiers:
    - {adjust: damage_taken, add: -1}
  triggers:
    - when: turn_start
      of: enemies
      effects:
        - remove: {status: resolve, target: self}

- id: marked
  name: Marked
  icon: crosshair
  max_stacks: 1
  harmful: true
  modifiers:
    - {adjust: damage_incoming, add: 2, from: attack}
  notes: It lasts until cleansed. That the extra threat is 2 more damage from each hit of an attack is a choice.
