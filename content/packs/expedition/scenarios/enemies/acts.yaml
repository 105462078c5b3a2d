- id: enemy_act_1_changes_nothing
  players: [{faction: eclipse, hp: 50}]
  enemies: [{enemy: bloodletter}]
  steps:
    - end_turn
    - move: open_wound
  expect:
    - enemy.max_hp == 18
    - player.hp == 45  # 50 - 5
    - player.bleeding == 3

- id: enemy_act_2_scaling
  players: [{faction: eclipse, hp: 50}]
  enemies: [{enemy: bloodletter}]
  act: 2
  steps:
    - end_turn
    - move: open_wound
  expect:
    - enemy.max_hp == 21  # 18 x 1.2, rounded down
    - enemy.hp == 21
    - player.hp == 44     # 50 - (5 + 1)
    - player.bleeding == 3

- id: enemy_act_3_scaling
  players: [{faction: eclipse, hp: 50}]
  enemies: [{enemy: bloodletter}]
  act: 3
  steps:
    - end_turn
    - move: open_wound
  expect:
    - enemy.max_hp == 25    # 18 x 1.4, rounded down
    - enemy.hp == 25
    - player.hp == 43       # 50 - (5 + 2)
    - player.bleeding == 4  # 3 + 1

- id: enemy_act_3_damage_joins_the_base
  players: [{faction: eclipse, hp: 50}]
  enemies: [{enemy: berserker}]
  act: 3
  steps:
    - end_turn
    - {move: rage, expect: enemy.enraged == 3}  # not harmful, so no extra stack
    - end_turn
    - end_turn
    - move: reckless_strike
  expect:
    - player.hp == 29     # 50 - (12 + 2) x 1.5
    - enemy.hp == 26      # 22 x 1.4 is 30, less 4

- id: enemy_act_3_adds_nothing_to_no_hit
  players: [{faction: eclipse, hp: 50}]
  enemies: [{enemy: bloodletter}]
  act: 3
  steps:
    - end_turn
    - move: twist_the_knife
  expect:
    - player.hp == 50  # 0 Bleeding x 2 is no hit

- id: enemy_act_3_leaves_players_alone
  players: [{faction: eclipse, hand: [slash]}]
  enemies: [{enemy: scout}]
  act: 3
  steps:
    - play: slash
  expect:
    - player.max_hp == 20
    - enemy.hp == 10  # 12 x 1.4 is 16, less 6
    - enemy.bleeding == 1

- id: enemy_act_2_scales_a_deck
  players: [{faction: eclipse, hp: 50}]
  enemies: [{enemy: scout_duelist, hand: [slash]}]
  act: 2
  steps:
    - end_turn
    - play: slash
  expect:
    - enemy.max_hp == 14  # 12 x 1.2, rounded down
    - player.hp == 44     # 50 - (5 + 1)

- id: enemy_act_2_scales_summons
  players: [{faction: eclipse, hp: 50}]
  enemies: [{enemy: the_bulwark}]
  act: 2
  rolls: [1]
  steps:
    - end_turn
    - end_turn
    - end_turn
    - end_turn
    - end_turn
    - end_turn
    - move: slash
  expect:
    - enemy.max_hp == 96  # 80 x 1.2
    - enemy2.hp == 14     # a Scout, 12 x 1.2
    - player.hp == 44     # 50 - (5 + 1)
