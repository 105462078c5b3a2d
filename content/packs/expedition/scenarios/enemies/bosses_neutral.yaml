# The Tollkeeper

- id: enemy_tollkeeper_heavy_strike
  players: [{faction: eclipse, hp: 50}]
  enemies: [{enemy: the_tollkeeper}]
  steps:
    - end_turn
    - move: heavy_strike
  expect:
    - player.hp == 41  # 50 - 9
    - player.weakened == 1

- id: enemy_tollkeeper_drop_the_bar
  players: [{faction: eclipse, hp: 50}, {faction: eclipse, hp: 50, row: back}]
  enemies: [{enemy: the_tollkeeper}]
  steps:
    - end_turn
    - end_turn
    - {move: drop_the_bar, target: player}
  expect:
    - player.hp == 46  # 50 - 4
    - player2.hp == 46
    - player.weakened == 1
    - player2.weakened == 1

- id: enemy_tollkeeper_impound
  players: [{faction: eclipse, hp: 50}]
  enemies: [{enemy: the_tollkeeper}]
  steps:
    - end_turn
    - move: impound
  expect:
    - player.hp == 45  # 50 - 5
    - player.weakened == 2
    - player.bleeding == 1

- id: enemy_tollkeeper_levy
  players: [{faction: eclipse, hp: 50, mana: 3}]
  enemies: [{enemy: the_tollkeeper}]
  steps:
    - end_turn
    - move: levy
  expect:
    - player.hp == 45  # 50 - (2 + 3)
    - player.weakened == 1

- id: enemy_tollkeeper_levy_has_a_ceiling
  players: [{faction: eclipse, hp: 50, mana: 10}]
  enemies: [{enemy: the_tollkeeper}]
  steps:
    - end_turn
    - move: levy
  expect:
    - player.hp == 42  # 50 - (2 + 6)

- id: enemy_tollkeeper_full_fare
  players: [{faction: eclipse, hp: 50, mana: 10}, {faction: eclipse, hp: 50, mana: 0, row: back}]
  enemies: [{enemy: the_tollkeeper}]
  steps:
    - end_turn
    - end_turn
    - move: full_fare
  expect:
    - player.hp == 42  # 50 - (2 + 6)
    - player2.hp == 47  # 50 - (2 + 1), for the Mana of its own turn
    - player.mana == 0
    - player2.mana == 0

- id: enemy_tollkeeper_phase_thresholds
  cards:
    - {id: nick, type: attack, cost: 0, effects: [{damage: 1}]}
    - {id: blow, type: attack, cost: 0, effects: [{damage: 14}]}
  players: [{faction: eclipse, hp: 50, hand: [nick, nick, blow, nick]}]
  enemies: [{enemy: the_tollkeeper, hp: 38, armor: 0}]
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

- id: enemy_tollkeeper_sweeps_rarely_in_phase_1
  players: [{faction: eclipse, hp: 50}]
  enemies: [{enemy: the_tollkeeper}]
  move_rolls: [85, 86]
  steps:
    - expect: enemy.intent.levy == 1  # 46 to 85
    - end_turn
    - end_turn
  expect:
    - enemy.intent.drop_the_bar == 1  # 86 to 100

- id: enemy_tollkeeper_sweeps_more_in_phase_2
  players: [{faction: eclipse, hp: 50, hand: [strike]}]
  enemies: [{enemy: the_tollkeeper, hp: 37, armor: 0}]
  move_rolls: [61, 61]
  steps:
    - {play: strike, expect: enemy.intent.levy == 1}  # 61 is in 46 to 85
    - end_turn
    - end_turn
  expect:
    - enemy.intent.drop_the_bar == 1  # 61 is now in 61 to 100

- id: enemy_tollkeeper_last_phase
  cards:
    - {id: blow, type: attack, cost: 0, effects: [{damage: 20}]}
  players: [{faction: eclipse, hp: 99, max_hp: 99, hand: [strike, blow]}]
  enemies: [{enemy: the_tollkeeper, hp: 37, armor: 0}]
  move_rolls: [45, 31, 76]
  steps:
    - {play: strike, expect: enemy.intent.full_fare == 0}
    - {play: blow, expect: [enemy.intent.heavy_strike == 1, enemy.intent.full_fare == 1]}
    - end_turn
    - {do: auto, expect: [player.hp == 86, player.critical_hits == 0]}  # 99 - 9 x 1.5
    - {do: auto, expect: player.critical_hits == 1}
    - end_turn
  expect:
    - enemy.intent.full_fare == 0
    - enemy.intent.drop_the_bar == 1  # 31 to 75
    - enemy.intent.impound == 1  # 76 to 100

- id: enemy_tollkeeper_loot_least_gold_every_drop
  cards:
    - {id: blow, type: attack, cost: 0, effects: [{damage: 99}]}
  players: [{faction: eclipse, hp: 50, hand: [blow]}]
  enemies: [{enemy: the_tollkeeper}]
  rolls: [1, 50, 20, 5]
  steps:
    - play: blow
  expect:
    - gold == 80
    - drops == 3

- id: enemy_tollkeeper_loot_most_gold_no_drop
  cards:
    - {id: blow, type: attack, cost: 0, effects: [{damage: 99}]}
  players: [{faction: eclipse, hp: 50, hand: [blow]}]
  enemies: [{enemy: the_tollkeeper}]
  rolls: [41, 51, 21, 6]
  steps:
    - play: blow
  expect:
    - gold == 120  # 80 + 41 - 1
    - drops == 0

# The Salvager

- id: enemy_salvager_heavy_strike
  players: [{faction: eclipse, hp: 50}]
  enemies: [{enemy: the_salvager}]
  steps:
    - end_turn
    - move: heavy_strike
  expect:
    - player.hp == 41  # 50 - 9
    - player.bleeding == 1

- id: enemy_salvager_scrap_shower
  players: [{faction: eclipse, hp: 50}, {faction: eclipse, hp: 50, row: back}]
  enemies: [{enemy: the_salvager}]
  steps:
    - end_turn
    - end_turn
    - {move: scrap_shower, target: player}
  expect:
    - player.hp == 46  # 50 - 4
    - player2.hp == 46
    - player.bleeding == 1
    - player2.bleeding == 1

- id: enemy_salvager_cut_to_size
  players: [{faction: eclipse, hp: 50}]
  enemies: [{enemy: the_salvager}]
  steps:
    - end_turn
    - move: cut_to_size
  expect:
    - player.hp == 45  # 50 - 5
    - player.bleeding == 2
    - player.weakened == 1

- id: enemy_salvager_strip_for_parts
  players: [{faction: eclipse, hp: 50, armor: 8}]
  enemies: [{enemy: the_salvager}]
  steps:
    - end_turn
    - move: strip_for_parts
  expect:
    - enemy.armor == 11  # 6 + 5
    - player.hp == 48  # 50 - (5 - the 3 Armor left)
    - player.bleeding == 1

- id: enemy_salvager_takes_only_what_is_there
  players: [{faction: eclipse, hp: 50, armor: 2}]
  enemies: [{enemy: the_salvager}]
  steps:
    - end_turn
    - move: strip_for_parts
  expect:
    - enemy.armor == 8  # 6 + 2
    - player.hp == 45  # 50 - 5

- id: enemy_salvager_write_off
  players: [{faction: eclipse, hp: 50, armor: 9}, {faction: eclipse, hp: 50, armor: 4, row: back}]
  enemies: [{enemy: the_salvager}]
  steps:
    - end_turn
    - end_turn
    - move: write_off
  expect:
    - enemy.armor == 14  # 6 + 8
    - player.armor == 0
    - player.hp == 45  # 50 - 5
    - player2.hp == 45

- id: enemy_salvager_phase_thresholds
  cards:
    - {id: nick, type: attack, cost: 0, effects: [{damage: 1}]}
    - {id: blow, type: attack, cost: 0, effects: [{damage: 14}]}
  players: [{faction: eclipse, hp: 50, hand: [nick, nick, blow, nick]}]
  enemies: [{enemy: the_salvager, hp: 38, armor: 0}]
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

- id: enemy_salvager_sweeps_rarely_in_phase_1
  players: [{faction: eclipse, hp: 50}]
  enemies: [{enemy: the_salvager}]
  move_rolls: [85, 86]
  steps:
    - expect: enemy.intent.strip_for_parts == 1  # 46 to 85
    - end_turn
    - end_turn
  expect:
    - enemy.intent.scrap_shower == 1  # 86 to 100

- id: enemy_salvager_sweeps_more_in_phase_2
  players: [{faction: eclipse, hp: 50, hand: [strike]}]
  enemies: [{enemy: the_salvager, hp: 37, armor: 0}]
  move_rolls: [61, 61]
  steps:
    - {play: strike, expect: enemy.intent.strip_for_parts == 1}  # 61 is in 46 to 85
    - end_turn
    - end_turn
  expect:
    - enemy.intent.scrap_shower == 1  # 61 is now in 61 to 100

- id: enemy_salvager_last_phase
  cards:
    - {id: blow, type: attack, cost: 0, effects: [{damage: 20}]}
  players: [{faction: eclipse, hp: 99, max_hp: 99, hand: [strike, blow]}]
  enemies: [{enemy: the_salvager, hp: 37, armor: 0}]
  move_rolls: [45, 31, 76]
  steps:
    - {play: strike, expect: enemy.intent.write_off == 0}
    - {play: blow, expect: [enemy.intent.heavy_strike == 1, enemy.intent.write_off == 1]}
    - end_turn
    - {do: auto, expect: [player.hp == 86, player.critical_hits == 0]}  # 99 - 9 x 1.5
    - {do: auto, expect: player.critical_hits == 1}
    - end_turn
  expect:
    - enemy.intent.write_off == 0
    - enemy.intent.scrap_shower == 1  # 31 to 75
    - enemy.intent.cut_to_size == 1  # 76 to 100

- id: enemy_salvager_loot_least_gold_every_drop
  cards:
    - {id: blow, type: attack, cost: 0, effects: [{damage: 99}]}
  players: [{faction: eclipse, hp: 50, hand: [blow]}]
  enemies: [{enemy: the_salvager}]
  rolls: [1, 50, 20, 5]
  steps:
    - play: blow
  expect:
    - gold == 80
    - drops == 3

- id: enemy_salvager_loot_most_gold_no_drop
  cards:
    - {id: blow, type: attack, cost: 0, effects: [{damage: 99}]}
  players: [{faction: eclipse, hp: 50, hand: [blow]}]
  enemies: [{enemy: the_salvager}]
  rolls: [41, 51, 21, 6]
  steps:
    - play: blow
  expect:
    - gold == 120  # 80 + 41 - 1
    - drops == 0

# Vesper

- id: enemy_vesper_heavy_strike
  players: [{faction: eclipse, hp: 50}]
  enemies: [{enemy: vesper}]
  steps:
    - end_turn
    - move: heavy_strike
  expect:
    - player.hp == 41  # 50 - 9
    - player.bleeding == 1

- id: enemy_vesper_crossfire
  players: [{faction: eclipse, hp: 50}, {faction: eclipse, hp: 50, row: back}]
  enemies: [{enemy: vesper}]
  steps:
    - end_turn
    - end_turn
    - {move: crossfire, target: player}
  expect:
    - player.hp == 46  # 50 - 4
    - player2.hp == 46
    - player.bleeding == 1
    - player2.bleeding == 1

- id: enemy_vesper_old_wound
  players: [{faction: eclipse, hp: 50}]
  enemies: [{enemy: vesper}]
  steps:
    - end_turn
    - move: old_wound
  expect:
    - player.hp == 45  # 50 - 5
    - player.bleeding == 2
    - player.weakened == 2

- id: enemy_vesper_riposte
  cards:
    - {id: nick, type: attack, cost: 0, effects: [{damage: 1}]}
  players: [{faction: eclipse, hp: 50, hand: [nick, nick, nick]}]
  enemies: [{enemy: vesper}]
  steps:
    - end_turn
    - {move: riposte, expect: [player.hp == 45, player.bleeding == 1]}  # 50 - 5
    - {do: end_turn, expect: player.hp == 44}  # Bleeding 1
    - {play: nick, expect: player.hp == 42}
    - {play: nick, expect: player.hp == 40}
    - end_turn
    - end_turn
    - play: nick
  expect:
    - player.hp == 40  # it ended as Vesper's turn began

- id: enemy_vesper_correction
  players: [{faction: eclipse, hp: 50, max_hp: 50}, {faction: eclipse, hp: 30, max_hp: 50}]
  enemies: [{enemy: vesper, statuses: {poison: 3, weakened: 2}}]
  steps:
    - end_turn
    - end_turn
    - move: correction
  expect:
    - enemy.poison == 0
    - player.hp == 50
    - player2.hp == 18  # 30 - 12, with Weakened already gone

- id: enemy_vesper_phase_thresholds
  cards:
    - {id: nick, type: attack, cost: 0, effects: [{damage: 1}]}
    - {id: blow, type: attack, cost: 0, effects: [{damage: 14}]}
  players: [{faction: eclipse, hp: 50, hand: [nick, nick, blow, nick]}]
  enemies: [{enemy: vesper, hp: 38, armor: 0}]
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

- id: enemy_vesper_sweeps_rarely_in_phase_1
  players: [{faction: eclipse, hp: 50}]
  enemies: [{enemy: vesper}]
  move_rolls: [85, 86]
  steps:
    - expect: enemy.intent.riposte == 1  # 46 to 85
    - end_turn
    - end_turn
  expect:
    - enemy.intent.crossfire == 1  # 86 to 100

- id: enemy_vesper_sweeps_more_in_phase_2
  players: [{faction: eclipse, hp: 50, hand: [strike]}]
  enemies: [{enemy: vesper, hp: 37, armor: 0}]
  move_rolls: [61, 61]
  steps:
    - {play: strike, expect: enemy.intent.riposte == 1}  # 61 is in 46 to 85
    - end_turn
    - end_turn
  expect:
    - enemy.intent.crossfire == 1  # 61 is now in 61 to 100

- id: enemy_vesper_last_phase
  cards:
    - {id: blow, type: attack, cost: 0, effects: [{damage: 20}]}
  players: [{faction: eclipse, hp: 99, max_hp: 99, hand: [strike, blow]}]
  enemies: [{enemy: vesper, hp: 37, armor: 0}]
  move_rolls: [45, 31, 76]
  steps:
    - {play: strike, expect: enemy.intent.correction == 0}
    - {play: blow, expect: [enemy.intent.heavy_strike == 1, enemy.intent.correction == 1]}
    - end_turn
    - {do: auto, expect: [player.hp == 86, player.critical_hits == 0]}  # 99 - 9 x 1.5
    - {do: auto, expect: player.critical_hits == 1}
    - end_turn
  expect:
    - enemy.intent.correction == 0
    - enemy.intent.crossfire == 1  # 31 to 75
    - enemy.intent.old_wound == 1  # 76 to 100

- id: enemy_vesper_loot_least_gold_every_drop
  cards:
    - {id: blow, type: attack, cost: 0, effects: [{damage: 99}]}
  players: [{faction: eclipse, hp: 50, hand: [blow]}]
  enemies: [{enemy: vesper}]
  rolls: [1, 50, 20, 5]
  steps:
    - play: blow
  expect:
    - gold == 80
    - drops == 3

- id: enemy_vesper_loot_most_gold_no_drop
  cards:
    - {id: blow, type: attack, cost: 0, effects: [{damage: 99}]}
  players: [{faction: eclipse, hp: 50, hand: [blow]}]
  enemies: [{enemy: vesper}]
  rolls: [41, 51, 21, 6]
  steps:
    - play: blow
  expect:
    - gold == 120  # 80 + 41 - 1
    - drops == 0
