# The morphs of Entangling Grasp and of Holy Light.

- id: strangling_grasp
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [strangling_grasp]
    visitor_hand: [steady_breath]
  steps:
    - do: play
      with: strangling_grasp
      rolls: [4, 4, 3, 2]    # Strong, +2
      expect: vitality == 24 and visitor.entangled
    - end_turn
    - end_turn
  expect:
    - resolve == 13

- id: binding_inquiry
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [binding_inquiry]
    visitor_hand: [silk_thread]
  steps:
    - end_turn
    - {do: play, with: silk_thread, expect: visitor.traps == 1}
    - end_turn
    - {do: play, with: binding_inquiry, rolls: [4, 4, 3, 2]}    # Strong, +2
    - pass    # The Boar has drawn a React
  expect:
    - visitor.traps == 0 and visitor.entangled
    - vitality == 24

- id: consuming_embrace
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [consuming_embrace]
    visitor_hand: [steady_breath]
  given: [structure == 12, presence == 5]
  steps:
    - {do: play, with: consuming_embrace, rolls: [4, 4, 3, 2]}    # Strong, +2
  expect:
    - vitality == 25 and structure == 14
    - visitor.entangled

- id: searing_radiance
  setup:
    dungeon: verdant_maw
    visitor: standard_company
    dungeon_hand: [veil_trickle]
    visitor_hand: [searing_radiance]
  steps:
    - end_turn
    - {do: play, with: searing_radiance, rolls: [4, 3, 3, 3]}    # Strong, +2
  expect:
    - structure == 13

- id: purifying_light
  setup:
    dungeon: verdant_maw
    visitor: standard_company
    dungeon_hand: [gathering_murmur]
    visitor_hand: [purifying_light]
  steps:
    - {do: play, with: gathering_murmur}
    - end_turn
    - {do: play, with: purifying_light, rolls: [4, 3, 3, 3]}    # Strong, +2
  expect:
    - structure == 14 and not dungeon.empowered

- id: revealing_light
  setup:
    dungeon: verdant_maw
    visitor: standard_company
    dungeon_hand: [sinkhole]
    visitor_hand: [revealing_light]
  steps:
    - {do: play, with: sinkhole}
    - end_turn
    - {do: play, with: revealing_light, rolls: [4, 3, 3, 3]}    # Strong, +2
  expect:
    - veil == 12 and structure == 16
    - dungeon.traps == 0

- id: a_morph_replaces_its_base
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    cards: [strangling_grasp]
    visitor_hand: [steady_breath]
  seed: 2
  expect:
    - dungeon.holds.strangling_grasp == 1    # This seed deals it
    - dungeon.hand + dungeon.draw == 18
