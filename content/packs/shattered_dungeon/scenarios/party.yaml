# The Company: Knight, Battlemage, Cleric and Rogue, in that order.
# Root Hollow has taken 1 Vitality from the weakest before the first turn, so they start at 12, 8, 8 and 6.

- id: members_pool_all_but_vitality
  setup:
    dungeon: verdant_maw
    visitor: standard_company
    dungeon_hand: [veil_trickle]
  expect:
    - member1 == 12 and member2 == 8 and member3 == 8 and member4 == 6
    - resolve == 18 and nerve == 18
    - visitor.hand + visitor.draw == 40

- id: a_strike_picks_a_member
  setup:
    dungeon: verdant_maw
    visitor: standard_company
    dungeon_hand: [rumbling_strike]
    visitor_hand: [steady_breath]
  steps:
    - {do: play, with: rumbling_strike, at: 2, rolls: [4, 4, 3, 2]}    # Strong, +2
  expect:
    - member2 == 6 and member4 == 6

- id: a_knockout_costs_morale_and_cards
  setup:
    dungeon: verdant_maw
    visitor: standard_company
    dungeon_hand: [rumbling_strike]
    visitor_hand: [steady_breath]
  given: [member2 == 2]
  steps:
    - {do: play, with: rumbling_strike, at: 2, rolls: [4, 4, 3, 2]}    # Strong, +2
  expect:
    - knockouts == 1 and not kill
    - resolve == 15 and nerve == 15
    - visitor.draw == 30

- id: a_second_knockout_is_a_kill
  setup:
    dungeon: verdant_maw
    visitor: standard_company
    dungeon_hand: [entangling_grasp, entangling_grasp]
    visitor_hand: [steady_breath]
  given: [member2 == 1, member3 == 1]
  steps:
    - {do: play, with: entangling_grasp, at: 2, rolls: [5, 4, 3, 2]}    # Strong, +2
    - {do: play, with: entangling_grasp, at: 3, rolls: [5, 4, 3, 2]}    # Strong, +2
    - end_turn
  expect:
    - kill
    - resolve == 9 and nerve == 9    # 3, and then 6

- id: a_knockout_can_cause_a_panic
  setup:
    dungeon: verdant_maw
    visitor: standard_company
    dungeon_hand: [rumbling_strike]
    visitor_hand: [steady_breath]
  given: [member2 == 2, nerve == 3]
  steps:
    - {do: play, with: rumbling_strike, at: 2, rolls: [4, 4, 3, 2]}    # Strong, +2
    - end_turn
  expect:
    - panic

- id: cleave_hits_everyone_for_half
  setup:
    dungeon: verdant_maw
    visitor: standard_company
    dungeon_hand: [shard_storm]
    visitor_hand: [steady_breath]
  steps:
    - {do: play, with: shard_storm, rolls: [4, 4, 3, 2]}    # Strong, +2
  expect:
    - member1 == 10 and member2 == 6 and member3 == 6 and member4 == 4

- id: focused_must_hit_the_weakest
  setup:
    dungeon: verdant_maw
    visitor: standard_company
    dungeon_hand: [hunting_shadow, entangling_grasp]
    visitor_hand: [steady_breath]
  steps:
    - {do: play, with: hunting_shadow}
    - {do: play, with: entangling_grasp, at: 1, refused: true}
    - {do: play, with: entangling_grasp, rolls: [1, 5, 4, 3, 2]}    # Strong, +2
  expect:
    - member4 == 4

- id: restoration_brings_a_member_back_at_half
  setup:
    dungeon: verdant_maw
    visitor: standard_company
    dungeon_hand: [rumbling_strike]
    visitor_hand: [steady_breath, raise_the_fallen]
  given: [member1 == 2]
  steps:
    - {do: play, with: rumbling_strike, at: 1, rolls: [4, 4, 3, 2]}    # Strong, +2
    - end_turn
    - {do: play, with: steady_breath}
    - {do: play, with: raise_the_fallen}
  expect:
    - member1 == 6 and knockouts == 0

- id: a_counter_blocks_restoration
  setup:
    dungeon: verdant_maw
    visitor: standard_company
    dungeon_hand: [entangling_grasp, sever_the_thread]
    visitor_hand: [steady_breath, raise_the_fallen]
  given: [member1 == 2]
  steps:
    - {do: play, with: entangling_grasp, at: 1, rolls: [5, 4, 3, 2]}    # Strong, +2
    - {do: play, with: sever_the_thread}
    - end_turn
    - {do: play, with: steady_breath}
    - {do: play, with: raise_the_fallen}
  expect:
    - member1 == 0 and knockouts == 1

- id: a_disrupt_halves_restoration
  setup:
    dungeon: verdant_maw
    visitor: standard_company
    dungeon_hand: [entangling_grasp, warped_prayer]
    visitor_hand: [steady_breath, raise_the_fallen]
  given: [member1 == 2]
  steps:
    - {do: play, with: entangling_grasp, at: 1, rolls: [5, 4, 3, 2]}    # Strong, +2
    - {do: play, with: warped_prayer}
    - end_turn
    - {do: play, with: steady_breath}
    - {do: play, with: raise_the_fallen}
  expect:
    - member1 == 3

- id: piercing_prevents_restoration
  setup:
    dungeon: verdant_maw
    visitor: standard_company
    dungeon_hand: [hunting_shadow, entangling_grasp]
    visitor_hand: [steady_breath, raise_the_fallen]
  given: [member1 == 2]
  steps:
    - {do: play, with: hunting_shadow}
    - {do: play, with: entangling_grasp, rolls: [1, 5, 4, 3, 2]}    # Strong, +2
    - end_turn
    - {do: play, with: steady_breath}
    - {do: play, with: raise_the_fallen}
  expect:
    - member1 == 0 and knockouts == 1

- id: healing_goes_to_the_most_hurt
  setup:
    dungeon: verdant_maw
    visitor: standard_company
    dungeon_hand: [veil_trickle]
    visitor_hand: [mending_touch]
  given: [member2 == 3]
  steps:
    - end_turn
    - {do: play, with: mending_touch}
  expect:
    - member2 == 6 and member4 == 6

- id: the_fallen_recover_between_rooms
  setup:
    dungeon: verdant_maw
    visitor: standard_company
    dungeon_hand: [rumbling_strike]
    visitor_hand: [shield_ram]
  given: [member1 == 2, structure == 1, nerve == 8]
  steps:
    - {do: play, with: rumbling_strike, at: 1, rolls: [4, 4, 3, 2]}    # Strong, +2
    - end_turn
    - {do: play, with: shield_ram, rolls: [4, 3, 4, 3]}    # Strong, +2
    - end_turn
  expect:
    - room == 2
    - member1 == 6 and knockouts == 0
