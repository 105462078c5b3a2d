- id: gear_leather_vest_adds_hp
  players:
    - {faction: eclipse, gear: [leather_vest]}
  enemies:
    - {faction: eclipse}
  expect: [player.max_hp == 23, player.hp == 23]  # 20 + 3

- id: gear_iron_chestplate_adds_armor_once
  players:
    - {faction: aegis, gear: [iron_chestplate]}
  enemies:
    - {faction: eclipse}
  steps:
    - expect: player.armor == 7  # 5 + 2
    - end_turn
    - end_turn
  expect: player.armor == 7

- id: gear_agile_tunic_adds_hp_and_speed
  players:
    - {faction: eclipse, gear: [agile_tunic]}
  enemies:
    - {faction: eclipse}
  expect: [player.max_hp == 22, player.speed == 6]  # 20 + 2, 5 + 1

- id: gear_fortified_plate_adds_to_each_gain
  players:
    - {faction: aegis, gear: [fortified_plate], hp: 20, hand: [fortify]}
  enemies:
    - {faction: eclipse}
  steps:
    - expect: [player.max_hp == 35, player.armor == 8]  # 30 + 5, 5 + 3
    - play: fortify
  expect: [player.armor == 17, player.hp == 22]  # 8 + 1 gained; Fortress heals 30% of 9

- id: gear_shadow_cloak_costs_a_healthy_wearer_nothing
  players:
    - {faction: eclipse, gear: [shadow_cloak]}
  enemies:
    - {faction: eclipse}
  steps: [end_turn, end_turn]
  expect: [player.max_hp == 24, player.hp == 24, player.speed == 7]  # 20 + 4, 5 + 2

- id: gear_shadow_cloak_softens_a_tick_but_leaves_one
  players:
    - {faction: eclipse, gear: [shadow_cloak], statuses: {bleeding: 2}}
  enemies:
    - {faction: eclipse, gear: [shadow_cloak], statuses: {poison: 3}}
  steps:
    - {do: end_turn, expect: enemy.hp == 22}  # 3 - 1
    - {do: end_turn, expect: player.hp == 23}  # 2 - 1
    - end_turn
    - end_turn
  expect: player.hp == 22  # Bleeding 1 still costs 1

- id: gear_shadow_cloak_comes_before_enraged
  players:
    - {faction: eclipse}
  enemies:
    - {faction: eclipse, gear: [shadow_cloak], statuses: {bleeding: 5, poison: 3, enraged: 2}}
  steps: [end_turn]
  expect: enemy.hp == 16  # 24 less (5 + 3 - 1) * 125% = 8

- id: gear_regenerative_mail_heals_each_turn
  players:
    - {faction: eclipse, gear: [regenerative_mail], hp: 10}
  enemies:
    - {faction: eclipse}
  steps: [end_turn, end_turn]
  expect: [player.max_hp == 26, player.hp == 11]  # 20 + 6

- id: gear_regenerative_mail_waits_out_bleeding_and_poison
  players:
    - {faction: eclipse, gear: [regenerative_mail], hp: 10, statuses: {bleeding: 2}}
  enemies:
    - {faction: eclipse, gear: [regenerative_mail], hp: 10, statuses: {poison: 1}}
  steps:
    - {do: end_turn, expect: enemy.hp == 9}  # the tick, and no healing
    - {do: end_turn, expect: player.hp == 8}  # likewise
    - end_turn
    - end_turn
  expect: [player.bleeding == 0, player.hp == 8]  # the last stack costs 1 and wears off, then it heals 1

- id: gear_aegis_bulwark_raises_the_armor_cap
  players:
    - {faction: aegis, gear: [aegis_bulwark], stamina: 6, hand: [immovable, immovable, fortify]}
  enemies:
    - {faction: eclipse}
  steps:
    - expect: [player.max_hp == 38, player.armor == 10]  # 30 + 8, 5 + 5
    - play: immovable
    - {play: immovable, expect: player.armor == 34}  # 10 + 12 + 12
    - end_turn
    - end_turn
    - play: fortify
  expect: player.armor == 40  # 34 + 8, capped

- id: gear_blood_soaked_raiment_counts_hp_really_lost
  players:
    - {faction: eclipse, gear: [blood_soaked_raiment], hp: 10, stamina: 4, hand: [assassinate]}
  enemies:
    - {faction: eclipse, hp: 50, armor: 6}
  steps:
    - play: assassinate
  expect: [player.max_hp == 27, player.hp == 12]  # 20 + 7; 20% of (20 - 6) = 2

- id: gear_blood_soaked_raiment_ignores_small_hits_and_skills
  cards:
    - {id: shove, type: skill, cost: 1, effects: [{damage: 10}]}
  players:
    - {faction: eclipse, gear: [blood_soaked_raiment], hp: 10, hand: [flurry, shove]}
  enemies:
    - {faction: eclipse, hp: 50}
  steps:
    - play: flurry
    - play: shove
  expect: [enemy.hp == 28, player.hp == 10]  # 20% of each 4 rounds down to 0

- id: gear_bastion_plate_closes_once_at_half_hp
  cards:
    - {id: prick, type: skill, cost: 0, effects: [{lose_hp: 1}]}
  players:
    - {faction: eclipse, gear: [bastion_plate], hp: 15, hand: [prick, prick, prick]}
  enemies:
    - {faction: eclipse}
    - {faction: eclipse, row: back}
  steps:
    - {play: prick, expect: [player.max_hp == 26, player.armor == 4, enemy.weakened == 0]}  # 14 of 20 + 6
    - {play: prick, expect: [player.armor == 16, enemy.weakened == 2, enemy2.weakened == 2]}  # 13 is half; 4 + 12
    - play: prick
  expect: [player.hp == 12, player.armor == 16, enemy.weakened == 2]

- id: gear_service_vest_adds_armor
  players:
    - {faction: aegis, gear: [service_vest]}
  enemies:
    - {faction: eclipse}
  expect: [player.armor == 6, player.max_hp == 30]  # 5 + 1
