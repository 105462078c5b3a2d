# The Marshal

- id: enemy_marshal_heavy_strike
  players: [{faction: eclipse, hp: 50}]
  enemies: [{enemy: the_marshal}]
  steps:
    - end_turn
    - move: heavy_strike
  expect:
    - player.hp == 40  # 50 - 10
    - player.weakened == 1

- id: enemy_marshal_volley
  players: [{faction: eclipse, hp: 50}, {faction: eclipse, hp: 50, row: back}]
  enemies: [{enemy: the_marshal}]
  steps:
    - end_turn
    - end_turn
    - {move: volley, target: player}
  expect:
    - player.hp == 45  # 50 - 5
    - player2.hp == 45
    - player.weakened == 1
    - player2.weakened == 1

- id: enemy_marshal_dress_down
  players: [{faction: eclipse, hp: 50}]
  enemies: [{enemy: the_marshal}]
  steps:
    - end_turn
    - move: dress_down
  expect:
    - player.hp == 44  # 50 - 6
    - player.weakened == 2
    - player.bleeding == 2

- id: enemy_marshal_close_ranks
  players: [{faction: eclipse, hp: 50}]
  enemies: [{enemy: the_marshal}, {enemy: scout}, {enemy: scout}]
  steps:
    - end_turn
    - move: close_ranks
  expect:
    - player.hp == 43  # 50 - (3 + 2 x 2)
    - player.weakened == 1
    - enemy.armor == 8
    - enemy2.armor == 4
    - enemy3.armor == 4

- id: enemy_marshal_has_no_ranks_to_close
  players: [{faction: eclipse, hp: 50}]
  enemies: [{enemy: the_marshal}]
  steps:
    - end_turn
    - move: close_ranks
  expect:
    - player.hp == 47  # 50 - 3

- id: enemy_marshal_last_reserves
  players: [{faction: eclipse, hp: 50}]
  enemies: [{enemy: the_marshal}, {enemy: scout}]
  steps:
    - end_turn
    - move: last_reserves
  expect:
    - enemy3.hp == 24  # a Bruiser
    - enemy2.enraged == 3
    - enemy3.enraged == 3
    - enemy.enraged == 0

- id: enemy_marshal_phase_thresholds
  cards:
    - {id: nick, type: attack, cost: 0, effects: [{damage: 1}]}
    - {id: blow, type: attack, cost: 0, effects: [{damage: 16}]}
  players: [{faction: eclipse, hp: 50, hand: [nick, nick, blow, nick]}]
  enemies: [{enemy: the_marshal, hp: 44, armor: 0}]
  steps:
    - {play: nick, expect: enemy.phase == 1}  # 43 HP
    - {play: nick, expect: enemy.phase == 2}  # 42 HP is 60%
    - {play: blow, expect: enemy.phase == 2}  # 42 - 16 x 1.25 leaves 22
    - play: nick
  expect:
    - enemy.hp == 21  # 30%
    - enemy.phase == 3
    - enemy.enraged == 3
    - enemy.armor == 10

- id: enemy_marshal_sweeps_rarely_in_phase_1
  players: [{faction: eclipse, hp: 50}]
  enemies: [{enemy: the_marshal}]
  move_rolls: [85, 86]
  steps:
    - expect: enemy.intent.close_ranks == 1  # 46 to 85
    - end_turn
    - end_turn
  expect:
    - enemy.intent.volley == 1  # 86 to 100

- id: enemy_marshal_sweeps_more_in_phase_2
  players: [{faction: eclipse, hp: 50, hand: [strike]}]
  enemies: [{enemy: the_marshal, hp: 43, armor: 0}]
  move_rolls: [61, 61]
  steps:
    - {play: strike, expect: enemy.intent.close_ranks == 1}  # 61 is in 46 to 85
    - end_turn
    - end_turn
  expect:
    - enemy.intent.volley == 1  # 61 is now in 61 to 100

- id: enemy_marshal_last_phase
  cards:
    - {id: blow, type: attack, cost: 0, effects: [{damage: 20}]}
  players: [{faction: eclipse, hp: 99, max_hp: 99, hand: [strike, blow]}]
  enemies: [{enemy: the_marshal, hp: 43, armor: 0}]
  move_rolls: [45, 31, 76]
  steps:
    - {play: strike, expect: enemy.intent.last_reserves == 0}
    - {play: blow, expect: [enemy.intent.heavy_strike == 1, enemy.intent.last_reserves == 1]}
    - end_turn
    - {do: auto, expect: [player.hp == 84, player.critical_hits == 0]}  # 99 - 10 x 1.5
    - {do: auto, expect: player.critical_hits == 0}  # it deals no hit
    - end_turn
  expect:
    - enemy.intent.last_reserves == 0
    - enemy.intent.volley == 1  # 31 to 75
    - enemy.intent.dress_down == 1  # 76 to 100

- id: enemy_marshal_loot_least_gold_every_drop
  cards:
    - {id: blow, type: attack, cost: 0, effects: [{damage: 99}]}
  players: [{faction: eclipse, hp: 50, hand: [blow]}]
  enemies: [{enemy: the_marshal}]
  rolls: [1, 50, 20, 5]
  steps:
    - play: blow
  expect:
    - gold == 80
    - drops == 3

- id: enemy_marshal_loot_most_gold_no_drop
  cards:
    - {id: blow, type: attack, cost: 0, effects: [{damage: 99}]}
  players: [{faction: eclipse, hp: 50, hand: [blow]}]
  enemies: [{enemy: the_marshal}]
  rolls: [41, 51, 21, 6]
  steps:
    - play: blow
  expect:
    - gold == 120  # 80 + 41 - 1
    - drops == 0

# The Bailiff

- id: enemy_bailiff_heavy_strike
  players: [{faction: eclipse, hp: 50}]
  enemies: [{enemy: the_bailiff}]
  steps:
    - end_turn
    - move: heavy_strike
  expect:
    - player.hp == 39  # 50 - 11
    - player.weakened == 1

- id: enemy_bailiff_forced_entry
  players: [{faction: eclipse, hp: 50}, {faction: eclipse, hp: 50, row: back}]
  enemies: [{enemy: the_bailiff}]
  steps:
    - end_turn
    - end_turn
    - {move: forced_entry, target: player}
  expect:
    - player.hp == 45  # 50 - 5
    - player2.hp == 45
    - player.weakened == 1
    - player2.weakened == 1

- id: enemy_bailiff_evict
  players: [{faction: eclipse, hp: 50}]
  enemies: [{enemy: the_bailiff}]
  steps:
    - end_turn
    - move: evict
  expect:
    - player.hp == 44  # 50 - 6
    - player.weakened == 2
    - player.bleeding == 2

- id: enemy_bailiff_garnish
  players: [{faction: eclipse, hp: 50}]
  enemies: [{enemy: the_bailiff}]
  steps:
    - end_turn
    - {move: garnish, expect: [player.hp == 44, player.weakened == 1]}  # 50 - 6
    - {do: end_turn, expect: player.stamina == 2}  # 3 - 1
    - end_turn
    - end_turn
  expect:
    - player.stamina == 3

- id: enemy_bailiff_seize_assets
  players: [{faction: eclipse, hp: 50}, {faction: eclipse, hp: 50, row: back}]
  enemies: [{enemy: the_bailiff}]
  steps:
    - end_turn
    - end_turn
    - {move: seize_assets, expect: [player.hp == 44, player2.hp == 44]}  # 50 - 6
    - {do: end_turn, expect: player.stamina == 1}  # 3 - 2
    - {do: end_turn, expect: player2.stamina == 1}
    - end_turn
    - end_turn
  expect:
    - player.stamina == 3

- id: enemy_bailiff_phase_thresholds
  cards:
    - {id: nick, type: attack, cost: 0, effects: [{damage: 1}]}
    - {id: blow, type: attack, cost: 0, effects: [{damage: 19}]}
  players: [{faction: eclipse, hp: 50, hand: [nick, nick, blow, nick]}]
  enemies: [{enemy: the_bailiff, hp: 50, armor: 0}]
  steps:
    - {play: nick, expect: enemy.phase == 1}  # 49 HP
    - {play: nick, expect: enemy.phase == 2}  # 48 HP is 60%
    - {play: blow, expect: enemy.phase == 2}  # 48 - 19 x 1.25 leaves 25
    - play: nick
  expect:
    - enemy.hp == 24  # 30%
    - enemy.phase == 3
    - enemy.enraged == 3
    - enemy.armor == 10

- id: enemy_bailiff_sweeps_rarely_in_phase_1
  players: [{faction: eclipse, hp: 50}]
  enemies: [{enemy: the_bailiff}]
  move_rolls: [85, 86]
  steps:
    - expect: enemy.intent.garnish == 1  # 46 to 85
    - end_turn
    - end_turn
  expect:
    - enemy.intent.forced_entry == 1  # 86 to 100

- id: enemy_bailiff_sweeps_more_in_phase_2
  players: [{faction: eclipse, hp: 50, hand: [strike]}]
  enemies: [{enemy: the_bailiff, hp: 49, armor: 0}]
  move_rolls: [61, 61]
  steps:
    - {play: strike, expect: enemy.intent.garnish == 1}  # 61 is in 46 to 85
    - end_turn
    - end_turn
  expect:
    - enemy.intent.forced_entry == 1  # 61 is now in 61 to 100

- id: enemy_bailiff_last_phase
  cards:
    - {id: blow, type: attack, cost: 0, effects: [{damage: 20}]}
  players: [{faction: eclipse, hp: 99, max_hp: 99, hand: [strike, blow]}]
  enemies: [{enemy: the_bailiff, hp: 49, armor: 0}]
  move_rolls: [45, 31, 76]
  steps:
    - {play: strike, expect: enemy.intent.seize_assets == 0}
    - {play: blow, expect: [enemy.intent.heavy_strike == 1, enemy.intent.seize_assets == 1]}
    - end_turn
    - {do: auto, expect: [player.hp == 83, player.critical_hits == 0]}  # 99 - 11 x 1.5
    - {do: auto, expect: player.critical_hits == 1}
    - end_turn
  expect:
    - enemy.intent.seize_assets == 0
    - enemy.intent.forced_entry == 1  # 31 to 75
    - enemy.intent.evict == 1  # 76 to 100

- id: enemy_bailiff_loot_least_gold_every_drop
  cards:
    - {id: blow, type: attack, cost: 0, effects: [{damage: 99}]}
  players: [{faction: eclipse, hp: 50, hand: [blow]}]
  enemies: [{enemy: the_bailiff}]
  rolls: [1, 50, 20, 5]
  steps:
    - play: blow
  expect:
    - gold == 80
    - drops == 3

- id: enemy_bailiff_loot_most_gold_no_drop
  cards:
    - {id: blow, type: attack, cost: 0, effects: [{damage: 99}]}
  players: [{faction: eclipse, hp: 50, hand: [blow]}]
  enemies: [{enemy: the_bailiff}]
  rolls: [41, 51, 21, 6]
  steps:
    - play: blow
  expect:
    - gold == 120  # 80 + 41 - 1
    - drops == 0
