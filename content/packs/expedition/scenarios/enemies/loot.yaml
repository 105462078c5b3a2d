# On a win, each enemy takes a roll for its gold, 1 being the least, and then a roll for each drop.

- id: enemy_scout_loot_least_gold_every_drop
  players: [{faction: eclipse, hp: 50, hand: [strike]}]
  enemies: [{enemy: scout, hp: 1}]
  rolls: [1, 5]
  steps:
    - play: strike
  expect: [won, gold == 10, drops == 1]

- id: enemy_scout_loot_most_gold_no_drop
  players: [{faction: eclipse, hp: 50, hand: [strike]}]
  enemies: [{enemy: scout, hp: 1}]
  rolls: [6, 6]
  steps:
    - play: strike
  expect:
    - gold == 15  # 10 + 6 - 1
    - drops == 0

- id: enemy_scout_duelist_loot_least_gold_every_drop
  players: [{faction: eclipse, hp: 50, hand: [strike]}]
  enemies: [{enemy: scout_duelist, hp: 1}]
  rolls: [1, 5]
  steps:
    - play: strike
  expect: [won, gold == 10, drops == 1]

- id: enemy_scout_duelist_loot_most_gold_no_drop
  players: [{faction: eclipse, hp: 50, hand: [strike]}]
  enemies: [{enemy: scout_duelist, hp: 1}]
  rolls: [6, 6]
  steps:
    - play: strike
  expect:
    - gold == 15  # 10 + 6 - 1
    - drops == 0

- id: enemy_shieldbearer_loot_least_gold_every_drop
  players: [{faction: eclipse, hp: 50, hand: [strike]}]
  enemies: [{enemy: shieldbearer, hp: 1, armor: 0}]
  rolls: [1, 8]
  steps:
    - play: strike
  expect: [won, gold == 20, drops == 1]

- id: enemy_shieldbearer_loot_most_gold_no_drop
  players: [{faction: eclipse, hp: 50, hand: [strike]}]
  enemies: [{enemy: shieldbearer, hp: 1, armor: 0}]
  rolls: [11, 9]
  steps:
    - play: strike
  expect:
    - gold == 30  # 20 + 11 - 1
    - drops == 0

- id: enemy_bloodletter_loot_least_gold_every_drop
  players: [{faction: eclipse, hp: 50, hand: [strike]}]
  enemies: [{enemy: bloodletter, hp: 1}]
  rolls: [1, 8]
  steps:
    - play: strike
  expect: [won, gold == 20, drops == 1]

- id: enemy_bloodletter_loot_most_gold_no_drop
  players: [{faction: eclipse, hp: 50, hand: [strike]}]
  enemies: [{enemy: bloodletter, hp: 1}]
  rolls: [11, 9]
  steps:
    - play: strike
  expect:
    - gold == 30  # 20 + 11 - 1
    - drops == 0

- id: enemy_toxicant_loot_least_gold_every_drop
  players: [{faction: eclipse, hp: 50, hand: [strike]}]
  enemies: [{enemy: toxicant, hp: 1, armor: 0}]
  rolls: [1, 8]
  steps:
    - play: strike
  expect: [won, gold == 20, drops == 1]

- id: enemy_toxicant_loot_most_gold_no_drop
  players: [{faction: eclipse, hp: 50, hand: [strike]}]
  enemies: [{enemy: toxicant, hp: 1, armor: 0}]
  rolls: [11, 9]
  steps:
    - play: strike
  expect:
    - gold == 30  # 20 + 11 - 1
    - drops == 0

- id: enemy_berserker_loot_least_gold_every_drop
  players: [{faction: eclipse, hp: 50, hand: [strike]}]
  enemies: [{enemy: berserker, hp: 1}]
  rolls: [1, 5]
  steps:
    - play: strike
  expect: [won, gold == 25, drops == 1]

- id: enemy_berserker_loot_most_gold_no_drop
  players: [{faction: eclipse, hp: 50, hand: [strike]}]
  enemies: [{enemy: berserker, hp: 1}]
  rolls: [11, 6]
  steps:
    - play: strike
  expect:
    - gold == 35  # 25 + 11 - 1
    - drops == 0

- id: enemy_warlock_loot_least_gold_every_drop
  players: [{faction: eclipse, hp: 50, hand: [strike]}]
  enemies: [{enemy: warlock, hp: 1, armor: 0}]
  rolls: [1, 5]
  steps:
    - play: strike
  expect: [won, gold == 25, drops == 1]

- id: enemy_warlock_loot_most_gold_no_drop
  players: [{faction: eclipse, hp: 50, hand: [strike]}]
  enemies: [{enemy: warlock, hp: 1, armor: 0}]
  rolls: [11, 6]
  steps:
    - play: strike
  expect:
    - gold == 35  # 25 + 11 - 1
    - drops == 0

- id: enemy_bruiser_loot_least_gold_every_drop
  players: [{faction: eclipse, hp: 50, hand: [strike]}]
  enemies: [{enemy: bruiser, hp: 1, armor: 0}]
  rolls: [1, 10]
  steps:
    - play: strike
  expect: [won, gold == 25, drops == 1]

- id: enemy_bruiser_loot_most_gold_no_drop
  players: [{faction: eclipse, hp: 50, hand: [strike]}]
  enemies: [{enemy: bruiser, hp: 1, armor: 0}]
  rolls: [11, 11]
  steps:
    - play: strike
  expect:
    - gold == 35  # 25 + 11 - 1
    - drops == 0

- id: enemy_sniper_loot_least_gold_every_drop
  players: [{faction: eclipse, hp: 50, hand: [strike]}]
  enemies: [{enemy: sniper, hp: 1}]
  rolls: [1, 5]
  steps:
    - play: strike
  expect: [won, gold == 30, drops == 1]

- id: enemy_sniper_loot_most_gold_no_drop
  players: [{faction: eclipse, hp: 50, hand: [strike]}]
  enemies: [{enemy: sniper, hp: 1}]
  rolls: [11, 6]
  steps:
    - play: strike
  expect:
    - gold == 40  # 30 + 11 - 1
    - drops == 0

- id: enemy_champion_loot_least_gold_every_drop
  players: [{faction: eclipse, hp: 50, hand: [strike]}]
  enemies: [{enemy: champion, hp: 1, armor: 0}]
  rolls: [1, 20, 5]
  steps:
    - play: strike
  expect: [won, gold == 50, drops == 2]

- id: enemy_champion_loot_most_gold_no_drop
  players: [{faction: eclipse, hp: 50, hand: [strike]}]
  enemies: [{enemy: champion, hp: 1, armor: 0}]
  rolls: [21, 21, 6]
  steps:
    - play: strike
  expect:
    - gold == 70  # 50 + 21 - 1
    - drops == 0

- id: enemy_assassin_loot_least_gold_every_drop
  players: [{faction: eclipse, hp: 50, hand: [strike]}]
  enemies: [{enemy: assassin, hp: 1}]
  rolls: [1, 25, 5]
  steps:
    - play: strike
  expect: [won, gold == 50, drops == 2]

- id: enemy_assassin_loot_most_gold_no_drop
  players: [{faction: eclipse, hp: 50, hand: [strike]}]
  enemies: [{enemy: assassin, hp: 1}]
  rolls: [21, 26, 6]
  steps:
    - play: strike
  expect:
    - gold == 70  # 50 + 21 - 1
    - drops == 0

- id: enemy_shade_loot_least_gold_every_drop
  players: [{faction: eclipse, hp: 50, hand: [strike]}]
  enemies: [{enemy: shade, hp: 1, armor: 0}]
  rolls: [1, 25, 5]
  steps:
    - play: strike
  expect: [won, gold == 50, drops == 2]

- id: enemy_shade_loot_most_gold_no_drop
  players: [{faction: eclipse, hp: 50, hand: [strike]}]
  enemies: [{enemy: shade, hp: 1, armor: 0}]
  rolls: [21, 26, 6]
  steps:
    - play: strike
  expect:
    - gold == 70  # 50 + 21 - 1
    - drops == 0

- id: enemy_bulwark_loot_least_gold_every_drop
  cards:
    - {id: blow, type: attack, cost: 0, effects: [{damage: 99}]}
  players: [{faction: eclipse, hp: 50, hand: [blow]}]
  enemies: [{enemy: the_bulwark}]
  rolls: [1, 50, 20, 5]
  steps:
    - play: blow
  expect: [won, gold == 80, drops == 3]

- id: enemy_bulwark_loot_most_gold_no_drop
  cards:
    - {id: blow, type: attack, cost: 0, effects: [{damage: 99}]}
  players: [{faction: eclipse, hp: 50, hand: [blow]}]
  enemies: [{enemy: the_bulwark}]
  rolls: [41, 51, 21, 6]
  steps:
    - play: blow
  expect:
    - gold == 120  # 80 + 41 - 1
    - drops == 0

- id: enemy_reaper_loot_least_gold_every_drop
  cards:
    - {id: blow, type: attack, cost: 0, effects: [{damage: 99}]}
  players: [{faction: eclipse, hp: 50, hand: [blow]}]
  enemies: [{enemy: the_reaper}]
  rolls: [1, 50, 20, 5]
  steps:
    - play: blow
  expect: [won, gold == 80, drops == 3]

- id: enemy_reaper_loot_most_gold_no_drop
  cards:
    - {id: blow, type: attack, cost: 0, effects: [{damage: 99}]}
  players: [{faction: eclipse, hp: 50, hand: [blow]}]
  enemies: [{enemy: the_reaper}]
  rolls: [41, 51, 21, 6]
  steps:
    - play: blow
  expect:
    - gold == 120  # 80 + 41 - 1
    - drops == 0

- id: enemy_hollow_king_loot_least_gold_every_drop
  cards:
    - {id: blow, type: attack, cost: 0, effects: [{damage: 99}]}
  players: [{faction: eclipse, hp: 50, hand: [blow]}]
  enemies: [{enemy: the_hollow_king}]
  rolls: [1, 50, 20, 5]
  steps:
    - play: blow
  expect: [won, gold == 80, drops == 3]

- id: enemy_hollow_king_loot_most_gold_no_drop
  cards:
    - {id: blow, type: attack, cost: 0, effects: [{damage: 99}]}
  players: [{faction: eclipse, hp: 50, hand: [blow]}]
  enemies: [{enemy: the_hollow_king}]
  rolls: [41, 51, 21, 6]
  steps:
    - play: blow
  expect:
    - gold == 120  # 80 + 41 - 1
    - drops == 0

- id: enemy_squad_loot_adds_up
  cards:
    - {id: sweep, type: attack, cost: 0, effects: [{damage: {amount: 99, target: all_enemies}}]}
  players: [{faction: eclipse, hp: 50, hand: [sweep]}]
  enemies: [{enemy: scout}, {enemy: bruiser}]
  rolls: [3, 6, 1, 10]
  steps:
    - play: sweep
  expect:
    - gold == 37  # 12 + 25
    - drops == 1  # 6 misses 5%, and 10 makes 10%

- id: enemy_summons_leave_no_loot
  cards:
    - {id: sweep, type: attack, cost: 0, effects: [{damage: {amount: 99, target: all_enemies}}]}
  players: [{faction: eclipse, hp: 50, hand: [sweep]}]
  enemies: [{enemy: the_bulwark}]
  steps:
    - end_turn
    - end_turn
    - end_turn
    - end_turn
    - {do: end_turn, rolls: [1], expect: enemy2.hp == 12}
    - end_turn
    - end_turn
    - {play: sweep, rolls: [1, 100, 100, 100]}
  expect:
    - won
    - gold == 80  # the boss alone
    - drops == 0
