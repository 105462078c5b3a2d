# Each build's three pieces, working together.

- id: gear_loadout_fortress_tank
  players:
    - {faction: aegis, loadout: fortress_tank, hp: 20, hand: [shield_bash]}
  enemies:
    - {faction: eclipse, hp: 50}
  steps:
    - play: shield_bash
    - end_turn
    - end_turn
  expect:
    - enemy.hp == 44  # 5 + 1
    - player.armor == 12  # 5 + 3 at the start, then 3 + 1
    - player.hp == 21  # Fortress heals 30% of 4
    - player.stamina == 4  # 3 + 1

- id: gear_loadout_bleeding_berserker
  players:
    - {faction: eclipse, loadout: bleeding_berserker, hand: [slash, strike]}
  enemies:
    - {faction: eclipse, hp: 50, hand: [strike]}
  steps:
    - expect: [player.max_hp == 27, player.hp == 22]  # 20 + 7, less 5
    - {play: slash, expect: [enemy.hp == 42, enemy.bleeding == 2, player.hp == 23]}  # 6 + 2, which heals 1
    - {play: strike, expect: [enemy.hp == 32, player.hp == 25]}  # 6 + 2 + 2 from Bloodlust, which heals 2
    - end_turn
    - play: strike
  expect: [player.hp == 19, player.mana == 4]  # 2 from cards, and 6 / 3

- id: gear_loadout_plague_master
  players:
    - {faction: specter, loadout: plague_master, statuses: {poison: 3}, hand: [toxin_dart]}
  enemies:
    - {faction: eclipse, hp: 50}
  steps:
    - {play: toxin_dart, expect: [enemy.hp == 44, enemy.poison == 1, enemy.weakened == 1]}  # 4 + 2
    - end_turn
    - end_turn
  expect:
    - enemy.poison == 3  # 1, and two pulses
    - enemy.weakened == 2  # the first wore off; each pulse adds 1
    - player.hp == 27  # 25 + 4, less a tick of 3 - 1

- id: gear_loadout_resource_engine
  players:
    - faction: specter
      loadout: resource_engine
      draw_pile: [strike, strike, strike, strike, strike, defend, defend, defend, defend, defend, focus]
  enemies:
    - {faction: eclipse, draw_pile: [strike]}
  opening: true
  steps:
    - expect: [player.acting, player.hand == 8]  # Speed 4 + 1 wins the tie; 5 + 1 cards, then 1 + 1
    - end_turn
    - {play: strike, expect: player.hp == 27}  # 25 + 6, less 6 against 2 Armor
    - end_turn
  expect: [player.hp == 28, player.hand == 10]  # heals 1, draws 2
