# Items. Only the `scripted` policy uses them.

- id: bomb
  name: Bomb
  effects:
    - damage: 5

- id: tonic
  name: Tonic
  effects:
    - stamina: 1
