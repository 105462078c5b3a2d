# Abilities, with and without a limit on their uses. Only the `scripted` policy uses them.

- id: ward
  name: Ward
  faction: caster
  cost: 3
  uses: 1
  effects:
    - armor: 2

- id: bolt
  name: Bolt
  faction: caster
  cost: 5
  effects:
    - damage: 6
