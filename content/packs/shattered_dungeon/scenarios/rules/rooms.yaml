# Auto-effects, escalation, and the way from room to room.

- id: auto_effects_keep_their_rhythm
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [veil_trickle]
    visitor_hand: [steady_breath]
  steps:
    - {do: end_turn, expect: vitality == 27 and nerve == 14 and structure == 16}
    - {do: end_turn, expect: vitality == 26 and nerve == 13 and structure == 15}
    - end_turn
    - end_turn
  expect:
    - round == 3
    - vitality == 25 and nerve == 13 and structure == 15

- id: no_escalation_in_round_eight
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [veil_trickle]
    visitor_hand: [steady_breath]
  given: [round == 7]
  steps:
    - end_turn
    - end_turn
  expect:
    - vitality == 26 and structure == 15

- id: escalation_starts_in_round_nine
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [veil_trickle]
    visitor_hand: [steady_breath]
  given: [round == 8]
  steps:
    - end_turn
    - end_turn
  expect:
    - vitality == 25    # The room's 1, and 1 more
    - structure == 15

- id: escalation_grows_every_two_rounds
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [veil_trickle]
    visitor_hand: [steady_breath]
  given: [round == 9]
  steps:
    - end_turn
    - {do: end_turn, expect: vitality == 25 and structure == 14}    # Round 10 adds 1
    - end_turn
    - end_turn
  expect:
    - vitality == 22 and structure == 12    # Round 11 adds 2

- id: wounds_carry_over_and_the_dungeon_is_refilled
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [veil_trickle]
    visitor_hand: [steady_breath, gore]
  given: [structure == 1, veil == 9, vitality == 20, resolve == 9, trust == 2]
  steps:
    - end_turn
    - {do: play, with: steady_breath}
    - {do: play, with: gore, rolls: [4, 3, 4, 3]}    # Partial, +1
    - end_turn
  expect:
    - room == 2 and round == 1
    - vitality == 19 and resolve == 9 and trust == 2    # 1 of backlash
    - structure == 16 and veil == 14
    - visitor.pool == 2

- id: a_route_skips_a_room
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [veil_trickle]
    visitor_hand: [defiant_snort]
  given: [presence == 1]
  steps:
    - end_turn
    - {do: play, with: defiant_snort, rolls: [4, 4, 3, 2]}    # Strong, +2
    - end_turn
  expect:
    - room == 3

- id: outlasting_a_room_leads_to_the_next
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [veil_trickle]
    visitor_hand: [steady_breath]
  given: [round == 15]
  steps:
    - end_turn
    - end_turn
  expect:
    - room == 2 and not survive

- id: a_healthy_visitor_cannot_flee
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [veil_trickle]
    visitor_hand: [steady_breath]
  given: [vitality == 5]
  steps:
    - end_turn
    - {do: flee, refused: true}
  expect:
    - not survive

- id: an_entangled_visitor_cannot_flee
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [entangling_grasp]
    visitor_hand: [steady_breath]
  given: [vitality == 5]
  steps:
    - {do: play, with: entangling_grasp, rolls: [4, 4, 3, 2]}    # Strong, +2
    - end_turn
    - {do: flee, refused: true}
  expect:
    - vitality == 3 and not survive
