# Each signature card, as printed and then upgraded.

- id: card_head_count_covers_the_squad
  players:
    - {faction: aegis, hand: [head_count, head_count+]}
    - {faction: eclipse}
    - {faction: specter, row: back}
  enemies:
    - {faction: eclipse}
  steps:
    - {play: head_count, expect: [player.armor == 9, player2.armor == 3, player3.armor == 5]}  # 5 + 4, 0 + 3, 2 + 3
    - play: head_count+
  expect: [player.armor == 14, player2.armor == 7, player3.armor == 9, enemy.armor == 0]  # 5 more, and 4 more each

- id: card_countermand_weakens_an_attacker
  players:
    - {faction: aegis, hand: [countermand], draw_pile: [brace]}
  enemies:
    - {enemy: scout}
  move_rolls: [1]  # Slash
  steps:
    - play: countermand
  expect: [player.armor == 9, enemy.weakened == 2, player.hand == 0]  # 5 + 4

- id: card_countermand_draws_when_no_attack_is_announced
  players:
    - {faction: aegis, hand: [countermand+], draw_pile: [brace]}
  enemies:
    - {faction: eclipse}
  steps:
    - play: countermand+
  expect: [player.armor == 11, enemy.weakened == 0, player.hand == 1]  # 5 + 6

- id: card_first_through_hits_the_unhurt_harder
  players:
    - {faction: eclipse, stamina: 4, hand: [first_through, first_through, first_through+, first_through+]}
  enemies:
    - {faction: eclipse, hp: 50, max_hp: 50}
    - {faction: eclipse, hp: 50, max_hp: 50}
  steps:
    - {play: first_through, expect: enemy.hp == 39}  # 50 - 11
    - {play: first_through, expect: enemy.hp == 33}  # 39 - 6
    - {play: first_through+, target: enemy2, expect: enemy2.hp == 36}  # 50 - 14
    - {play: first_through+, target: enemy2}
  expect: enemy2.hp == 28  # 36 - 8

- id: card_settle_accounts_grows_with_missing_hp
  cards:
    - {id: wound, type: skill, cost: 0, effects: [{lose_hp: 5}]}
  players:
    - {faction: eclipse, hand: [settle_accounts, settle_accounts, settle_accounts+, wound, wound]}
  enemies:
    - {faction: eclipse, hp: 50}
  steps:
    - {play: settle_accounts, expect: enemy.hp == 46}  # 4 + 0
    - play: wound
    - {play: settle_accounts, expect: enemy.hp == 37}  # 4 + 5
    - play: wound
    - play: settle_accounts+
  expect: [enemy.hp == 25, player.stamina == 1]  # 4 + 8 of the 10 missing, for free

- id: card_measured_dose_poisons_one_and_heals_the_others
  players:
    - {faction: specter, hp: 10, max_hp: 25, hand: [measured_dose, measured_dose+]}
    - {faction: eclipse, hp: 10, max_hp: 20}
  enemies:
    - {faction: eclipse}
  steps:
    - {play: measured_dose, expect: [enemy.poison == 2, player2.hp == 12]}
    - play: measured_dose+
  expect: [enemy.poison == 4, player2.hp == 16, player.hp == 10]  # 12 + 4, and nothing for herself

# An AEGIS unit holds it in these two, so that Miasma adds nothing.

- id: card_night_watch_poisons_whoever_attacks
  players:
    - {faction: aegis, hp: 50, hand: [night_watch]}
  enemies:
    - {enemy: scout, hp: 40}
    - {enemy: scout, hp: 40}
  steps:
    - play: night_watch
    - end_turn
    - end_turn
    - {move: slash, expect: [enemy.poison == 0, enemy2.poison == 1]}
    - end_turn
    - end_turn  # the first of its holder's 2 turns
    - {move: slash, expect: enemy.poison == 1}
    - end_turn
    - end_turn
    - end_turn  # the second
    - move: slash
  expect: enemy.poison == 1

- id: card_night_watch_upgraded_lasts_a_third_turn
  players:
    - {faction: aegis, hand: [night_watch+]}
  enemies:
    - {enemy: scout, hp: 40}
  steps:
    - play: night_watch+
    - end_turn
    - end_turn
    - end_turn
    - end_turn
    - end_turn  # the second of its holder's 3 turns
    - move: slash
  expect: enemy.poison == 1
