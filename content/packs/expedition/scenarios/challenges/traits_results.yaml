# The hooks that boss traits raise when the fight ends.

- id: trait_retreat_raises_the_hooks_of_each_trait
  players:
    - {faction: eclipse}
  enemies:
    - {enemy: scout, hp: 40, traits: [armor_wall, tempo_tax]}
  steps:
    - retreat
  expect:
    - retreated
    - hooks.low_supplies == 1
    - hooks.vow_broken == 1
    - hooks.injury_major == 0

- id: trait_defeat_raises_its_own_hooks
  players:
    - {faction: eclipse, hp: 5}
  enemies:
    - {enemy: scout, hp: 40, traits: [bleed_punisher]}
  steps:
    - end_turn
    - move: slash
  expect:
    - lost
    - hooks.injury_major == 1
    - hooks.bond_fracture == 1
    - hooks.trust_drop == 0  # that one is for a retreat

- id: trait_win_raises_no_hooks
  players:
    - {faction: eclipse, hand: [strike]}
  enemies:
    - {enemy: scout, hp: 6, traits: [stun]}
  steps:
    - play: strike
  expect:
    - won
    - hooks.stress_spike == 0
    - hooks.injury_major == 0
