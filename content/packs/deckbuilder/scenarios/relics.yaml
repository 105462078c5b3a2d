# Each relic, and the rules of a turn.

- id: the_player_opens_and_starts_each_turn_afresh
  opening: true
  players:
    - {faction: lamplighter, draw_pile: [brace, brace, brace, brace, brace, jab]}
  enemies:
    - {enemy: tallow_blob, hp: 100}
  steps:
    - {expect: [player.acting, player.hand == 5, player.stamina == 3, player.mana == 0]}
    - play: brace
    - {do: end_turn, expect: [player.hand == 0, player.armor == 5]}
    - end_turn
  expect: [player.armor == 0, player.hand == 5, player.hand.jab == 1]

- id: a_full_hand_sends_new_cards_to_the_discards
  players:
    - {faction: lamplighter, hand: [spark_shower, jab, jab, jab, jab, jab, jab, jab, jab, jab]}
  enemies:
    - {enemy: tallow_blob, hp: 100}
  steps:
    - play: spark_shower
  expect: [player.hand == 10, player.discard_pile.spark == 2]

- id: a_spare_wick_starts_lit
  players:
    - {faction: lamplighter, gear: [spare_wick]}
  enemies:
    - {enemy: tallow_blob, hp: 100}
  expect: player.wick == 1

- id: the_whistle_blows_at_a_shuffle
  players:
    - {faction: lamplighter, gear: [tin_whistle], discard_pile: [jab]}
  enemies:
    - {enemy: tallow_blob, hp: 100}
  steps:
    - end_turn
    - end_turn
  expect: player.armor == 5

- id: tea_comes_after_the_fight
  players:
    - {faction: lamplighter, hp: 40, max_hp: 60, gear: [flask_of_tea], hand: [jab]}
  enemies:
    - {enemy: tallow_drip, hp: 6}
  steps:
    - play: jab
  expect: [won, player.hp == 45]

- id: deep_pockets_fill_the_first_hand_only
  opening: true
  players:
    - {faction: lamplighter, gear: [deep_pockets], draw_pile: [jab, jab, jab, jab, jab, jab, jab]}
  enemies:
    - {enemy: tallow_blob, hp: 100}
  steps:
    - {do: end_turn, expect: player.discard_pile == 7}
    - end_turn
  expect: player.hand == 5

- id: gloves_replace_one_burden_a_turn
  opening: true
  players:
    - {faction: lamplighter, gear: [sooty_gloves], draw_pile: [soot, soot, jab, jab, jab, jab, jab]}
  enemies:
    - {enemy: tallow_blob, hp: 100}
  expect: player.hand == 6

- id: the_match_upgrades_two_cards
  opening: true
  players:
    - {faction: lamplighter, gear: [lucky_match], draw_pile: [jab, jab, soot]}
  enemies:
    - {enemy: tallow_blob, hp: 100}
  steps:
    - play: jab+
    - play: jab+
  expect: enemy.hp == 82

- id: a_ward_stops_one_harmful_status
  players:
    - {faction: lamplighter, gear: [glass_charm]}
  enemies:
    - {enemy: moth_swarm}
  steps:
    - end_turn
    - {move: flutter, expect: [player.dazzled == 0, player.ward == 0]}
    - end_turn
    - end_turn
    - move: flutter
  expect: player.dazzled == 2

- id: the_clock_strikes_every_second_round
  players:
    - {faction: lamplighter, gear: [town_clock_key]}
  enemies:
    - {enemy: tallow_blob, hp: 100}
  steps:
    - end_turn
    - {do: end_turn, expect: player.might == 0}
    - end_turn
    - end_turn
  expect: player.might == 1
