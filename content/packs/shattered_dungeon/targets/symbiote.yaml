# The Symbiote is the yardstick for a Bond, which should be likely, slow and never safe.

- id: symbiote_bond
  name: Most Symbiotes bond
  matchup: symbiote
  expect: bond_rate >= 0.65 and bond_rate <= 0.8

- id: symbiote_kill
  name: Some Symbiotes die trying
  matchup: symbiote
  expect: kill_rate >= 0.1 and kill_rate <= 0.3

- id: symbiote_rounds
  name: A Bond is slow
  matchup: symbiote
  expect: rounds >= 8 and rounds <= 15

- id: symbiote_cooperations
  name: A Bond takes a few Tests
  matchup: symbiote
  expect: cooperations >= 2 and cooperations <= 5
