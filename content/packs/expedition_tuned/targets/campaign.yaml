# Met in this layer, so a miss fails `balance`.

- {id: mission_success, patch: true, known_miss: null}
- {id: minor_injuries, patch: true, known_miss: null}
- {id: campaign_gold, patch: true, known_miss: null}

# Harder enemies must not make a wall.

- id: no_wall
  name: No mission is lost more than three times in five
  matchup: careful_campaign
  expect: >-
    mission_rate.1 >= 0.4 and mission_rate.2 >= 0.4 and mission_rate.3 >= 0.4 and mission_rate.4 >= 0.4
    and mission_rate.5 >= 0.4 and mission_rate.6 >= 0.4 and mission_rate.7 >= 0.4 and mission_rate.8 >= 0.4
    and mission_rate.9 >= 0.4 and mission_rate.10 >= 0.4 and mission_rate.11 >= 0.4 and mission_rate.12 >= 0.4
    and mission_rate.13 >= 0.4 and mission_rate.14 >= 0.4 and mission_rate.15 >= 0.4

- id: campaign_ends
  name: A careful campaign does not get stuck
  matchup: careful_campaign
  expect: timeout_rate < 0.02
  notes: Showing that it is rarer still would take more runs than a check can spare.
