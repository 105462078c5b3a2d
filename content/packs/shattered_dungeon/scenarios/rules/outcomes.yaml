# The eight endings, and what each pays. Verdant Maw's difficulty is 100, and Patient Grove's is 75.

- id: kill
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [rumbling_strike]
    visitor_hand: [steady_breath]
  given: [vitality == 2]
  steps:
    - do: play
      with: rumbling_strike
      rolls: [4, 3, 3, 3]    # Strong, +2. Not until the turn ends
      expect: not kill
    - end_turn
  expect:
    - kill
    - essence == 10 and knowledge == 1 and gold == 0

- id: break
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [seed_of_doubt]
    visitor_hand: [steady_breath]
  given: [resolve == 1]
  steps:
    - {do: play, with: seed_of_doubt, rolls: [4, 3, 3, 3]}    # Strong, +2
    - end_turn
  expect:
    - break
    - essence == 6 and knowledge == 2 and gold == 4

- id: panic
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [cold_draft]
    visitor_hand: [steady_breath]
  given: [nerve == 1]
  steps:
    - {do: play, with: cold_draft, rolls: [4, 3, 3, 3]}    # Strong, +2
    - end_turn
  expect:
    - panic
    - essence == 6 and knowledge == 2 and gold == 4

- id: bond
  setup:
    dungeon: patient_grove
    visitor: drift_symbiote
    dungeon_hand: [veil_trickle]
    visitor_hand: [steady_breath]
  given: [trust == 12, rapport == 12]
  steps:
    - {do: end_turn, expect: not bond}    # Not until the round ends
    - end_turn
  expect:
    - bond
    - essence == 1 and knowledge == 10 and gold == 60

- id: bond_needs_both_promoters
  setup:
    dungeon: patient_grove
    visitor: drift_symbiote
    dungeon_hand: [veil_trickle]
    visitor_hand: [steady_breath]
  given: [trust == 14, rapport == 11]
  steps:
    - end_turn
    - end_turn
  expect:
    - not bond and round == 2

- id: overcome
  setup:
    dungeon: patient_grove
    visitor: thornback_boar
    dungeon_hand: [veil_trickle]
    visitor_hand: [gore]
  given: [structure == 3]
  steps:
    - end_turn
    - {do: play, with: gore, rolls: [4, 3, 4, 3]}    # Strong, +2
    - end_turn
  expect:
    - overcome
    - essence == 2 and knowledge == 3 and gold == 15

- id: inert
  setup:
    dungeon: patient_grove
    visitor: thornback_boar
    dungeon_hand: [veil_trickle]
    visitor_hand: [veil_siphon]
  given: [veil == 1]
  steps:
    - end_turn
    - {do: play, with: veil_siphon, rolls: [4, 4, 3, 3]}    # Strong, +2
    - end_turn
  expect:
    - inert
    - essence == 2 and knowledge == 3 and gold == 15

- id: dominate
  setup:
    dungeon: patient_grove
    visitor: thornback_boar
    dungeon_hand: [veil_trickle]
    visitor_hand: [defiant_snort]
  given: [presence == 3]
  steps:
    - end_turn
    - {do: play, with: defiant_snort, rolls: [4, 4, 3, 2]}    # Strong, +2
    - end_turn
  expect:
    - dominate
    - essence == 2 and knowledge == 3 and gold == 15

- id: survive
  setup:
    dungeon: patient_grove
    visitor: thornback_boar
    dungeon_hand: [veil_trickle]
    visitor_hand: [steady_breath]
  given: [round == 15]
  steps:
    - end_turn
    - end_turn
  expect:
    - survive
    - essence == 3 and knowledge == 6 and gold == 15    # Knowledge is 3 + 15 / 5

- id: fleeing_keeps_half_the_gold
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [veil_trickle]
    visitor_hand: [steady_breath]
  given: [vitality == 4]
  steps:
    - end_turn
    - flee
  expect:
    - survive and room == 1
    - gold == 10

- id: rewards_add_up_and_a_kill_takes_the_gold
  setup:
    dungeon: gracious_host
    visitor: thornback_boar
    dungeon_hand: [veil_trickle]
    visitor_hand: [defiant_snort]
  given: [presence == 1, vitality == 3]
  steps:
    - end_turn
    - {do: play, with: defiant_snort, rolls: [4, 4, 3, 3]}    # Partial, +1
    - end_turn
  expect:
    - kill and room == 2    # 1 of self-cost, 1 of backlash, and 1 from Root Hollow
    - essence == 12 and knowledge == 4 and gold == 0
