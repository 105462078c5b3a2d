# Fights, for the last boss's variants. The Hollow King has 70 HP, so its phases start at 42 and at 21. From phase 2 it
# is Enraged and takes a quarter more, so a Strike then costs it 7.

- id: finale_corruption_tempts_in_phase_1_only
  players: [{faction: aegis, hand: [strike, strike, strike]}]
  enemies: [{enemy: the_hollow_king, hp: 55, armor: 0, passives: [corruption]}]
  steps:
    - {play: strike, expect: [enemy.hp == 46, player.hp == 28]}  # 6 + 3
    - {play: strike, expect: [enemy.hp == 37, enemy.phase == 2]}
    - play: strike
  expect: [enemy.hp == 30, player.hp == 28]  # the blow that ends the phase is free

- id: finale_discord_spoils_help_and_starts_arguments
  players: [{faction: eclipse, hp: 5, hand: [defend, strike, strike], items: [healing_potion]}]
  enemies: [{enemy: the_hollow_king, passives: [discord]}]
  steps:
    - {item: healing_potion, expect: player.hp == 10}  # half of 10
    - {play: defend, expect: player.armor == 3}        # three quarters of 5
    - {do: end_turn, expect: player.hand == 2}
    - {do: end_turn, expect: player.hand == 3}         # the Defend is drawn again
    - end_turn
  expect: player.hand == 2

- id: finale_discord_ends_with_phase_1
  players: [{faction: eclipse, hp: 5, hand: [strike, defend], items: [healing_potion]}]
  enemies: [{enemy: the_hollow_king, hp: 43, armor: 0, passives: [discord]}]
  steps: [{play: strike}, {item: healing_potion}, {play: defend}]
  expect: [player.hp == 15, player.armor == 5]

- id: finale_lien_collects_in_phase_2
  players:
    - {faction: eclipse, hp: 5, armor: 4, hand: [strike, strike], items: [healing_potion]}
    - {faction: aegis, mana: 6}
  enemies: [{enemy: the_hollow_king, hp: 43, armor: 0, passives: [lien]}]
  steps:
    - {play: strike, expect: [enemy.hp == 37, player2.mana == 0, player.armor == 4]}
    - {item: healing_potion, expect: player.hp == 5}
    - play: strike
  expect: [enemy.hp == 30, player.armor == 0, player2.armor == 0]  # 42% of its HP

- id: finale_escalation_calls_the_guard_in_phase_2
  players: [{faction: eclipse, hand: [strike]}]
  enemies: [{enemy: the_hollow_king, hp: 43, armor: 0, passives: [escalation]}]
  steps:
    - {do: end_turn, expect: [player.hp == 20, enemies.count == 1]}
    - end_turn
    - {play: strike, expect: enemies.enemy.bruiser == 1}
    - end_turn
  expect: player.hp == 19

- id: finale_aegis_helps_then_hinders
  cards:
    - {id: blow, type: attack, cost: 0, effects: [{damage: 16}]}
  players: [{faction: eclipse, hand: [strike, blow]}]
  enemies: [{enemy: the_hollow_king, hp: 43, armor: 0, passives: [aegis_airdrop]}]
  steps:
    - {play: strike, expect: [player.armor == 8, player.weakened == 0]}
    - play: blow
  expect: [enemy.phase == 3, player.armor == 8, player.weakened == 2]

- id: finale_eclipse_helps_then_hinders
  cards:
    - {id: blow, type: attack, cost: 0, effects: [{damage: 16}]}
  players: [{faction: eclipse, hand: [strike, blow]}]
  enemies: [{enemy: the_hollow_king, hp: 43, armor: 0, passives: [eclipse_stimulant]}]
  steps:
    - {play: strike, expect: [player.enraged == 2, player.bleeding == 0]}
    - play: blow
  expect: [enemy.phase == 3, player.bleeding == 2]

- id: finale_specter_helps_then_hinders
  cards:
    - {id: blow, type: attack, cost: 0, effects: [{damage: 16}]}
  players: [{faction: aegis, hand: [strike, blow]}]
  enemies:
    - {enemy: the_hollow_king, hp: 43, armor: 0, passives: [specter_fumigant]}
    - {enemy: toxicant}
  steps:
    - {play: strike, expect: [enemy.poison == 3, enemy2.poison == 3, player.poison == 0]}
    - play: blow
  expect: [enemy.phase == 3, player.poison == 1]

- id: finale_rival_enters_in_place_of_the_second_move
  players:
    - {faction: aegis, hand: [strike]}
    - {faction: specter, row: back, passives: [quarry]}
  enemies: [{enemy: the_hollow_king, hp: 22, armor: 0, passives: [rival_entry]}]
  steps:
    - play: strike
      expect: [enemies.enemy.assassin == 1, player2.marked == 1, player2.in_front, player.marked == 0]
    - end_turn
    - end_turn
    - move: heavy_strike
    - {move: heavy_strike, refused: true}
  expect: enemy.phase == 3

- id: finale_wavering_refuses_for_two_turns
  players:
    - {faction: aegis, hand: [strike]}
    - {faction: eclipse, hand: [defend], passives: [wavering]}
  enemies: [{enemy: the_hollow_king, hp: 22, armor: 0}]
  steps:
    - play: strike
    - end_turn
    - {play: defend, refused: true}
    - end_turn
    - end_turn
    - end_turn
    - {play: defend, refused: true}
    - end_turn
    - end_turn
    - end_turn
    - play: defend
  expect: player2.armor == 5

- id: finale_unity_strikes_while_three_stand
  players: [{faction: aegis, hand: [strike]}, {faction: eclipse}, {faction: specter}]
  enemies: [{enemy: the_hollow_king, hp: 22, armor: 0, passives: [unity_test]}]
  steps: [{play: strike, expect: enemy.hp == 16}, end_turn, end_turn, end_turn, end_turn]
  expect: enemy.hp == 10  # 3 x 2

- id: finale_unity_fails_with_two
  players: [{faction: aegis, hand: [strike]}, {faction: eclipse}]
  enemies: [{enemy: the_hollow_king, hp: 22, armor: 0, passives: [unity_test]}]
  steps: [{play: strike}, end_turn, end_turn, end_turn]
  expect: [round == 2, enemy.hp == 16]
