# Traps, triggers, rooms and parties, at the edges of their rules.

- id: trap_on_a_disrupt
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [choking_spores]
    visitor_hand: [turned_tables]
  steps:
    - end_turn
    - {do: play, with: turned_tables}
    - end_turn
    - {do: play, with: choking_spores}
  expect:
    - presence == 10 and visitor.traps == 0

- id: trap_on_a_counter
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [tripwire]
    visitor_hand: [smooth_over]
  steps:
    - {do: play, with: tripwire}
    - end_turn
    - {do: play, with: smooth_over}
  expect:
    - vitality == 25 and dungeon.traps == 0

- id: trap_on_a_reshape
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [restless_floor]
    visitor_hand: [wallow]
  steps:
    - {do: play, with: restless_floor}
    - end_turn
    - {do: play, with: wallow}
  expect:
    - nerve == 13    # 14 - 2, and then + 1

- id: trap_on_an_empower
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [sinkhole]
    visitor_hand: [dig_in]
  steps:
    - {do: play, with: sinkhole}
    - end_turn
    - {do: play, with: dig_in}
  expect:
    - vitality == 26 and nerve == 13

- id: trigger_on_no_empower
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [crushing_silence]
    visitor_hand: [steady_breath]
  steps:
    - {do: play, with: crushing_silence, rolls: [4, 3, 3, 3]}    # Strong, +2
  expect:
    - resolve == 11    # 2 + 1

- id: trigger_on_a_disrupted_opponent
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [veil_trickle]
    visitor_hand: [steady_breath, bellowing_roar, fray_the_weave]
  steps:
    - end_turn
    - {do: play, with: steady_breath}
    - {do: play, with: bellowing_roar}
    - {do: play, with: fray_the_weave, rolls: [5, 4, 3, 3]}    # Strong, +2
  expect:
    - veil == 9    # 4 + 1

- id: trigger_on_a_set_trap
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [veil_trickle]
    visitor_hand: [caltrops, find_the_seam]
  steps:
    - end_turn
    - {do: play, with: caltrops}
    - {do: play, with: find_the_seam, rolls: [4, 3, 3, 3]}    # Strong, +2
  expect:
    - veil == 10    # 2 + 2

- id: empowers_add_up
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [veil_trickle, gathering_weight, fear_resonance, cold_draft]
    visitor_hand: [steady_breath]
  steps:
    - {do: play, with: veil_trickle}
    - {do: play, with: gathering_weight}
    - {do: play, with: fear_resonance}
    - {do: play, with: cold_draft, rolls: [4, 3, 3, 3]}    # Strong, +2
  expect:
    - nerve == 10    # 1 + 1 + 2

- id: a_counter_sets_nothing_up_with_nothing_to_remove
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [root_snag]
    visitor_hand: [steady_breath]
  steps:
    - {do: play, with: root_snag}
  expect:
    - vitality == 26 and not visitor.entangled

- id: ward_does_not_stop_the_room
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [veil_trickle]
    visitor_hand: [harmonize]
  steps:
    - end_turn
    - {do: play, with: harmonize}
    - end_turn
  expect:
    - vitality == 26 and visitor.ward == 2

- id: fortify_can_last_two_rounds
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [veil_trickle]
    visitor_hand: [hold_the_line]
  steps:
    - end_turn
    - {do: play, with: hold_the_line}
    - end_turn
    - {do: end_turn, expect: visitor.fortified}
    - end_turn
    - end_turn
  expect:
    - not visitor.fortified

- id: a_visitors_refused_offer_costs_trust
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [veil_trickle]
    visitor_hand: [peace_offering]
  given: [trust == 3, rapport == 2]
  steps:
    - end_turn
    - {do: play, with: peace_offering, rolls: 61}
  expect:
    - trust == 2 and rapport == 2

- id: a_visitors_test_exposes_it
  setup:
    dungeon: patient_grove
    visitor: drift_symbiote
    dungeon_hand: [veil_trickle]
    visitor_hand: [symbiotic_probe]
  steps:
    - end_turn
    - {do: play, with: symbiotic_probe, rolls: 55}    # 40 + 3 x 5
  expect:
    - trust == 5 and rapport == 2 and vitality == 15

- id: a_crash_rounds_its_loss_up
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [cold_draft]
    visitor_hand: [steady_breath]
  given: [trust == 5, rapport == 3]
  steps:
    - {do: play, with: cold_draft, rolls: [4, 3, 3, 3]}    # Strong, +2
  expect:
    - trust == 2 and rapport == 1

- id: the_visitor_loses_when_both_fall
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [rumbling_strike]
    visitor_hand: [steady_breath]
  given: [vitality == 1, structure == 1]
  steps:
    - {do: play, with: rumbling_strike, rolls: [4, 3, 4, 3]}    # Partial, +1
    - end_turn
  expect:
    - kill and room == 1 and structure == 0

- id: the_gallery_wears_nerve_and_presence
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [veil_trickle]
    visitor_hand: [steady_breath]
  given: [structure == 0, rapport == 2]
  steps:
    - end_turn
    - end_turn
    - end_turn
  expect:
    - room == 2 and round == 2
    - nerve == 13 and presence == 11 and rapport == 2

- id: the_breach_wears_nerve_and_veil
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [veil_trickle]
    visitor_hand: [steady_breath]
  given: [presence == 0]
  steps:
    - {do: end_turn, expect: room == 3 and nerve == 13}
    - end_turn
    - end_turn
  expect:
    - nerve == 12 and veil == 13

- id: the_sanctuary_wears_vitality_and_veil
  setup:
    dungeon: patient_grove
    visitor: thornback_boar
    dungeon_hand: [veil_trickle]
    visitor_hand: [steady_breath]
  steps:
    - end_turn
    - end_turn
    - end_turn
    - end_turn
  expect:
    - vitality == 25 and veil == 13

- id: the_honeyed_hollow_builds_trust
  setup:
    dungeon: gracious_host
    visitor: thornback_boar
    dungeon_hand: [veil_trickle]
    visitor_hand: [steady_breath]
  steps:
    - end_turn
    - end_turn
  expect:
    - trust == 1 and structure == 15

- id: a_creature_deals_again_without_what_it_exhausted
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [veil_trickle]
    visitor_hand: [last_charge]
  given: [structure == 5]
  steps:
    - end_turn
    - {do: play, with: last_charge, rolls: [4, 3, 3, 3]}    # Strong, +2
    - end_turn
  expect:
    - room == 2 and visitor.hand == 7 and visitor.draw == 8

- id: a_party_keeps_its_hand
  setup:
    dungeon: verdant_maw
    visitor: standard_company
    dungeon_hand: [veil_trickle]
    visitor_hand: [steady_breath, holy_light]
  given: [structure == 0]
  steps:
    - end_turn
  expect:
    - room == 2 and visitor.hand == 2 and visitor.draw == 40

- id: a_fallen_members_hand_lasts_one_turn
  setup:
    dungeon: verdant_maw
    visitor: standard_company
    dungeon_hand: [rumbling_strike]
    visitor_hand: [rallying_cry, hold_the_line]
  given: [member1 == 2]
  steps:
    - {do: play, with: rumbling_strike, at: 1, rolls: [4, 4, 3, 2]}    # Strong, +2
    - end_turn
    - {do: play, with: rallying_cry, expect: visitor.empowered and visitor.discard == 0}
    - end_turn
  expect:
    - visitor.holds.hold_the_line == 0 and visitor.hand == 3

- id: a_fallen_members_equipment_stops
  setup:
    dungeon: verdant_maw
    visitor: standard_company
    equipment: [veil_touched_blade]
    dungeon_hand: [rumbling_strike]
    visitor_hand: [find_the_seam]
  given: [member1 == 2]
  steps:
    - {do: play, with: rumbling_strike, at: 1, rolls: [4, 4, 3, 2]}    # Strong, +2
    - end_turn
    - {do: play, with: find_the_seam, rolls: [4, 3, 4, 3]}    # Strong, +2
  expect:
    - veil == 12    # The Strike alone

- id: a_panic_leaves_a_quarter_of_the_gold
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [veil_trickle]
    visitor_hand: [steady_breath]
  given: [presence == 0, nerve == 1]
  steps:
    - end_turn
  expect:
    - panic and room == 3    # The Breach takes the last Nerve
    - gold == 9 and essence == 8 and knowledge == 5    # Gold is 20 / 4 + 4
