# The stores start at 3. Ilse, Kira and Marcus go, and what they find waits in the collection.

# The rolls are for a supply, then a card. At level 1 there is no card to find. Level 2 has brought each of the six
# a card of their faction's and a neutral one.
- id: reward_for_a_combat
  campaign:
    given: [mission == 2]
    steps:
      - take: right_of_way
      - {moment: combat_won, rolls: [11, 21], expect: [supplies == 3, collection.cards == 12]}
      - {moment: combat_won, rolls: [10, 21], expect: [supplies == 4, collection.cards == 12]}
      - {moment: combat_won, rolls: [11, 20]}
  expect: [supplies == 4, collection.cards == 13, party.total.cards == 60]

# An upgrade, then a rare card.
- id: reward_for_an_elite
  campaign:
    steps:
      - take: induction
      - {moment: elite_won, rolls: [51, 16], expect: collection.cards == 0}
      - {moment: elite_won, rolls: [51, 15]}
  expect: [collection.cards == 1, renown == 0]

- id: reward_for_a_boss
  campaign:
    steps:
      - take: induction
      - {moment: boss_won, rolls: [26], expect: [renown == 2, collection.cards == 0]}
      - {moment: boss_won, rolls: [25]}
  expect: [renown == 4, collection.cards == 1]

# Marcus is alone. The first card on offer is the least upgraded of those with most copies.
- id: reward_upgrades_are_sure_from_a_boss_and_even_from_an_elite
  campaign:
    given: [not ilse.deployed, not kira.deployed]
    steps:
      - {moment: boss_won, expect: marcus.upgrades.shield_bash == 1}
      - {moment: elite_won, rolls: [51, 16], expect: marcus.upgrades.shield_bash + marcus.upgrades.brace == 1}
      - {moment: elite_won, rolls: [50, 16]}
  expect: marcus.upgrades.shield_bash + marcus.upgrades.brace + marcus.upgrades.defend == 2

# A supply, then gear.
- id: reward_for_a_cache_grows_each_act
  campaign:
    steps:
      - take: induction
      - {moment: cache_opened, rolls: [31, 16], expect: [haul == 20, supplies == 3]}
      - {given: mission == 6, moment: cache_opened, rolls: [30, 16], expect: [haul == 50, supplies == 4]}  # 30 more
      - {given: mission == 11, moment: cache_opened, rolls: [31, 16]}
  expect: [haul == 90, gold == 0]  # 40 more, and none of it paid yet
