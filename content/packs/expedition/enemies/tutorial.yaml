# The first mission's teaching aids.

- id: yard_scout
  name: Yard Scout
  hp: 10
  speed: 1
  damage: 3
  moves:
    - id: slash
      name: Slash
      weight: 100
      effects:
        - damage: 3
  loot:
    gold: {min: 5, max: 5}
  flavor: Has lost this fight every morning for a year.
  notes: Its Speed, damage and loot are choices.

- id: yard_cutter
  name: Yard Cutter
  hp: 24
  speed: 7
  damage: 3
  moves:
    - id: nick
      name: Nick
      weight: 100
      effects:
        - damage: 3
        - apply: {status: bleeding, stacks: 2}
  loot:
    gold: {min: 5, max: 5}
  flavor: Instructed to leave a mark.
  notes: Its numbers are choices. It moves first, so that its lesson lands before it falls.
