# Loyalty is the roster's total trust x 5 / 6, Cohesion the three best bonds x 5 / 3, and Debt Burden a tenth of the
# gold owed. Trust starts at 10 each, and bonds at 8.

- id: ending_is_crown_by_default
  campaign: {}
  expect: [loyalty == 50, cohesion == 40, debt_burden == 0, ending.crown]

- id: ending_blood_ledger_starts_at_70_debt
  campaign:
    steps:
      - {given: gold_debt == 699, expect: [debt_burden == 69, ending.crown]}
      - {given: gold_debt == 700, expect: debt_burden == 70}
  expect: [ending.blood_ledger, not ending.crown]

- id: ending_debt_burden_counts_blood_and_tags
  campaign:
    given: [gold_debt == 300, blood_debt == 2, kira.has.blood_debt, renn.has.medical_debt]
  expect:
    - debt_burden == 70  # 30 + 2 x 15 + 2 x 5
    - ending.blood_ledger

- id: ending_mutiny_ends_at_35_loyalty
  campaign:
    given: [ilse.trust == 4, kira.trust == 0]
    steps:
      - expect: [loyalty == 36, ending.crown]  # 44 x 5 / 6
      - given: ilse.trust == 3
  expect: [loyalty == 35, ending.mutiny]  # 43 x 5 / 6

- id: ending_blood_ledger_outranks_mutiny
  campaign:
    given: [ilse.trust == 0, kira.trust == 0]
    steps:
      - {given: gold_debt == 690, expect: ending.mutiny}
      - given: gold_debt == 700
  expect: [ending.blood_ledger, not ending.mutiny]

- id: ending_liberation_needs_65_loyalty
  campaign:
    given: [ilse.trust == 20, kira.trust == 17, kira.marcus.bond == 17]
    steps:
      - expect: [loyalty == 64, cohesion == 55, ending.crown]  # 77 x 5 / 6; (17 + 8 + 8) x 5 / 3
      - given: kira.trust == 18
  expect: [loyalty == 65, ending.liberation]

- id: ending_liberation_needs_55_cohesion
  campaign:
    given: [ilse.trust == 20, kira.trust == 18, kira.marcus.bond == 16]
  expect: [cohesion == 53, ending.crown]  # 32 x 5 / 3

- id: ending_liberation_needs_debt_below_50
  campaign:
    given: [ilse.trust == 20, kira.trust == 18, kira.marcus.bond == 17]
    steps:
      - {given: gold_debt == 499, expect: ending.liberation}
      - {given: gold_debt == 500, expect: ending.crown}
      - given: gold_debt == 700
  expect: ending.blood_ledger

- id: ending_on_the_eve_hangs_on_one_point
  campaign:
    situation: eve_of_the_finale
    steps:
      - expect: ending.crown  # 77 trust
      - given: renn.trust == 10
  expect: ending.liberation
