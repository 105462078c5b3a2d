# AEGIS

- id: veteran_unbreakable_will
  players:
    - {faction: aegis, hp: 8, armor: 0, stamina: 4, hand: [unbreakable_will]}
    - {faction: eclipse}
    - {faction: specter, row: back}
  enemies: [{faction: eclipse}]
  steps:
    - play: unbreakable_will
  expect:
    - player.armor == 22 and player.hp == 14        # 30 - 8, which heals 6
    - player2.armor == 5 and player3.armor == 7
    - player.exhaust_pile == 1

- id: veteran_unbreakable_will_meets_the_armor_cap
  players: [{faction: aegis, hp: 8, armor: 20, stamina: 4, hand: [unbreakable_will]}]
  enemies: [{faction: eclipse}]
  steps:
    - play: unbreakable_will
  expect: player.armor == 30

- id: veteran_last_stand_below_30_percent
  players: [{faction: aegis, hp: 8, armor: 0, hand: [last_stand], draw_pile: [strike, strike, strike, strike]}]
  enemies: [{faction: eclipse}]
  steps:
    - play: last_stand
  expect:
    - player.armor == 20 and player.hp == 14        # Fortress heals 6
    - player.hand == 3 and player.stamina == 6 and player.exhaust_pile == 1

- id: veteran_last_stand_does_nothing_at_30_percent
  players: [{faction: aegis, hp: 9, armor: 0, hand: [last_stand], draw_pile: [strike]}]
  enemies: [{faction: eclipse}]
  steps:
    - play: last_stand
  expect: [player.armor == 0, player.hand == 0, player.stamina == 3]

- id: veteran_fortress_incarnate_replaces_fortress_at_level_12
  players:
    - {faction: aegis, level: 12, hp: 10, hand: [fortify]}
    - {faction: aegis, level: 11, hp: 10, hand: [fortify]}
  enemies: [{faction: eclipse}]
  steps: [{play: fortify}, end_turn, {play: fortify}]
  expect: [player.hp == 14, player2.hp == 12]       # 50% and 30% of 8

- id: veteran_fortress_incarnate_heals_at_least_1
  players: [{faction: aegis, level: 12, hp: 10, armor: 29, hand: [defend]}]
  enemies: [{faction: eclipse}]
  steps:
    - play: defend
  expect: player.hp == 11   # 1 Armor fits

# ECLIPSE

- id: veteran_bladestorm_on_one_enemy
  players: [{faction: eclipse, hp: 5, stamina: 4, hand: [bladestorm]}]
  enemies: [{faction: eclipse, hp: 50}, {faction: eclipse}]
  steps:
    - play: bladestorm
  expect: [enemy.hp == 26, enemy2.hp == 20, player.hp == 5, player.exhaust_pile == 1]     # 3 x 8

- id: veteran_bladestorm_moves_on_and_heals_for_each_kill
  players: [{faction: eclipse, hp: 5, stamina: 4, hand: [bladestorm]}]
  enemies:
    - {faction: eclipse, hp: 8}
    - {faction: eclipse, hp: 3}
    - {faction: eclipse}
  steps:
    - play: bladestorm
  expect: [not enemy.alive, not enemy2.alive, enemy3.hp == 12, player.hp == 15]           # 5 + 2 x 5

- id: veteran_blood_god_replaces_bloodlust_at_level_12
  players:
    - {faction: eclipse, level: 12, hand: [strike, strike, strike]}
    - {faction: eclipse, level: 11, hand: [strike]}
  enemies:
    - {faction: eclipse, statuses: {bleeding: 1}}
    - {faction: eclipse, statuses: {poison: 1}}
    - {faction: eclipse}
  steps:
    - {play: strike, expect: enemy.hp == 10}        # 6 + 4
    - {play: strike, target: enemy2, expect: enemy2.hp == 10}
    - {play: strike, target: enemy3, expect: enemy3.hp == 14}
    - end_turn
    - play: strike
  expect: enemy.hp == 2                             # 6 + 2

- id: veteran_execution_mastery_below_30_percent
  players: [{faction: eclipse, level: 15, mana: 7, hand: [strike, strike]}]
  enemies: [{faction: eclipse, hp: 30, max_hp: 100}]
  steps:
    - {play: strike, expect: enemy.hp == 24}        # at 30%, no bonus yet
    - {play: strike, expect: enemy.hp == 15}        # 6 x 1.5
    - ability: reapers_mark
  expect: enemy.hp == 3                             # an ability is no attack

- id: veteran_execution_mastery_is_locked_at_level_14
  players: [{faction: eclipse, level: 14, hand: [strike]}]
  enemies: [{faction: eclipse, hp: 20, max_hp: 100}]
  steps:
    - play: strike
  expect: enemy.hp == 14

# SPECTER

- id: veteran_miasma_burst_pools_every_enemys_poison
  players: [{faction: specter, stamina: 4, hand: [miasma_burst], draw_pile: [strike, strike, strike]}]
  enemies:
    - {faction: eclipse, statuses: {poison: 2}}
    - {faction: eclipse, statuses: {poison: 3}}
  steps:
    - play: miasma_burst
  expect: [enemy.poison == 7, enemy2.poison == 3, player.hand == 2, player.exhaust_pile == 1]     # 2 + (2 + 3)

- id: veteran_miasma_burst_stops_at_12
  players: [{faction: specter, stamina: 4, hand: [miasma_burst]}]
  enemies:
    - {faction: eclipse}
    - {faction: eclipse, statuses: {poison: 8}}
    - {faction: eclipse, statuses: {poison: 8}}
  steps:
    - play: miasma_burst
  expect: enemy.poison == 12

- id: veteran_plague_master_pulses_twice_from_level_12
  players: [{faction: specter, level: 12}]
  enemies: [{faction: eclipse, statuses: {poison: 1}}, {faction: eclipse}]
  steps: [end_turn, end_turn, end_turn]
  expect: [enemy.poison == 3, enemy2.poison == 0]

- id: veteran_plague_master_is_locked_at_level_11
  players: [{faction: specter, level: 11}]
  enemies: [{faction: eclipse, statuses: {poison: 1}}]
  steps: [end_turn, end_turn]
  expect: enemy.poison == 2

- id: veteran_death_touch_doubles_all_but_enraged
  players: [{faction: specter, hand: [death_touch]}]
  enemies: [{faction: eclipse, statuses: {bleeding: 2, poison: 7, weakened: 3, enraged: 2}}]
  steps:
    - play: death_touch
  expect:
    - enemy.bleeding == 4 and enemy.weakened == 6 and enemy.enraged == 2
    - enemy.poison == 12    # 14, capped
    - player.exhaust_pile == 1

- id: signature_bonuses_spare_an_ally_in_the_blast
  cards:
    - {id: blast, type: attack, cost: 0, effects: [{damage: {amount: 4, target: all_allies}}]}
  players:
    - {faction: eclipse, level: 15, hand: [blast]}
    - {faction: specter, hp: 2, armor: 12, statuses: {poison: 1}}
  enemies:
    - {enemy: champion}
  steps:
    - play: blast
  expect: player2.armor == 8  # neither Blood God's 4 nor Execution Mastery's 150%
