# Marcus has 30 HP at most, Ilse 25 and Kira 20.

- id: rest_quick
  campaign:
    steps:
      - take: induction
      - {given: [marcus.hp == 28, ilse.hp == 0, kira.hp == 5], service: quick_rest}
  expect:
    - marcus.hp == 30
    - ilse.hp == 7   # 7.5, rounded down
    - kira.hp == 11  # 5 + 6
    - supplies == 2
    - fortified.regrouped

- id: rest_full
  campaign:
    steps:
      - take: induction
      - {given: [marcus.hp == 4, ilse.hp == 0, kira.stress == 3], service: full_rest, rolls: [51]}
  expect:
    - marcus.hp == 25  # 4 + 21
    - ilse.hp == 17    # 17.5, rounded down
    - kira.stress == 2
    - supplies == 1
    - fortified.dug_in

- id: rest_node_heals
  campaign:
    steps:
      - take: induction
      - {given: marcus.hp == 4, service: rest_sleep}
  expect: [marcus.hp == 19, supplies == 3, not fortified.regrouped]

- id: rest_node_relieves_stress
  campaign:
    given: [kira.stress == 5, renn.stress == 5]
    steps: [{take: induction}, {service: rest_talk}]
  expect: [kira.stress == 3, renn.stress == 5]

- id: rest_node_treats_a_minor_injury
  campaign:
    given: [kira.minor_injuries == 2]
    steps: [{take: induction}, {service: rest_dress_a_wound, cast: kira}]
  expect: kira.minor_injuries == 1

- id: rest_and_recovery_costs_time
  campaign:
    given: [kira.stress == 7, renn.stress == 2]
    steps:
      - {service: rest_and_recovery, expect: flags.stood_down}
      - arrive
  expect: [kira.stress == 4, renn.stress == 0, clock == 1, not flags.stood_down]
