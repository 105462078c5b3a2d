# Each intended figure is the mean of 1,000 walks, so it has an error of its own.
# Each range is that figure and 2.5 standard errors either way, which covers all four together at 95%.

- id: wins
  name: About three walks in five are won
  matchup: plain_walk
  expect: win_rate >= 0.565 and win_rate <= 0.643
  notes: The intended 60.4%, of 1,000 walks, has a standard error of 1.55 points.

- id: ending_hp
  name: A survivor ends with 10.7 HP
  matchup: plain_walk
  expect: ending_hp >= 10.16 and ending_hp <= 11.24
  known_miss: The scripted hero heals at every chance, and ends a little higher.
  notes: Wins differ by a deviation of 5.3 HP, so the mean of 604 has a standard error of 0.22.

- id: damage_taken
  name: A walk deals 22 damage
  matchup: plain_walk
  expect: damage_taken >= 21.61 and damage_taken <= 22.39
  known_miss: These cards deal about 2 more, and the extra healing makes up for it.
  notes: Walks differ by a deviation of 4.9, so the mean of 1,000 has a standard error of 0.15.

- id: healing
  name: Blessing and Lux restore 8.2 HP
  matchup: plain_walk
  expect: healing >= 7.52 and healing <= 8.88
  known_miss: The scripted hero spends Lux whenever all 5 HP of it would count.
  notes: Walks differ by a deviation of 8.6, so the mean of 1,000 has a standard error of 0.27.
