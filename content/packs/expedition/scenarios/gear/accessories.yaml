- id: gear_iron_ring_adds_hp
  players:
    - {faction: eclipse, gear: [iron_ring]}
  enemies:
    - {faction: eclipse}
  expect: [player.max_hp == 22, player.hp == 22]  # 20 + 2

- id: gear_lucky_charm_starts_with_mana
  players:
    - {faction: eclipse, gear: [lucky_charm]}
  enemies:
    - {faction: aegis}
  opening: true
  steps:
    - expect: player.mana == 2  # 1, and the turn's 1
    - end_turn
    - end_turn
  expect: player.mana == 3

- id: gear_stamina_band_helps_only_the_first_turn
  players:
    - {faction: eclipse, gear: [stamina_band]}
  enemies:
    - {faction: aegis}
  opening: true
  steps:
    - expect: player.stamina == 4  # 3 + 1
    - end_turn
    - end_turn
  expect: player.stamina == 3

- id: gear_energy_talisman_helps_every_turn
  players:
    - {faction: eclipse, gear: [energy_talisman]}
  enemies:
    - {faction: aegis}
  opening: true
  steps:
    - expect: player.stamina == 4  # 3 + 1
    - end_turn
    - end_turn
  expect: player.stamina == 4

- id: gear_arcane_crystal_gives_two_mana_a_turn
  players:
    - {faction: eclipse, gear: [arcane_crystal]}
  enemies:
    - {faction: aegis}
  steps: [end_turn, end_turn]
  expect: [player.mana == 2, enemy.mana == 1]  # 1 + 1, against the usual 1

- id: gear_tacticians_lens_draws_two_a_turn
  players:
    - {faction: eclipse, gear: [tacticians_lens], draw_pile: [strike, defend, focus]}
  enemies:
    - {faction: aegis}
  steps: [end_turn, end_turn]
  expect: [player.hand == 2, player.draw_pile == 1]  # 1 + 1 drawn

- id: gear_bloodstone_ring_trades_hp_for_mana
  players:
    - {faction: eclipse, gear: [bloodstone_ring]}
  enemies:
    - {faction: eclipse, hand: [quick_strike, strike]}
  steps:
    - expect: [player.hp == 15, player.max_hp == 20, player.mana == 0]  # 20 - 5, which gives no Mana
    - end_turn
    - {play: quick_strike, expect: player.mana == 1}  # 5 / 3
    - play: strike
  expect: [player.hp == 4, player.mana == 3]  # (5 + 6) / 3

- id: gear_miasma_pendant_pulses_twice
  players:
    - {faction: specter, gear: [miasma_pendant]}
  enemies:
    - {faction: eclipse, statuses: {poison: 2}}
    - {faction: eclipse}
  steps: [end_turn, end_turn, end_turn]
  expect: [enemy.poison == 4, enemy2.poison == 0]  # 2 + 1 + 1; it starts no new dose

- id: gear_hollow_crown_poisons_all_and_revives_once
  cards:
    - {id: collapse, type: skill, cost: 0, effects: [{lose_hp: 30}]}
  players:
    - {faction: eclipse, gear: [hollow_crown], hand: [collapse, collapse]}
  enemies:
    - {faction: eclipse}
    - {faction: eclipse, row: back}
  steps:
    - expect: [enemy.poison == 1, enemy2.poison == 1, player.poison == 0]
    - {play: collapse, expect: [player.hp == 8, enemy.poison == 2, enemy2.poison == 2]}  # 1 x 2
    - play: collapse
  expect: not player.alive

- id: gear_service_injector_deepens_one_dose_a_fight
  players:
    - {faction: specter, gear: [service_injector], hand: [enfeeble, toxin_dart, toxin_dart]}
  enemies:
    - {faction: eclipse, hp: 50}
  steps:
    - {play: enfeeble, expect: enemy.weakened == 2}  # not Poison
    - {play: toxin_dart, expect: enemy.poison == 2}  # 1 + 1
    - play: toxin_dart
  expect: enemy.poison == 3  # a plain 1
