- id: veteran_bleeding_edge_turns_bleeding_into_armor
  players: [{faction: aegis, armor: 0, stamina: 6, hand: [bleeding_edge, bleeding_edge, bleeding_edge+]}]
  enemies:
    - {faction: eclipse, statuses: {bleeding: 3}}
    - {faction: eclipse, statuses: {bleeding: 10}}
    - {faction: eclipse}
  steps:
    - {play: bleeding_edge, expect: [enemy.hp == 14, player.armor == 3]}
    - {play: bleeding_edge, target: enemy2, expect: player.armor == 11}     # at most 8
    - {play: bleeding_edge+, target: enemy3}
  expect: [enemy3.hp == 11, player.armor == 11]

- id: veteran_fortified_assault_below_10_armor
  players: [{faction: aegis, armor: 9, stamina: 6, hand: [fortified_assault, fortified_assault+]}]
  enemies: [{faction: eclipse, hp: 50}]
  steps:
    - {play: fortified_assault, expect: enemy.hp == 40}
    - play: fortified_assault+
  expect: enemy.hp == 27    # 10 + 13

- id: veteran_fortified_assault_at_10_armor
  players: [{faction: aegis, armor: 10, stamina: 6, hand: [fortified_assault, fortified_assault+]}]
  enemies: [{faction: eclipse, hp: 50}]
  steps:
    - {play: fortified_assault, expect: enemy.hp == 35}
    - play: fortified_assault+
  expect: enemy.hp == 16    # 15 + 19

- id: veteran_toxic_fortress
  players: [{faction: specter, stamina: 4, hand: [toxic_fortress, toxic_fortress+]}]
  enemies: [{faction: eclipse}, {faction: eclipse, row: back}]
  steps:
    - {play: toxic_fortress, expect: [player.armor == 8, enemy.poison == 2, enemy2.poison == 2]}    # 2 + 6
    - play: toxic_fortress+
  expect: [player.armor == 16, enemy.poison == 5]

- id: veteran_resilient_miasma_with_no_poisoned_enemy
  players: [{faction: specter, armor: 0, statuses: {poison: 1}, hand: [resilient_miasma]}]
  enemies: [{faction: eclipse}]
  steps:
    - play: resilient_miasma
  expect: player.armor == 5     # its own Poison does not count

- id: veteran_resilient_miasma_with_any_poisoned_enemy
  players: [{faction: aegis, hp: 20, armor: 0, hand: [resilient_miasma]}]
  enemies: [{faction: eclipse}, {faction: eclipse, row: back, statuses: {poison: 1}}]
  steps:
    - play: resilient_miasma
  expect: [player.armor == 10, player.hp == 22]     # Fortress heals 1 for each 5

- id: veteran_predator_tactics_needs_both_statuses
  players: [{faction: specter, hand: [predator_tactics, predator_tactics, predator_tactics]}]
  enemies:
    - {faction: eclipse, statuses: {bleeding: 1}}
    - {faction: eclipse, statuses: {poison: 1}}
    - {faction: eclipse, statuses: {bleeding: 1, poison: 1}}
  steps:
    - play: predator_tactics
    - {play: predator_tactics, target: enemy2}
    - {play: predator_tactics, target: enemy3}
  expect: [enemy.hp == 12, enemy2.hp == 12, enemy3.hp == 6]     # 8, 8 and 14

- id: veteran_exsanguinate_trades_stack_for_stack
  players: [{faction: specter, stamina: 6, hand: [exsanguinate, exsanguinate]}]
  enemies:
    - {faction: eclipse, statuses: {bleeding: 1, poison: 5}}
    - {faction: eclipse, statuses: {bleeding: 6, poison: 10}}
  steps:
    - play: exsanguinate
    - {play: exsanguinate, target: enemy2}
  expect:
    - enemy.poison == 0 and enemy.bleeding == 6         # 1 + 5
    - enemy2.poison == 0 and enemy2.bleeding == 12      # 6 + 10, capped

- id: veteran_triumvirate_strike
  players:
    - {faction: aegis, stamina: 4, hand: [triumvirate_strike]}
    - {faction: eclipse}
    - {faction: specter}
  enemies: [{faction: eclipse}]
  steps:
    - play: triumvirate_strike
  expect: [enemy.hp == 8, player.armor == 13, enemy.bleeding == 2, enemy.poison == 2]

- id: veteran_triumvirate_strike_needs_aegis
  players: [{faction: eclipse, stamina: 4, hand: [triumvirate_strike]}, {faction: specter}]
  enemies: [{faction: aegis}]
  steps:
    - {play: triumvirate_strike, refused: true}
  expect: player.hand == 1

- id: veteran_triumvirate_strike_needs_eclipse
  players: [{faction: aegis, stamina: 4, hand: [triumvirate_strike]}, {faction: specter}]
  enemies: [{faction: eclipse}]
  steps:
    - {play: triumvirate_strike, refused: true}
  expect: player.hand == 1

- id: veteran_triumvirate_strike_needs_specter_standing
  players:
    - {faction: aegis, hand: [triumvirate_strike+]}
    - {faction: eclipse}
    - {faction: specter, hp: 1, statuses: {poison: 1}}
  enemies: [{faction: eclipse}]
  steps:
    - end_turn
    - {do: end_turn, expect: not player3.alive}
    - {do: end_turn, expect: [player.acting, player.stamina == 3]}
    - {play: triumvirate_strike+, refused: true}
  expect: player.hand == 1
