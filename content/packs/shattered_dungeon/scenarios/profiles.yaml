# How `scripted` plays. `{}` is the step that it would take.

- id: scripted_attunes_first
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [entangling_grasp, deep_roots]
    visitor_hand: [steady_breath]
  steps:
    - {expect: dungeon.pool == 3}
    - {rolls: [4, 4, 3, 2]}    # Strong, +2
  expect:
    - vitality == 25 and dungeon.energy == 3

- id: scripted_empowers_before_it_strikes
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [cold_draft, gathering_weight]
    visitor_hand: [steady_breath]
  steps:
    - {expect: dungeon.empowered}
    - {rolls: [4, 3, 3, 3]}    # Strong, +2
  expect:
    - nerve == 12

- id: scripted_entangles_before_it_crushes
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [crushing_grip, entangling_grasp, veil_trickle]
    visitor_hand: [steady_breath]
  steps:
    - {}
    - {rolls: [4, 4, 3, 2], expect: visitor.entangled}    # Strong, +2
    - {rolls: [4, 4, 3, 2]}    # Strong, +2
  expect:
    - resolve == 10

- id: scripted_surges_for_a_dear_card
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [rising_sap, veil_rend]
    visitor_hand: [steady_breath]
  steps:
    - {expect: dungeon.energy == 4}
    - {rolls: [4, 3, 3, 3]}    # Strong, +2
  expect:
    - nerve == 10 and dungeon.energy == 1

- id: scripted_keeps_a_surge_it_does_not_need
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [rising_sap, cold_draft]
    visitor_hand: [steady_breath]
  steps:
    - {rolls: [4, 3, 3, 3]}    # Strong, +2
    - {}
  expect:
    - visitor.active and dungeon.holds.rising_sap == 1

- id: scripted_activates_a_useless_card
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [nightmare_surge, entangling_grasp, regrowth]
    visitor_hand: [steady_breath]
  steps:
    - {rolls: [4, 4, 3, 2]}    # Strong, +2
    - {expect: dungeon.holds.regrowth == 0 and dungeon.energy == 2}
    - {rolls: [4, 3, 3, 3]}    # Strong, +2
  expect:
    - vitality == 25 and nerve == 11

- id: scripted_reacts_with_its_strongest
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [knotted_burl, stone_skin]
    visitor_hand: [gore]
  steps:
    - end_turn
    - {do: play, with: gore, rolls: [4, 3, 3, 3]}    # Strong, +2
    - {rolls: [4, 4, 3, 2]}    # Strong, +2
  expect:
    - structure == 15 and dungeon.holds.knotted_burl == 1

- id: deceptive_sets_a_trap_before_it_offers
  setup:
    dungeon: gracious_host
    visitor: thornback_boar
    dungeon_hand: [dripping_comb, tainted_nectar]
    visitor_hand: [steady_breath]
  steps:
    - {expect: dungeon.traps == 1}
    - {rolls: 30}
  expect:
    - vitality == 26 and trust == 2

- id: deceptive_holds_back_below_six_trust
  setup:
    dungeon: gracious_host
    visitor: thornback_boar
    dungeon_hand: [hidden_sting]
    visitor_hand: [steady_breath]
  given: [trust == 5]
  steps:
    - {}
  expect:
    - rapport == 1 and vitality == 28

- id: deceptive_betrays_at_six_trust
  setup:
    dungeon: gracious_host
    visitor: thornback_boar
    dungeon_hand: [hidden_sting]
    visitor_hand: [steady_breath]
  given: [trust == 6]
  steps:
    - {rolls: [4, 4, 3, 3]}    # Strong, +2
  expect:
    - vitality == 24 and trust == 3 and deceived

- id: cooperating_sides_hold_back
  setup:
    dungeon: patient_grove
    visitor: drift_symbiote
    dungeon_hand: [protective_thorns]
    visitor_hand: [psychic_prod]
  steps:
    - {expect: rapport == 1}
    - {}
    - {}
  expect:
    - trust == 4 and vitality == 17 and presence == 12

- id: aggressive_strikes_the_weakest
  setup:
    dungeon: verdant_maw
    visitor: standard_company
    dungeon_hand: [rumbling_strike]
    visitor_hand: [steady_breath]
  steps:
    - {rolls: [4, 4, 3, 2]}    # Strong, +2
  expect:
    - member4 == 4

- id: deceptive_strikes_the_greatest_threat
  setup:
    dungeon: gracious_host
    visitor: standard_company
    dungeon_hand: [hidden_sting]
    visitor_hand: [steady_breath]
  given: [trust == 6]
  steps:
    - {rolls: [5, 4, 3, 3]}    # Strong, +2
  expect:
    - member1 == 8    # The Knight has 14 power of Strikes, and the Battlemage 11

- id: the_moth_flees
  setup:
    dungeon: verdant_maw
    visitor: veil_moth
    dungeon_hand: [veil_trickle]
    visitor_hand: [steady_breath]
  given: [vitality == 2]
  steps:
    - end_turn
    - {}
  expect:
    - survive

- id: the_boar_stays
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    dungeon_hand: [veil_trickle]
    visitor_hand: [steady_breath]
  given: [vitality == 2]
  steps:
    - end_turn
    - {}
  expect:
    - not survive and visitor.pool == 3
