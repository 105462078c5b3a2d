# Several units a side: turns, rows, guards and summons.

- id: rule_each_unit_has_its_own_hand_and_resources
  players:
    - {faction: eclipse, hand: [strike]}
    - {faction: aegis, hand: [defend], draw_pile: [brace]}
  enemies: [{faction: eclipse}]
  steps:
    - {play: defend, refused: true}
    - {play: strike, expect: [player.mana == 1, player2.mana == 0, player2.stamina == 0]}
    - {do: end_turn, expect: [player2.stamina == 3, player2.mana == 1, player2.hand == 2]}
    - play: defend
  expect: [player.armor == 0, player2.armor == 10]

- id: rule_a_unit_that_a_tick_brings_down_loses_its_turn
  players: [{faction: aegis}]
  enemies:
    - {faction: eclipse, hp: 2, statuses: {poison: 2}}
    - {faction: eclipse}
  steps: [end_turn]
  expect: [not enemy.alive, enemy2.acting, not won]

- id: rule_a_squad_loses_only_with_its_last_unit
  players: [{faction: eclipse, hp: 6}, {faction: eclipse, hp: 6}]
  enemies: [{faction: eclipse, hand: [strike, strike]}]
  steps:
    - end_turn
    - end_turn
    - {play: strike, expect: [not player.alive, not lost]}
    - play: strike
  expect: lost

# Rows

- id: rule_the_front_row_covers_the_back_until_it_falls
  players: [{faction: eclipse, hand: [strike, strike]}]
  enemies:
    - {faction: eclipse, row: back}
    - {faction: eclipse, hp: 6}
  steps:
    - {play: strike, target: enemy, refused: true}
    - {play: strike, expect: [enemy.hp == 20, not enemy2.alive]}
    - {play: strike, target: enemy}
  expect: enemy.hp == 14

- id: rule_rows_stop_any_aimed_hit_but_not_a_status
  players: [{faction: eclipse, mana: 7, hand: [berserker_rage, enfeeble]}]
  enemies: [{faction: eclipse}, {faction: eclipse, row: back}]
  steps:
    - {play: berserker_rage, target: enemy2, refused: true}
    - {ability: reapers_mark, target: enemy2, refused: true}
    - {play: enfeeble, target: enemy2}
  expect: enemy2.weakened == 2

- id: rule_an_attack_can_ignore_rows
  cards:
    - {id: long_shot, type: attack, cost: 1, effects: [{damage: 6}], ignores_rows: true}
  players: [{faction: eclipse, hand: [long_shot]}]
  enemies: [{faction: eclipse}, {faction: eclipse, row: back}]
  steps:
    - {play: long_shot, target: enemy2}
  expect: [enemy.hp == 20, enemy2.hp == 14]

- id: rule_a_hit_on_all_enemies_reaches_both_rows
  cards:
    - {id: sweep, type: attack, cost: 1, effects: [{damage: {amount: 5, target: all_enemies}}]}
  players: [{faction: eclipse, hand: [sweep]}, {faction: eclipse}]
  enemies: [{faction: eclipse}, {faction: eclipse, row: back}]
  steps:
    - play: sweep
  expect: [enemy.hp == 15, enemy2.hp == 15, player2.hp == 20]

- id: rule_rows_bind_enemy_moves_too
  players: [{faction: eclipse}, {faction: eclipse, row: back}]
  enemies: [{enemy: scout}]
  steps:
    - end_turn
    - end_turn
    - {move: slash, target: player2, refused: true}
    - {move: slash, target: player}
  expect: [player.hp == 15, player2.hp == 20]

- id: rule_a_guard_takes_one_attack
  cards:
    - {id: cover, type: skill, cost: 1, effects: [{guard: target}], aim: ally}
  players: [{faction: eclipse, hand: [cover]}, {faction: eclipse}]
  enemies: [{faction: eclipse, hand: [strike, strike]}]
  steps:
    - play: cover
    - end_turn
    - end_turn
    - {play: strike, target: player2, expect: [player.hp == 14, player2.hp == 20]}
    - {play: strike, target: player2}
  expect: [player.hp == 14, player2.hp == 14]

# Summons

- id: rule_a_summoned_unit_acts_last
  cards:
    - {id: beacon, type: skill, cost: 1, effects: [{summon: scout}]}
  players: [{faction: aegis}]
  enemies: [{faction: eclipse, draw_pile: [beacon]}]
  opening: true
  steps:
    - play: beacon
    - {do: end_turn, expect: player.acting}     # Speed 2, yet ahead of the Scout's 3
    - end_turn
  expect: [enemy2.acting, round == 1]

- id: rule_a_summoned_unit_must_fall_too
  cards:
    - {id: beacon, type: skill, cost: 1, effects: [{summon: scout}]}
  players: [{faction: eclipse, hand: [strike, strike, strike]}]
  enemies: [{faction: eclipse, hp: 6, hand: [beacon]}]
  steps:
    - end_turn
    - play: beacon
    - end_turn
    - end_turn
    - {play: strike, expect: [not enemy.alive, not won]}
    - play: strike
    - play: strike
  expect: [won, gold == 0]  # and it leaves no loot

- id: rule_a_guard_takes_one_attack_for_each_ally_it_protects
  players:
    - {faction: aegis, armor: 30, hand: [protect_ally, protect_ally]}
    - {faction: eclipse}
    - {faction: specter}
  enemies: [{enemy: scout}, {enemy: scout}]
  steps:
    - {play: protect_ally, target: player2}
    - {play: protect_ally, target: player3}
    - end_turn
    - end_turn
    - end_turn
    - {move: slash, target: player2}
    - end_turn
    - {move: slash, target: player3}
  expect:
    - player.armor == 20    # 30 - 5 - 5
