# Six decks of ten make 60 cards, and the stores start at 3. Renn and Tobias stay at the hub.

# The rolls are for a supply, then a card. At level 1 there is no card to find.
- id: reward_for_a_combat
  campaign:
    given: [mission == 3]
    steps:
      - take: lost_property
      - {moment: combat_won, rolls: [11, 21], expect: [supplies == 3, party.total.cards == 60]}
      - {moment: combat_won, rolls: [10, 21], expect: [supplies == 4, party.total.cards == 60]}
      - {moment: combat_won, rolls: [11, 20]}
  expect: [supplies == 4, squad.total.cards == 41, party.total.cards == 61]

# An upgrade, then a rare card.
- id: reward_for_an_elite
  campaign:
    steps:
      - take: induction
      - {moment: elite_won, rolls: [51, 16], expect: party.total.cards == 60}
      - {moment: elite_won, rolls: [51, 15]}
  expect: [squad.total.cards == 41, renown == 0]

- id: reward_for_a_boss
  campaign:
    steps:
      - take: induction
      - {moment: boss_won, rolls: [26], expect: [renown == 2, party.total.cards == 60]}
      - {moment: boss_won, rolls: [25]}
  expect: [renown == 4, squad.total.cards == 41]

# An upgrade shows only in the price of the next. Marcus is alone, with six different starters. Once each has had
# one, a rare card is next in line, at 100. After that it is a starter's turn again, at 50.
- id: reward_upgrades_are_sure_from_a_boss_and_even_from_an_elite
  campaign:
    given: [not ilse.deployed, not kira.deployed, not oda.deployed]
    steps:
      - moment: boss_won
      - moment: boss_won
      - moment: boss_won
      - moment: boss_won
      - moment: boss_won
      - {moment: boss_won, rolls: [25], expect: [marcus.cards == 11, marcus.upgrade_price == 100]}
      - {moment: elite_won, rolls: [51, 16], expect: marcus.upgrade_price == 100}
      - {moment: elite_won, rolls: [50, 16]}
  expect: marcus.upgrade_price == 50

# A supply, then gear.
- id: reward_for_a_cache_grows_each_act
  campaign:
    steps:
      - take: induction
      - {moment: cache_opened, rolls: [31, 16], expect: [haul == 20, supplies == 3]}
      - {given: mission == 6, moment: cache_opened, rolls: [30, 16], expect: [haul == 50, supplies == 4]}  # 30 more
      - {given: mission == 11, moment: cache_opened, rolls: [31, 16]}
  expect: [haul == 90, gold == 0]  # 40 more, and none of it paid yet
