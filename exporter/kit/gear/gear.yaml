# Gear. The tally that it leaves shows the order in which a unit's rules run.

- id: charm
  name: Charm
  slot: accessory
  rarity: common
  triggers:
    - when: fight_start
      effects:
        - use: {template: note, with: {amount: self.tally + 1}}
