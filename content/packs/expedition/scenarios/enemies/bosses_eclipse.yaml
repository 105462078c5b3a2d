# The Headhunter

- id: enemy_headhunter_heavy_strike
  players: [{faction: eclipse, hp: 50}]
  enemies: [{enemy: the_headhunter}]
  steps:
    - end_turn
    - move: heavy_strike
  expect:
    - player.hp == 41  # 50 - 9
    - player.bleeding == 1

- id: enemy_headhunter_cold_call
  players: [{faction: eclipse, hp: 50}, {faction: eclipse, hp: 50, row: back}]
  enemies: [{enemy: the_headhunter}]
  steps:
    - end_turn
    - end_turn
    - {move: cold_call, target: player}
  expect:
    - player.hp == 46  # 50 - 4
    - player2.hp == 46
    - player.bleeding == 1
    - player2.bleeding == 1

- id: enemy_headhunter_hard_sell
  players: [{faction: eclipse, hp: 50}]
  enemies: [{enemy: the_headhunter}]
  steps:
    - end_turn
    - move: hard_sell
  expect:
    - player.hp == 45  # 50 - 5
    - player.bleeding == 2
    - player.weakened == 1

- id: enemy_headhunter_shortlist
  players: [{faction: eclipse, hp: 50}, {faction: eclipse, hp: 30, row: back}]
  enemies: [{enemy: the_headhunter}]
  steps:
    - end_turn
    - end_turn
    - move: shortlist
  expect:
    - player.hp == 50
    - player2.hp == 26  # 30 - 4
    - player2.in_front
    - player2.bleeding == 1

- id: enemy_headhunter_open_plan
  players: [{faction: eclipse, hp: 50}, {faction: eclipse, hp: 50, row: back}]
  enemies: [{enemy: the_headhunter}]
  steps:
    - end_turn
    - end_turn
    - move: open_plan
  expect:
    - player.hp == 44  # 50 - 6
    - player2.hp == 44
    - player2.in_front

- id: enemy_headhunter_phase_thresholds
  cards:
    - {id: nick, type: attack, cost: 0, effects: [{damage: 1}]}
    - {id: blow, type: attack, cost: 0, effects: [{damage: 14}]}
  players: [{faction: eclipse, hp: 50, hand: [nick, nick, blow, nick]}]
  enemies: [{enemy: the_headhunter, hp: 38, armor: 0}]
  steps:
    - {play: nick, expect: enemy.phase == 1}  # 37 HP
    - {play: nick, expect: enemy.phase == 2}  # 36 HP is 60%
    - {play: blow, expect: enemy.phase == 2}  # 36 - 14 x 1.25 leaves 19
    - play: nick
  expect:
    - enemy.hp == 18  # 30%
    - enemy.phase == 3
    - enemy.enraged == 3
    - enemy.armor == 10

- id: enemy_headhunter_sweeps_rarely_in_phase_1
  players: [{faction: eclipse, hp: 50}]
  enemies: [{enemy: the_headhunter}]
  move_rolls: [85, 86]
  steps:
    - expect: enemy.intent.shortlist == 1  # 46 to 85
    - end_turn
    - end_turn
  expect:
    - enemy.intent.cold_call == 1  # 86 to 100

- id: enemy_headhunter_sweeps_more_in_phase_2
  players: [{faction: eclipse, hp: 50, hand: [strike]}]
  enemies: [{enemy: the_headhunter, hp: 37, armor: 0}]
  move_rolls: [61, 61]
  steps:
    - {play: strike, expect: enemy.intent.shortlist == 1}  # 61 is in 46 to 85
    - end_turn
    - end_turn
  expect:
    - enemy.intent.cold_call == 1  # 61 is now in 61 to 100

- id: enemy_headhunter_last_phase
  cards:
    - {id: blow, type: attack, cost: 0, effects: [{damage: 20}]}
  players: [{faction: eclipse, hp: 99, max_hp: 99, hand: [strike, blow]}]
  enemies: [{enemy: the_headhunter, hp: 37, armor: 0}]
  move_rolls: [45, 31, 76]
  steps:
    - {play: strike, expect: enemy.intent.open_plan == 0}
    - {play: blow, expect: [enemy.intent.heavy_strike == 1, enemy.intent.open_plan == 1]}
    - end_turn
    - {do: auto, expect: [player.hp == 86, player.critical_hits == 0]}  # 99 - 9 x 1.5
    - {do: auto, expect: player.critical_hits == 1}
    - end_turn
  expect:
    - enemy.intent.open_plan == 0
    - enemy.intent.cold_call == 1  # 31 to 75
    - enemy.intent.hard_sell == 1  # 76 to 100

- id: enemy_headhunter_loot_least_gold_every_drop
  cards:
    - {id: blow, type: attack, cost: 0, effects: [{damage: 99}]}
  players: [{faction: eclipse, hp: 50, hand: [blow]}]
  enemies: [{enemy: the_headhunter}]
  rolls: [1, 50, 20, 5]
  steps:
    - play: blow
  expect:
    - gold == 80
    - drops == 3

- id: enemy_headhunter_loot_most_gold_no_drop
  cards:
    - {id: blow, type: attack, cost: 0, effects: [{damage: 99}]}
  players: [{faction: eclipse, hp: 50, hand: [blow]}]
  enemies: [{enemy: the_headhunter}]
  rolls: [41, 51, 21, 6]
  steps:
    - play: blow
  expect:
    - gold == 120  # 80 + 41 - 1
    - drops == 0

# The Bookmaker

- id: enemy_bookmaker_heavy_strike
  players: [{faction: eclipse, hp: 50}]
  enemies: [{enemy: the_bookmaker}]
  steps:
    - end_turn
    - move: heavy_strike
  expect:
    - player.hp == 41  # 50 - 9
    - player.bleeding == 1

- id: enemy_bookmaker_spread_bet
  players: [{faction: eclipse, hp: 50}, {faction: eclipse, hp: 50, row: back}]
  enemies: [{enemy: the_bookmaker}]
  steps:
    - end_turn
    - end_turn
    - {move: spread_bet, target: player}
  expect:
    - player.hp == 46  # 50 - 4
    - player2.hp == 46
    - player.bleeding == 1
    - player2.bleeding == 1

- id: enemy_bookmaker_fix_the_match
  players: [{faction: eclipse, hp: 50}]
  enemies: [{enemy: the_bookmaker}]
  steps:
    - end_turn
    - move: fix_the_match
  expect:
    - player.hp == 45  # 50 - 5
    - player.bleeding == 2
    - player.weakened == 2

- id: enemy_bookmaker_raise
  players: [{faction: eclipse, hp: 50}]
  enemies: [{enemy: the_bookmaker}]
  steps:
    - end_turn
    - {move: raise, expect: [player.hp == 46, player.bleeding == 1]}  # 50 - 4
    - end_turn
    - end_turn
    - {move: raise, expect: player.hp == 39}  # 46 - 1 Bleeding - (4 + 2)
    - end_turn
    - {do: end_turn, rolls: [1]}  # its third turn brings a Scout
    - move: heavy_strike
  expect:
    - player.hp == 25  # 39 - 1 Bleeding - (9 + 2 + 2)

- id: enemy_bookmaker_all_in
  players: [{faction: eclipse, hp: 50}]
  enemies: [{enemy: the_bookmaker}]
  steps:
    - end_turn
    - move: all_in
  expect:
    - player.hp == 38  # 50 - 4 x 3
    - enemy.armor == 0

- id: enemy_bookmaker_phase_thresholds
  cards:
    - {id: nick, type: attack, cost: 0, effects: [{damage: 1}]}
    - {id: blow, type: attack, cost: 0, effects: [{damage: 16}]}
  players: [{faction: eclipse, hp: 50, hand: [nick, nick, blow, nick]}]
  enemies: [{enemy: the_bookmaker, hp: 44, armor: 0}]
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

- id: enemy_bookmaker_sweeps_rarely_in_phase_1
  players: [{faction: eclipse, hp: 50}]
  enemies: [{enemy: the_bookmaker}]
  move_rolls: [85, 86]
  steps:
    - expect: enemy.intent.raise == 1  # 46 to 85
    - end_turn
    - end_turn
  expect:
    - enemy.intent.spread_bet == 1  # 86 to 100

- id: enemy_bookmaker_sweeps_more_in_phase_2
  players: [{faction: eclipse, hp: 50, hand: [strike]}]
  enemies: [{enemy: the_bookmaker, hp: 43, armor: 0}]
  move_rolls: [61, 61]
  steps:
    - {play: strike, expect: enemy.intent.raise == 1}  # 61 is in 46 to 85
    - end_turn
    - end_turn
  expect:
    - enemy.intent.spread_bet == 1  # 61 is now in 61 to 100

- id: enemy_bookmaker_last_phase
  cards:
    - {id: blow, type: attack, cost: 0, effects: [{damage: 20}]}
  players: [{faction: eclipse, hp: 99, max_hp: 99, hand: [strike, blow]}]
  enemies: [{enemy: the_bookmaker, hp: 43, armor: 0}]
  move_rolls: [45, 31, 76]
  steps:
    - {play: strike, expect: enemy.intent.all_in == 0}
    - {play: blow, expect: [enemy.intent.heavy_strike == 1, enemy.intent.all_in == 1]}
    - end_turn
    - {do: auto, expect: [player.hp == 86, player.critical_hits == 0]}  # 99 - 9 x 1.5
    - {do: auto, expect: player.critical_hits == 3}  # one for each hit
    - end_turn
  expect:
    - enemy.intent.all_in == 0
    - enemy.intent.spread_bet == 1  # 31 to 75
    - enemy.intent.fix_the_match == 1  # 76 to 100

- id: enemy_bookmaker_loot_least_gold_every_drop
  cards:
    - {id: blow, type: attack, cost: 0, effects: [{damage: 99}]}
  players: [{faction: eclipse, hp: 50, hand: [blow]}]
  enemies: [{enemy: the_bookmaker}]
  rolls: [1, 50, 20, 5]
  steps:
    - play: blow
  expect:
    - gold == 80
    - drops == 3

- id: enemy_bookmaker_loot_most_gold_no_drop
  cards:
    - {id: blow, type: attack, cost: 0, effects: [{damage: 99}]}
  players: [{faction: eclipse, hp: 50, hand: [blow]}]
  enemies: [{enemy: the_bookmaker}]
  rolls: [41, 51, 21, 6]
  steps:
    - play: blow
  expect:
    - gold == 120  # 80 + 41 - 1
    - drops == 0
