# Offers, Tests, betrayal and restraint. A chance is a die of 100, which succeeds at or under it.

- id: offer_is_accepted_by_trust
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [dripping_comb]
    visitor_hand: [steady_breath]
  given: [trust == 3]
  steps:
    - {do: play, with: dripping_comb, rolls: 60}    # 30 + 3 x 10
  expect:
    - trust == 5

- id: refusal_costs_rapport
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [dripping_comb]
    visitor_hand: [steady_breath]
  given: [trust == 3, rapport == 2]
  steps:
    - {do: play, with: dripping_comb, rolls: 61}
  expect:
    - trust == 3 and rapport == 1

- id: offer_is_never_certain
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [dripping_comb]
    visitor_hand: [steady_breath]
  given: [trust == 10]
  steps:
    - {do: play, with: dripping_comb, rolls: 91}
  expect:
    - trust == 10

- id: cooperation_raises_both_promoters
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [open_door]
    visitor_hand: [steady_breath]
  given: [trust == 2, rapport == 3]
  steps:
    - {do: play, with: open_door, rolls: 59}    # 40 + 2 x 5 + 3 x 3
  expect:
    - trust == 4 and rapport == 5
    - presence == 11    # The exposure

- id: defection_halves_both_and_arms_the_defector
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [open_door]
    visitor_hand: [gore]
  given: [trust == 2, rapport == 4]
  steps:
    - {do: play, with: open_door, rolls: 63, expect: trust == 1 and rapport == 2 and presence == 12}
    - end_turn
    - {do: play, with: gore, rolls: [4, 3, 3, 3]}    # Strong, +2
  expect:
    - structure == 11    # 3 + 2

- id: cooperation_is_never_certain
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [open_door]
    visitor_hand: [steady_breath]
  given: [trust == 10, rapport == 10]
  steps:
    - {do: play, with: open_door, rolls: 86}
  expect:
    - trust == 5 and rapport == 5

- id: a_strike_betrays_trust_above_three
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [cold_draft]
    visitor_hand: [steady_breath]
  given: [trust == 4, rapport == 6]
  steps:
    - {do: play, with: cold_draft, rolls: [4, 3, 3, 3]}    # Strong, +2
  expect:
    - trust == 2 and rapport == 3
    - deceived

- id: a_strike_at_three_trust_is_no_betrayal
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [cold_draft]
    visitor_hand: [steady_breath]
  given: [trust == 3, rapport == 6]
  steps:
    - {do: play, with: cold_draft, rolls: [4, 3, 3, 3]}    # Strong, +2
  expect:
    - trust == 3 and rapport == 6
    - not deceived

- id: a_visitor_can_betray_too
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [veil_trickle]
    visitor_hand: [gore]
  given: [trust == 2, rapport == 4]
  steps:
    - end_turn
    - {do: play, with: gore, rolls: [4, 3, 3, 3]}    # Strong, +2
  expect:
    - trust == 1 and rapport == 2
    - not deceived

- id: restraint_is_once_a_turn
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [cold_draft, rumbling_strike]
    visitor_hand: [steady_breath]
  steps:
    - {do: restrain, with: cold_draft}
    - {do: restrain, with: rumbling_strike, refused: true}
  expect:
    - rapport == 1 and trust == 0
    - dungeon.discard == 1

- id: restraint_needs_a_hand_with_no_offer
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [cold_draft, dripping_comb]
    visitor_hand: [steady_breath]
  steps:
    - {do: restrain, with: cold_draft, refused: true}
  expect:
    - rapport == 0

- id: promoters_rise_four_a_round_at_most
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [veil_trickle, dripping_comb, dripping_comb, dripping_comb, dripping_comb]
    visitor_hand: [steady_breath]
  steps:
    - {do: play, with: veil_trickle}
    - {do: play, with: dripping_comb, rolls: 1}
    - {do: play, with: dripping_comb, rolls: 1}
    - {do: play, with: dripping_comb, rolls: 1, expect: trust == 4}
    - end_turn
    - end_turn
    - {do: play, with: dripping_comb, rolls: 1}
  expect:
    - trust == 6

- id: a_name_for_deceit_lowers_trust
  setup:
    dungeon: gracious_host
    visitor: drift_symbiote
    dungeon_hand: [veil_trickle]
    visitor_hand: [steady_breath]
  expect:
    - trust == 2    # 3 - 25 / 25
