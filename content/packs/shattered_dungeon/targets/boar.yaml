# The Boar is the yardstick for a fight. The dungeon should nearly always win, and in all three ways.

- id: boar_kill
  name: Most Boars are killed
  matchup: boar
  expect: kill_rate >= 0.5 and kill_rate <= 0.65

- id: boar_break
  name: Some Boars break
  matchup: boar
  expect: break_rate >= 0.08 and break_rate <= 0.15

- id: boar_panic
  name: More Boars panic
  matchup: boar
  expect: panic_rate >= 0.12 and panic_rate <= 0.25

- id: boar_escape
  name: Few Boars get out
  matchup: boar
  expect: escape_rate < 0.1

- id: boar_rounds
  name: A Boar takes some time
  matchup: boar
  expect: rounds >= 10 and rounds <= 15
