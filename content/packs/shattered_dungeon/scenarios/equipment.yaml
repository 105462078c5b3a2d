# Each piece of equipment and each room item. In a party, the Knight wears it, and has 12 Vitality without it.

- id: iron_shield
  setup:
    dungeon: verdant_maw
    visitor: standard_company
    equipment: [iron_shield]
    dungeon_hand: [veil_trickle]
    visitor_hand: [steady_breath]
  expect:
    - member1 == 13 and member2 == 8

- id: sturdy_boots
  setup:
    dungeon: verdant_maw
    visitor: standard_company
    equipment: [sturdy_boots]
    dungeon_hand: [veil_trickle]
    visitor_hand: [steady_breath]
  expect:
    - member1 == 14

- id: sturdy_boots_need_nerve
  setup:
    dungeon: verdant_maw
    visitor: standard_company
    equipment: [sturdy_boots]
    dungeon_hand: [veil_trickle]
    visitor_hand: [shield_ram]
  given: [structure == 1, nerve == 5]
  steps:
    - end_turn
    - {do: play, with: shield_ram, rolls: [4, 3, 4, 3]}    # Strong, +2
    - end_turn
  expect:
    - room == 2 and member1 == 12

- id: veil_touched_blade
  setup:
    dungeon: verdant_maw
    visitor: standard_company
    equipment: [veil_touched_blade]
    dungeon_hand: [veil_trickle]
    visitor_hand: [holy_light, shield_ram]
  steps:
    - end_turn
    - {do: play, with: holy_light, rolls: [4, 3, 3, 3], expect: veil == 14}    # Strong, +2. Mystical
    - {do: play, with: shield_ram, rolls: [4, 3, 4, 3]}    # Strong, +2
  expect:
    - veil == 13

- id: healers_oath
  setup:
    dungeon: verdant_maw
    visitor: standard_company
    equipment: [healers_oath]
    dungeon_hand: [entangling_grasp, entangling_grasp]
    visitor_hand: [steady_breath]
  given: [member2 == 4]
  steps:
    - do: play
      with: entangling_grasp
      at: 2
      rolls: [5, 4, 3, 2]    # Strong, +2. 2 of 8 is under 30%
      expect: member2 == 4
    - {do: play, with: entangling_grasp, at: 2, rolls: [5, 4, 3, 2]}    # Strong, +2
  expect:
    - member2 == 2    # Once a room

- id: crown_of_defiance
  setup:
    dungeon: verdant_maw
    visitor: standard_company
    equipment: [crown_of_defiance]
    dungeon_hand: [cold_draft]
    visitor_hand: [steady_breath]
  given: [nerve == 1]
  steps:
    - {do: play, with: cold_draft, rolls: [4, 4, 3, 2]}    # Strong, +2
    - {do: end_turn, expect: nerve == 1 and not panic}
    - end_turn    # Root Hollow takes the last point
  expect:
    - panic

- id: essence_crystal
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    equipment: [essence_crystal]
    dungeon_hand: [veil_trickle]
    visitor_hand: [steady_breath]
  expect:
    - structure == 18

- id: fear_totem
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    equipment: [fear_totem]
    dungeon_hand: [veil_trickle]
    visitor_hand: [steady_breath]
  steps:
    - {do: end_turn, expect: nerve == 14}
    - end_turn
  expect:
    - nerve == 12 and vitality == 26

- id: trapweavers_loom
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    equipment: [trapweavers_loom]
    dungeon_hand: [yawning_void]
    visitor_hand: [gore, gore]
  steps:
    - {do: play, with: yawning_void}
    - end_turn
    - {do: play, with: gore, rolls: [4, 3, 4, 3], expect: nerve == 12 and dungeon.traps == 1}    # Partial, +1
    - {do: play, with: gore, rolls: [4, 3, 4, 3]}    # Partial, +1
  expect:
    - nerve == 10 and dungeon.traps == 0

- id: betrayal_mirror
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    equipment: [betrayal_mirror]
    dungeon_hand: [cold_draft, cold_draft]
    visitor_hand: [steady_breath]
  given: [trust == 8]
  steps:
    - do: play
      with: cold_draft
      rolls: [4, 3, 3, 3]    # Strong, +2. Trust is read before it crashes
      expect: nerve == 12 and trust == 4
    - {do: play, with: cold_draft, rolls: [4, 3, 3, 3]}    # Strong, +2
  expect:
    - nerve == 11

- id: heart_of_the_veil
  setup:
    dungeon: verdant_maw
    visitor: thornback_boar
    equipment: [heart_of_the_veil]
    dungeon_hand: [rumbling_strike]
    visitor_hand: [steady_breath]
  given: [veil == 10, presence == 5]
  steps:
    - {do: play, with: rumbling_strike, rolls: [4, 3, 3, 3]}    # Strong, +2
  expect:
    - veil == 12
