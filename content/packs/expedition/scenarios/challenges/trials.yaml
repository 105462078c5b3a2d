# Trials that strengthen the other side

- id: trial_reinforced_plates_every_enemy
  players:
    - {faction: eclipse}
  enemies:
    - {enemy: scout}
    - {faction: aegis}
  trials: [reinforced]
  expect:
    - enemy.armor == 6
    - enemy2.armor == 11  # 5 + 6
    - player.armor == 0

- id: trial_frenzy_adds_a_move_for_two_turns
  players:
    - {faction: eclipse}
  enemies:
    - {enemy: rival_marksman}  # it has one move, so its intents are certain
  trials: [frenzy]
  steps:
    - end_turn
    - auto
    - {do: auto, expect: player.hp == 14}  # 20 - 2 x 3
    - {do: end_turn, expect: enemy.intent.snipe == 2}
    - end_turn
    - end_turn
  expect: enemy.intent.snipe == 1

- id: trial_thick_hide_blunts_one_hit_a_round
  players:
    - {faction: eclipse, hand: [strike, strike, strike]}
  enemies:
    - {enemy: scout, hp: 40}
  trials: [thick_hide]
  steps:
    - {play: strike, expect: enemy.hp == 37}  # 6 - 3
    - {play: strike, expect: enemy.hp == 31}
    - end_turn
    - end_turn
    - play: strike
  expect: enemy.hp == 28  # 6 - 3 again

- id: trial_overtime_builds_after_round_three
  players:
    - {faction: eclipse, hp: 50}
  enemies:
    - {enemy: scout}
  trials: [overtime]
  steps:
    - end_turn
    - {move: slash, expect: player.hp == 45}
    - end_turn
    - end_turn
    - end_turn
    - end_turn
    - {move: slash, expect: [round == 3, player.hp == 40]}
    - end_turn
    - end_turn
    - {move: slash, expect: player.hp == 34}  # 5 + 1
    - end_turn
    - end_turn
    - move: slash
  expect: player.hp == 27  # 5 + 2

- id: trial_swarm_adds_one_scout_every_third_round
  players:
    - {faction: eclipse}
  enemies:
    - {enemy: scout}
    - {enemy: scout}
  trials: [swarm]
  steps:
    - end_turn
    - end_turn
    - {do: end_turn, expect: [round == 2, enemies.count == 2]}
    - end_turn
    - end_turn
    - end_turn
  expect:
    - round == 3
    - enemies.enemy.scout == 3  # one for the side, not one each

- id: trial_counterstance_answers_one_attack_a_round
  cards:
    - {id: spark, type: skill, cost: 0, effects: [{damage: 2}]}
  players:
    - {faction: eclipse, armor: 1, hand: [spark, strike, strike, strike]}
  enemies:
    - {enemy: scout, hp: 40}
  trials: [counterstance]
  steps:
    - {play: spark, expect: player.hp == 20}
    - {play: strike, expect: player.hp == 18}  # 3, less 1 Armor
    - {play: strike, expect: player.hp == 18}
    - end_turn
    - end_turn
    - play: strike
  expect: player.hp == 15

- id: trial_cleanse_ward_works_once
  cards:
    - {id: dose, type: skill, cost: 0, effects: [{apply: {status: poison, stacks: 2}}]}
    - {id: taunt, type: skill, cost: 0, effects: [{apply: enraged}]}
  players:
    - {faction: eclipse, hand: [taunt, dose, dose]}
  enemies:
    - {enemy: scout}
  trials: [cleanse_ward]
  steps:
    - {play: taunt, expect: enemy.enraged == 1}  # not harmful, so the ward stays up
    - {play: dose, expect: enemy.poison == 0}
    - end_turn
    - end_turn
    - play: dose
  expect: enemy.poison == 2

- id: trial_executioner_hits_harder_below_thirty_percent
  players:
    - {faction: eclipse, hp: 15, max_hp: 50}
  enemies:
    - {enemy: scout}
  trials: [executioner]
  steps:
    - end_turn
    - {move: slash, expect: player.hp == 10}  # at exactly 30%, a plain 5
    - end_turn
    - end_turn
    - move: slash
  expect: player.hp == 2  # 5 + 3

# Trials that hamper the squad

- id: trial_blood_price_halves_healing
  cards:
    - {id: mend, type: skill, cost: 1, effects: [{heal: 7}]}
  players:
    - {faction: eclipse, hp: 10, hand: [mend]}
  enemies:
    - {enemy: scout}
  trials: [blood_price]
  steps:
    - play: mend
  expect: player.hp == 13  # 7 x 50% = 3

- id: trial_attrition_cuts_three_draws
  players:
    - {faction: eclipse, draw_pile: [strike, strike, strike, strike, strike, strike, strike]}
  enemies:
    - {enemy: scout}
  trials: [attrition]
  opening: true
  steps:
    - expect: player.hand == 5  # the opening hand alone
    - end_turn
    - end_turn
    - end_turn
    - {do: end_turn, expect: [player.turn == 3, player.hand == 5]}
    - end_turn
    - end_turn
  expect: player.hand == 6

- id: trial_marked_picks_one_teammate
  players:
    - {faction: eclipse}
    - {faction: eclipse}
  enemies:
    - {faction: aegis}
  trials: [marked]
  rolls: [2]
  expect:
    - player.marked == 0
    - player2.marked == 1

- id: trial_marked_hurts_until_cleansed
  players:
    - {faction: eclipse, hand: [cleanse]}
  enemies:
    - {enemy: scout}
  trials: [marked]
  steps:
    - end_turn
    - {move: slash, expect: player.hp == 13}  # 5 + 2
    - {do: end_turn, expect: player.marked == 1}
    - play: cleanse
    - end_turn
    - move: slash
  expect: player.hp == 8  # a plain 5

- id: trial_sunder_halves_armor_gained
  players:
    - {faction: specter, hand: [defend]}
  enemies:
    - {enemy: scout}
  trials: [sunder]
  steps:
    - play: defend
  expect: player.armor == 4  # the starting 2, and 5 x 50% = 2

- id: trial_hexed_taxes_one_skill_a_round
  players:
    - {faction: eclipse, stamina: 4, hand: [strike, defend, defend, defend]}
  enemies:
    - {enemy: scout}
  trials: [hexed]
  steps:
    - {play: strike, expect: player.stamina == 3}  # not a Skill
    - {play: defend, expect: player.stamina == 1}  # 1 + 1
    - {play: defend, expect: player.stamina == 0}
    - end_turn
    - end_turn
    - play: defend
  expect: player.stamina == 1  # 3 - (1 + 1)

- id: trial_no_retreat_locks_the_door
  players:
    - {faction: eclipse}
  enemies:
    - {enemy: scout}
  trials: [no_retreat]
  steps:
    - {do: retreat, refused: true}
  expect: not retreated

- id: trial_shattered_supplies_refuses_items
  players:
    - {faction: eclipse, hp: 5, items: [healing_potion]}
  enemies:
    - {enemy: scout}
  trials: [shattered_supplies]
  steps:
    - {item: healing_potion, refused: true}
  expect:
    - player.hp == 5
    - player.items == 1
