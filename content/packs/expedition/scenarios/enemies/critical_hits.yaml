# The Assassin's Execute, when it kills

- id: enemy_execute_is_critical_when_it_kills
  players: [{faction: eclipse, hp: 12, armor: 3}, {faction: eclipse, hp: 99, row: back}]
  enemies: [{enemy: assassin}]
  steps:
    - end_turn
    - end_turn
    - move: execute
  expect:
    - player.hp == 0  # 12 - (15 - 3)
    - player.critical_hits == 1

- id: enemy_execute_is_not_critical_when_armor_saves
  players: [{faction: eclipse, hp: 12, armor: 4}, {faction: eclipse, hp: 99, row: back}]
  enemies: [{enemy: assassin}]
  steps:
    - end_turn
    - end_turn
    - move: execute
  expect:
    - player.hp == 1  # 12 - (15 - 4)
    - player.critical_hits == 0

- id: enemy_execute_kills_from_higher_in_act_3
  players: [{faction: eclipse, hp: 17}, {faction: eclipse, hp: 99, row: back}]
  enemies: [{enemy: assassin}]
  act: 3
  steps:
    - end_turn
    - end_turn
    - move: execute
  expect:
    - player.hp == 0  # 17 - (15 + 2)
    - player.critical_hits == 1

- id: enemy_weakened_execute_is_critical_when_it_kills
  players: [{faction: eclipse, hp: 11}, {faction: eclipse, hp: 99, row: back}]
  enemies: [{enemy: assassin, statuses: {weakened: 2}}]
  steps:
    - end_turn
    - end_turn
    - move: execute
  expect:
    - player.hp == 0  # 15 x 0.75 is 11
    - player.critical_hits == 1

- id: enemy_weakened_execute_falls_short
  players: [{faction: eclipse, hp: 12}, {faction: eclipse, hp: 99, row: back}]
  enemies: [{enemy: assassin, statuses: {weakened: 2}}]
  steps:
    - end_turn
    - end_turn
    - move: execute
  expect:
    - player.hp == 1  # 12 - 11
    - player.critical_hits == 0

# The Berserker's Reckless Strike, below 20% HP

- id: enemy_reckless_strike_is_critical_below_a_fifth
  players: [{faction: eclipse, hp: 19, max_hp: 100}, {faction: eclipse, hp: 99, row: back}]
  enemies: [{enemy: berserker}]
  steps:
    - end_turn
    - end_turn
    - {move: reckless_strike, target: player}
  expect:
    - player.hp == 7  # 19 - 12
    - player.critical_hits == 1

- id: enemy_reckless_strike_is_not_critical_at_a_fifth
  players: [{faction: eclipse, hp: 20, max_hp: 100}, {faction: eclipse, hp: 99, row: back}]
  enemies: [{enemy: berserker}]
  steps:
    - end_turn
    - end_turn
    - {move: reckless_strike, target: player}
  expect:
    - player.hp == 8  # 20 - 12, judged before the hit
    - player.critical_hits == 0

- id: enemy_armor_stops_a_critical_hit
  players: [{faction: eclipse, hp: 19, max_hp: 100, armor: 12}, {faction: eclipse, hp: 99, row: back}]
  enemies: [{enemy: berserker}]
  steps:
    - end_turn
    - end_turn
    - {move: reckless_strike, target: player}
  expect:
    - player.hp == 19  # all 12 blocked
    - player.critical_hits == 0

# Ultimates. The other bosses' are checked with their last phases.

- id: enemy_final_harvest_is_critical
  cards:
    - {id: blow, type: attack, cost: 0, effects: [{damage: 50}]}
  players: [{faction: eclipse, hp: 50, hand: [blow]}, {faction: eclipse, hp: 40, row: back}]
  enemies: [{enemy: the_reaper}]
  steps:
    - play: blow
    - end_turn
    - end_turn
    - move: final_harvest
  expect:
    - player2.hp == 10  # 40 - 20 x 1.5
    - player2.critical_hits == 1
    - player.critical_hits == 0
