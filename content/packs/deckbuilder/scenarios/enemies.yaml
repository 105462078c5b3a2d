# `auto` makes the move that an enemy has announced.

- id: hp_is_rolled_in_its_range
  rolls: [1, 6]
  players:
    - {faction: lamplighter}
  enemies:
    - {enemy: gutter_rat}
    - {enemy: gutter_rat}
  expect: [enemy.hp == 22, enemy2.hp == 27, enemy2.max_hp == 27]

- id: a_rat_never_nips_three_times_running
  move_rolls: [3, 1]
  players:
    - {faction: lamplighter}
  enemies:
    - {enemy: gutter_rat}
  steps:
    - end_turn
    - {do: auto, expect: player.hp == 53}
    - end_turn
    - end_turn
    - {do: auto, expect: player.hp == 46}
    - end_turn
    - end_turn
    - {do: auto, expect: enemy.might == 2}
    - end_turn
    - end_turn
    - auto
  expect: player.hp == 37  # 7 + 2

- id: moths_go_round_their_cycle
  players:
    - {faction: lamplighter}
  enemies:
    - {enemy: moth_swarm}
  steps:
    - end_turn
    - {do: auto, expect: player.dazzled == 2}
    - end_turn
    - end_turn
    - {do: auto, expect: player.hp == 48}
    - end_turn
    - end_turn
    - {do: auto, expect: player.hp == 36}
    - end_turn
  expect: enemy.intent.flutter == 1

- id: the_imp_opens_with_soot_and_then_must_wait
  players:
    - {faction: lamplighter}
  enemies:
    - {enemy: chimney_imp}
  steps:
    - end_turn
    - {do: auto, expect: player.draw_pile.soot == 3}
    - end_turn
    - end_turn
    - {do: auto, expect: player.hp == 49}
    - end_turn
  expect: enemy.intent.poker == 1

- id: a_hurt_blob_changes_its_mind_and_splits
  players:
    - {faction: lamplighter, hand: [jab]}
  enemies:
    - {enemy: tallow_blob, hp: 25, max_hp: 52}
  steps:
    - {expect: enemy.intent.slop == 1}
    - {play: jab, expect: enemy.intent.split == 1}
    - end_turn
    - {do: auto, expect: [enemy.hp == 0, enemy2.hp == 19, enemy3.max_hp == 19]}
    - end_turn
    - auto
  expect: player.hp == 56

- id: the_porter_does_not_wring_out_twice_running
  move_rolls: [5]  # Heave has 1 to 4, and Wring Out 5 to 10
  players:
    - {faction: lamplighter, draw_pile: [jab, jab, jab, jab, jab]}
  enemies:
    - {enemy: drowned_porter}
  steps:
    - end_turn
    - {do: auto, expect: player.hp == 53}
    - {do: end_turn, expect: [player.hand.damp == 1, enemy.intent.heave == 1]}
    - end_turn
    - auto
  expect: player.hp == 39

- id: the_gargoyle_dozes_until_it_is_hurt
  players:
    - {faction: lamplighter, draw_pile: [marsh_light]}
  enemies:
    - {enemy: sleeping_gargoyle}
  steps:
    - end_turn
    - {do: auto, expect: enemy.armor == 8}
    - end_turn
    - {expect: enemy.intent.doze == 1}
    - {play: marsh_light, expect: enemy.intent.rake == 1}
    - end_turn
    - {do: auto, expect: player.hp == 44}
    - end_turn
    - end_turn
    - auto
  expect: [player.hp == 36, player.discard_pile.splinter == 2]

- id: the_snuffer_hits_harder_after_each_long_night
  players:
    - {faction: lamplighter, statuses: {wick: 1}, draw_pile: [jab, jab, jab, jab, jab]}
  enemies:
    - {enemy: the_snuffer}
  steps:
    - end_turn
    - {do: auto, rolls: [1, 3], expect: [enemy.armor == 12, player.draw_pile.soot == 1, player.draw_pile.splinter == 1]}
    - {do: end_turn, expect: player.hand.jab == 5}
    - end_turn
    - {do: auto, expect: player.hp == 44}  # 13 + 3
    - end_turn
    - {play: splinter}
    - end_turn
    - move: smother
  expect: [player.hp == 36, player.wick == 0]
