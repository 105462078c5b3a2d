# Dynamic difficulty

- id: form_follows_results
  campaign:
    steps:
      - take: induction
      - {finish: win, expect: form == 1}
      - take: right_of_way
      - {finish: retreat, expect: form == 0}
      - take: right_of_way
      - {finish: defeat, expect: [form == -2, lean == 0]}
      - take: right_of_way
      - finish: retreat
  expect: [form == -3, lean == -1]

- id: form_counts_injuries_and_empty_stores
  campaign:
    steps:
      - take: induction
      - knock_out: ilse
      - knock_out: kira
      - knock_out: marcus
      - {finish: win, expect: form == 0}  # 1 - 1
      - take: right_of_way
      - {given: [gold == 0, supplies == 0], finish: defeat}
  expect: form == -3  # -2 - 1

- id: struggling_brings_help
  campaign:
    given: [form == -3]
    steps: [{take: induction}, {moment: cache_opened}]
  expect: [fortified.long_shift, squad.total.holds.field_dressing == 3, supplies == 4]

- id: cruising_brings_pressure_and_better_pay_on_hard
  campaign:
    given: [form == 3, flags.tier_hard]
    steps:
      - {take: induction, expect: not fortified.scenting_blood}
      - {finish: win, expect: gold == 60}  # 150% of 40
      - {take: right_of_way, expect: fortified.scenting_blood}
      - {finish: win, expect: gold == 165}  # 175% of 60
      - service: pick_tier_normal
  expect: pay_percent == 100

# Safety nets

- id: reprieve_comes_once_an_expedition
  campaign:
    given: [kira.serious_injuries == 1, marcus.serious_injuries == 1]
    steps:
      - arrive
      - take: induction
      - {knock_out: kira, expect: [kira.serious_injuries == 1, kira.grave_injuries == 0, not kira.has.grief]}
      - {knock_out: marcus, expect: [marcus.grave_injuries == 1, marcus.has.grief]}
      - finish: win
      - arrive
  expect: flags.reprieve_ready

- id: reprieve_covers_a_retreat
  campaign:
    given: [kira.serious_injuries == 1]
    steps: [arrive, {take: induction}, {finish: retreat, rolls: [1]}]
  expect: [kira.serious_injuries == 1, kira.grave_injuries == 0, not flags.reprieve_ready]

- id: reprieve_passes_over_the_scarred
  campaign:
    given: [kira.serious_injuries == 1, kira.grave_injuries == 1]
    steps: [arrive, {take: induction}, {knock_out: kira}]
  expect: [kira.grave_injuries == 2, flags.reprieve_ready]

- id: free_clinic_sees_one_who_cannot_pay
  campaign:
    given: [gold == 30, kira.minor_injuries == 2]
    steps:
      - {service: free_clinic, cast: kira, refused: true}
      - {given: gold == 29, service: free_clinic, cast: kira, expect: kira.minor_injuries == 1}
      - {service: free_clinic, cast: kira, refused: true}
      - arrive
      - {service: free_clinic, cast: kira}
  expect: [gold == 29, kira.injuries == 0]

- id: last_ration_is_for_those_who_cannot_resupply
  campaign:
    given: [visit == 2, supplies == 0, gold == 40]
    steps:
      - {take: induction, expect: supplies == 0}
      - finish: defeat
      - {given: gold == 39, take: induction}
  expect: supplies == 1
