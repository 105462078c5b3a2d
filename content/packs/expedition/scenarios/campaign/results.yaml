# Lost Property has seven nodes and pays 70. With a haul of 130, a full share is 200.

- id: retreat_after_2_nodes
  campaign:
    steps:
      - take: lost_property
      - {given: [step == 2, haul == 130], finish: retreat}
  expect: gold == 40  # 20%

- id: retreat_after_3_nodes
  campaign:
    steps:
      - take: lost_property
      - {given: [step == 3, haul == 130], finish: retreat}
  expect: gold == 90  # 45%

- id: retreat_after_4_nodes
  campaign:
    steps:
      - take: lost_property
      - {given: [step == 4, haul == 130], finish: retreat}
  expect: gold == 90  # 45%

- id: retreat_after_5_nodes
  campaign:
    steps:
      - take: lost_property
      - {given: [step == 5, haul == 130], finish: retreat}
  expect: gold == 130  # 65%

- id: retreat_before_the_boss
  campaign:
    steps:
      - take: lost_property
      - {given: [step == 6, haul == 130], finish: retreat}
  expect: gold == 160  # 80%

- id: retreat_always_leaves_a_hook
  campaign:
    steps: [{take: supply_convoy}, {finish: retreat}]
  expect: [open_hooks >= 1, kira.stress == 2, renn.stress == 0, retreats == 1]

- id: defeat_pays_nothing_and_sends_a_bill
  campaign:
    steps:
      - take: induction
      - {given: [step == 4, haul == 130], finish: defeat}
  expect:
    - gold == 0
    - gold_debt == 55  # 50, and interest
    - hooks.debt_pressure == 1
    - mission == 1

- id: win_pays_the_haul_and_the_contract
  campaign:
    steps:
      - take: induction
      - {given: haul == 130, finish: win}
  expect: [gold == 170, mission == 2]

- id: spine_pays_1780_gold
  campaign:
    steps:
      - take: induction
      - {finish: win, expect: gold == 40}
      - take: right_of_way
      - {finish: win, expect: gold == 100}
      - take: lost_property
      - {finish: win, expect: gold == 170}
      - take: second_billing
      - {finish: win, expect: gold == 250}
      - take: the_archive_gate
      - {finish: win, expect: gold == 350}
      - take: cold_storage
      - {finish: win, expect: gold == 450}
      - take: the_actuary
      - {finish: win, expect: gold == 560}
      - take: house_odds
      - {finish: win, expect: gold == 680}
      - take: company_nine
      - {finish: win, expect: gold == 810}
      - take: the_forecast
      - {finish: win, expect: gold == 960}
      - take: off_the_books
      - {finish: win, expect: gold == 1100}
      - take: three_signatures
      - {finish: win, expect: gold == 1250}
      - take: final_notice
      - {finish: win, expect: gold == 1410}
      - take: the_mast
      - {finish: win, expect: gold == 1580}
      - take: the_empty_chair
      - finish: win
  expect: gold == 1780
