# An injury. The tally that it leaves shows the order in which a unit's rules run.

- id: bruise
  name: Bruise
  tier: minor
  triggers:
    - when: fight_start
      effects:
        - use: {template: note, with: {amount: self.tally + 2}}
