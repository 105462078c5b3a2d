# Execute

- id: trait_execute_hits_harder_below_thirty_percent
  players:
    - {faction: eclipse, hp: 20, max_hp: 50}
  enemies:
    - {enemy: scout, hp: 40, traits: [execute]}
  steps:
    - end_turn
    - {move: slash, expect: [player.hp == 15, enemy.speed == 3]}  # exactly 30%
    - end_turn
    - end_turn
    - {move: slash, expect: [player.hp == 10, enemy.speed == 4]}  # a plain 5, which crosses the line
    - end_turn
    - end_turn
    - {move: slash, expect: [player.hp == 3, enemy.speed == 3]}   # 5 x 150% = 7, and no more Speed
    - end_turn
  expect: enemy.speed == 3

# Counterattack

- id: trait_counterattack_answers_once_a_round
  cards:
    - {id: triple, type: attack, cost: 1, effects: [{damage: {amount: 2, hits: 3}}]}
  players:
    - {faction: aegis, hand: [triple, strike, strike]}
  enemies:
    - {enemy: scout, hp: 40, traits: [counterattack]}
  steps:
    - {play: triple, expect: [player.hp == 24, player.armor == 5]}  # 5 + 1, once, past Armor
    - {play: strike, expect: player.hp == 24}
    - end_turn
    - end_turn
    - play: strike
  expect: player.hp == 18

- id: trait_counterattack_ignores_skills_and_blocked_hits
  cards:
    - {id: spark, type: skill, cost: 0, effects: [{damage: 2}]}
  players:
    - {faction: aegis, hand: [strike, spark, strike]}
  enemies:
    - {enemy: scout, hp: 40, armor: 6, traits: [counterattack]}
  steps:
    - play: strike
    - {play: spark, expect: [enemy.hp == 38, player.hp == 30]}
    - play: strike
  expect: player.hp == 24  # the counter was still ready

- id: trait_counterattack_grows_with_the_act
  players:
    - {faction: aegis, hand: [strike]}
  enemies:
    - {enemy: scout, hp: 40, traits: [counterattack]}
  act: 3
  steps:
    - play: strike
  expect: player.hp == 22  # 30 - (5 + 3)

# Tempo Tax

- id: trait_tempo_tax_charges_the_first_card
  players:
    - {faction: eclipse, hand: [strike, strike]}
  enemies:
    - {enemy: scout, hp: 40, traits: [tempo_tax]}
  steps:
    - {play: strike, expect: player.stamina == 1}  # 3 - (1 + 1)
    - play: strike
  expect: player.stamina == 0

- id: trait_tempo_tax_audits_every_third_turn
  cards:
    - {id: jab, type: attack, cost: 0, effects: [{damage: 1}]}
  players:
    - {faction: eclipse, hand: [jab, jab, jab, jab, jab, jab, jab]}
  enemies:
    - {enemy: scout, hp: 40, traits: [tempo_tax]}
  steps:
    - end_turn
    - end_turn
    - end_turn  # the boss's turn 2
    - end_turn
    - play: jab
    - {play: jab, expect: player.stamina == 2}  # 3 - 1 - 0
    - end_turn  # its turn 3
    - end_turn
    - play: jab
    - play: jab
    - {play: jab, expect: player.stamina == 1}  # 3 - 1 - 1 - 0
    - end_turn
    - end_turn
    - play: jab
    - play: jab
  expect: player.stamina == 2  # the audit is over

# Stun

- id: trait_stun_costs_two_stamina_every_third_turn
  players:
    - {faction: eclipse}
  enemies:
    - {enemy: scout, hp: 40, traits: [stun]}
  steps:
    - end_turn
    - {do: end_turn, expect: player.stamina == 3}
    - end_turn
    - {do: end_turn, expect: player.stamina == 3}
    - {do: end_turn, expect: player.stunned == 1}  # the boss's turn 3
    - {do: end_turn, expect: [player.stamina == 1, player.stunned == 0]}  # 3 - 2
    - end_turn
    - end_turn
  expect: player.stamina == 3

- id: trait_tempo_tax_charges_even_a_free_card
  players: [{faction: eclipse, mana: 10, hand: [strike, strike]}]
  enemies: [{enemy: the_reaper, traits: [tempo_tax]}]
  steps:
    - ability: blood_frenzy
    - {play: strike, expect: player.stamina == 2}  # the first card costs at least 1
    - play: strike
  expect: player.stamina == 2
