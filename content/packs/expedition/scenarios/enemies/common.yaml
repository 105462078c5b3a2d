# An ally that is set up as a faction announces nothing, so it takes none of the rolls.

# Shieldbearer

- id: enemy_shieldbearer_shield_bash
  players: [{faction: eclipse, hp: 50}]
  enemies: [{enemy: shieldbearer}]
  steps:
    - end_turn
    - move: shield_bash
  expect:
    - player.hp == 46    # 50 - 4
    - enemy.armor == 11  # 8 + 3

- id: enemy_shieldbearer_fortify
  players: [{faction: eclipse, hp: 50}]
  enemies: [{enemy: shieldbearer}]
  steps:
    - end_turn
    - move: fortify
  expect:
    - enemy.armor == 13  # 8 + 5

- id: enemy_shieldbearer_protect
  players: [{faction: eclipse, hp: 50, hand: [strike, strike]}]
  enemies: [{enemy: shieldbearer}, {enemy: scout}]
  steps:
    - end_turn
    - {move: protect, expect: enemy.armor == 10}  # 8 + 2
    - end_turn
    - end_turn
    - {play: strike, target: enemy2, expect: enemy2.hp == 12}
    - {play: strike, target: enemy2}
  expect:
    - enemy.armor == 4  # 10 - 6, from the first Strike only
    - enemy2.hp == 6    # 12 - 6

- id: enemy_shieldbearer_protects_an_ally_below_30_percent
  players: [{faction: eclipse, hp: 50}]
  enemies: [{enemy: shieldbearer, armor: 2}, {faction: eclipse, hp: 29, max_hp: 100}]
  expect: [enemy.intent.protect == 1]

- id: enemy_shieldbearer_fortifies_at_2_armor
  players: [{faction: eclipse, hp: 50}]
  enemies: [{enemy: shieldbearer, armor: 2}, {faction: eclipse, hp: 30, max_hp: 100}]
  expect: [enemy.intent.fortify == 1]

- id: enemy_shieldbearer_weighted_roll
  players: [{faction: eclipse, hp: 50}]
  enemies: [{enemy: shieldbearer, armor: 3}, {faction: eclipse, hp: 30, max_hp: 100}]
  move_rolls: [50, 51, 81]
  steps:
    - expect: enemy.intent.shield_bash == 1
    - end_turn
    - {do: end_turn, expect: enemy.intent.fortify == 1}
    - end_turn
    - end_turn
    - end_turn
  expect: [enemy.intent.protect == 1]

# Bloodletter

- id: enemy_bloodletter_open_wound
  players: [{faction: eclipse, hp: 50}]
  enemies: [{enemy: bloodletter}]
  steps:
    - end_turn
    - move: open_wound
  expect:
    - player.hp == 45  # 50 - 5
    - player.bleeding == 3

- id: enemy_bloodletter_twist_the_knife
  players: [{faction: eclipse, hp: 50, statuses: {bleeding: 4}}]
  enemies: [{enemy: bloodletter}]
  steps:
    - end_turn
    - move: twist_the_knife
  expect:
    - player.hp == 42  # 50 - 4 x 2

- id: enemy_bloodletter_twist_the_knife_cap
  players: [{faction: eclipse, hp: 50, statuses: {bleeding: 7}}]
  enemies: [{enemy: bloodletter}]
  steps:
    - end_turn
    - move: twist_the_knife
  expect:
    - player.hp == 38  # 7 x 2 is capped at 12

- id: enemy_bloodletter_slash
  players: [{faction: eclipse, hp: 50}]
  enemies: [{enemy: bloodletter}]
  steps:
    - end_turn
    - move: slash
  expect:
    - player.hp == 44  # 50 - 6

- id: enemy_bloodletter_opens_a_first_wound
  players: [{faction: eclipse, hp: 50}]
  enemies: [{enemy: bloodletter}]
  expect: [enemy.intent.open_wound == 1]

- id: enemy_bloodletter_twists_at_3_bleeding
  players: [{faction: eclipse, hp: 50, statuses: {bleeding: 3}}]
  enemies: [{enemy: bloodletter}]
  expect: [enemy.intent.twist_the_knife == 1]

- id: enemy_bloodletter_weighted_roll
  players: [{faction: eclipse, hp: 50, statuses: {bleeding: 2}}]
  enemies: [{enemy: bloodletter}]
  move_rolls: [40, 41, 71]
  steps:
    - expect: enemy.intent.open_wound == 1
    - end_turn
    - {do: end_turn, expect: enemy.intent.twist_the_knife == 1}
    - end_turn
    - end_turn
  expect: [enemy.intent.slash == 1]

# Toxicant

- id: enemy_toxicant_envenom
  players: [{faction: eclipse, hp: 50}]
  enemies: [{enemy: toxicant}]
  steps:
    - end_turn
    - move: envenom
  expect: [player.poison == 3, player.hp == 50]

- id: enemy_toxicant_plague_strike
  players: [{faction: eclipse, hp: 50}, {faction: eclipse, hp: 50, row: back}]
  enemies: [{enemy: toxicant}]
  steps:
    - end_turn
    - end_turn
    - {move: plague_strike, target: player}
  expect:
    - player.hp == 45  # 50 - 5
    - player2.hp == 50
    - player.poison == 1
    - player2.poison == 1

- id: enemy_toxicant_toxin_dart
  players: [{faction: eclipse, hp: 50}]
  enemies: [{enemy: toxicant}]
  steps:
    - end_turn
    - move: toxin_dart
  expect:
    - player.hp == 46  # 50 - 4
    - player.poison == 1

- id: enemy_toxicant_envenoms_the_unpoisoned
  players: [{faction: eclipse, hp: 50}]
  enemies: [{enemy: toxicant}]
  expect: [enemy.intent.envenom == 1]

- id: enemy_toxicant_spreads_at_3_poison
  players: [{faction: eclipse, hp: 50, statuses: {poison: 3}}]
  enemies: [{enemy: toxicant}]
  expect: [enemy.intent.plague_strike == 1]

- id: enemy_toxicant_weighted_roll
  players: [{faction: eclipse, hp: 50, statuses: {poison: 2}}]
  enemies: [{enemy: toxicant}]
  move_rolls: [40, 41, 71]
  steps:
    - expect: enemy.intent.envenom == 1
    - end_turn
    - {do: end_turn, expect: enemy.intent.plague_strike == 1}
    - end_turn
    - end_turn
  expect: [enemy.intent.toxin_dart == 1]

# Berserker

- id: enemy_berserker_rage
  players: [{faction: eclipse, hp: 50}]
  enemies: [{enemy: berserker}]
  steps:
    - end_turn
    - move: rage
  expect: [enemy.enraged == 3, player.enraged == 0]

- id: enemy_berserker_reckless_strike
  players: [{faction: eclipse, hp: 50}]
  enemies: [{enemy: berserker}]
  steps:
    - end_turn
    - move: reckless_strike
  expect:
    - player.hp == 38  # 50 - 12
    - enemy.hp == 18   # 22 - 4

- id: enemy_berserker_reckless_strike_enraged
  players: [{faction: eclipse, hp: 50}]
  enemies: [{enemy: berserker, statuses: {enraged: 1}}]
  steps:
    - end_turn
    - move: reckless_strike
  expect:
    - player.hp == 32  # 50 - 12 x 1.5
    - enemy.hp == 18   # 22 - 4, which Enraged does not raise

- id: enemy_berserker_cleave
  players: [{faction: eclipse, hp: 50}, {faction: eclipse, hp: 50, row: back}]
  enemies: [{enemy: berserker}]
  steps:
    - end_turn
    - end_turn
    - {move: cleave, target: player}
  expect:
    - player.hp == 45  # 50 - 5
    - player2.hp == 45

- id: enemy_berserker_rages_above_half
  players: [{faction: eclipse, hp: 50}]
  enemies: [{enemy: berserker, hp: 12}]
  expect: [enemy.intent.rage == 1]

- id: enemy_berserker_strikes_while_enraged
  players: [{faction: eclipse, hp: 50}]
  enemies: [{enemy: berserker, statuses: {enraged: 1}}]
  expect: [enemy.intent.reckless_strike == 1]

- id: enemy_berserker_weighted_roll
  players: [{faction: eclipse, hp: 50}]
  enemies: [{enemy: berserker, hp: 11}]
  move_rolls: [30, 31, 71]
  steps:
    - expect: enemy.intent.rage == 1
    - end_turn
    - {do: end_turn, expect: enemy.intent.reckless_strike == 1}
    - end_turn
    - end_turn
  expect: [enemy.intent.cleave == 1]

# Warlock

- id: enemy_warlock_curse
  players: [{faction: eclipse, hp: 50}]
  enemies: [{enemy: warlock}]
  steps:
    - end_turn
    - move: curse
  expect: [player.weakened == 3]

- id: enemy_warlock_dark_mend
  players: [{faction: eclipse, hp: 50}]
  enemies: [{enemy: warlock, hp: 5}, {enemy: scout, hp: 6}, {enemy: bruiser, hp: 8}]
  steps:
    - end_turn
    - move: dark_mend
  expect:
    - enemy3.hp == 16  # 8 + 8, since a third is less than a half
    - enemy2.hp == 6
    - enemy.hp == 5

- id: enemy_warlock_shadow_bolt
  players: [{faction: eclipse, hp: 50}]
  enemies: [{enemy: warlock}]
  steps:
    - end_turn
    - move: shadow_bolt
  expect:
    - player.hp == 46  # 50 - 4
    - player.poison == 1

- id: enemy_warlock_curses_first
  players: [{faction: eclipse, hp: 50}]
  enemies: [{enemy: warlock}, {faction: eclipse, hp: 39, max_hp: 100}]
  expect: [enemy.intent.curse == 1]

- id: enemy_warlock_mends_an_ally_below_40_percent
  players: [{faction: eclipse, hp: 50, statuses: {weakened: 1}}]
  enemies: [{enemy: warlock}, {faction: eclipse, hp: 39, max_hp: 100}]
  expect: [enemy.intent.dark_mend == 1]

- id: enemy_warlock_weighted_roll
  players: [{faction: eclipse, hp: 50, statuses: {weakened: 5}}]
  enemies: [{enemy: warlock}, {faction: eclipse, hp: 40, max_hp: 100}]
  move_rolls: [40, 41, 71]
  steps:
    - expect: enemy.intent.curse == 1
    - end_turn
    - {do: end_turn, expect: enemy.intent.dark_mend == 1}
    - end_turn
    - end_turn
    - end_turn
  expect: [enemy.intent.shadow_bolt == 1]

- id: enemy_warlock_alone_rolls_among_the_rest
  players: [{faction: eclipse, hp: 50, statuses: {weakened: 1}}]
  enemies: [{enemy: warlock, hp: 5}]
  move_rolls: [41]
  expect: [enemy.intent.shadow_bolt == 1]

# Bruiser

- id: enemy_bruiser_heavy_blow
  players: [{faction: eclipse, hp: 50}]
  enemies: [{enemy: bruiser}]
  steps:
    - end_turn
    - move: heavy_blow
  expect:
    - player.hp == 43  # 50 - 7

- id: enemy_bruiser_armor_break
  players: [{faction: eclipse, hp: 50, armor: 12}]
  enemies: [{enemy: bruiser}]
  steps:
    - end_turn
    - move: armor_break
  expect:
    - player.armor == 3  # 12 - 5 - 4
    - player.hp == 50
    - enemy.armor == 3

- id: enemy_bruiser_execute_below_30_percent
  players: [{faction: eclipse, hp: 29, max_hp: 100}]
  enemies: [{enemy: bruiser}]
  steps:
    - end_turn
    - move: execute
  expect:
    - player.hp == 19  # 29 - 10

- id: enemy_bruiser_execute_at_30_percent
  players: [{faction: eclipse, hp: 30, max_hp: 100}]
  enemies: [{enemy: bruiser}]
  steps:
    - end_turn
    - move: execute
  expect:
    - player.hp == 24  # 30 - 6

- id: enemy_bruiser_breaks_7_armor
  players: [{faction: eclipse, hp: 29, max_hp: 100, armor: 7}]
  enemies: [{enemy: bruiser}]
  expect: [enemy.intent.armor_break == 1]

- id: enemy_bruiser_executes_the_wounded
  players: [{faction: eclipse, hp: 29, max_hp: 100, armor: 6}]
  enemies: [{enemy: bruiser}]
  expect: [enemy.intent.execute == 1]

- id: enemy_bruiser_weighted_roll
  players: [{faction: eclipse, hp: 30, max_hp: 100, armor: 6}]
  enemies: [{enemy: bruiser}]
  move_rolls: [50, 51, 81]
  steps:
    - expect: enemy.intent.heavy_blow == 1
    - end_turn
    - {do: end_turn, expect: enemy.intent.armor_break == 1}
    - end_turn
    - end_turn
  expect: [enemy.intent.execute == 1]

# Sniper

- id: enemy_sniper_snipe
  players: [{faction: eclipse, hp: 50}, {faction: eclipse, hp: 20, row: back}]
  enemies: [{enemy: sniper}]
  steps:
    - end_turn
    - end_turn
    - move: snipe
  expect:
    - player.hp == 50
    - player2.hp == 12  # 20 - 8, in the back row

- id: enemy_sniper_pierce_shot
  players: [{faction: eclipse, hp: 50}, {faction: eclipse, hp: 20, row: back, armor: 30}]
  enemies: [{enemy: sniper}]
  steps:
    - end_turn
    - end_turn
    - move: pierce_shot
  expect:
    - player.hp == 50
    - player2.hp == 14  # 20 - 6, in the back row
    - player2.armor == 30

- id: enemy_sniper_retreat
  players: [{faction: eclipse, hp: 50}]
  enemies: [{enemy: sniper}]
  steps:
    - end_turn
    - move: retreat
  expect: [enemy.armor == 3, not enemy.in_front]

- id: enemy_sniper_pierces_when_the_weakest_has_6_armor
  players: [{faction: eclipse, hp: 50}, {faction: eclipse, hp: 20, row: back, armor: 6}]
  enemies: [{enemy: sniper}]
  expect: [enemy.intent.pierce_shot == 1]

- id: enemy_sniper_ignores_the_armor_of_others
  players: [{faction: eclipse, hp: 50, armor: 6}, {faction: eclipse, hp: 20}]
  enemies: [{enemy: sniper}]
  move_rolls: [1]
  expect: [enemy.intent.snipe == 1]

- id: enemy_sniper_weighted_roll
  players: [{faction: eclipse, hp: 50, armor: 5}]
  enemies: [{enemy: sniper}]
  move_rolls: [60, 61, 91]
  steps:
    - expect: enemy.intent.snipe == 1
    - end_turn
    - {do: end_turn, expect: enemy.intent.pierce_shot == 1}
    - end_turn
    - end_turn
  expect: [enemy.intent.retreat == 1]
