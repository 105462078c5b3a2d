# The Bulwark

- id: enemy_bulwark_heavy_strike
  players: [{faction: eclipse, hp: 50}]
  enemies: [{enemy: the_bulwark}]
  steps:
    - end_turn
    - move: heavy_strike
  expect:
    - player.hp == 38  # 50 - 12
    - player.weakened == 1

- id: enemy_bulwark_iron_advance
  players: [{faction: eclipse, hp: 50}]
  enemies: [{enemy: the_bulwark}]
  steps:
    - end_turn
    - move: iron_advance
  expect:
    - player.hp == 44    # 50 - 6
    - enemy.armor == 15  # 10 + 5
    - player.weakened == 1

- id: enemy_bulwark_shockwave
  players: [{faction: eclipse, hp: 50}, {faction: eclipse, hp: 50, row: back}]
  enemies: [{enemy: the_bulwark}]
  steps:
    - end_turn
    - end_turn
    - {move: shockwave, target: player}
  expect:
    - player.hp == 45  # 50 - 5
    - player2.hp == 45
    - player.weakened == 1
    - player2.weakened == 1

- id: enemy_bulwark_grind_down
  players: [{faction: eclipse, hp: 50}]
  enemies: [{enemy: the_bulwark}]
  steps:
    - end_turn
    - move: grind_down
  expect:
    - player.hp == 44  # 50 - 6
    - player.weakened == 2
    - player.bleeding == 2

- id: enemy_bulwark_last_bastion
  players: [{faction: eclipse, hp: 50}, {faction: eclipse, hp: 50, row: back}]
  enemies: [{enemy: the_bulwark, hp: 50, armor: 0}]
  steps:
    - end_turn
    - end_turn
    - move: last_bastion
    - {move: last_bastion, refused: true}
  expect:
    - enemy.armor == 20
    - enemy.hp == 70  # 50 + 20
    - player.weakened == 5
    - player2.weakened == 5

- id: enemy_bulwark_phase_thresholds
  cards:
    - {id: nick, type: attack, cost: 0, effects: [{damage: 1}]}
    - {id: blow, type: attack, cost: 0, effects: [{damage: 19}]}
  players: [{faction: eclipse, hp: 50, hand: [nick, nick, blow, nick]}]
  enemies: [{enemy: the_bulwark, hp: 50, armor: 0}]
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

- id: enemy_bulwark_sweeps_more_in_phase_2
  players: [{faction: eclipse, hp: 50, hand: [strike]}]
  enemies: [{enemy: the_bulwark, hp: 49, armor: 0}]
  move_rolls: [61, 61]
  steps:
    - {play: strike, expect: enemy.intent.iron_advance == 1}  # 61 is in 46 to 85
    - end_turn
    - end_turn
  expect:
    - enemy.intent.shockwave == 1  # 61 is now in 61 to 100

- id: enemy_bulwark_sweeps_rarely_in_phase_1
  players: [{faction: eclipse, hp: 50}]
  enemies: [{enemy: the_bulwark}]
  move_rolls: [85, 86]
  steps:
    - expect: enemy.intent.iron_advance == 1
    - end_turn
    - end_turn
  expect: [enemy.intent.shockwave == 1]

- id: enemy_bulwark_last_phase
  cards:
    - {id: blow, type: attack, cost: 0, effects: [{damage: 20}]}
  players: [{faction: eclipse, hp: 99, hand: [strike, blow]}]
  enemies: [{enemy: the_bulwark, hp: 49, armor: 0}]
  move_rolls: [45, 31, 76]
  steps:
    - {play: strike, expect: enemy.intent.last_bastion == 0}
    - {play: blow, expect: [enemy.intent.heavy_strike == 1, enemy.intent.last_bastion == 1]}
    - end_turn
    - {do: auto, expect: player.hp == 81}  # 99 - 12 x 1.5
    - {do: auto, expect: enemy.hp == 38}   # 49 - 6 - 20 x 1.25 + 20
    - end_turn
  expect:
    - enemy.phase == 3
    - enemy.intent.last_bastion == 0
    - enemy.intent.shockwave == 1   # 31 to 75
    - enemy.intent.grind_down == 1  # 76 to 100

# The Reaper

- id: enemy_reaper_heavy_strike
  players: [{faction: eclipse, hp: 50}]
  enemies: [{enemy: the_reaper}]
  steps:
    - end_turn
    - move: heavy_strike
  expect:
    - player.hp == 40  # 50 - 10
    - player.bleeding == 1

- id: enemy_reaper_rend
  players: [{faction: eclipse, hp: 50}]
  enemies: [{enemy: the_reaper}]
  steps:
    - end_turn
    - move: rend
  expect:
    - player.hp == 44  # 50 - 6
    - player.bleeding == 3

- id: enemy_reaper_scythe_sweep
  players: [{faction: eclipse, hp: 50}, {faction: eclipse, hp: 50, row: back}]
  enemies: [{enemy: the_reaper}]
  steps:
    - end_turn
    - end_turn
    - {move: scythe_sweep, target: player}
  expect:
    - player.hp == 45  # 50 - 5
    - player2.hp == 45
    - player.bleeding == 1
    - player2.bleeding == 1

- id: enemy_reaper_hamstring
  players: [{faction: eclipse, hp: 50}]
  enemies: [{enemy: the_reaper}]
  steps:
    - end_turn
    - move: hamstring
  expect:
    - player.hp == 44  # 50 - 6
    - player.bleeding == 2
    - player.weakened == 2

- id: enemy_reaper_final_harvest
  players: [{faction: eclipse, hp: 50}, {faction: eclipse, hp: 30, row: back}]
  enemies: [{enemy: the_reaper}]
  steps:
    - end_turn
    - end_turn
    - move: final_harvest
    - {move: final_harvest, refused: true}
  expect:
    - player.hp == 50
    - player2.hp == 10  # 30 - 20, in the back row
    - player.bleeding == 5
    - player2.bleeding == 5

- id: enemy_reaper_phase_thresholds
  cards:
    - {id: nick, type: attack, cost: 0, effects: [{damage: 1}]}
    - {id: blow, type: attack, cost: 0, effects: [{damage: 14}]}
  players: [{faction: eclipse, hp: 50, hand: [nick, nick, blow, nick]}]
  enemies: [{enemy: the_reaper, hp: 38, armor: 0}]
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

- id: enemy_reaper_sweeps_more_in_phase_2
  players: [{faction: eclipse, hp: 50, hand: [strike]}]
  enemies: [{enemy: the_reaper, hp: 37, armor: 0}]
  move_rolls: [61, 61]
  steps:
    - {play: strike, expect: enemy.intent.rend == 1}  # 61 is in 46 to 85
    - end_turn
    - end_turn
  expect:
    - enemy.intent.scythe_sweep == 1  # 61 is now in 61 to 100

- id: enemy_reaper_sweeps_rarely_in_phase_1
  players: [{faction: eclipse, hp: 50}]
  enemies: [{enemy: the_reaper}]
  move_rolls: [85, 86]
  steps:
    - expect: enemy.intent.rend == 1
    - end_turn
    - end_turn
  expect: [enemy.intent.scythe_sweep == 1]

- id: enemy_reaper_last_phase
  cards:
    - {id: blow, type: attack, cost: 0, effects: [{damage: 20}]}
  players: [{faction: eclipse, hp: 99, hand: [strike, blow]}]
  enemies: [{enemy: the_reaper, hp: 37, armor: 0}]
  move_rolls: [45, 31, 76]
  steps:
    - {play: strike, expect: enemy.intent.final_harvest == 0}
    - {play: blow, expect: [enemy.intent.heavy_strike == 1, enemy.intent.final_harvest == 1]}
    - end_turn
    - {do: auto, expect: player.hp == 84}  # 99 - 10 x 1.5
    - {do: auto, expect: player.hp == 54}  # 84 - 20 x 1.5
    - end_turn
  expect:
    - enemy.phase == 3
    - enemy.intent.final_harvest == 0
    - enemy.intent.scythe_sweep == 1  # 31 to 75
    - enemy.intent.hamstring == 1     # 76 to 100

# The Hollow King

- id: enemy_hollow_king_heavy_strike
  players: [{faction: eclipse, hp: 50}]
  enemies: [{enemy: the_hollow_king}]
  steps:
    - end_turn
    - move: heavy_strike
  expect:
    - player.hp == 40  # 50 - 10
    - player.poison == 1

- id: enemy_hollow_king_hollow_decree
  players: [{faction: eclipse, hp: 50}]
  enemies: [{enemy: the_hollow_king}]
  steps:
    - end_turn
    - move: hollow_decree
  expect: [player.poison == 2, player.weakened == 2]

- id: enemy_hollow_king_grave_mist
  players: [{faction: eclipse, hp: 50}, {faction: eclipse, hp: 50, row: back}]
  enemies: [{enemy: the_hollow_king}]
  steps:
    - end_turn
    - end_turn
    - {move: grave_mist, target: player}
  expect:
    - player.hp == 46  # 50 - 4
    - player2.hp == 46
    - player.poison == 1
    - player2.poison == 1

- id: enemy_hollow_king_wither
  players: [{faction: eclipse, hp: 50}]
  enemies: [{enemy: the_hollow_king}]
  steps:
    - end_turn
    - move: wither
  expect:
    - player.hp == 45  # 50 - 5
    - player.poison == 2
    - player.weakened == 2

- id: enemy_hollow_king_plague_crown
  players: [{faction: eclipse, hp: 50}, {faction: eclipse, hp: 50, row: back}]
  enemies: [{enemy: the_hollow_king}]
  steps:
    - end_turn
    - end_turn
    - move: plague_crown
    - {move: plague_crown, refused: true}
  expect: [player.poison == 6, player2.poison == 6]

- id: enemy_hollow_king_doubles_poison_every_turn
  cards:
    - {id: purge, type: skill, cost: 0, effects: [{remove: {status: poison, stacks: 4, target: self}}]}
  players: [{faction: eclipse, hp: 50, hand: [purge]}]
  enemies: [{enemy: the_hollow_king}]
  rolls: [1]
  steps:
    - end_turn
    - move: plague_crown
    - end_turn
    - {play: purge, expect: player.poison == 2}   # 6 - 4
    - {do: end_turn, expect: player.poison == 4}  # 2 x 2
    - end_turn
    - end_turn
  expect:
    - player.poison == 8  # 4 x 2
    - player.hp == 40     # 50 - 6 - 4

- id: enemy_hollow_king_phase_thresholds
  cards:
    - {id: nick, type: attack, cost: 0, effects: [{damage: 1}]}
    - {id: blow, type: attack, cost: 0, effects: [{damage: 16}]}
  players: [{faction: eclipse, hp: 50, hand: [nick, nick, blow, nick]}]
  enemies: [{enemy: the_hollow_king, hp: 44, armor: 0}]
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

- id: enemy_hollow_king_sweeps_more_in_phase_2
  players: [{faction: eclipse, hp: 50, hand: [strike]}]
  enemies: [{enemy: the_hollow_king, hp: 43, armor: 0}]
  move_rolls: [61, 61]
  steps:
    - {play: strike, expect: enemy.intent.hollow_decree == 1}  # 61 is in 46 to 85
    - end_turn
    - end_turn
  expect:
    - enemy.intent.grave_mist == 1  # 61 is now in 61 to 100

- id: enemy_hollow_king_sweeps_rarely_in_phase_1
  players: [{faction: eclipse, hp: 50}]
  enemies: [{enemy: the_hollow_king}]
  move_rolls: [85, 86]
  steps:
    - expect: enemy.intent.hollow_decree == 1
    - end_turn
    - end_turn
  expect: [enemy.intent.grave_mist == 1]

- id: enemy_hollow_king_last_phase
  cards:
    - {id: blow, type: attack, cost: 0, effects: [{damage: 20}]}
  players: [{faction: eclipse, hp: 99, hand: [strike, blow]}]
  enemies: [{enemy: the_hollow_king, hp: 43, armor: 0}]
  move_rolls: [45, 31, 76]
  steps:
    - {play: strike, expect: enemy.intent.plague_crown == 0}
    - {play: blow, expect: [enemy.intent.heavy_strike == 1, enemy.intent.plague_crown == 1]}
    - end_turn
    - {do: auto, expect: player.hp == 84}     # 99 - 10 x 1.5
    - {do: auto, expect: player.poison == 7}  # 1 + 6
    - end_turn
  expect:
    - enemy.phase == 3
    - enemy.intent.plague_crown == 0
    - enemy.intent.grave_mist == 1  # 31 to 75
    - enemy.intent.wither == 1      # 76 to 100
