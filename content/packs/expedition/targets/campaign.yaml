# What a campaign is meant to be like, for a player who takes care.

- id: mission_success
  name: Expeditions succeed about two times in three
  matchup: careful_campaign
  expect: success_rate >= 0.6 and success_rate <= 0.7
  known_miss: Built decks, upgrades and gear outgrow the enemies, and most fights last a round or two.

- id: minor_injuries
  name: An expedition costs a minor injury or two
  matchup: careful_campaign
  expect: minor_injuries >= 1 and minor_injuries <= 2
  known_miss: Few fights last long enough to knock anyone out.

- id: grave_injuries
  name: Grave injuries are rare
  matchup: careful_campaign
  expect: grave_rate < 0.05

- id: campaign_gold
  name: The missions pay 3,924 gold
  matchup: careful_campaign
  expect: mission_gold >= 3532 and mission_gold <= 4316
  known_miss: The enemies' own loot alone is more than the plan has for a whole mission.
  notes: A tenth either way is a choice. Side contracts pay on top of this.
