# Minor

- id: injury_bruised_ribs_costs_hp_in_any_wave
  players:
    - {faction: specter, injuries: [bruised_ribs]}
  enemies:
    - {faction: eclipse}
  wave: 2
  expect: [player.hp == 23, player.max_hp == 25]  # 25 - 2

- id: injury_strained_arm_can_pick_a_card_not_yet_drawn
  players:
    - {faction: eclipse, injuries: [strained_arm], draw_pile: [strike, strike, strike, strike, strike, defend]}
  enemies:
    - {faction: aegis}
  opening: true
  rolls: [6]  # past the 5 in hand, to Defend
  steps:
    - {play: strike, expect: player.stamina == 2}
    - play: defend
  expect: player.stamina == 0  # 1 + 1

- id: injury_strained_arm_taxes_one_copy
  players:
    - {faction: eclipse, injuries: [strained_arm], draw_pile: [strike, strike]}
  enemies:
    - {faction: aegis}
  opening: true
  rolls: [1]
  steps:
    - play: strike
    - play: strike
  expect: player.stamina == 0  # 2 for one copy, 1 for the other

- id: injury_dazed_skips_the_first_draw
  players:
    - {faction: eclipse, injuries: [dazed], draw_pile: [strike, strike, strike, strike, defend, defend, defend]}
  enemies:
    - {faction: aegis}
  opening: true
  steps:
    - expect: player.hand == 5  # the opening 5, and 1 - 1
    - end_turn
    - end_turn
  expect: player.hand == 6

- id: injury_twisted_ankle_taxes_movement
  players:
    - {faction: eclipse, injuries: [twisted_ankle], stamina: 4, hand: [defend, reposition, tactical_retreat]}
    - {faction: aegis}
  enemies:
    - {faction: eclipse}
  steps:
    - {play: defend, expect: player.stamina == 3}
    - {play: reposition, expect: player.stamina == 2}  # 0 + 1
    - play: tactical_retreat
  expect: player.stamina == 0  # 1 + 1

- id: injury_shallow_cut_worsens_only_the_first_attack
  cards:
    - {id: shove, type: skill, cost: 1, effects: [{damage: 4}]}
  players:
    - {faction: eclipse, injuries: [shallow_cut], hp: 50}
  enemies:
    - {faction: eclipse, hand: [shove, strike, strike, strike]}
  steps:
    - end_turn
    - {play: shove, expect: player.hp == 46}  # not an attack
    - {play: strike, expect: player.hp == 39}  # 6 + 1
    - {play: strike, expect: player.hp == 33}
    - end_turn
    - end_turn
    - play: strike
  expect: player.hp == 27  # a plain 6 in the next round too

- id: injury_winded_slows_only_the_first_turn
  players:
    - {faction: eclipse, injuries: [winded]}
  enemies:
    - {faction: aegis}
  opening: true
  steps:
    - expect: player.stamina == 2  # 3 - 1
    - end_turn
    - end_turn
  expect: player.stamina == 3

- id: injury_shaken_lengthens_the_first_harmful_status
  players:
    - {faction: eclipse, injuries: [shaken], hand: [blood_frenzy]}
  enemies:
    - {faction: specter, hand: [enfeeble, enfeeble, enfeeble]}
  steps:
    - {play: blood_frenzy, expect: player.enraged == 2}  # not harmful
    - end_turn
    - {play: enfeeble, expect: player.weakened == 3}  # 2 + 1
    - {play: enfeeble, expect: player.weakened == 5}
    - end_turn
    - end_turn
    - play: enfeeble
  expect: player.weakened == 6  # 5 - 1 + 2

- id: injury_fatigued_trims_each_gain_of_armor
  cards:
    - {id: flinch, type: skill, cost: 1, effects: [{armor: 1}]}
  players:
    - {faction: specter, injuries: [fatigued], hand: [defend, flinch]}
  enemies:
    - {faction: eclipse}
  steps:
    - {play: defend, expect: player.armor == 6}  # the starting 2, and 5 - 1
    - play: flinch
  expect: player.armor == 6  # 1 - 1

# Serious

- id: injury_broken_leg_holds_a_unit_in_the_back_row
  players:
    - {faction: eclipse, injuries: [broken_leg], hand: [defend, reposition]}
    - {faction: aegis}
  enemies:
    - {faction: eclipse}
  steps:
    - expect: [not player.in_front, player2.in_front]
    - {play: defend, expect: player.stamina == 2}
    - play: reposition
  expect: [player.stamina == 1, not player.in_front]  # 0 + 1

- id: injury_deep_cut_costs_hp_every_turn
  players:
    - {faction: aegis, injuries: [deep_cut]}
  enemies:
    - {faction: eclipse}
  steps: [end_turn, end_turn, end_turn, end_turn]
  expect: [player.hp == 28, player.armor == 5]  # 1 in each of two turns, past the Armor

- id: injury_concussion_discards_half_the_time
  players:
    - {faction: eclipse, injuries: [concussion], hand: [strike, defend, focus]}
  enemies:
    - {faction: aegis}
  steps:
    - end_turn
    - {do: end_turn, rolls: [51], expect: player.hand == 3}
    - end_turn
    - {do: end_turn, rolls: [50, 2]}  # the second card in hand
  expect: [player.hand == 2, player.discard_pile.defend == 1]

- id: injury_concussion_can_take_the_card_just_drawn
  players:
    - {faction: eclipse, injuries: [concussion], draw_pile: [strike]}
  enemies:
    - {faction: aegis}
  steps:
    - end_turn
    - {do: end_turn, rolls: [1]}
  expect: [player.hand == 0, player.discard_pile.strike == 1]

- id: injury_fractured_ribs_takes_a_fifth_of_the_most_hp
  players:
    - {faction: specter, injuries: [fractured_ribs]}
    - {faction: specter, gear: [leather_vest], injuries: [fractured_ribs]}
  enemies:
    - {faction: eclipse}
  expect:
    - player.max_hp == 20 and player.hp == 20  # 25 * 80%
    - player2.max_hp == 22  # (25 + 3) * 80%, rounded down

- id: injury_torn_muscle_weakens_each_hit_of_an_attack
  cards:
    - {id: shove, type: skill, cost: 1, effects: [{damage: 4}]}
  players:
    - {faction: eclipse, injuries: [torn_muscle], hand: [flurry, shove]}
  enemies:
    - {faction: eclipse, hp: 50}
  steps:
    - {play: flurry, expect: enemy.hp == 44}  # (4 - 2) * 3
    - play: shove
  expect: enemy.hp == 40  # a Skill keeps its 4

- id: injury_internal_bleeding_opens_each_fight
  players:
    - {faction: eclipse, injuries: [internal_bleeding]}
  enemies:
    - {faction: aegis}
  opening: true
  expect: [player.hp == 18, player.bleeding == 1, enemy.bleeding == 0]  # Bleeding 2 has ticked once

- id: injury_dislocated_shoulder_bars_costs_of_three_and_up
  players:
    - {faction: aegis, injuries: [dislocated_shoulder], stamina: 4, hand: [phalanx, immovable, fortify]}
  enemies:
    - {faction: eclipse}
  steps:
    - {play: phalanx, refused: true}
    - {play: immovable, refused: true}
    - play: fortify
  expect: [player.stamina == 2, player.armor == 13]  # 5 + 8

- id: injury_severe_trauma_starts_weakened
  players:
    - {faction: eclipse, injuries: [severe_trauma], hand: [strike]}
  enemies:
    - {faction: eclipse, hp: 50}
  steps:
    - play: strike
  expect: [player.weakened == 2, enemy.hp == 46]  # 6 * 75% = 4

# Grave

- id: injury_lost_eye_weakens_attacks
  cards:
    - {id: shove, type: skill, cost: 1, effects: [{damage: 4}]}
  players:
    - {faction: eclipse, injuries: [lost_eye], hand: [strike, shove]}
  enemies:
    - {faction: eclipse, hp: 50}
  steps:
    - {play: strike, expect: enemy.hp == 45}  # 6 - 1
    - play: shove
  expect: enemy.hp == 41  # a Skill keeps its 4

- id: injury_bad_knee_lowers_the_most_hp
  players:
    - {faction: specter, injuries: [bad_knee]}
  enemies:
    - {faction: eclipse}
  expect: [player.max_hp == 23, player.hp == 23]  # 25 - 2

- id: injury_shattered_ribs_costs_hp_in_the_first_wave
  players:
    - {faction: specter, injuries: [shattered_ribs]}
  enemies:
    - {faction: eclipse}
  expect: [player.hp == 22, player.max_hp == 25]  # 25 - 3

- id: injury_shattered_ribs_spares_later_waves
  players:
    - {faction: specter, injuries: [shattered_ribs]}
  enemies:
    - {faction: eclipse}
  wave: 2
  expect: player.hp == 25

- id: injury_nerve_damage_taxes_attacks
  players:
    - {faction: eclipse, injuries: [nerve_damage], stamina: 6, hand: [strike, defend, vengeful_fury]}
  enemies:
    - {faction: aegis}
  rolls: [1]
  steps:
    - {play: strike, expect: player.stamina == 4}  # 1 + 1
    - {play: defend, expect: player.stamina == 3}
    - play: vengeful_fury
  expect: player.stamina == 1

- id: injury_nerve_damage_taxes_skills
  players:
    - {faction: eclipse, injuries: [nerve_damage], stamina: 6, hand: [strike, defend, vengeful_fury]}
  enemies:
    - {faction: aegis}
  rolls: [2]
  steps:
    - {play: strike, expect: player.stamina == 5}
    - {play: defend, expect: player.stamina == 3}  # 1 + 1
    - play: vengeful_fury
  expect: player.stamina == 1

- id: injury_nerve_damage_taxes_powers
  players:
    - {faction: eclipse, injuries: [nerve_damage], stamina: 6, hand: [strike, defend, vengeful_fury]}
  enemies:
    - {faction: aegis}
  rolls: [3]
  steps:
    - {play: strike, expect: player.stamina == 5}
    - {play: defend, expect: player.stamina == 4}
    - play: vengeful_fury
  expect: player.stamina == 1  # 2 + 1

- id: injury_mangled_hand_bars_a_cost_of_four
  players:
    - {faction: aegis, injuries: [mangled_hand], stamina: 4, hand: [phalanx, immovable]}
  enemies:
    - {faction: eclipse}
  steps:
    - {play: phalanx, refused: true}
    - play: immovable
  expect: [player.stamina == 1, player.armor == 17]  # 5 + 12

- id: injury_chronic_pain_costs_stamina_one_turn_in_four
  players:
    - {faction: eclipse, injuries: [chronic_pain]}
  enemies:
    - {faction: aegis}
  steps:
    - end_turn
    - {do: end_turn, rolls: [25], expect: player.stamina == 2}  # 3 - 1
    - end_turn
    - {do: end_turn, rolls: [26]}
  expect: player.stamina == 3

- id: injury_crippled_arm_halves_support_from_skills
  players:
    - {faction: eclipse, injuries: [crippled_arm], hp: 10, hand: [blood_frenzy, defend, bandage]}
  enemies:
    - {faction: eclipse}
  steps:
    - play: blood_frenzy
    - play: defend
    - play: bandage
  expect: [player.enraged == 1, player.armor == 2, player.hp == 12]  # half of 2, 5 and 5, rounded down

- id: injury_crippled_arm_halves_support_from_powers
  cards:
    - id: steel_nerves
      type: power
      cost: 1
      effects:
        - armor: 6
        - heal: 6
        - apply: {status: enraged, stacks: 4, target: self}
  players:
    - {faction: eclipse, injuries: [crippled_arm], hp: 10, hand: [steel_nerves]}
  enemies:
    - {faction: eclipse}
  steps:
    - play: steel_nerves
  expect: [player.armor == 3, player.hp == 13, player.enraged == 2]  # half of 6, 6 and 4

- id: injury_crippled_arm_spares_attacks_and_harmful_statuses
  players:
    - {faction: aegis, injuries: [crippled_arm], hand: [shield_bash, shieldwall]}
  enemies:
    - {faction: eclipse}
  steps:
    - {play: shield_bash, expect: player.armor == 8}  # 5 + 3
    - play: shieldwall
  expect: [player.armor == 11, enemy.weakened == 2]  # half of the 6 Armor, all of the Weakened

- id: injury_scarred_lungs_opens_one_card_short
  players:
    - {faction: eclipse, injuries: [scarred_lungs], draw_pile: [strike, strike, strike, defend, defend, defend]}
  enemies:
    - {faction: aegis}
  opening: true
  expect: player.hand == 5  # 5 - 1, and the turn's 1

- id: injury_scarred_lungs_keeps_seven_cards
  players:
    - faction: eclipse
      injuries: [scarred_lungs]
      hand: [strike, strike, strike, strike, defend, defend, defend, defend]
  enemies:
    - {faction: aegis}
  steps: [end_turn]
  expect: [player.hand == 7, player.discard_pile == 1]  # 8 - 1
