# The Archivist

- id: enemy_archivist_heavy_strike
  players: [{faction: eclipse, hp: 50}]
  enemies: [{enemy: the_archivist}]
  steps:
    - end_turn
    - move: heavy_strike
  expect:
    - player.hp == 41  # 50 - 9
    - player.poison == 1

- id: enemy_archivist_shelf_dust
  players: [{faction: eclipse, hp: 50}, {faction: eclipse, hp: 50, row: back}]
  enemies: [{enemy: the_archivist}]
  steps:
    - end_turn
    - end_turn
    - {move: shelf_dust, target: player}
  expect:
    - player.hp == 47  # 50 - 3
    - player2.hp == 47
    - player.poison == 1
    - player2.poison == 1

- id: enemy_archivist_errata
  players: [{faction: eclipse, hp: 50}]
  enemies: [{enemy: the_archivist}]
  steps:
    - end_turn
    - move: errata
  expect:
    - player.hp == 45  # 50 - 5
    - player.poison == 1
    - player.weakened == 2

- id: enemy_archivist_redact
  players: [{faction: eclipse, hp: 50, hand: [strike, strike, strike]}]
  enemies: [{enemy: the_archivist}]
  steps:
    - end_turn
    - move: redact
  expect:
    - player.hp == 47  # 50 - 3
    - player.hand == 2
    - player.poison == 1

- id: enemy_archivist_pulp_the_files
  players:
    - {faction: eclipse, hp: 50, hand: [strike, strike, strike, strike]}
    - {faction: eclipse, hp: 50, hand: [strike], row: back}
  enemies: [{enemy: the_archivist}]
  steps:
    - end_turn
    - end_turn
    - move: pulp_the_files
  expect:
    - player.hand == 1  # 4 - 3
    - player2.hand == 0
    - player.poison == 2
    - player2.poison == 2

- id: enemy_archivist_phase_thresholds
  cards:
    - {id: nick, type: attack, cost: 0, effects: [{damage: 1}]}
    - {id: blow, type: attack, cost: 0, effects: [{damage: 14}]}
  players: [{faction: eclipse, hp: 50, hand: [nick, nick, blow, nick]}]
  enemies: [{enemy: the_archivist, hp: 38, armor: 0}]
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

- id: enemy_archivist_sweeps_rarely_in_phase_1
  players: [{faction: eclipse, hp: 50}]
  enemies: [{enemy: the_archivist}]
  move_rolls: [85, 86]
  steps:
    - expect: enemy.intent.redact == 1  # 46 to 85
    - end_turn
    - end_turn
  expect:
    - enemy.intent.shelf_dust == 1  # 86 to 100

- id: enemy_archivist_sweeps_more_in_phase_2
  players: [{faction: eclipse, hp: 50, hand: [strike]}]
  enemies: [{enemy: the_archivist, hp: 37, armor: 0}]
  move_rolls: [61, 61]
  steps:
    - {play: strike, expect: enemy.intent.redact == 1}  # 61 is in 46 to 85
    - end_turn
    - end_turn
  expect:
    - enemy.intent.shelf_dust == 1  # 61 is now in 61 to 100

- id: enemy_archivist_last_phase
  cards:
    - {id: blow, type: attack, cost: 0, effects: [{damage: 20}]}
  players: [{faction: eclipse, hp: 99, max_hp: 99, hand: [strike, blow]}]
  enemies: [{enemy: the_archivist, hp: 37, armor: 0}]
  move_rolls: [45, 31, 76]
  steps:
    - {play: strike, expect: enemy.intent.pulp_the_files == 0}
    - {play: blow, expect: [enemy.intent.heavy_strike == 1, enemy.intent.pulp_the_files == 1]}
    - end_turn
    - {do: auto, expect: [player.hp == 86, player.critical_hits == 0]}  # 99 - 9 x 1.5
    - {do: auto, expect: player.critical_hits == 0}  # it deals no hit
    - end_turn
  expect:
    - enemy.intent.pulp_the_files == 0
    - enemy.intent.shelf_dust == 1  # 31 to 75
    - enemy.intent.errata == 1  # 76 to 100

- id: enemy_archivist_loot_least_gold_every_drop
  cards:
    - {id: blow, type: attack, cost: 0, effects: [{damage: 99}]}
  players: [{faction: eclipse, hp: 50, hand: [blow]}]
  enemies: [{enemy: the_archivist}]
  rolls: [1, 50, 20, 5]
  steps:
    - play: blow
  expect:
    - gold == 80
    - drops == 3

- id: enemy_archivist_loot_most_gold_no_drop
  cards:
    - {id: blow, type: attack, cost: 0, effects: [{damage: 99}]}
  players: [{faction: eclipse, hp: 50, hand: [blow]}]
  enemies: [{enemy: the_archivist}]
  rolls: [41, 51, 21, 6]
  steps:
    - play: blow
  expect:
    - gold == 120  # 80 + 41 - 1
    - drops == 0

# The Coroner

- id: enemy_coroner_heavy_strike
  players: [{faction: eclipse, hp: 50}]
  enemies: [{enemy: the_coroner}]
  steps:
    - end_turn
    - move: heavy_strike
  expect:
    - player.hp == 40  # 50 - 10
    - player.poison == 1

- id: enemy_coroner_cold_room
  players: [{faction: eclipse, hp: 50}, {faction: eclipse, hp: 50, row: back}]
  enemies: [{enemy: the_coroner}]
  steps:
    - end_turn
    - end_turn
    - {move: cold_room, target: player}
  expect:
    - player.hp == 46  # 50 - 4
    - player2.hp == 46
    - player.poison == 1
    - player2.poison == 1

- id: enemy_coroner_incision
  players: [{faction: eclipse, hp: 50}]
  enemies: [{enemy: the_coroner}]
  steps:
    - end_turn
    - move: incision
  expect:
    - player.hp == 45  # 50 - 5
    - player.poison == 2
    - player.bleeding == 2

- id: enemy_coroner_pronounce
  cards:
    - {id: mend, type: skill, cost: 0, effects: [{heal: 4}]}
  players: [{faction: eclipse, hp: 50, max_hp: 50, hand: [mend, mend, mend]}]
  enemies: [{enemy: the_coroner}]
  steps:
    - end_turn
    - {move: pronounce, expect: [player.hp == 45, player.poison == 1]}  # 50 - 5
    - end_turn
    - {play: mend, expect: player.hp == 44}  # Poison 1, and no healing
    - end_turn
    - end_turn
    - {play: mend, expect: player.hp == 43}
    - {do: end_turn, rolls: [1]}  # its third turn brings a Scout
    - end_turn
    - end_turn
    - play: mend
  expect:
    - player.hp == 46  # 43 - 1 + 4

- id: enemy_coroner_inquest
  players: [{faction: eclipse, hp: 50, max_hp: 50}, {faction: eclipse, hp: 30, max_hp: 50, row: back}]
  enemies: [{enemy: the_coroner}]
  steps:
    - end_turn
    - end_turn
    - move: inquest
  expect:
    - player.hp == 47  # 50 - 3
    - player2.hp == 21  # 30 - (3 + 20 / 3)

- id: enemy_coroner_phase_thresholds
  cards:
    - {id: nick, type: attack, cost: 0, effects: [{damage: 1}]}
    - {id: blow, type: attack, cost: 0, effects: [{damage: 16}]}
  players: [{faction: eclipse, hp: 50, hand: [nick, nick, blow, nick]}]
  enemies: [{enemy: the_coroner, hp: 44, armor: 0}]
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

- id: enemy_coroner_sweeps_rarely_in_phase_1
  players: [{faction: eclipse, hp: 50}]
  enemies: [{enemy: the_coroner}]
  move_rolls: [85, 86]
  steps:
    - expect: enemy.intent.pronounce == 1  # 46 to 85
    - end_turn
    - end_turn
  expect:
    - enemy.intent.cold_room == 1  # 86 to 100

- id: enemy_coroner_sweeps_more_in_phase_2
  players: [{faction: eclipse, hp: 50, hand: [strike]}]
  enemies: [{enemy: the_coroner, hp: 43, armor: 0}]
  move_rolls: [61, 61]
  steps:
    - {play: strike, expect: enemy.intent.pronounce == 1}  # 61 is in 46 to 85
    - end_turn
    - end_turn
  expect:
    - enemy.intent.cold_room == 1  # 61 is now in 61 to 100

- id: enemy_coroner_last_phase
  cards:
    - {id: blow, type: attack, cost: 0, effects: [{damage: 20}]}
  players: [{faction: eclipse, hp: 99, max_hp: 99, hand: [strike, blow]}]
  enemies: [{enemy: the_coroner, hp: 43, armor: 0}]
  move_rolls: [45, 31, 76]
  steps:
    - {play: strike, expect: enemy.intent.inquest == 0}
    - {play: blow, expect: [enemy.intent.heavy_strike == 1, enemy.intent.inquest == 1]}
    - end_turn
    - {do: auto, expect: [player.hp == 84, player.critical_hits == 0]}  # 99 - 10 x 1.5
    - {do: auto, expect: player.critical_hits == 1}
    - end_turn
  expect:
    - enemy.intent.inquest == 0
    - enemy.intent.cold_room == 1  # 31 to 75
    - enemy.intent.incision == 1  # 76 to 100

- id: enemy_coroner_loot_least_gold_every_drop
  cards:
    - {id: blow, type: attack, cost: 0, effects: [{damage: 99}]}
  players: [{faction: eclipse, hp: 50, hand: [blow]}]
  enemies: [{enemy: the_coroner}]
  rolls: [1, 50, 20, 5]
  steps:
    - play: blow
  expect:
    - gold == 80
    - drops == 3

- id: enemy_coroner_loot_most_gold_no_drop
  cards:
    - {id: blow, type: attack, cost: 0, effects: [{damage: 99}]}
  players: [{faction: eclipse, hp: 50, hand: [blow]}]
  enemies: [{enemy: the_coroner}]
  rolls: [41, 51, 21, 6]
  steps:
    - play: blow
  expect:
    - gold == 120  # 80 + 41 - 1
    - drops == 0
