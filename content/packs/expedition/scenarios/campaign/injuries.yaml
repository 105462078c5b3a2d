- id: ladder_from_healthy_to_grave
  campaign:
    steps:
      - take: induction
      - {knock_out: kira, expect: [kira.minor_injuries == 1, kira.stress == 2]}  # 1 for the fall, 1 for the tier
      - {knock_out: kira, expect: [kira.minor_injuries == 2, kira.marcus.bond == 8]}
      - knock_out: kira
        rolls: [66]
        expect: [kira.injuries == 1, kira.serious_injuries == 1, kira.stress == 7, kira.marcus.bond == 6]
      - knock_out: kira
  expect: [kira.injuries == 1, kira.grave_injuries == 1, kira.stress == 10, kira.has.grief]

- id: ladder_may_give_a_third_minor
  campaign:
    given: [kira.minor_injuries == 2]
    steps:
      - take: induction
      - {knock_out: kira, rolls: [67]}
  expect: [kira.minor_injuries == 3, kira.serious_injuries == 0]

- id: ladder_a_retreat_may_make_a_serious_injury_grave
  campaign:
    given: [kira.serious_injuries == 1, marcus.serious_injuries == 1]
    steps:
      - take: induction
      - {finish: retreat, rolls: [50, 51]}
  expect: [kira.grave_injuries == 1, marcus.serious_injuries == 1, marcus.grave_injuries == 0]

- id: sitting_out_once_heals_minor_injuries
  campaign:
    given: [renn.minor_injuries == 2, renn.hooks.injury_major == 1, kira.minor_injuries == 1]
    steps: [{take: induction}, {finish: win}]
  expect: [renn.injuries == 0, renn.hooks.injury_major == 0, kira.minor_injuries == 1]

- id: sitting_out_three_times_heals_a_serious_injury
  campaign:
    given: [renn.serious_injuries == 1, renn.hooks.injury_major == 1]
    steps:
      - take: induction
      - finish: win
      - take: right_of_way
      - {finish: win, expect: renn.serious_injuries == 1}
      - take: lost_property
      - finish: win
  expect: [renn.injuries == 0, renn.hooks.injury_major == 0, renn.trust == 10]

- id: bonds_grow_on_a_clean_mission
  campaign:
    steps:
      - take: induction
      - {finish: win, rolls: [20], expect: [kira.marcus.bond == 9, kira.renn.bond == 8]}
      - take: right_of_way
      - knock_out: oda
      - finish: win
  expect: kira.marcus.bond == 9

- id: a_critical_hit_leaves_a_minor_injury
  campaign:
    steps:
      - take: induction
      - critical_hit: kira
  expect: [kira.minor_injuries == 1, not kira.down]

# Kira has 20 HP, so 5 is below 30% and 6 is not.
- id: a_hit_at_low_hp_may_leave_a_minor_injury
  campaign:
    steps:
      - take: induction
      - {given: kira.hp == 6, hit: kira, expect: [kira.injuries == 0, warnings == 0]}
      - {given: kira.hp == 5, hit: kira, rolls: [26], expect: [kira.injuries == 0, warnings == 1]}
      - {hit: kira, rolls: [25]}
  expect: kira.minor_injuries == 1

- id: a_warning_comes_before_a_serious_injury_and_before_a_grave_one
  campaign:
    steps:
      - take: induction
      - {given: kira.minor_injuries == 1, expect: warnings == 0}
      - {given: kira.minor_injuries == 2, expect: warnings == 1}
      - {given: marcus.serious_injuries == 1}
  expect: warnings == 2
