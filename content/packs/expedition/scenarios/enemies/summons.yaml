# The fifth `end_turn` starts the boss's third turn. Each summoned enemy is known by its HP.

- id: enemy_boss_summons_scout
  players: [{faction: eclipse, hp: 50}]
  enemies: [{enemy: the_bulwark}]
  rolls: [1]
  steps: [end_turn, end_turn, end_turn, end_turn, end_turn]
  expect: [enemy2.hp == 12]

- id: enemy_boss_summons_shieldbearer
  players: [{faction: eclipse, hp: 50}]
  enemies: [{enemy: the_bulwark}]
  rolls: [2]
  steps: [end_turn, end_turn, end_turn, end_turn, end_turn]
  expect: [enemy2.hp == 30]

- id: enemy_boss_summons_bloodletter
  players: [{faction: eclipse, hp: 50}]
  enemies: [{enemy: the_bulwark}]
  rolls: [3]
  steps: [end_turn, end_turn, end_turn, end_turn, end_turn]
  expect: [enemy2.hp == 18]

- id: enemy_boss_summons_toxicant
  players: [{faction: eclipse, hp: 50}]
  enemies: [{enemy: the_bulwark}]
  rolls: [4]
  steps: [end_turn, end_turn, end_turn, end_turn, end_turn]
  expect: [enemy2.hp == 25]

- id: enemy_boss_summons_berserker
  players: [{faction: eclipse, hp: 50}]
  enemies: [{enemy: the_bulwark}]
  rolls: [5]
  steps: [end_turn, end_turn, end_turn, end_turn, end_turn]
  expect: [enemy2.hp == 22]

- id: enemy_boss_summons_warlock
  players: [{faction: eclipse, hp: 50}]
  enemies: [{enemy: the_bulwark}]
  rolls: [6]
  steps: [end_turn, end_turn, end_turn, end_turn, end_turn]
  expect: [enemy2.hp == 20]

- id: enemy_boss_summons_bruiser
  players: [{faction: eclipse, hp: 50}]
  enemies: [{enemy: the_bulwark}]
  rolls: [7]
  steps: [end_turn, end_turn, end_turn, end_turn, end_turn]
  expect: [enemy2.hp == 24]

- id: enemy_boss_summons_sniper
  players: [{faction: eclipse, hp: 50}]
  enemies: [{enemy: the_bulwark}]
  rolls: [8]
  steps: [end_turn, end_turn, end_turn, end_turn, end_turn]
  expect: [enemy2.hp == 16]

# From phase 2 on, it calls elites.

- id: enemy_boss_summons_champion
  players: [{faction: eclipse, hp: 50, hand: [strike]}]
  enemies: [{enemy: the_bulwark, hp: 49, armor: 0}]
  rolls: [1]
  steps:
    - play: strike
    - end_turn
    - end_turn
    - end_turn
    - end_turn
    - end_turn
  expect: [enemy2.hp == 40]

- id: enemy_boss_summons_assassin
  players: [{faction: eclipse, hp: 50, hand: [strike]}]
  enemies: [{enemy: the_bulwark, hp: 49, armor: 0}]
  rolls: [2]
  steps:
    - play: strike
    - end_turn
    - end_turn
    - end_turn
    - end_turn
    - end_turn
  expect: [enemy2.hp == 28]

- id: enemy_boss_summons_shade
  players: [{faction: eclipse, hp: 50, hand: [strike]}]
  enemies: [{enemy: the_bulwark, hp: 49, armor: 0}]
  rolls: [3]
  steps:
    - play: strike
    - end_turn
    - end_turn
    - end_turn
    - end_turn
    - end_turn
  expect: [enemy2.hp == 32]

- id: enemy_boss_summons_one_elite_in_phase_3
  cards:
    - {id: blow, type: attack, cost: 0, effects: [{damage: 70}]}
  players: [{faction: eclipse, hp: 50, hand: [blow]}]
  enemies: [{enemy: the_bulwark}]
  rolls: [1]
  steps:
    - play: blow  # 80 - (70 - 10 Armor) leaves 20
    - end_turn
    - end_turn
    - end_turn
    - end_turn
    - end_turn
    - end_turn
    - end_turn
  expect: [enemy2.hp == 40, enemies.count == 2]

- id: enemy_boss_summons_every_third_turn
  players: [{faction: eclipse, hp: 50}]
  enemies: [{enemy: the_bulwark}]
  rolls: [1, 8]
  steps:
    - end_turn
    - end_turn
    - end_turn
    - {do: end_turn, expect: enemies.count == 1}
    - end_turn  # turn 3
    - {do: end_turn, expect: enemy2.acting}
    - end_turn
    - end_turn
    - end_turn
    - end_turn
    - end_turn
    - end_turn
    - {do: end_turn, expect: [enemy.turn == 5, enemies.count == 2]}
    - end_turn
  expect:
    - enemy.turn == 6
    - enemy3.hp == 16  # a Sniper
