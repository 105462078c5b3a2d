# ECLIPSE plays these: it has 20 HP, no Armor, and no passive that reacts to them.

- id: card_defend
  players:
    - {faction: eclipse, hand: [defend]}
  enemies:
    - {faction: eclipse, hp: 50}
  steps:
    - play: defend
  expect:
    - player.armor == 5
    - player.stamina == 2

- id: card_focus
  players:
    - {faction: eclipse, hand: [focus], draw_pile: [strike, defend]}
  enemies:
    - {faction: eclipse, hp: 50}
  steps:
    - play: focus
  expect:
    - player.hand == 1
    - player.hand.strike == 1
    - player.stamina == 3

- id: card_bandage
  players:
    - {faction: eclipse, hp: 12, hand: [bandage, bandage]}
  enemies:
    - {faction: eclipse, hp: 50}
  steps:
    - {play: bandage, expect: [player.hp == 17]}  # 12 + 5
    - play: bandage
  expect:
    - player.hp == 20  # no higher than its most
    - player.stamina == 1

- id: card_prepare_lasts_one_turn
  players:
    - {faction: eclipse, hand: [prepare]}
  enemies:
    - {faction: eclipse, hp: 50}
  steps:
    - {play: prepare, expect: [player.stamina == 3]}
    - end_turn
    - {do: end_turn, expect: [player.stamina == 5]}  # 3 + 2
    - end_turn
    - end_turn
  expect:
    - player.stamina == 3
    - player.exhaust_pile.prepare == 1

- id: card_strike
  players:
    - {faction: eclipse, hand: [strike]}
  enemies:
    - {faction: eclipse, hp: 50}
  steps:
    - play: strike
  expect:
    - enemy.hp == 44  # 50 - 6
    - player.stamina == 2

- id: card_cleanse
  players:
    - {faction: eclipse, statuses: {bleeding: 3, poison: 4, weakened: 2}, hand: [cleanse]}
  enemies:
    - {faction: eclipse, hp: 50, statuses: {poison: 2}}
  steps:
    - play: cleanse
  expect:
    - player.bleeding == 0
    - player.poison == 0
    - player.weakened == 2  # it stays
    - enemy.poison == 2
    - player.stamina == 2

- id: card_fortitude
  players:
    - {faction: eclipse, hp: 10, hand: [fortitude]}
  enemies:
    - {faction: eclipse, hp: 50}
  steps:
    - play: fortitude
  expect:
    - player.armor == 4
    - player.hp == 14  # 10 + 4
    - player.stamina == 1

- id: card_rally
  players:
    - {faction: eclipse, hand: [rally], draw_pile: [strike, defend, focus]}
  enemies:
    - {faction: eclipse, hp: 50}
  steps:
    - {play: rally, choose: defend}
  expect:
    - player.hand == 1  # 2 drawn, 1 discarded
    - player.hand.strike == 1
    - player.discard_pile.defend == 1
    - player.stamina == 2

- id: card_reposition
  players:
    - {faction: eclipse, hand: [reposition]}
    - {faction: eclipse, row: back}
  enemies:
    - {faction: eclipse, hp: 50}
  steps:
    - {play: reposition, target: player2}
  expect:
    - not player.in_front
    - player2.in_front
    - player.armor == 2
    - player2.armor == 0
    - player.stamina == 3

- id: card_reposition_alone
  players:
    - {faction: eclipse, hand: [reposition]}
  enemies:
    - {faction: eclipse, hp: 50}
  steps:
    - play: reposition
  expect:
    - player.in_front
    - player.armor == 2

- id: card_coordinated_strike
  players:
    - {faction: eclipse, hand: [coordinated_strike]}
    - {faction: aegis}
  enemies:
    - {faction: eclipse, hp: 50}
  steps:
    - play: coordinated_strike
  expect:
    - enemy.hp == 42  # 50 - 5 - 3
    - player.stamina == 1

- id: card_coordinated_strike_uses_the_allys_modifiers
  players:
    - {faction: eclipse, hand: [coordinated_strike]}
    - {faction: aegis}
    - {faction: specter, statuses: {enraged: 1}}
  enemies:
    - {faction: eclipse, hp: 50}
  steps:
    - {play: coordinated_strike, rolls: [2]}  # the second ally
  expect:
    - enemy.hp == 41  # 50 - 5 - 4, which is 3 x 150% rounded down

- id: card_coordinated_strike_alone
  players:
    - {faction: eclipse, hand: [coordinated_strike]}
  enemies:
    - {faction: eclipse, hp: 50}
  steps:
    - play: coordinated_strike
  expect:
    - enemy.hp == 45  # 50 - 5

- id: card_second_chance
  players:
    - {faction: eclipse, hand: [second_chance], discard_pile: [defend, strike]}
  enemies:
    - {faction: eclipse, hp: 50}
  steps:
    - {play: second_chance, choose: strike}
  expect:
    - player.hand.strike == 1
    - player.discard_pile == 1
    - player.stamina == 2
    - player.exhaust_pile.second_chance == 1

- id: card_desperate_gambit
  players:
    - {faction: eclipse, armor: 5, hand: [desperate_gambit]}
  enemies:
    - {faction: eclipse, hp: 50}
  steps:
    - play: desperate_gambit
  expect:
    - enemy.hp == 40  # 50 - 10
    - player.hp == 15  # 20 - 5, past the Armor
    - player.armor == 5
    - player.stamina == 2
    - player.exhaust_pile.desperate_gambit == 1

- id: card_masters_insight
  players:
    - {faction: eclipse, hand: [masters_insight], draw_pile: [strike, strike, strike, strike]}
  enemies:
    - {faction: eclipse, hp: 50}
  steps:
    - play: masters_insight
  expect:
    - player.hand == 3
    - player.stamina == 1
    - player.exhaust_pile.masters_insight == 1

- id: card_tactical_retreat
  players:
    - {faction: eclipse, hand: [tactical_retreat]}
    - {faction: aegis}
  enemies:
    - {faction: eclipse, hp: 50}
  steps:
    - play: tactical_retreat
  expect:
    - player.armor == 8
    - not player.in_front
    - player2.in_front
    - player.stamina == 2
    - player.exhaust_pile.tactical_retreat == 1

- id: card_vengeful_fury_needs_hp_lost
  players:
    - {faction: eclipse, armor: 6, hand: [vengeful_fury]}
  enemies:
    - {faction: eclipse, hp: 50, hand: [strike, strike, strike]}
  steps:
    - {play: vengeful_fury, expect: [player.stamina == 1]}
    - end_turn
    - {play: strike, expect: [player.hp == 20, player.enraged == 0]}  # all blocked
    - {play: strike, expect: [player.hp == 14, player.enraged == 1]}  # 20 - 6
    - play: strike
  expect:
    - player.hp == 7  # 14 - 7, which is 6 x 125% rounded down
    - player.enraged == 2
    - enemy.enraged == 0

- id: card_vengeful_fury_stops_at_five
  players:
    - {faction: eclipse, statuses: {enraged: 5}, hand: [vengeful_fury]}
  enemies:
    - {faction: eclipse, hp: 50, hand: [flurry]}
  steps:
    - play: vengeful_fury
    - {do: end_turn, expect: [player.enraged == 4]}
    - play: flurry
  expect:
    - player.hp == 5  # 20 - 3 x (4 x 125%)
    - player.enraged == 5  # min(4 + 3, 5)

- id: card_vengeful_fury_counts_ticks
  players:
    - {faction: eclipse, statuses: {poison: 2}, hand: [vengeful_fury]}
  enemies:
    - {faction: eclipse, hp: 50}
  steps:
    - play: vengeful_fury
    - end_turn
    - end_turn
  expect:
    - player.hp == 18  # 20 - 2
    - player.enraged == 1

- id: card_protect_ally_takes_one_attack
  players:
    - {faction: eclipse, hand: [protect_ally]}
    - {faction: eclipse}
  enemies:
    - {faction: eclipse, hp: 50, hand: [strike, strike]}
  steps:
    - {play: protect_ally, target: player2, expect: [player2.armor == 6, player.armor == 0, player.stamina == 2]}
    - end_turn
    - end_turn
    - {play: strike, target: player2, expect: [player.hp == 14, player2.armor == 6]}  # the guard takes the 6
    - {play: strike, target: player2}
  expect:
    - player.hp == 14
    - player2.armor == 0  # 6 - 6
    - player2.hp == 20

- id: card_phoenix_blessing_revives_once
  players:
    - {faction: eclipse, hp: 5, hand: [phoenix_blessing]}
  enemies:
    - {faction: eclipse, hp: 50, hand: [strike, strike, strike]}
  steps:
    - {play: phoenix_blessing, expect: [player.stamina == 0, player.exhaust_pile.phoenix_blessing == 1]}
    - end_turn
    - {play: strike, expect: [player.alive, player.hp == 10]}  # 6 brings it down
    - {play: strike, expect: [player.hp == 4]}  # 10 - 6
    - play: strike
  expect:
    - lost

- id: card_armageddon
  players:
    - {faction: eclipse, stamina: 4, hand: [armageddon]}
    - {faction: aegis}
  enemies:
    - {faction: eclipse, hp: 50}
    - {faction: eclipse, hp: 50, row: back}
  steps:
    - play: armageddon
  expect:
    - enemy.hp == 35  # 50 - 15
    - enemy2.hp == 35
    - player.hp == 5  # 20 - 15
    - player2.hp == 20  # 30 - (15 - 5 Armor)
    - player.stamina == 0
