# Ilse, Kira and Marcus go, unless the scenario says otherwise.

# The champion

- id: champion_goes_on_every_expedition
  campaign:
    given: [tobias.champion, mission == 2]
    steps:
      - {take: right_of_way, expect: [tobias.deployed, squad.count == 3]}
      - finish: retreat
      - {given: not tobias.deployed, take: right_of_way}
  expect: [tobias.deployed, squad.count == 3]

# XP and levels

- id: xp_from_a_mission_is_a_level_and_half_as_much_at_home
  campaign:
    steps:
      - take: induction
      - finish: win
  expect: [kira.xp == 70, kira.level == 2, renn.xp == 35, renn.level == 1, level == 2]

- id: xp_from_a_side_contract
  campaign:
    steps:
      - take: supply_convoy
      - finish: win
  expect: [kira.xp == 30, renn.xp == 15, level == 1]

- id: xp_from_a_retreat_is_40_percent_and_from_a_defeat_none
  campaign:
    steps:
      - take: induction
      - {finish: retreat, expect: [kira.xp == 28, renn.xp == 0]}
      - take: induction
      - finish: defeat
  expect: kira.xp == 28

- id: levels_stop_at_15
  campaign:
    given: [kira.xp == 1369]
    steps:
      - {expect: kira.level == 14}
      - {moment: win, expect: kira.level == 15}
      - {given: kira.xp == 5000, moment: win}
  expect: kira.level == 15

# Only Marcus reaches 70. Level 2 has one AEGIS card and one neutral one.
- id: a_level_adds_its_cards_to_the_collection_and_not_to_the_deck
  campaign:
    given: [marcus.xp == 40]
    steps:
      - moment: win
  expect: [marcus.level == 2, collected.iron_will == 1, collected.cleanse == 1, collection.cards == 2, marcus.cards == 10]

# Decks

- id: a_deck_is_built_from_the_collection
  campaign:
    given: [collected.iron_will == 1]
    steps:
      - {add_card: iron_will, cast: kira, refused: true}  # it is AEGIS's
      - {add_card: iron_will, cast: marcus, expect: [marcus.cards == 11, collected.iron_will == 0]}
      - {add_card: iron_will, cast: marcus, refused: true}  # there was only one
      - {stow_card: brace, cast: marcus, refused: true}  # a starter goes only by a removal
      - {stow_card: iron_will, cast: marcus}
  expect: [marcus.cards == 10, collected.iron_will == 1]

- id: a_deck_holds_two_copies_of_an_epic
  campaign:
    given: [collected.unbreakable == 3]
    steps:
      - {add_card: unbreakable, cast: marcus}
      - {add_card: unbreakable, cast: marcus}
      - {add_card: unbreakable, cast: marcus, refused: true}
  expect: [marcus.copies.unbreakable == 2, collected.unbreakable == 1]

# Gear

- id: gear_is_equipped_from_the_collection_and_changes_hands
  campaign:
    given: [stored.fortified_plate == 1]
    steps:
      - {equip: fortified_plate, cast: marcus, expect: [marcus.wears.fortified_plate, stored.fortified_plate == 0]}
      - {given: oda.deployed, equip: fortified_plate, cast: oda}
  expect: [oda.wears.fortified_plate, not marcus.wears.fortified_plate]

- id: a_teammate_starts_with_gear_that_a_better_piece_replaces
  campaign:
    given: [stored.fortified_plate == 1]
    steps:
      - {expect: marcus.wears.service_vest}
      - {equip: fortified_plate, cast: marcus}
  expect: [not marcus.wears.service_vest, stored.service_vest == 1]

# Signatures

- id: a_signature_comes_with_its_level_and_suits_nobody_else
  campaign:
    given: [kira.level == 2, renn.level == 3, renn.deployed, kira.deployed]
    steps:
      - {expect: collected.first_through == 0}
      - {given: kira.level == 3, expect: collected.first_through == 1}
      - {add_card: first_through, cast: renn, refused: true}
      - {add_card: first_through, cast: kira}
  expect: kira.copies.first_through == 1

- id: a_copy_can_be_upgraded_three_times
  campaign:
    given: [level == 3, gold == 200, kira.copies.slash == 1, kira.copies.quick_strike == 0, kira.copies.defend == 0,
      kira.copies.execution == 0, kira.copies.prepare == 0, kira.copies.strike == 0]
    steps:
      - {service: card_upgrade, cast: kira}
      - {service: card_upgrade, cast: kira}
      - {service: card_upgrade, cast: kira}
      - {service: card_upgrade, cast: kira, refused: true}
  expect: [kira.upgrades.slash == 3, gold == 50]
