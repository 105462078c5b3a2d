# Each ability's effects, then when the `scripted` policy reaches for it.

# Who may use one

- id: ability_belongs_to_its_faction
  players: [{faction: eclipse, hp: 10, mana: 12}]
  enemies: [{faction: eclipse}]
  steps:
    - {ability: bulwark, refused: true}
  expect: player.mana == 12

- id: ability_the_third_is_locked_at_level_14
  players:
    - {faction: aegis, level: 14, mana: 12}
    - {faction: eclipse, level: 14, mana: 12}
    - {faction: specter, level: 14, mana: 12}
  enemies: [{faction: eclipse}]
  steps:
    - {ability: unbreakable_fortress, refused: true}
    - end_turn
    - {ability: blood_frenzy, refused: true}
    - end_turn
    - {ability: soul_harvest, refused: true}
  expect: [player.mana == 12, player2.mana == 12, player3.mana == 12]

- id: ability_the_third_opens_at_level_15_for_one_use
  cards:
    - {id: refill, type: skill, cost: 0, effects: [{mana: 12}]}
  players:
    - {faction: aegis, level: 15, mana: 12, hand: [refill]}
    - {faction: eclipse, level: 15, mana: 12, hand: [refill]}
    - {faction: specter, level: 15, mana: 12, hand: [refill]}
  enemies: [{faction: eclipse}]
  steps:
    - {ability: unbreakable_fortress, expect: player.mana == 2}
    - play: refill
    - {ability: unbreakable_fortress, refused: true}
    - end_turn
    - {ability: blood_frenzy, expect: player2.mana == 2}
    - play: refill
    - {ability: blood_frenzy, refused: true}
    - end_turn
    - {ability: soul_harvest, expect: player3.mana == 2}
    - play: refill
    - {ability: soul_harvest, refused: true}
    - end_turn
    - end_turn
    - {ability: unbreakable_fortress, refused: true}      # a new turn changes nothing
  expect: [player.mana == 12, player2.mana == 12, player3.mana == 12]

# Bulwark

- id: ability_bulwark_gives_half_the_missing_hp
  players: [{faction: aegis, hp: 20, armor: 0, mana: 6}]
  enemies: [{faction: eclipse}]
  steps:
    - {ability: bulwark, expect: [player.armor == 5, player.hp == 21, player.mana == 3]}
    - ability: bulwark
  expect: player.armor == 9     # no cooldown; 9 missing gives 4 more

- id: ability_bulwark_stops_at_10
  players:
    - {faction: aegis, hp: 10, armor: 0, mana: 3}
    - {faction: aegis, hp: 2, armor: 0, mana: 3}
  enemies: [{faction: eclipse}]
  steps: [{ability: bulwark}, end_turn, {ability: bulwark}]
  expect: [player.armor == 10, player2.armor == 10]       # half of 20; half of 28, capped

- id: ability_bulwark_on_a_scratch
  players: [{faction: aegis, hp: 28, armor: 0, mana: 3}]
  enemies: [{faction: eclipse}]
  steps:
    - ability: bulwark
  expect: player.armor == 1

- id: ability_bulwark_auto_at_12_missing
  players: [{faction: aegis, level: 1, hp: 18, armor: 0, mana: 3, hand: [strike]}]
  enemies: [{faction: eclipse}]
  steps: [auto]
  expect: [player.armor == 6, player.mana == 0]

- id: ability_bulwark_auto_waits_at_11_missing
  players: [{faction: aegis, level: 1, hp: 19, mana: 3, hand: [strike]}]
  enemies: [{faction: eclipse}]
  steps: [auto]
  expect: [enemy.hp == 14, player.mana == 4]

# Iron Bastion

- id: ability_iron_bastion
  players: [{faction: aegis, hp: 20, mana: 7, draw_pile: [strike, strike]}]
  enemies: [{faction: eclipse}, {faction: eclipse, row: back}]
  steps:
    - ability: iron_bastion
  expect:
    - player.armor == 17 and player.hp == 23      # 5 + 12, which heals 3
    - enemy.weakened == 3 and enemy2.weakened == 3
    - player.hand == 1 and player.mana == 0

- id: ability_iron_bastion_auto_against_9_hp
  players: [{faction: aegis, level: 1, mana: 7, hand: [strike]}]
  enemies: [{faction: eclipse, hp: 9}]
  steps: [auto]
  expect: player.armor == 17

- id: ability_iron_bastion_auto_at_19_hp
  players: [{faction: aegis, level: 1, hp: 19, mana: 7, hand: [strike]}]
  enemies: [{faction: eclipse, hp: 8}]
  steps: [auto]
  expect: player.armor == 17

- id: ability_iron_bastion_auto_waits_when_safely_ahead
  players: [{faction: aegis, level: 1, hp: 20, mana: 7, hand: [strike]}]
  enemies: [{faction: eclipse, hp: 8}]
  steps: [auto]
  expect: [enemy.hp == 2, player.armor == 5]

- id: ability_auto_tries_the_costliest_first
  players: [{faction: aegis, level: 1, hp: 10, mana: 10}]
  enemies: [{faction: eclipse}]
  steps:
    - {do: auto, expect: [player.armor == 17, player.mana == 3]}      # Iron Bastion, which heals to 13
    - auto
  expect: [player.armor == 25, player.mana == 0]                      # Bulwark: half of 17

# Unbreakable Fortress

- id: ability_unbreakable_fortress_doubles_then_adds_hp
  players: [{faction: aegis, hp: 10, armor: 4, mana: 10}]
  enemies: [{faction: eclipse}]
  steps:
    - ability: unbreakable_fortress
  expect:
    - player.armor == 19    # 4 + 4, which heals to 11, + 11
    - player.hp == 14       # 11 + 3

- id: ability_unbreakable_fortress_stops_at_30
  players: [{faction: aegis, hp: 10, armor: 20, mana: 10}]
  enemies: [{faction: eclipse}]
  steps:
    - ability: unbreakable_fortress
  expect: [player.armor == 30, player.hp == 13]     # only 10 gained

- id: ability_unbreakable_fortress_stops_weakened_for_two_turns
  players: [{faction: aegis, mana: 10}]
  enemies: [{faction: eclipse, hand: [enfeeble, enfeeble, enfeeble, slash]}]
  steps:
    - ability: unbreakable_fortress
    - end_turn
    - {play: enfeeble, expect: player.weakened == 0}
    - {play: slash, expect: player.bleeding == 1}   # other statuses still land
    - end_turn
    - end_turn
    - {play: enfeeble, expect: player.weakened == 0}
    - end_turn
    - end_turn
    - play: enfeeble
  expect: player.weakened == 2

- id: ability_unbreakable_fortress_auto_with_room_to_double
  players: [{faction: aegis, armor: 15, mana: 10}]
  enemies: [{faction: eclipse}]
  steps: [auto]
  expect: [player.armor == 30, player.mana == 0]

- id: ability_unbreakable_fortress_auto_waits_at_16_armor
  players: [{faction: aegis, armor: 16, mana: 10}]
  enemies: [{faction: eclipse}]
  steps: [auto]
  expect: [player.armor == 28, player.mana == 3]    # Iron Bastion instead

# Crimson Surge

- id: ability_crimson_surge_lifts_one_attack
  players: [{faction: eclipse, mana: 3, hand: [defend, slash, strike]}]
  enemies: [{faction: eclipse, hp: 50}]
  steps:
    - {ability: crimson_surge, expect: [player.speed == 6, player.mana == 0]}
    - play: defend                                                    # a Skill does not spend it
    - {play: slash, expect: [enemy.hp == 38, enemy.bleeding == 3]}    # 6 + 6; 1 + 2
    - play: strike
  expect:
    - enemy.hp == 30 and enemy.bleeding == 3        # 6 + 2 for Bloodlust, no more
    - player.speed == 6

- id: ability_crimson_surge_with_execution_and_quick_strike
  players: [{faction: eclipse, mana: 6, hand: [execution, quick_strike]}]
  enemies: [{faction: eclipse}, {faction: eclipse}]
  steps:
    - ability: crimson_surge
    - play: execution
    - ability: crimson_surge
    - {play: quick_strike, target: enemy2}
  expect:
    - enemy.hp == 6 and enemy.bleeding == 2         # 8 + 6
    - enemy2.hp == 9 and enemy2.bleeding == 2       # 5 + 6

- id: ability_crimson_surge_joins_every_hit
  players: [{faction: eclipse, mana: 3, hand: [flurry]}]
  enemies: [{faction: eclipse, hp: 50}]
  steps:
    - ability: crimson_surge
    - play: flurry
  expect: [enemy.hp == 20, enemy.bleeding == 2]     # 3 x (4 + 6)

- id: ability_crimson_surge_skips_an_ability
  players: [{faction: eclipse, mana: 10}]
  enemies: [{faction: eclipse}]
  steps:
    - ability: crimson_surge
    - ability: reapers_mark
  expect: [enemy.hp == 8, enemy.bleeding == 4]

- id: ability_crimson_surge_ends_with_the_turn
  players: [{faction: eclipse, mana: 3, hand: [strike]}]
  enemies: [{faction: eclipse}]
  steps:
    - ability: crimson_surge
    - {do: end_turn, expect: player.speed == 5}
    - end_turn
    - play: strike
  expect: [enemy.hp == 14, enemy.bleeding == 0]

- id: ability_crimson_surge_auto_against_bleeding
  players: [{faction: eclipse, level: 1, stamina: 1, mana: 3, hand: [strike]}]
  enemies: [{faction: eclipse, statuses: {bleeding: 1}}]
  steps:
    - {do: auto, expect: player.mana == 0}
    - auto
  expect: enemy.hp == 6     # 6 + 6 + 2

- id: ability_crimson_surge_auto_waits_for_bleeding
  players: [{faction: eclipse, level: 1, mana: 3, hand: [strike]}]
  enemies: [{faction: eclipse}]
  steps: [auto]
  expect: [enemy.hp == 14, player.mana == 4]

- id: ability_crimson_surge_auto_waits_for_stamina
  players: [{faction: eclipse, level: 1, stamina: 0, mana: 3, hand: [strike, focus]}]
  enemies: [{faction: eclipse, statuses: {bleeding: 1}}]
  steps: [auto]
  expect: player.mana == 4  # Focus instead

- id: ability_crimson_surge_auto_waits_for_an_attack
  players: [{faction: eclipse, level: 1, mana: 3, hand: [defend]}]
  enemies: [{faction: eclipse, statuses: {bleeding: 1}}]
  steps: [auto]
  expect: [player.armor == 5, player.mana == 4]

# Reaper's Mark

- id: ability_reapers_mark_pays_for_a_kill
  players: [{faction: eclipse, hp: 5, mana: 7}]
  enemies: [{faction: eclipse, hp: 12}]
  steps:
    - ability: reapers_mark
  expect: [won, player.hp == 13, player.mana == 2]

- id: ability_reapers_mark_bleeds_a_survivor
  players: [{faction: eclipse, hp: 5, mana: 7}]
  enemies: [{faction: eclipse, hp: 13}]
  steps:
    - ability: reapers_mark
  expect: [enemy.hp == 1, enemy.bleeding == 4, player.hp == 5, player.mana == 0]

- id: ability_reapers_mark_auto_at_7_hp
  players: [{faction: eclipse, level: 1, mana: 7, hand: [strike]}]
  enemies: [{faction: eclipse, hp: 7}]
  steps: [auto]
  expect: [won, player.mana == 2]

- id: ability_reapers_mark_auto_waits_at_8_hp
  players: [{faction: eclipse, level: 1, mana: 7, hand: [strike]}]
  enemies: [{faction: eclipse, hp: 8}]
  steps: [auto]
  expect: [enemy.hp == 2, player.mana == 8]

- id: ability_reapers_mark_auto_waits_for_an_attack
  players: [{faction: eclipse, level: 1, mana: 7, hand: [defend]}]
  enemies: [{faction: eclipse, hp: 7}]
  steps: [auto]
  expect: [enemy.hp == 7, player.armor == 5]

# Blood Frenzy

- id: ability_blood_frenzy_frees_attacks_for_a_turn
  players: [{faction: eclipse, mana: 10, hand: [defend], draw_pile: [execution, strike, focus]}]
  enemies: [{faction: eclipse, hp: 50}]
  steps:
    - {ability: blood_frenzy, expect: [player.enraged == 3, player.hand == 3]}
    - {play: execution, expect: [player.stamina == 3, enemy.hp == 38]}    # 8 x 1.5
    - {play: defend, expect: player.stamina == 2}                         # a Skill still costs
    - end_turn
    - end_turn
    - play: strike
  expect: player.stamina == 2

- id: ability_blood_frenzy_auto_with_two_attacks
  players: [{faction: eclipse, mana: 10, hand: [strike, strike]}]
  enemies: [{faction: eclipse}]
  steps: [auto]
  expect: player.enraged == 3

- id: ability_blood_frenzy_auto_waits_with_one_attack
  players: [{faction: eclipse, mana: 10, hand: [strike]}]
  enemies: [{faction: eclipse}]
  steps: [auto]
  expect: [player.enraged == 0, enemy.hp == 14]

# Withering Curse

- id: ability_withering_curse
  players: [{faction: specter, mana: 3, hand: [strike]}]
  enemies: [{faction: eclipse, hand: [strike, defend]}]
  steps:
    - {ability: withering_curse, choose: defend}
  expect:
    - enemy.weakened == 3 and enemy.poison == 1
    - enemy.hand == 1 and enemy.discard_pile.defend == 1
    - player.hand == 1 and player.mana == 0

- id: ability_withering_curse_auto_from_the_second_turn
  players: [{faction: specter, level: 1, mana: 6, hand: [strike, strike]}]
  enemies: [{faction: eclipse}]
  steps:
    - {do: auto, expect: [enemy.weakened == 0, enemy.hp == 14]}
    - end_turn
    - end_turn
    - {do: auto, expect: [enemy.weakened == 3, player.mana == 5]}     # 6 + 1 + 1 - 3
    - auto
  expect: [enemy.weakened == 3, enemy.hp == 8]      # not again while Weakened lasts

# Plague Mastery

- id: ability_plague_mastery
  players: [{faction: specter, mana: 7}]
  enemies: [{faction: eclipse, statuses: {poison: 4}}]
  steps:
    - ability: plague_mastery
  expect: [enemy.poison == 8, enemy.hp == 12, enemy.weakened == 2, player.mana == 0]

- id: ability_plague_mastery_against_a_squad
  players: [{faction: specter, mana: 7}]
  enemies:
    - {faction: eclipse, statuses: {poison: 3}}
    - {faction: eclipse, statuses: {poison: 5}}
    - {faction: eclipse, row: back, statuses: {poison: 2}}
  steps:
    - ability: plague_mastery
  expect:
    - enemy.poison == 6 and enemy.hp == 14 and enemy.weakened == 2
    - enemy2.poison == 10 and enemy2.hp == 10 and enemy2.weakened == 2
    - enemy3.poison == 4 and enemy3.hp == 16 and enemy3.weakened == 2

- id: ability_plague_mastery_meets_the_cap_and_armor
  players: [{faction: specter, mana: 7}]
  enemies:
    - {faction: aegis, statuses: {poison: 8}}
    - {faction: eclipse}
  steps:
    - ability: plague_mastery
  expect:
    - enemy.poison == 12 and enemy.hp == 23         # 12 - 5 Armor
    - enemy2.hp == 20 and enemy2.weakened == 2

- id: ability_plague_mastery_auto_at_poison_4
  players: [{faction: specter, level: 1, mana: 7, hand: [defend]}]
  enemies: [{faction: eclipse, hp: 7, statuses: {poison: 4}}]
  steps: [auto]
  expect: [won, player.mana == 0]

- id: ability_plague_mastery_auto_waits_at_poison_3
  players: [{faction: specter, level: 1, mana: 7, hand: [defend]}]
  enemies: [{faction: eclipse, statuses: {poison: 3}}]
  steps: [auto]
  expect: [enemy.poison == 3, player.mana == 8]

- id: ability_plague_mastery_auto_waits_at_6_hp
  players: [{faction: specter, level: 1, mana: 7, hand: [defend]}]
  enemies: [{faction: eclipse, hp: 6, statuses: {poison: 4}}]
  steps: [auto]
  expect: [enemy.poison == 4, player.mana == 8]

# Soul Harvest

- id: ability_soul_harvest_feeds_for_three_turns
  players: [{faction: specter, hp: 10, mana: 10}]
  enemies: [{faction: eclipse, hp: 60}]
  steps:
    - {ability: soul_harvest, expect: enemy.poison == 10}
    - {do: end_turn, expect: player.hp == 12}
    - end_turn
    - {do: end_turn, expect: player.hp == 14}
    - end_turn
    - {do: end_turn, expect: [player.hp == 16, enemy.hp == 27]}       # 10 + 11 + 12
    - end_turn
    - end_turn
  expect: [player.hp == 16, enemy.hp == 15]

- id: ability_soul_harvest_feeds_on_each_poisoned_enemy
  players: [{faction: specter, hp: 10, mana: 10}]
  enemies:
    - {faction: eclipse, items: [antivenom], hp: 60, statuses: {bleeding: 3}}
    - {faction: eclipse, row: back, hp: 60}
  steps:
    - {ability: soul_harvest, expect: [enemy.poison == 10, enemy2.poison == 10]}
    - end_turn
    - item: antivenom
    - {do: end_turn, expect: player.hp == 14}       # 2 from each
    - end_turn
    - {do: end_turn, expect: player.hp == 14}       # Bleeding alone gives nothing
    - end_turn
  expect: player.hp == 16

- id: ability_soul_harvest_auto_at_poison_6
  players: [{faction: specter, mana: 10}]
  enemies: [{faction: eclipse, statuses: {poison: 6}}]
  steps: [auto]
  expect: [enemy.poison == 12, player.mana == 0]

- id: ability_soul_harvest_auto_waits_at_poison_7
  players: [{faction: specter, mana: 10}]
  enemies: [{faction: eclipse, statuses: {poison: 7}}]
  steps: [auto]
  expect: [enemy.hp == 8, player.mana == 3]         # Plague Mastery instead
