# Empowers, Disrupts, Counters, Reacts, Traps and Reshapes.

- id: empower_adds_power_once
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [veil_trickle, gathering_weight, cold_draft, cold_draft]
    visitor_hand: [steady_breath]
  steps:
    - {do: play, with: veil_trickle}
    - {do: play, with: gathering_weight}
    - {do: play, with: cold_draft, rolls: [4, 3, 3, 3], expect: nerve == 12}    # Strong, +2
    - {do: play, with: cold_draft, rolls: [4, 3, 3, 3]}    # Strong, +2
  expect:
    - nerve == 11

- id: empower_grants_a_keyword
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [gathering_murmur, cold_draft]
    visitor_hand: [steady_breath]
  steps:
    - {do: play, with: gathering_murmur}
    - {do: play, with: cold_draft, rolls: [4, 3, 3, 3]}    # Strong, +2
    - end_turn
    - end_turn
  expect:
    - resolve == 13

- id: empower_waits_across_rounds
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [gathering_weight]
    visitor_hand: [steady_breath]
  steps:
    - {do: play, with: gathering_weight}
    - end_turn
    - end_turn
  expect:
    - dungeon.empowered

- id: thorns_hurt_the_striker
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [jagged_edges]
    visitor_hand: [gore]
  steps:
    - {do: play, with: jagged_edges}
    - end_turn
    - {do: play, with: gore, rolls: [4, 3, 4, 3]}    # Partial, +1
  expect:
    - resolve == 13
    - not visitor.disrupted

- id: strip_removes_keywords
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [spatial_distortion]
    visitor_hand: [staring_eyespots]
  steps:
    - {do: play, with: spatial_distortion}
    - end_turn
    - {do: play, with: staring_eyespots, rolls: [4, 4, 3, 2]}    # Strong, +2
  expect:
    - presence == 10
    - not dungeon.eroding

- id: randomize_moves_the_target
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [echoing_confusion]
    visitor_hand: [gore]
  steps:
    - {do: play, with: echoing_confusion}
    - end_turn
    - {do: play, with: gore, rolls: [2, 4, 3, 3, 3]}    # Strong, +2
  expect:
    - structure == 16 and veil == 11

- id: counter_removes_a_disrupt_on_its_owner
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [choking_spores]
    visitor_hand: [shake_it_off]
  steps:
    - {do: play, with: choking_spores}
    - end_turn
    - {do: play, with: shake_it_off}
  expect:
    - not visitor.disrupted
    - structure == 15

- id: counter_removes_an_empower
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [gathering_weight]
    visitor_hand: [smooth_over]
  steps:
    - {do: play, with: gathering_weight}
    - end_turn
    - {do: play, with: smooth_over}
  expect:
    - not dungeon.empowered
    - rapport == 1

- id: counter_steals
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [absorbing_silence]
    visitor_hand: [dig_in]
  steps:
    - end_turn
    - {do: play, with: dig_in}
    - end_turn
    - {do: play, with: absorbing_silence}
  expect:
    - dungeon.empowered and not visitor.empowered

- id: counter_punishes_an_empower
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [echoing_rebuke]
    visitor_hand: [dig_in]
  steps:
    - end_turn
    - {do: play, with: dig_in}
    - {do: end_turn, expect: nerve == 13}
    - {do: play, with: echoing_rebuke}
  expect:
    - nerve == 11    # 1 + 1

- id: counter_only_chips_with_nothing_to_remove
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [echoing_rebuke]
    visitor_hand: [steady_breath]
  steps:
    - {do: play, with: echoing_rebuke}
  expect:
    - nerve == 13

- id: counter_sets_up_entangle
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [root_snag]
    visitor_hand: [dig_in]
  steps:
    - end_turn
    - {do: play, with: dig_in}
    - end_turn
    - {do: play, with: root_snag}
  expect:
    - visitor.entangled and not visitor.empowered

- id: counter_sets_up_fortify
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [bark_shield]
    visitor_hand: [dig_in]
  steps:
    - end_turn
    - {do: play, with: dig_in}
    - end_turn
    - {do: play, with: bark_shield}
  expect:
    - dungeon.fortified and not visitor.empowered

- id: react_stops_its_power
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [stone_skin]
    visitor_hand: [gore]
  steps:
    - end_turn
    - {do: play, with: gore, rolls: [4, 3, 3, 3]}    # Strong, +2
    - {do: play, with: stone_skin, rolls: [4, 4, 3, 2]}    # Strong, +2
  expect:
    - structure == 15    # 3 - 2
    - dungeon.energy == 1

- id: react_can_fail
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [stone_skin]
    visitor_hand: [gore]
  steps:
    - end_turn
    - {do: play, with: gore, rolls: [4, 3, 3, 3]}    # Strong, +2
    - {do: play, with: stone_skin, rolls: [3, 3, 4, 4]}    # Stalemate, -3
  expect:
    - structure == 13

- id: react_can_be_held_back
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [stone_skin]
    visitor_hand: [gore]
  steps:
    - end_turn
    - {do: play, with: gore, rolls: [4, 3, 3, 3]}    # Strong, +2
    - pass
  expect:
    - structure == 13
    - dungeon.holds.stone_skin == 1

- id: react_needs_a_hit_to_answer
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [stone_skin]
    visitor_hand: [steady_breath]
  steps:
    - {do: play, with: stone_skin, refused: true}
  expect:
    - dungeon.hand == 1

- id: react_absorbs_even_when_it_fails
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [knotted_burl]
    visitor_hand: [gore]
  steps:
    - end_turn
    - {do: play, with: gore, rolls: [4, 3, 3, 3]}    # Strong, +2
    - {do: play, with: knotted_burl, rolls: [3, 3, 4, 4]}    # Stalemate, -3
  expect:
    - dungeon.fortified
    - structure == 14

- id: react_reflects_on_the_best_tier
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [answering_echo]
    visitor_hand: [gore]
  given: [resolve == 5]
  steps:
    - end_turn
    - {do: play, with: gore, rolls: [4, 3, 3, 3]}    # Strong, +2
    - {do: play, with: answering_echo, rolls: [5, 4, 3, 2]}    # Devastating, +5
  expect:
    - structure == 16
    - vitality == 24    # All 3 come back

- id: react_does_not_reflect_below_it
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [answering_echo]
    visitor_hand: [gore]
  given: [resolve == 5]
  steps:
    - end_turn
    - {do: play, with: gore, rolls: [4, 3, 3, 3]}    # Strong, +2
    - {do: play, with: answering_echo, rolls: [4, 4, 3, 2]}    # Strong, +4
  expect:
    - structure == 15 and vitality == 27

- id: react_grows_when_desperate
  setup:
    dungeon: verdant_maw
    visitor: veil_moth
    dungeon_hand: [protective_thorns]
    visitor_hand: [spectral_dodge]
  given: [vitality == 7]
  steps:
    - {do: play, with: protective_thorns, rolls: [4, 4, 3, 3]}    # Strong, +2
    - {do: play, with: spectral_dodge, rolls: [4, 3, 3, 3]}    # Strong, +2
  expect:
    - vitality == 7    # 1 + 2 stops all 3

- id: trap_waits_for_its_cue
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [yawning_void]
    visitor_hand: [dig_in, gore]
  steps:
    - {do: play, with: yawning_void}
    - end_turn
    - {do: play, with: dig_in, expect: dungeon.traps == 1 and nerve == 14}
    - {do: play, with: gore, rolls: [4, 3, 4, 3]}    # Partial, +1
  expect:
    - dungeon.traps == 0 and nerve == 12

- id: trap_entangles_through_the_dungeons_next_turn
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [entombing_grasp]
    visitor_hand: [gore]
  steps:
    - {do: play, with: entombing_grasp}
    - end_turn
    - {do: play, with: gore, rolls: [4, 3, 3, 3]}    # Strong, +2
    - end_turn
  expect:
    - visitor.entangled and dungeon.active

- id: trap_springs_on_an_accepted_offer
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [tainted_nectar, dripping_comb]
    visitor_hand: [steady_breath]
  steps:
    - {do: play, with: tainted_nectar}
    - {do: play, with: dripping_comb, rolls: 30}
  expect:
    - vitality == 25 and trust == 2
    - deceived

- id: trap_stays_set_after_a_refusal
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [tainted_nectar, dripping_comb]
    visitor_hand: [steady_breath]
  steps:
    - {do: play, with: tainted_nectar}
    - {do: play, with: dripping_comb, rolls: 31}
  expect:
    - vitality == 27 and dungeon.traps == 1
    - not deceived

- id: reshape_has_no_contest
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [regrowth]
    visitor_hand: [steady_breath]
  given: [structure == 10]
  steps:
    - {do: play, with: regrowth}
  expect:
    - structure == 12

- id: healing_stops_at_the_most
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [regrowth]
    visitor_hand: [steady_breath]
  given: [structure == 15]
  steps:
    - {do: play, with: regrowth}
  expect:
    - structure == 16
