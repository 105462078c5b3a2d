- id: stress_from_a_fight_goes_to_whoever_felt_it
  campaign:
    given: [kira.stress == 3]
    steps:
      - take: induction
      - {moment: stressed, cast: kira, amount: 2}
  expect: [kira.stress == 5, party.total.stress == 5]

- id: stress_stops_at_10
  campaign:
    given: [kira.stress == 9]
    steps:
      - take: induction
      - {moment: stressed, cast: kira, amount: 3}
  expect: kira.stress == 10

- id: stress_from_a_fight_becomes_a_hook_only_at_home
  campaign:
    given: [kira.stress == 5]
    steps:
      - take: induction
      - {moment: stressed, cast: kira, amount: 3, expect: [kira.stress == 8, open_hooks == 0]}
      - finish: win
  expect: [kira.stress == 7, kira.hooks.stress_spike == 1]  # the win sheds 1
