# Each way in which an enemy chooses a move, and each way in which it aims.

- id: planner
  name: Planner
  hp: 40
  speed: 7
  opening: brace
  priorities:
    - {if: round == 3 and target.hp > 0, move: lash}
  cycle: [jab, brace]
  moves:
    - {id: brace, name: Brace, uses: 1, effects: [armor: 3]}
    - {id: jab, name: Jab, aim: lowest_hp_enemy, effects: [damage: 2]}
    - {id: lash, name: Lash, effects: [damage: 5]}

- id: roller
  name: Roller
  hp: 40
  speed: 2
  modifiers:
    - {adjust: moves_per_turn, set: 2}
  moves:
    - {id: swipe, name: Swipe, weight: 60, basic: true, effects: [damage: 1]}
    - {id: hunt, name: Hunt, weight: 20, aim: most_wounded_enemy, if: self.streak.hunt < 1, effects: [damage: 3]}
    - {id: shelter, name: Shelter, weight: 20, aim: most_wounded_ally, effects: [armor: {amount: 2, target: target}]}
