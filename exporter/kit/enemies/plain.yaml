# Enemies with one move or a small deck, for the fights that are about something else.

- id: dummy
  name: Dummy
  hp: 150
  speed: 1
  moves:
    - {id: poke, name: Poke, weight: 100, effects: [damage: 4]}

- id: rat
  name: Rat
  hp: 9
  hp_up_to: 13
  speed: 1
  moves:
    - {id: bite, name: Bite, weight: 100, effects: [damage: 2]}
  loot:
    gold: {min: 2, max: 6}
    drops:
      - {kind: card, rarity: common, percent: 50}

- id: archer
  name: Archer
  hp: 30
  speed: 1
  row: back
  moves:
    - {id: shoot, name: Shoot, weight: 100, ignores_rows: true, effects: [damage: 3]}

- id: duelist
  name: Duelist
  hp: 80
  speed: 5
  deck: {lunge: 2, block: 1}
  cards:
    - {id: lunge, type: attack, cost: 1, effects: [damage: 25]}
