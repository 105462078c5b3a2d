- id: debt_takes_30_percent_of_a_contract
  campaign:
    given: [gold_debt == 112]
    steps:
      - take: induction
      - {given: haul == 100, finish: win}
  expect:
    - gold == 128       # 100 + 40 - 12; the haul is not docked
    - gold_debt == 110  # 112 - 12, and 10% interest

- id: debt_takes_no_more_than_is_owed
  campaign:
    given: [gold_debt == 5]
    steps: [{take: induction}, {finish: win}]
  expect: [gold == 35, gold_debt == 0]

- id: debt_interest_stops_at_30
  campaign:
    given: [gold_debt == 512]
    steps:
      - {take: induction, expect: kira.stress == 1}
      - finish: win
  expect: gold_debt == 530

- id: debt_is_paid_in_installments
  campaign:
    given: [gold == 200, gold_debt == 130, kira.has.medical_debt, hooks.debt_pressure == 1]
    steps:
      - {service: pay_debt, expect: [gold == 100, gold_debt == 30, hooks.debt_pressure == 1]}
      - {service: pay_debt, expect: [gold == 70, gold_debt == 0, hooks.debt_pressure == 0]}
      - arrive
  expect: not kira.has.medical_debt

- id: debt_bargain_trades_gold_for_blood
  campaign:
    given: [gold_debt == 220, hook_level.debt_pressure == 2]
    steps:
      - service: debt_bargain
  expect:
    - gold_debt == 20 and blood_debt == 1
    - hooks.debt_pressure == 0 and hooks.blood_debt == 1
    - debt_burden == 22  # 2 + 15 + 5 for the tag

- id: debt_relief_from_a_salvage_sweep
  campaign:
    given: [gold_debt == 130, hooks.debt_pressure == 1]
    steps: [{take: salvage_sweep}, {finish: win}]
  expect: [gold == 35, gold_debt == 15, open_hooks == 0]  # 100 struck off, then 30% of 50

- id: debt_for_a_retreat_from_endurance
  campaign:
    steps:
      - take: final_notice
      - finish: retreat
  expect: [gold_debt == 55, hooks.debt_pressure == 1]  # 50, and interest
