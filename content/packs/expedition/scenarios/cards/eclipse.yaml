# ECLIPSE has 20 HP. Bloodlust adds 2 to each of its hits on a target that has Bleeding or Poison.

- id: card_slash
  players:
    - {faction: eclipse, hand: [slash, slash]}
  enemies:
    - {faction: eclipse, hp: 50}
  steps:
    - {play: slash, expect: [enemy.hp == 44, enemy.bleeding == 1]}  # 6: the Bleeding comes after the hit
    - play: slash
  expect:
    - enemy.hp == 36  # 44 - (6 + 2)
    - enemy.bleeding == 2
    - player.stamina == 1

- id: card_quick_strike
  players:
    - {faction: eclipse, hand: [quick_strike]}
  enemies:
    - {faction: eclipse, hp: 50}
  steps:
    - play: quick_strike
  expect:
    - enemy.hp == 45  # 50 - 5
    - player.stamina == 2

- id: card_execution_draws_on_a_kill
  players:
    - {faction: eclipse, hand: [execution], draw_pile: [slash, slash]}
  enemies:
    - {faction: eclipse, hp: 8}
    - {faction: eclipse, hp: 50}
  steps:
    - play: execution
  expect:
    - not enemy.alive
    - player.hand == 1
    - player.stamina == 1

- id: card_execution_without_a_kill
  players:
    - {faction: eclipse, hand: [execution], draw_pile: [slash]}
  enemies:
    - {faction: eclipse, hp: 9}
  steps:
    - play: execution
  expect:
    - enemy.hp == 1  # 9 - 8
    - player.hand == 0

- id: card_lacerate
  players:
    - {faction: eclipse, hand: [lacerate]}
  enemies:
    - {faction: eclipse, hp: 50}
  steps:
    - play: lacerate
  expect:
    - enemy.hp == 43  # 50 - 7
    - enemy.bleeding == 2
    - player.stamina == 1

- id: card_rend_deepens_a_wound
  players:
    - {faction: eclipse, hand: [rend]}
  enemies:
    - {faction: eclipse, hp: 50, statuses: {bleeding: 1}}
  steps:
    - play: rend
  expect:
    - enemy.hp == 44  # 50 - (4 + 2)
    - enemy.bleeding == 3  # 1 + 2
    - player.stamina == 2

- id: card_rend_without_a_wound
  players:
    - {faction: eclipse, hand: [rend]}
  enemies:
    - {faction: eclipse, hp: 50}
  steps:
    - play: rend
  expect:
    - enemy.hp == 46  # 50 - 4
    - enemy.bleeding == 0

- id: card_flurry
  players:
    - {faction: eclipse, hand: [flurry]}
  enemies:
    - {faction: eclipse, hp: 50}
  steps:
    - play: flurry
  expect:
    - enemy.hp == 38  # 50 - 3 x 4
    - player.stamina == 1

- id: card_flurry_earns_bloodlust_on_each_hit
  players:
    - {faction: eclipse, hand: [flurry]}
  enemies:
    - {faction: eclipse, hp: 50, statuses: {bleeding: 1}}
  steps:
    - play: flurry
  expect:
    - enemy.hp == 32  # 50 - 3 x (4 + 2)

- id: card_vital_strike
  players:
    - {faction: eclipse, hand: [vital_strike]}
  enemies:
    - {faction: eclipse, hp: 50}
  steps:
    - play: vital_strike
  expect:
    - enemy.hp == 38  # 50 - 12
    - enemy.bleeding == 3
    - player.stamina == 0

- id: card_blood_frenzy
  players:
    - {faction: eclipse, hand: [blood_frenzy], draw_pile: [slash, slash]}
  enemies:
    - {faction: eclipse, hp: 50}
  steps:
    - play: blood_frenzy
  expect:
    - player.enraged == 2
    - enemy.enraged == 0
    - player.hand == 1
    - player.stamina == 2

- id: card_eviscerate
  players:
    - {faction: eclipse, hand: [eviscerate]}
  enemies:
    - {faction: eclipse, hp: 50, statuses: {bleeding: 4}}
  steps:
    - play: eviscerate
  expect:
    - enemy.hp == 40  # 50 - (4 x 2 + 2)
    - enemy.bleeding == 4
    - player.stamina == 1

- id: card_eviscerate_stops_at_twelve
  players:
    - {faction: eclipse, hand: [eviscerate]}
  enemies:
    - {faction: eclipse, hp: 50, statuses: {bleeding: 9}}
  steps:
    - play: eviscerate
  expect:
    - enemy.hp == 36  # 50 - (min(18, 12) + 2): the cap is on the base

- id: card_eviscerate_without_a_wound
  players:
    - {faction: eclipse, hand: [eviscerate]}
  enemies:
    - {faction: eclipse, hp: 50, statuses: {poison: 1}}
  steps:
    - play: eviscerate
  expect:
    - enemy.hp == 50  # a base of 0 is no hit, so no Bloodlust

- id: card_shadow_step
  players:
    - {faction: eclipse, hand: [shadow_step]}
  enemies:
    - {faction: eclipse, hp: 50, statuses: {bleeding: 4}}
  steps:
    - play: shadow_step
  expect:
    - enemy.hp == 39  # 50 - (5 + 2) - 4: no Bleeding is left for the second hit's Bloodlust
    - enemy.bleeding == 0
    - player.stamina == 2

- id: card_shadow_step_without_a_wound
  players:
    - {faction: eclipse, hand: [shadow_step]}
  enemies:
    - {faction: eclipse, hp: 50, statuses: {poison: 3}}
  steps:
    - play: shadow_step
  expect:
    - enemy.hp == 43  # 50 - (5 + 2), and no second hit
    - enemy.poison == 3

- id: card_predator_lasts_five_turns
  players:
    - {faction: eclipse, stamina: 4, hand: [predator, strike, strike, strike]}
  enemies:
    - {faction: eclipse, hp: 50}
  steps:
    - {play: predator, expect: [player.stamina == 1]}
    - {play: strike, expect: [enemy.hp == 42]}  # 6 + 2, at once
    - end_turn
    - end_turn
    - end_turn
    - end_turn
    - end_turn
    - end_turn
    - end_turn
    - end_turn
    - end_turn
    - end_turn
    - {play: strike, expect: [player.turn == 6, enemy.hp == 34]}  # 6 + 2, in the fifth turn after
    - end_turn
    - end_turn
    - play: strike
  expect:
    - enemy.hp == 28  # 34 - 6

- id: card_predator_raises_each_hit
  players:
    - {faction: eclipse, stamina: 5, hand: [predator, flurry]}
  enemies:
    - {faction: eclipse, hp: 50}
  steps:
    - play: predator
    - play: flurry
  expect:
    - enemy.hp == 32  # 50 - 3 x (4 + 2)

- id: card_predator_leaves_skills_alone
  players:
    - {faction: eclipse, stamina: 5, hand: [predator, berserker_rage]}
  enemies:
    - {faction: eclipse, hp: 50}
  steps:
    - play: predator
    - play: berserker_rage
  expect:
    - enemy.hp == 32  # 50 - 12 x 150%

- id: card_berserker_rage
  players:
    - {faction: eclipse, hand: [berserker_rage]}
  enemies:
    - {faction: eclipse, hp: 50}
  steps:
    - play: berserker_rage
  expect:
    - player.enraged == 4
    - enemy.hp == 32  # 50 - 12 x 150%: Enraged comes first
    - player.stamina == 1

- id: card_carve
  players:
    - {faction: eclipse, hand: [carve]}
  enemies:
    - {faction: eclipse, hp: 50}
  steps:
    - play: carve
  expect:
    - enemy.hp == 42  # 50 - 8
    - enemy.bleeding == 4
    - player.stamina == 1
    - player.exhaust_pile.carve == 1

- id: card_massacre
  players:
    - {faction: eclipse, hand: [massacre]}
    - {faction: eclipse}
  enemies:
    - {faction: eclipse, hp: 50}
    - {faction: eclipse, hp: 50, row: back, statuses: {bleeding: 1}}
  steps:
    - play: massacre
  expect:
    - enemy.hp == 40  # 50 - 10
    - enemy.bleeding == 2
    - enemy2.hp == 38  # 50 - (10 + 2)
    - enemy2.bleeding == 3  # 1 + 2
    - player2.hp == 20
    - player2.bleeding == 0
    - player.stamina == 0

- id: card_assassinate_heals_on_a_kill
  players:
    - {faction: eclipse, hp: 5, stamina: 4, hand: [assassinate]}
  enemies:
    - {faction: eclipse, hp: 20}
  steps:
    - play: assassinate
  expect:
    - won
    - player.hp == 15  # 5 + 10: the card finishes before the fight does

- id: card_assassinate_without_a_kill
  players:
    - {faction: eclipse, hp: 5, stamina: 4, hand: [assassinate]}
  enemies:
    - {faction: eclipse, hp: 21}
  steps:
    - play: assassinate
  expect:
    - enemy.hp == 1  # 21 - 20
    - player.hp == 5
    - player.stamina == 0
