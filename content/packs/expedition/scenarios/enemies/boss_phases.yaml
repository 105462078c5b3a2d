# What all bosses share. The Bulwark has 80 HP, so its phases start at 48 and at 24.

- id: enemy_boss_is_calm_in_phase_1
  players: [{faction: eclipse, hp: 50}]
  enemies: [{enemy: the_bulwark}]
  steps: [end_turn, end_turn]
  expect: [enemy.phase == 1, enemy.enraged == 0, enemy.speed == 4]

- id: enemy_boss_enters_phase_2
  players: [{faction: eclipse, hp: 50, hand: [strike]}]
  enemies: [{enemy: the_bulwark, hp: 49, armor: 0}]
  steps:
    - play: strike
  expect:
    - enemy.hp == 43    # 49 - 6
    - enemy.phase == 2
    - enemy.enraged == 3
    - enemy.speed == 5  # 4 + 1
    - enemy.armor == 0

- id: enemy_boss_stays_enraged
  players: [{faction: eclipse, hp: 50, hand: [strike]}]
  enemies: [{enemy: the_bulwark, hp: 49, armor: 0}]
  steps:
    - play: strike
    - end_turn
    - end_turn
  expect:
    - enemy.enraged == 3  # 3 - 1, topped back up

- id: enemy_boss_makes_one_move_in_phase_2
  players: [{faction: eclipse, hp: 50, hand: [strike]}]
  enemies: [{enemy: the_bulwark, hp: 49, armor: 0}]
  steps:
    - play: strike
    - end_turn
    - end_turn
  expect: [enemy.intent.heavy_strike + enemy.intent.iron_advance + enemy.intent.shockwave == 1]

- id: enemy_boss_passes_two_phases_in_one_hit
  cards:
    - {id: blow, type: attack, cost: 0, effects: [{damage: 70}]}
  players: [{faction: eclipse, hp: 50, hand: [blow]}]
  enemies: [{enemy: the_bulwark}]
  steps:
    - play: blow
  expect:
    - enemy.hp == 20  # 80 - (70 - 10 Armor)
    - enemy.phase == 3
    - enemy.enraged == 3
    - enemy.speed == 5
    - enemy.armor == 10
    - enemy.intent.last_bastion == 1
