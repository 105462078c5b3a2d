# A deal with too little Energy is dealt again.

- id: the_opening_hand_has_two_energy_1
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    visitor_hand: [steady_breath]
  seed: 1
  expect:
    - dungeon.holds.veil_trickle + dungeon.holds.deep_roots + dungeon.holds.rising_sap >= 2    # This seed's first deal has fewer
    - dungeon.hand == 7 and dungeon.draw == 11

- id: the_opening_hand_has_two_energy_2
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    visitor_hand: [steady_breath]
  seed: 2
  expect:
    - dungeon.holds.veil_trickle + dungeon.holds.deep_roots + dungeon.holds.rising_sap >= 2    # This seed's first deal has fewer
    - dungeon.hand == 7 and dungeon.draw == 11

- id: the_opening_hand_has_two_energy_3
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    visitor_hand: [steady_breath]
  seed: 3
  expect:
    - dungeon.holds.veil_trickle + dungeon.holds.deep_roots + dungeon.holds.rising_sap >= 2    # This seed's first deal has fewer
    - dungeon.hand == 7 and dungeon.draw == 11

- id: the_opening_hand_has_two_energy_4
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    visitor_hand: [steady_breath]
  seed: 4
  expect:
    - dungeon.holds.veil_trickle + dungeon.holds.deep_roots + dungeon.holds.rising_sap >= 2    # This seed's first deal has fewer
    - dungeon.hand == 7 and dungeon.draw == 11
