# A service is refused a level early and sold at the next, with nothing else changed.

- id: unlock_standard_treatment_from_the_start
  campaign:
    given: [level == 1, gold == 30, kira.minor_injuries == 1]
    steps:
      - {service: standard_treatment, cast: kira}
  expect: [gold == 0, kira.injuries == 0]

- id: unlock_card_shrine_at_3
  campaign:
    given: [gold == 50]
    steps:
      - {given: level == 2, service: card_upgrade, cast: kira, refused: true, expect: gold == 50}
      - {given: level == 3, service: card_upgrade, cast: kira}
  expect: gold == 0

- id: unlock_card_removal_at_5
  campaign:
    given: [gold == 50, kira.copies.slash == 4]  # one to spare
    steps:
      - {given: level == 4, service: card_removal, cast: kira, refused: true, expect: gold == 50}
      - {given: level == 5, service: card_removal, cast: kira}
  expect: [gold == 0, kira.cards == 10]

- id: unlock_field_surgery_at_6
  campaign:
    given: [gold == 80, kira.serious_injuries == 1]
    steps:
      - {given: level == 5, service: field_surgery, cast: kira, refused: true, expect: gold == 80}
      - {given: level == 6, service: field_surgery, cast: kira}
  expect: [gold == 0, kira.serious_injuries == 0, kira.minor_injuries == 1]

- id: unlock_full_treatment_at_10
  campaign:
    given: [gold == 150, kira.serious_injuries == 1]
    steps:
      - {given: level == 9, service: full_treatment, cast: kira, refused: true, expect: gold == 150}
      - {given: level == 10, service: full_treatment, cast: kira}
  expect: [gold == 0, kira.injuries == 0]

- id: unlock_advanced_restoration_at_11
  campaign:
    given: [gold == 300, kira.grave_injuries == 1]
    steps:
      - {given: level == 10, service: advanced_restoration, cast: kira, refused: true, expect: gold == 300}
      - {given: level == 11, service: advanced_restoration, cast: kira, rolls: [70]}
  expect: [gold == 0, kira.injuries == 0]
