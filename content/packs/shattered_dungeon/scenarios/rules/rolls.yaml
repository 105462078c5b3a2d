# Contested rolls. A Strike's dice are the attacker's and then the defender's, and each adds its modifier.
# Root Hollow has taken 1 Vitality before the first turn, so the Boar starts at 27.

- id: devastating_deals_half_again
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [glimpse_beyond]
    visitor_hand: [steady_breath]
  steps:
    - {do: play, with: glimpse_beyond, rolls: [5, 4, 3, 2]}    # Devastating, +5
  expect:
    - nerve == 9    # 3 x 1.5, rounded up
    - structure == 16

- id: strong_deals_full_power
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [rumbling_strike]
    visitor_hand: [steady_breath]
  steps:
    - {do: play, with: rumbling_strike, rolls: [4, 3, 3, 3]}    # Strong, +2
  expect:
    - vitality == 25
    - structure == 16

- id: strong_reaches_a_margin_of_four
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [rumbling_strike]
    visitor_hand: [steady_breath]
  steps:
    - {do: play, with: rumbling_strike, rolls: [4, 4, 3, 2]}    # Strong, +4
  expect:
    - vitality == 25

- id: partial_hurts_both_sides
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [glimpse_beyond]
    visitor_hand: [steady_breath]
  steps:
    - {do: play, with: glimpse_beyond, rolls: [4, 3, 4, 3]}    # Partial, +1
  expect:
    - nerve == 12    # Half of 3, rounded up
    - structure == 15    # Half of 3, rounded down

- id: partial_reaches_a_margin_of_minus_two
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [rumbling_strike]
    visitor_hand: [steady_breath]
  steps:
    - {do: play, with: rumbling_strike, rolls: [3, 2, 4, 4]}    # Partial, -2
  expect:
    - vitality == 26
    - structure == 15

- id: stalemate_is_all_backlash
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [rumbling_strike]
    visitor_hand: [steady_breath]
  steps:
    - {do: play, with: rumbling_strike, rolls: [3, 2, 5, 4]}    # Stalemate, -3
  expect:
    - vitality == 27
    - structure == 14

- id: reversal_is_backlash_and_a_half
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [rumbling_strike]
    visitor_hand: [steady_breath]
  steps:
    - {do: play, with: rumbling_strike, rolls: [2, 2, 5, 5]}    # Reversal, -5
  expect:
    - vitality == 27
    - structure == 13

- id: a_visitors_backlash_falls_on_vitality
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [veil_trickle]
    visitor_hand: [gore]
  steps:
    - end_turn
    - {do: play, with: gore, rolls: [2, 2, 5, 4]}    # Stalemate, -4
  expect:
    - vitality == 24
    - structure == 16

- id: rally_mends_the_lowest_reducer
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [rumbling_strike]
    visitor_hand: [steady_breath]
  given: [structure == 12, presence == 5]
  steps:
    - {do: play, with: rumbling_strike, rolls: [4, 3, 3, 3]}    # Strong, +2
  expect:
    - presence == 6 and structure == 12

- id: a_partial_hit_does_not_rally
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [rumbling_strike]
    visitor_hand: [steady_breath]
  given: [presence == 5]
  steps:
    - {do: play, with: rumbling_strike, rolls: [4, 3, 4, 3]}    # Partial, +1
  expect:
    - presence == 5

- id: advantage_keeps_the_best_two
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [watchful_dark, cold_draft]
    visitor_hand: [steady_breath]
  steps:
    - {do: play, with: watchful_dark, expect: dungeon.empowered}
    - {do: play, with: cold_draft, rolls: [1, 4, 3, 3, 3]}    # Strong, +2
  expect:
    - nerve == 13 and structure == 16
    - not dungeon.empowered

- id: disadvantage_keeps_the_worst_two
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [choking_spores]
    visitor_hand: [gore]
  steps:
    - {do: play, with: choking_spores, expect: visitor.disrupted}
    - end_turn
    - {do: play, with: gore, rolls: [6, 3, 2, 5, 4]}    # Stalemate, -3
  expect:
    - structure == 16 and vitality == 24
    - not visitor.disrupted

- id: advantage_and_disadvantage_cancel
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [choking_spores]
    visitor_hand: [moonlit_wings, gore]
  steps:
    - {do: play, with: choking_spores}
    - end_turn
    - {do: play, with: moonlit_wings}
    - {do: play, with: gore, rolls: [4, 3, 3, 3]}    # Strong, +2
  expect:
    - structure == 13
