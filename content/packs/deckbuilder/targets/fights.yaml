- id: rats_are_safe
  name: The first fight is won, at a small price
  matchup: rats
  expect: win_rate >= 0.99 and damage_taken >= 5 and damage_taken <= 25

- id: moths_are_short
  name: A street fight is over in five rounds
  matchup: moths
  expect: rounds <= 5

- id: porter_is_a_risk
  name: An elite can beat the first deck
  matchup: porter
  expect: win_rate >= 0.5 and win_rate <= 0.95

- id: ashes_has_a_chance
  name: Ashes usually beats the boss
  matchup: ashes_vs_snuffer
  expect: win_rate >= 0.5 and win_rate <= 0.95

- id: sleight_has_a_chance
  name: Sleight usually beats the boss
  matchup: sleight_vs_snuffer
  expect: win_rate >= 0.5 and win_rate <= 0.95

- id: whetstone_has_a_chance
  name: Whetstone usually beats the boss
  matchup: whetstone_vs_snuffer
  expect: win_rate >= 0.5 and win_rate <= 0.95
