# AEGIS holds the weapon wherever Bloodlust or Miasma would blur the numbers.

- id: gear_iron_gladius_adds_to_each_hit_of_an_attack
  cards:
    - {id: double_tap, type: attack, cost: 1, effects: [{damage: {amount: 4, hits: 2}}]}
    - {id: shove, type: skill, cost: 1, effects: [{damage: 4}]}
  players:
    - {faction: aegis, gear: [iron_gladius], hand: [double_tap, shove]}
  enemies:
    - {faction: eclipse, hp: 50}
  steps:
    - {play: double_tap, expect: enemy.hp == 40}  # (4 + 1) * 2
    - play: shove
  expect: enemy.hp == 36  # a Skill gets no bonus

- id: gear_spiked_club_cuts_one_time_in_four
  players:
    - {faction: aegis, gear: [spiked_club], hand: [strike, strike, defend]}
  enemies:
    - {faction: eclipse, hp: 50}
  steps:
    - {play: strike, rolls: [26], expect: [enemy.hp == 43, enemy.bleeding == 0]}  # 6 + 1
    - {play: strike, rolls: [25]}
    - play: defend
  expect: enemy.bleeding == 1

- id: gear_spiked_club_rolls_once_for_a_multi_hit
  players:
    - {faction: eclipse, gear: [spiked_club], hand: [flurry]}
  enemies:
    - {faction: eclipse, hp: 50}
  steps:
    - {play: flurry, rolls: [1]}
  expect: [enemy.hp == 35, enemy.bleeding == 1]  # (4 + 1) * 3; the cut comes too late for Bloodlust

- id: gear_balanced_blade_opens_sooner_with_one_more_card
  players:
    - faction: specter
      gear: [balanced_blade]
      draw_pile: [strike, strike, strike, strike, defend, defend, defend, defend, defend]
  enemies:
    - {faction: eclipse}
  opening: true
  steps:
    - expect: [player.speed == 5, player.acting, player.hand == 7]  # 4 + 1 wins the tie; 5 + 1 + 1 cards
    - end_turn
    - end_turn
  expect: player.hand == 8  # later turns draw the usual 1

- id: gear_crimson_fang_deepens_only_bleeding
  cards:
    - {id: dose, type: skill, cost: 1, effects: [{apply: poison}]}
  players:
    - {faction: eclipse, gear: [crimson_fang], hand: [slash, dose]}
  enemies:
    - {faction: eclipse, hp: 50}
  steps:
    - {play: slash, expect: [enemy.hp == 42, enemy.bleeding == 2]}  # 6 + 2 damage, 1 + 1 stacks
    - play: dose
  expect: [enemy.poison == 1, enemy.bleeding == 2]

- id: gear_tower_breaker_needs_ten_armor
  players:
    - {faction: aegis, gear: [tower_breaker], hand: [strike, strike]}
  enemies:
    - {faction: eclipse, hp: 50, armor: 10}
    - {faction: eclipse, hp: 50, armor: 9}
  steps:
    - play: strike
    - {play: strike, target: enemy2}
  expect:
    - enemy.armor == 0 and enemy.hp == 49  # 6 + 2 + 3 against 10
    - enemy2.armor == 1 and enemy2.hp == 50  # 6 + 2 against 9

- id: gear_venomous_dagger_poisons_once_a_turn
  players:
    - {faction: aegis, gear: [venomous_dagger], hand: [defend, strike, strike, strike]}
  enemies:
    - {faction: eclipse, hp: 50}
  steps:
    - {play: defend, expect: enemy.poison == 0}
    - {play: strike, expect: [enemy.hp == 43, enemy.poison == 1]}  # 6 + 1
    - {play: strike, expect: enemy.poison == 1}
    - end_turn
    - end_turn
    - play: strike
  expect: [enemy.poison == 2, player.speed == 3]  # Speed 2 + 1

- id: gear_eclipse_reaver_needs_less_than_half_hp
  players:
    - {faction: eclipse, gear: [eclipse_reaver], hand: [strike, strike]}
  enemies:
    - {faction: eclipse, hp: 25, max_hp: 50}
    - {faction: eclipse, hp: 24, max_hp: 50}
  steps:
    - play: strike
    - {play: strike, target: enemy2}
  expect:
    - enemy.hp == 16  # exactly half: 6 + 3
    - enemy2.hp == 11  # (6 + 3) * 150% = 13

- id: gear_eclipse_reaver_rounds_once_with_enraged
  players:
    - {faction: eclipse, gear: [eclipse_reaver], statuses: {enraged: 1}, hand: [strike]}
  enemies:
    - {faction: eclipse, hp: 24, max_hp: 50}
  steps:
    - play: strike
  expect: enemy.hp == 4  # 9 * 150% * 150% = 20

- id: gear_eclipse_reaver_finishes_only_enemies
  players:
    - {faction: aegis, hp: 14, armor: 30, stamina: 4, gear: [eclipse_reaver], hand: [armageddon]}
    - {faction: eclipse, hp: 24, max_hp: 50}
  enemies:
    - {faction: eclipse, hp: 40, max_hp: 100}
  steps:
    - play: armageddon
  expect:
    - enemy.hp == 13  # (15 + 3) * 150% = 27
    - player.armor == 12  # 30 - (15 + 3)
    - player2.hp == 6  # 24 - (15 + 3)

- id: gear_eclipse_reaver_does_not_help_a_teammate
  players:
    - {faction: eclipse, hand: [strike]}
    - {faction: aegis, gear: [eclipse_reaver]}
  enemies:
    - {faction: eclipse, hp: 24, max_hp: 50}
  steps:
    - play: strike
  expect: enemy.hp == 18  # a plain 6

- id: gear_plague_scythe_weakens_with_each_dose
  players:
    - {faction: specter, gear: [plague_scythe], hand: [toxin_dart, corrupt]}
  enemies:
    - {faction: eclipse, hp: 50}
  steps:
    - {play: toxin_dart, expect: [enemy.hp == 44, enemy.weakened == 1]}  # 4 + 2
    - play: corrupt
  expect: [enemy.poison == 3, enemy.weakened == 2, player.weakened == 0]  # Poison 2 is still one dose

- id: gear_plague_scythe_counts_miasma_but_not_bleeding
  cards:
    - {id: nick, type: skill, cost: 1, effects: [{apply: bleeding}]}
  players:
    - {faction: specter, gear: [plague_scythe], hand: [nick]}
  enemies:
    - {faction: eclipse, statuses: {poison: 1}}
  steps:
    - {play: nick, expect: enemy.weakened == 0}
    - end_turn
    - end_turn
  expect: [enemy.poison == 2, enemy.weakened == 1]

- id: gear_a_bonus_against_enemies_spares_an_ally_in_the_blast
  cards:
    - {id: blast, type: attack, cost: 0, effects: [{damage: {amount: 4, target: all_allies}}]}
  players:
    - {faction: specter, hand: [blast], gear: [tower_breaker]}
    - {faction: specter, armor: 12}
  enemies:
    - {enemy: champion}
  steps:
    - play: blast
  expect: player2.armor == 6  # 12 - (4 + 2), with no 3 for the Armor

- id: gear_eclipse_reaver_does_not_finish_an_ally
  cards:
    - {id: blast, type: attack, cost: 0, effects: [{damage: {amount: 3, target: all_allies}}]}
  players:
    - {faction: specter, hand: [blast], gear: [eclipse_reaver]}
    - {faction: specter, hp: 8, armor: 12}
  enemies:
    - {enemy: champion}
  steps:
    - play: blast
  expect: player2.armor == 6  # 12 - (3 + 3)

- id: gear_reapers_sickle_pays_for_one_kill_a_turn
  players:
    - {faction: aegis, gear: [reapers_sickle], hand: [strike, strike, strike], draw_pile: [defend, defend]}
  enemies:
    - {faction: eclipse, hp: 9}
    - {faction: eclipse, hp: 9}
    - {faction: eclipse, hp: 50}
  steps:
    - {play: strike, target: enemy3, expect: [enemy3.hp == 41, enemy3.bleeding == 0, player.stamina == 2]}  # 6 + 3
    - play: strike
      expect:
        - not enemy.alive
        - player.stamina == 3  # 2 - 1 + 2
        - player.hand.defend == 1
        - enemy2.bleeding == 2
        - enemy3.bleeding == 2
    - {play: strike, target: enemy2}
  expect: [not enemy2.alive, player.stamina == 2, player.hand.defend == 1, enemy3.bleeding == 2]

- id: gear_service_knife_adds_to_one_hit_a_fight
  players:
    - {faction: eclipse, gear: [service_knife], hand: [flurry, strike]}
  enemies:
    - {faction: eclipse, hp: 50}
  steps:
    - {play: flurry, expect: enemy.hp == 36}  # (4 + 2) + 4 + 4
    - end_turn
    - end_turn
    - play: strike
  expect: enemy.hp == 30  # a plain 6
