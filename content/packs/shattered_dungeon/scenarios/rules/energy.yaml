# Hands, Energy and activation. Each side starts a room with a pool of 2.

- id: the_opening_hand_is_seven
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
  expect:
    - dungeon.hand == 7 and dungeon.draw == 11
    - visitor.hand == 7 and visitor.draw == 8
    - dungeon.pool == 2 and visitor.pool == 2

- id: a_round_ends_with_two_cards_drawn
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [veil_trickle, regrowth, sinkhole]
    visitor_hand: [steady_breath]
  steps:
    - end_turn
    - end_turn
  expect:
    - dungeon.hand == 5
    - visitor.hand == 3

- id: an_empty_hand_is_filled_to_three
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [veil_trickle]
    visitor_hand: [steady_breath]
  steps:
    - {do: play, with: veil_trickle}
    - end_turn
    - end_turn
  expect:
    - dungeon.hand == 3

- id: standard_energy_grows_the_pool
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [veil_trickle]
    visitor_hand: [steady_breath]
  steps:
    - {do: play, with: veil_trickle, expect: dungeon.energy == 3}
    - end_turn
    - end_turn
  expect:
    - dungeon.pool == 3 and dungeon.energy == 3

- id: surge_lasts_one_round
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [rising_sap]
    visitor_hand: [steady_breath]
  steps:
    - {do: play, with: rising_sap, expect: dungeon.energy == 4}
    - end_turn
    - end_turn
  expect:
    - dungeon.pool == 2 and dungeon.energy == 2

- id: attune_cheapens_the_next_card_of_its_type
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [deep_roots, sinkhole, bramble_wall, gathering_weight]
    visitor_hand: [steady_breath]
  steps:
    - {do: play, with: deep_roots, expect: dungeon.pool == 3}
    - {do: play, with: sinkhole, expect: dungeon.energy == 2}    # Environmental, so full price
    - {do: play, with: bramble_wall, expect: dungeon.energy == 2}
    - {do: play, with: gathering_weight}
  expect:
    - dungeon.energy == 1

- id: siphon_is_permanent_when_its_condition_holds
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [shared_warmth]
    visitor_hand: [steady_breath]
  given: [trust == 3]
  steps:
    - {do: play, with: shared_warmth}
  expect:
    - dungeon.pool == 3 and dungeon.energy == 3

- id: siphon_is_temporary_otherwise
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [shared_warmth]
    visitor_hand: [steady_breath]
  given: [trust == 2]
  steps:
    - {do: play, with: shared_warmth}
  expect:
    - dungeon.pool == 2 and dungeon.energy == 3

- id: activation_pays_for_a_dear_card
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [veil_rend, sinkhole]
    visitor_hand: [steady_breath]
  steps:
    - {do: play, with: veil_rend, refused: true}
    - {do: activate, with: sinkhole, expect: dungeon.energy == 3 and dungeon.pool == 2}
    - {do: play, with: veil_rend, rolls: [4, 3, 3, 3]}    # Strong, +2
  expect:
    - dungeon.energy == 0 and nerve == 10

- id: an_energy_card_cannot_be_activated
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [veil_trickle]
    visitor_hand: [steady_breath]
  steps:
    - {do: activate, with: veil_trickle, refused: true}
  expect:
    - dungeon.energy == 2

- id: spent_energy_returns
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [shore_up]
    visitor_hand: [steady_breath]
  steps:
    - {do: play, with: shore_up, expect: dungeon.energy == 0}
    - end_turn
    - end_turn
  expect:
    - dungeon.energy == 2
