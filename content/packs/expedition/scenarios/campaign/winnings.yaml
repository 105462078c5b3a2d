# What the moment after a mission gives. `mission` is the number of the next, so 6 follows the first act's boss.
# The first roll is always for the bond of a clean mission, and fails. Setting the mission also puts the cards of
# everyone's levels in the collection.

# At level 1 the draft has no card to offer. The rolls are then for a second card, and for gear.
- id: a_mission_of_act_1_gives_common_cards_and_gear
  campaign:
    steps:
      - {moment: mission_won, rolls: [21, 51, 81], expect: [collection.cards == 1, collection.gear == 0]}
      - {moment: mission_won, rolls: [21, 50, 80]}
  expect: [collection.cards == 3, collection.gear == 1]

# At level 2 Marcus can be offered Iron Will and Cleanse. The level gave the roster 12 cards, and each mission 1 more.
- id: the_draft_offers_two_cards_or_nothing
  campaign:
    given: [mission == 2, not ilse.deployed, not kira.deployed]
    steps:
      - {moment: mission_won, picks: [2], expect: collection.cards == 14}
      - {moment: mission_won, picks: [3]}
  expect: [collection.cards == 15, marcus.cards == 10]

# With a card to spare, removals come after the two cards, and the commonest starter first.
- id: the_draft_offers_a_removal
  campaign:
    given: [mission == 2, not ilse.deployed, not kira.deployed, marcus.copies.shield_bash == 4]
    steps:
      - {moment: mission_won, picks: [3]}
  expect: [marcus.copies.shield_bash == 3, collection.cards == 13]

# Only the first mission's window holds the Iron Ring, the Leather Vest and the Iron Gladius, and nothing else.
- id: gear_drops_only_inside_its_window
  campaign:
    steps:
      - {moment: mission_won, rolls: [21, 51, 80]}
  expect: stored.iron_ring + stored.leather_vest + stored.iron_gladius == 1

# The Archive Gate gives a rare piece, but none drops before mission 6. These are the common ones of mission 5.
- id: gear_falls_back_to_the_next_rarity_down
  campaign:
    given: [mission == 5]
    steps:
      - take: the_archive_gate
      - finish: win
  expect: [collection.gear == 1, stored.stamina_band + stored.agile_tunic + stored.balanced_blade == 1]

# There is one ultimate that suits Marcus. Each of the two AEGIS teammates has had one at level 15.
- id: the_last_boss_offers_an_ultimate
  campaign:
    given: [mission == 16, not ilse.deployed, not kira.deployed]
    steps:
      - {expect: collected.phalanx == 2}
      - moment: mission_won
  expect: collected.phalanx == 3

# The picks are the third of the mission's draft, which is nothing, and the third of the boss's three cards. The rolls
# after the first are for a second card, a rare piece, an epic piece and the boss's own reward, whose window is later.
- id: the_second_boss_offers_three_cards_and_its_own_gear
  campaign:
    given: [mission == 11, not ilse.deployed, not kira.deployed]
    steps:
      - {moment: mission_won, rolls: [21, 51, 61, 21, 81], picks: [3, 3], expect: collection.gear == 0}
      - {moment: mission_won, rolls: [21, 51, 61, 21, 80], picks: [3, 3, 2]}
  expect:
    - collection.gear == 1
    - >-
      stored.aegis_bulwark + stored.blood_soaked_raiment + stored.bloodstone_ring + stored.miasma_pendant
      + stored.eclipse_reaver + stored.plague_scythe == 1
