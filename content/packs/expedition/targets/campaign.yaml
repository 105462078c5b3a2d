# What a campaign is meant to be like, for a player who takes care.

- id: mission_success
  name: Expeditions succeed about two times in three
  matchup: careful_campaign
  expect: success_rate >= 0.6 and success_rate <= 0.7
  known_miss: A squad of four outclasses every wave.

- id: minor_injuries
  name: An expedition costs a minor injury or two
  matchup: careful_campaign
  expect: minor_injuries >= 1 and minor_injuries <= 2
  known_miss: Hardly anyone is knocked out.

- id: grave_injuries
  name: Grave injuries are rare
  matchup: careful_campaign
  expect: grave_rate < 0.05

- id: campaign_gold
  name: The missions pay 3,924 gold
  matchup: careful_campaign
  expect: mission_gold >= 3532 and mission_gold <= 4316
  known_miss: Enemies' loot, caches and trial rewards add to what the missions pay.
  notes: A tenth either way is a choice. Side contracts pay on top of this.
