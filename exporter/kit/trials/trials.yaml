# A trial for every player. The tally that it leaves shows the order in which a unit's rules run.

- id: burden
  name: Burden
  applies_to: players
  triggers:
    - when: fight_start
      effects:
        - use: {template: note, with: {amount: self.tally + 3}}
