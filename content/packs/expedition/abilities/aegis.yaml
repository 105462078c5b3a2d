- id: bulwark
  name: Bulwark
  faction: aegis
  cost: 3
  effects:
    - armor: min(self.missing_hp * 50 / 100, 10)
  use_if: self.missing_hp >= 12
  flavor: Each wound is measured, then plated over.

- id: iron_bastion
  name: Iron Bastion
  faction: aegis
  cost: 7
  effects:
    - armor: 12
    - apply: {status: weakened, stacks: 3, target: all_enemies}
    - draw: 1
  use_if: self.hp < 20 or target.hp > 8
  flavor: The floor plan shows no wall at that position.

- id: unbreakable_fortress
  name: Unbreakable Fortress
  faction: aegis
  cost: 10
  unlock_level: 15
  uses: 1
  effects:
    - double: {of: armor, max: 30, target: self}
    - armor: self.hp
    - grant:
        turns: 2
        modifiers:
          - {adjust: status_received, set: 0, status: weakened}
  use_if: self.armor <= 15
  flavor: Testing ended when the instruments broke.
  notes: >-
    These are choices: the immunity stops new Weakened and leaves what is already there, and the scripted policy
    waits until there is room to double.
