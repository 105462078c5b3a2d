# Units that exist only to be summoned.

- id: swarm_token
  name: Swarm Token
  tier: minion
  hp: 1
  speed: 1
  triggers:
    - when: downed
      effects:
        - damage: {amount: 2, target: random_enemy}
  flavor: Warm to the touch. Do not touch.
  notes: Its Speed is a choice, and so is letting Armor block the burst.

- id: rival_marksman
  name: Rival Marksman
  tier: minion
  hp: 8
  speed: 3
  damage: 3
  moves:
    - id: snipe
      name: Snipe
      weight: 100
      aim: lowest_hp_enemy
      ignores_rows: true
      basic: true
      effects:
        - damage: 3
  flavor: Carries a copy of your squad's medical file.
  notes: Split Focus brings it, to reach the back row. Its name and all of its numbers are choices.
