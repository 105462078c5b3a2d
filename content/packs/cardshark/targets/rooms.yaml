# Each room is harder than the last. These ranges are choices.

- id: tavern_cellar_wins
  name: The Tavern Cellar is all but safe
  matchup: tavern_cellar
  expect: win_rate >= 0.98

- id: thieves_table_wins
  name: The Thieves' Table is won 19 times in 20
  matchup: thieves_table
  expect: win_rate >= 0.92 and win_rate <= 0.98

- id: reed_maze_wins
  name: The Reed Maze is won about 7 times in 8
  matchup: reed_maze
  expect: win_rate >= 0.83 and win_rate <= 0.91

- id: toll_bridge_wins
  name: The Toll Bridge is won 4 times in 5
  matchup: toll_bridge
  expect: win_rate >= 0.76 and win_rate <= 0.84

- id: smugglers_dock_wins
  name: The Smugglers' Dock is won 2 times in 3
  matchup: smugglers_dock
  expect: win_rate >= 0.63 and win_rate <= 0.71

- id: sunken_throne_wins
  name: The Sunken Throne is a little better than even
  matchup: sunken_throne
  expect: win_rate >= 0.51 and win_rate <= 0.59

- id: last_fight_length
  name: The last fight neither rushes nor drags
  matchup: sunken_throne
  expect: rounds >= 6 and rounds <= 12 and timeout_rate < 0.01
