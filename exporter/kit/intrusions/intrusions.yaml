# An intrusion that falls on a random player.

- id: ambush
  name: Ambush
  applies_to: random_player
  triggers:
    - when: fight_start
      effects:
        - use: {template: note, with: {amount: self.tally + 4}}
