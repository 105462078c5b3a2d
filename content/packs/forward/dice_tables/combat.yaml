# The hero and the enemies read the same table.

- id: combat
  name: Combat
  faces:
    - {name: Miss}
    - {name: Block, blocks: true}
    - {name: Hit, damage: 1}
    - {name: Hit, damage: 1}
    - {name: Hit, damage: 2}
    - {name: Counter, damage: 1, blocks: true, pierces: true}
