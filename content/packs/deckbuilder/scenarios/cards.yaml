# The enemy is a Tallow Blob with 100 HP, which does nothing unless a step says so.

- id: jab_and_brace
  players:
    - {faction: lamplighter, hand: [jab, brace, jab+]}
  enemies:
    - {enemy: tallow_blob, hp: 100}
  steps:
    - play: jab
    - play: brace
    - play: jab+
  expect: [enemy.hp == 85, player.armor == 5, player.stamina == 0]

- id: wicks_burn_as_the_turn_ends
  players:
    - {faction: lamplighter, hand: [trim_the_wick, trim_the_wick]}
  enemies:
    - {enemy: tallow_blob, hp: 100}
  steps:
    - play: trim_the_wick
    - {play: trim_the_wick, expect: enemy.hp == 100}
    - end_turn
  expect: [player.wick == 2, enemy.hp == 96]

- id: peek_discards_what_is_chosen_from_the_top
  players:
    - {faction: lamplighter, hand: [look_ahead], draw_pile: [jab, brace, spark, marsh_light]}
  enemies:
    - {enemy: tallow_blob, hp: 100}
  steps:
    - {play: look_ahead, choose: [brace, done]}
  expect: [player.hand.jab == 1, player.hand.spark == 1, player.discard_pile.brace == 1, player.draw_pile == 1]

- id: x_takes_all_the_energy
  players:
    - {faction: lamplighter, stamina: 2, hand: [pole_sweep, pole_sweep]}
  enemies:
    - {enemy: tallow_blob, hp: 100}
    - {enemy: tallow_blob, hp: 100}
  steps:
    - {play: pole_sweep, expect: [enemy.hp == 92, enemy2.hp == 92, player.stamina == 0]}
    - play: pole_sweep
  expect: enemy.hp == 92

- id: sparks_are_made_and_exhaust
  players:
    - {faction: lamplighter, hand: [spark_shower]}
  enemies:
    - {enemy: tallow_blob, hp: 100}
  steps:
    - {play: spark_shower, expect: player.hand.spark == 3}
    - play: spark
  expect: [enemy.hp == 97, player.exhaust_pile.spark == 1]

- id: a_card_goes_from_the_discards_to_the_top
  players:
    - {faction: lamplighter, hand: [second_thought, blind_step], draw_pile: [brace], discard_pile: [brace, marsh_light]}
  enemies:
    - {enemy: tallow_blob, hp: 100}
  steps:
    - {play: second_thought, choose: marsh_light, expect: [player.armor == 6, player.draw_pile == 2]}
    - play: blind_step
  expect: [enemy.hp == 89, player.exhaust_pile.marsh_light == 1, player.stamina == 2]

- id: an_exhausted_card_pays_for_its_cost
  players:
    - {faction: lamplighter, hand: [burn_the_notes, jab, banked_fire]}
  enemies:
    - {enemy: tallow_blob, hp: 100}
  steps:
    - {play: burn_the_notes, choose: banked_fire}
  expect: [player.armor == 11, player.exhaust_pile.banked_fire == 1]  # 5 + 3 * 2

- id: as_many_are_drawn_as_were_discarded
  players:
    - {faction: lamplighter, hand: [lighten_the_load, loose_change, jab, brace], draw_pile: [spark, spark, spark]}
  enemies:
    - {enemy: tallow_blob, hp: 100}
  steps:
    - {play: lighten_the_load, choose: [loose_change, brace, done]}
  expect: [player.hand.spark == 2, player.hand.jab == 1, player.stamina == 5]

- id: an_unplayable_card_gives_nothing_at_the_end_of_the_turn
  players:
    - {faction: lamplighter, hand: [loose_change]}
  enemies:
    - {enemy: tallow_blob, hp: 100}
  steps:
    - {play: loose_change, refused: true}
    - end_turn
  expect: [player.discard_pile == 1, player.stamina == 0]

- id: a_retained_card_grows_until_it_is_played
  players:
    - {faction: lamplighter, hand: [steady_hand]}
  enemies:
    - {enemy: tallow_blob, hp: 100}
  steps:
    - {do: end_turn, expect: player.hand == 1}
    - end_turn
    - end_turn
    - end_turn
    - {play: steady_hand, expect: player.armor == 8}  # 4 + 2 + 2
    - end_turn
    - end_turn
    - play: steady_hand
  expect: player.armor == 4

- id: an_ethereal_card_that_is_held_is_exhausted
  players:
    - {faction: lamplighter, hand: [marsh_light, marsh_light]}
  enemies:
    - {enemy: tallow_blob, hp: 100}
  steps:
    - play: marsh_light
    - end_turn
  expect: [enemy.hp == 89, player.exhaust_pile == 1, player.discard_pile == 1]

- id: an_innate_card_is_in_the_first_hand
  opening: true
  players:
    - {faction: lamplighter, draw_pile: [jab, jab, jab, jab, jab, jab, first_light]}
  enemies:
    - {enemy: tallow_blob, hp: 100}
    - {enemy: tallow_blob, hp: 100}
  steps:
    - play: first_light
    - end_turn
    - {move: slop, expect: player.hp == 53}  # 75% of 10
    - end_turn
  expect: [enemy.dazzled == 0, enemy2.dazzled == 1]

- id: only_the_copy_that_is_played_grows
  players:
    - {faction: lamplighter, hand: [honed_hook, honed_hook]}
  enemies:
    - {enemy: tallow_blob, hp: 100}
  steps:
    - {play: honed_hook, expect: enemy.hp == 95}
    - end_turn
    - end_turn
    - play: honed_hook
    - play: honed_hook
  expect: enemy.hp == 81  # 5, then 9 and 5

- id: either_option_can_be_chosen
  players:
    - {faction: lamplighter, hand: [fork_in_the_road, fork_in_the_road, jab]}
  enemies:
    - {enemy: tallow_blob, hp: 100}
  steps:
    - {play: fork_in_the_road, choose: option1, expect: [player.armor == 7, enemy.exposed == 0]}
    - {play: fork_in_the_road, choose: option2}
    - {play: jab, expect: enemy.hp == 91}
    - {do: end_turn, expect: enemy.exposed == 2}
    - end_turn
  expect: enemy.exposed == 1

- id: a_card_acts_when_it_is_drawn
  players:
    - {faction: lamplighter, draw_pile: [dawn_bell]}
  enemies:
    - {enemy: tallow_blob, hp: 100}
  steps:
    - end_turn
    - {do: end_turn, expect: player.armor == 3}
    - play: dawn_bell
  expect: enemy.hp == 94

- id: a_search_offers_only_attacks
  players:
    - {faction: lamplighter, hand: [rummage, rummage], draw_pile: [brace, jab, marsh_light]}
  enemies:
    - {enemy: tallow_blob, hp: 100}
  steps:
    - {play: rummage, choose: marsh_light}
    - play: rummage
  expect: [player.hand.marsh_light == 1, player.hand.jab == 1, player.draw_pile.brace == 1]

- id: a_card_from_the_market_is_free_for_the_turn
  players:
    - {faction: lamplighter, stamina: 1, hand: [night_market]}
  enemies:
    - {enemy: tallow_blob, hp: 100}
  steps:
    - {play: night_market, rolls: [1, 1, 1], choose: marsh_light}
    - play: marsh_light
  expect: [enemy.hp == 89, player.stamina == 0]

- id: a_copy_has_what_its_original_has_gained
  players:
    - {faction: lamplighter, stamina: 9, hand: [honed_hook, second_thought, rummage, tracing_paper]}
  enemies:
    - {enemy: tallow_blob, hp: 100}
  steps:
    - play: honed_hook
    - play: second_thought
    - play: rummage
    - {play: tracing_paper, expect: player.hand.honed_hook == 3}
    - {play: honed_hook, copy: 3}
  expect: enemy.hp == 86  # 5, then 9

- id: one_card_is_upgraded_or_all
  players:
    - {faction: lamplighter, stamina: 4, hand: [polish, polish+, jab, brace]}
  enemies:
    - {enemy: tallow_blob, hp: 100}
  steps:
    - {play: polish, choose: jab}
    - {play: jab+, expect: [enemy.hp == 91, player.armor == 4]}
    - {play: brace+, refused: true}
    - play: polish+
    - play: brace+
  expect: player.armor == 16  # 4 + 4 + 8

- id: burdens_become_sparks_where_they_lie
  players:
    - {faction: lamplighter, hand: [smelt, soot, jab], draw_pile: [damp], discard_pile: [splinter]}
  enemies:
    - {enemy: tallow_blob, hp: 100}
  steps:
    - play: smelt
  expect: [player.hand.spark == 1, player.hand.jab == 1, player.draw_pile.spark == 1, player.discard_pile.spark == 1, player.armor == 4]

- id: cards_from_the_bottom_cost_less_once
  players:
    - {faction: lamplighter, hand: [dredge], draw_pile: [brace, jab, banked_fire]}
  enemies:
    - {enemy: tallow_blob, hp: 100}
  steps:
    - {play: dredge, expect: player.draw_pile.brace == 1}
    - {play: jab, expect: player.stamina == 2}
    - {play: banked_fire, expect: player.stamina == 1}
    - end_turn
    - end_turn
    - play: jab
  expect: player.stamina == 2

- id: a_cost_follows_its_expression
  players:
    - {faction: lamplighter, hand: [great_lantern, spark, spark]}
  enemies:
    - {enemy: tallow_blob, hp: 100}
  steps:
    - {play: great_lantern, refused: true}
    - play: spark
    - play: spark
    - play: great_lantern
  expect: [enemy.hp == 76, player.stamina == 1]

- id: a_card_acts_when_it_is_exhausted
  players:
    - {faction: lamplighter, hand: [last_ember, last_ember, burn_the_notes]}
  enemies:
    - {enemy: tallow_blob, hp: 100}
    - {enemy: tallow_blob, hp: 100}
  steps:
    - {play: last_ember, expect: [player.armor == 6, enemy.hp == 100]}
    - play: burn_the_notes
  expect: [enemy.hp == 91, enemy2.hp == 91]

- id: the_other_attacks_in_hand_are_counted
  players:
    - {faction: lamplighter, hand: [show_of_force, jab, spark, brace]}
  enemies:
    - {enemy: tallow_blob, hp: 100}
  steps:
    - play: show_of_force
  expect: enemy.hp == 91

- id: after_a_retrace_nothing_more_is_drawn_that_turn
  players:
    - {faction: lamplighter, hand: [retrace, look_ahead], draw_pile: [jab, jab, jab, jab], discard_pile: [jab, jab, jab]}
  enemies:
    - {enemy: tallow_blob, hp: 100}
  steps:
    - {play: retrace, expect: [player.hand.jab == 3, player.draw_pile == 4]}
    - {play: look_ahead, choose: done, expect: player.hand == 3}
    - end_turn
    - end_turn
  expect: player.hand == 5

- id: a_power_vanishes_and_sees_each_exhaust
  players:
    - {faction: lamplighter, hand: [ash_collector, spark, soot]}
  enemies:
    - {enemy: tallow_blob, hp: 100}
  steps:
    - {play: ash_collector, expect: [player.armor == 0, player.discard_pile == 0, player.exhaust_pile == 0]}
    - {play: spark, expect: player.armor == 3}
    - end_turn
  expect: player.armor == 6

- id: only_an_effect_discards_for_light_fingers
  players:
    - {faction: lamplighter, hand: [light_fingers, lighten_the_load, jab, brace]}
  enemies:
    - {enemy: tallow_blob, hp: 100}
  steps:
    - play: light_fingers
    - {play: lighten_the_load, choose: [jab, done], expect: enemy.hp == 96}
    - end_turn
  expect: enemy.hp == 96

- id: each_new_card_gives_block
  players:
    - {faction: lamplighter, hand: [glassblower, spark_shower]}
  enemies:
    - {enemy: tallow_blob, hp: 100}
  steps:
    - play: glassblower
    - play: spark_shower
  expect: player.armor == 6

- id: some_block_is_kept
  players:
    - {faction: lamplighter, armor: 20, hand: [banked_fire]}
  enemies:
    - {enemy: tallow_blob, hp: 100}
  steps:
    - play: banked_fire
    - {do: end_turn, expect: player.armor == 20}
    - end_turn
  expect: player.armor == 12

- id: a_kill_notches_the_knife
  cards:
    - {id: fetch, type: skill, cost: 0, effects: [{move_cards: exhaust_pile}]}
  players:
    - {faction: lamplighter, stamina: 9, hand: [notched_knife, fetch]}
  enemies:
    - {enemy: tallow_drip, hp: 10}
    - {enemy: tallow_blob, hp: 100}
  steps:
    - {play: notched_knife, expect: enemy.hp == 0}
    - play: fetch
    - play: notched_knife
  expect: enemy2.hp == 87

- id: stocktaking_picks_at_random_and_moves_nothing
  players:
    - {faction: lamplighter, hp: 50, max_hp: 60, hand: [stocktaking, banked_fire, jab]}
  enemies:
    - {enemy: tallow_blob, hp: 100}
  steps:
    - {play: stocktaking, rolls: [2], expect: [player.max_hp == 64, player.hp == 54, player.hand == 2]}
    - play: jab
  expect: enemy.hp == 92

- id: burdens_cost_energy_and_hp
  players:
    - {faction: lamplighter, draw_pile: [damp, splinter, splinter]}
  enemies:
    - {enemy: tallow_blob, hp: 100}
  steps:
    - end_turn
    - {do: end_turn, expect: player.stamina == 2}
    - play: splinter
    - end_turn
  expect: [player.hp == 58, player.exhaust_pile.splinter == 1]
