# What the fights are meant to be like. A `known_miss` says why one is not.

- id: aegis_scout_wins
  name: AEGIS beats the Scout
  matchup: aegis_vs_scout
  expect: win_rate >= 0.85 and win_rate <= 0.9
  known_miss: The Scout falls before it can do much harm.

- id: aegis_scout_length
  name: AEGIS takes its time over the Scout
  matchup: aegis_vs_scout
  expect: rounds >= 5 and rounds <= 8
  known_miss: The Scout's 12 HP last a round or two.

- id: eclipse_scout_wins
  name: ECLIPSE beats the Scout
  matchup: eclipse_vs_scout
  expect: win_rate >= 0.75 and win_rate <= 0.8
  known_miss: The Scout falls in the first round.

- id: eclipse_scout_length
  name: ECLIPSE takes its time over the Scout
  matchup: eclipse_vs_scout
  expect: rounds >= 5 and rounds <= 8
  known_miss: The Scout's 12 HP last a round or two.

- id: specter_scout_wins
  name: SPECTER beats the Scout
  matchup: specter_vs_scout
  expect: win_rate >= 0.7 and win_rate <= 0.75
  known_miss: The Scout falls before it can do much harm.

- id: specter_scout_length
  name: SPECTER takes its time over the Scout
  matchup: specter_vs_scout
  expect: rounds >= 5 and rounds <= 8
  known_miss: The Scout's 12 HP last a round or two.

# The faction triangle is 65%, 60% and 65%. Five points either way is a choice.

- id: aegis_beats_eclipse
  name: AEGIS beats ECLIPSE
  matchup: aegis_vs_eclipse
  expect: win_rate >= 0.6 and win_rate <= 0.7
  known_miss: Crimson Surge breaks through before Armor has built up.

- id: eclipse_beats_specter
  name: ECLIPSE beats SPECTER
  matchup: eclipse_vs_specter
  expect: win_rate >= 0.55 and win_rate <= 0.65
  known_miss: ECLIPSE wins in its first turn, before Poison can tick.

- id: specter_beats_aegis
  name: SPECTER beats AEGIS
  matchup: specter_vs_aegis
  expect: win_rate >= 0.6 and win_rate <= 0.7
  known_miss: Poison ignores Armor, and never wears off.

- id: aegis_mirror_ends
  name: AEGIS against AEGIS comes to an end
  matchup: aegis_vs_aegis
  expect: timeout_rate < 0.01
  known_miss: Armor and healing outgrow the starter deck's damage.

- id: seven_mana
  name: 7 Mana arrives on turn 3 or 4
  matchup: aegis_vs_eclipse
  expect: mana_turn.7 >= 3 and mana_turn.7 <= 4 and mana_rate.7 > 0.5
  known_miss: Cards played and HP lost bring it sooner.
  notes: It is measured on AEGIS, whose fights last long enough to reach it.
