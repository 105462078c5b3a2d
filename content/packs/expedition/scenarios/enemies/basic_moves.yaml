# Each rolls the last number of one move's share, and then the first of the next.

- id: enemy_act_1_leaves_slash_at_70
  players: [{faction: eclipse, hp: 50}]
  enemies: [{enemy: scout}]
  act: 1
  move_rolls: [70, 71]
  steps:
    - expect: enemy.intent.slash == 1
    - end_turn
    - end_turn
  expect:
    - enemy.intent.pierce == 1  # 70, 20 and 10, as printed

- id: enemy_act_2_cuts_slash_to_50
  players: [{faction: eclipse, hp: 50}]
  enemies: [{enemy: scout}]
  act: 2
  move_rolls: [50, 51]
  steps:
    - expect: enemy.intent.slash == 1
    - end_turn
    - end_turn
  expect:
    - enemy.intent.pierce == 1  # 51 to 83

- id: enemy_act_2_shares_out_the_rest
  players: [{faction: eclipse, hp: 50}]
  enemies: [{enemy: scout}]
  act: 2
  move_rolls: [83, 84]
  steps:
    - expect: enemy.intent.pierce == 1
    - end_turn
    - end_turn
  expect:
    - enemy.intent.retreat == 1  # Pierce has 50 x 20 / 30, or 33

- id: enemy_act_3_cuts_slash_to_30
  players: [{faction: eclipse, hp: 50}]
  enemies: [{enemy: scout}]
  act: 3
  move_rolls: [30, 31]
  steps:
    - expect: enemy.intent.slash == 1
    - end_turn
    - end_turn
  expect:
    - enemy.intent.pierce == 1  # 31 to 77

- id: enemy_act_3_shares_out_the_rest
  players: [{faction: eclipse, hp: 50}]
  enemies: [{enemy: scout}]
  act: 3
  move_rolls: [77, 78]
  steps:
    - expect: enemy.intent.pierce == 1
    - end_turn
    - end_turn
  expect:
    - enemy.intent.retreat == 1  # Pierce has 70 x 20 / 30, or 47

- id: enemy_act_1_does_not_raise_a_basic_move
  players: [{faction: eclipse, hp: 50}]
  enemies: [{enemy: sniper}]
  act: 1
  move_rolls: [60, 61]
  steps:
    - expect: enemy.intent.snipe == 1
    - end_turn
    - end_turn
  expect:
    - enemy.intent.pierce_shot == 1  # 60 is under the 70 allowed

- id: enemy_act_2_cuts_snipe_to_50
  players: [{faction: eclipse, hp: 50}]
  enemies: [{enemy: sniper}]
  act: 2
  move_rolls: [50, 51]
  steps:
    - expect: enemy.intent.snipe == 1
    - end_turn
    - end_turn
  expect:
    - enemy.intent.pierce_shot == 1  # down from 60

- id: enemy_act_3_cuts_heavy_blow_to_30
  players: [{faction: eclipse, hp: 50}]
  enemies: [{enemy: bruiser}]
  act: 3
  move_rolls: [30, 31]
  steps:
    - expect: enemy.intent.heavy_blow == 1
    - end_turn
    - end_turn
  expect:
    - enemy.intent.armor_break == 1  # down from 50

- id: enemy_act_3_cuts_shield_bash_to_30
  players: [{faction: eclipse, hp: 50}]
  enemies: [{enemy: shieldbearer}]
  act: 3
  move_rolls: [30, 31]
  steps:
    - expect: enemy.intent.shield_bash == 1
    - end_turn
    - end_turn
  expect:
    - enemy.intent.fortify == 1  # down from 50

- id: enemy_act_3_cuts_crushing_blow_to_30
  players: [{faction: eclipse, hp: 50}]
  enemies: [{enemy: champion}]
  act: 3
  move_rolls: [30, 31]
  steps:
    - expect: enemy.intent.crushing_blow == 1
    - end_turn
    - end_turn
  expect:
    - enemy.intent.fortress_stance == 1  # down from 40

- id: enemy_act_3_cuts_a_heavy_strike_to_30
  players: [{faction: eclipse, hp: 50}]
  enemies: [{enemy: the_bulwark}]
  act: 3
  move_rolls: [30, 31]
  steps:
    - expect: enemy.intent.heavy_strike == 1
    - end_turn
    - end_turn
  expect:
    - enemy.intent.iron_advance == 1  # down from 45
