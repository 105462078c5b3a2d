# Keywords and triggers. Where Presence is set to 5, it is to keep a rally away from what is measured.

- id: entangle_sets_up_crushing_grip
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [veil_trickle, entangling_grasp, crushing_grip]
    visitor_hand: [steady_breath]
  steps:
    - {do: play, with: veil_trickle}
    - {do: play, with: entangling_grasp, rolls: [4, 4, 3, 2], expect: visitor.entangled}    # Strong, +2
    - {do: play, with: crushing_grip, rolls: [4, 4, 3, 2]}    # Strong, +2
  expect:
    - resolve == 10    # 2 + 2

- id: crushing_grip_alone_is_weak
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [crushing_grip]
    visitor_hand: [steady_breath]
  steps:
    - {do: play, with: crushing_grip, rolls: [4, 4, 3, 2]}    # Strong, +2
  expect:
    - resolve == 12

- id: a_miss_does_not_entangle
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [entangling_grasp]
    visitor_hand: [steady_breath]
  steps:
    - {do: play, with: entangling_grasp, rolls: [3, 3, 4, 4]}    # Stalemate, -3
  expect:
    - not visitor.entangled

- id: entangle_lasts_until_its_victims_turn
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [entangling_grasp]
    visitor_hand: [steady_breath]
  steps:
    - {do: play, with: entangling_grasp, rolls: [4, 4, 3, 2]}    # Strong, +2
    - end_turn
    - end_turn
  expect:
    - not visitor.entangled

- id: erode_costs_one_next_round
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [seed_of_doubt]
    visitor_hand: [steady_breath]
  steps:
    - {do: play, with: seed_of_doubt, rolls: [4, 3, 3, 3], expect: resolve == 13 and visitor.eroding}    # Strong, +2
    - end_turn
    - {do: end_turn, expect: resolve == 12}
    - end_turn
    - end_turn
  expect:
    - resolve == 12    # Only once

- id: erode_is_suppressed_by_an_auto_effect
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [tremor_slam]
    visitor_hand: [steady_breath]
  steps:
    - {do: play, with: tremor_slam, rolls: [4, 3, 3, 3]}    # Strong, +2
    - end_turn
    - end_turn
  expect:
    - nerve == 13    # The room's 1, and no more

- id: drain_heals_by_the_damage
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [soul_leech]
    visitor_hand: [steady_breath]
  given: [structure == 12, presence == 5]
  steps:
    - {do: play, with: soul_leech, rolls: [4, 3, 3, 3]}    # Strong, +2
  expect:
    - nerve == 12 and structure == 14

- id: drain_is_capped
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [soul_leech]
    visitor_hand: [steady_breath]
  given: [structure == 12, presence == 5]
  steps:
    - {do: play, with: soul_leech, rolls: [5, 4, 3, 2]}    # Devastating, +5
  expect:
    - nerve == 11 and structure == 14

- id: overwhelm_spills_the_excess
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [nightmare_surge]
    visitor_hand: [steady_breath]
  given: [nerve == 1]
  steps:
    - {do: play, with: nightmare_surge, rolls: [4, 3, 3, 3]}    # Strong, +2
    - end_turn
  expect:
    - panic
    - resolve == 12

- id: overwhelm_needs_an_excess
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [nightmare_surge]
    visitor_hand: [steady_breath]
  steps:
    - {do: play, with: nightmare_surge, rolls: [4, 3, 3, 3]}    # Strong, +2
  expect:
    - nerve == 11 and resolve == 14

- id: resonate_follows_a_card_of_its_type
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [rising_sap, rumbling_strike]
    visitor_hand: [steady_breath]
  steps:
    - {do: play, with: rising_sap}
    - {do: play, with: rumbling_strike, rolls: [4, 3, 3, 3]}    # Strong, +2
  expect:
    - vitality == 24

- id: resonate_ignores_other_types
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [veil_trickle, rumbling_strike]
    visitor_hand: [steady_breath]
  steps:
    - {do: play, with: veil_trickle}
    - {do: play, with: rumbling_strike, rolls: [4, 3, 3, 3]}    # Strong, +2
  expect:
    - vitality == 25

- id: exhaust_skips_the_discard_pile
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [rising_sap, veil_rend]
    visitor_hand: [steady_breath]
  steps:
    - {do: play, with: rising_sap, expect: dungeon.discard == 1}
    - {do: play, with: veil_rend, rolls: [4, 3, 3, 3]}    # Strong, +2
  expect:
    - dungeon.discard == 1 and dungeon.hand == 0

- id: a_self_cost_is_paid_even_on_a_miss
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [glimpse_beyond]
    visitor_hand: [steady_breath]
  steps:
    - {do: play, with: glimpse_beyond, rolls: [3, 2, 5, 4]}    # Stalemate, -3
  expect:
    - veil == 13 and nerve == 14

- id: ward_softens_one_hit
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [calming_presence]
    visitor_hand: [gore, defiant_snort]
  steps:
    - {do: play, with: calming_presence, expect: dungeon.ward == 2}
    - end_turn
    - {do: play, with: gore, rolls: [4, 3, 3, 3], expect: structure == 15}    # Strong, +2
    - {do: play, with: defiant_snort, rolls: [4, 4, 3, 2]}    # Strong, +2
  expect:
    - presence == 9

- id: ward_lasts_one_round
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [calming_presence]
    visitor_hand: [steady_breath]
  steps:
    - {do: play, with: calming_presence}
    - end_turn
    - end_turn
  expect:
    - dungeon.ward == 0

- id: fortify_softens_every_hit_on_its_resource
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [shore_up]
    visitor_hand: [blood_up, gore, gore, defiant_snort]
  steps:
    - {do: play, with: shore_up}
    - end_turn
    - {do: play, with: blood_up}
    - {do: play, with: gore, rolls: [4, 3, 3, 3]}    # Strong, +2
    - {do: play, with: gore, rolls: [4, 3, 3, 3]}    # Strong, +2
    - {do: play, with: defiant_snort, rolls: [4, 4, 3, 2]}    # Strong, +2
  expect:
    - structure == 12    # 3 - 1, twice
    - presence == 9

- id: fortify_runs_out
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [shore_up]
    visitor_hand: [steady_breath]
  steps:
    - {do: play, with: shore_up, expect: dungeon.fortified}
    - end_turn
    - end_turn
  expect:
    - not dungeon.fortified

- id: trigger_on_a_low_resource
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [veil_trickle]
    visitor_hand: [gore]
  given: [vitality == 14]
  steps:
    - end_turn
    - {do: play, with: gore, rolls: [4, 3, 3, 3]}    # Strong, +2
  expect:
    - structure == 11    # 3 + 2

- id: trigger_on_a_low_resource_waits_for_half
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [veil_trickle]
    visitor_hand: [gore]
  given: [vitality == 15]
  steps:
    - end_turn
    - {do: play, with: gore, rolls: [4, 3, 3, 3]}    # Strong, +2
  expect:
    - structure == 13

- id: trigger_on_the_opponents_resource
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [hidden_sting]
    visitor_hand: [steady_breath]
  given: [trust == 4]
  steps:
    - {do: play, with: hidden_sting, rolls: [4, 4, 3, 2]}    # Strong, +2
  expect:
    - vitality == 23    # 1 + 3

- id: trigger_on_the_discard_pile
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [cold_draft, sinkhole, regrowth, root_snag, bitter_fruit]
    visitor_hand: [steady_breath]
  steps:
    - {do: activate, with: sinkhole}
    - {do: activate, with: regrowth}
    - {do: activate, with: root_snag}
    - {do: activate, with: bitter_fruit}
    - {do: play, with: cold_draft, rolls: [4, 3, 3, 3]}    # Strong, +2
  expect:
    - nerve == 12    # 1 + 1

- id: trigger_that_weakens
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [protective_thorns]
    visitor_hand: [steady_breath]
  given: [rapport == 4]
  steps:
    - {do: play, with: protective_thorns, rolls: [4, 4, 3, 2]}    # Strong, +2
  expect:
    - vitality == 26    # 3 - 2
