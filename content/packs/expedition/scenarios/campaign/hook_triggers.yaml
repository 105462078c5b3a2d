# What raises each hook, and what closes it without a contract. A win sheds 1 stress.

- id: trigger_nothing_after_a_clean_win
  campaign:
    steps: [{take: induction}, {finish: win}, arrive]
  expect: [open_hooks == 0, resolvers == 0]

- id: trigger_injury_minor
  campaign:
    steps: [{take: induction}, {knock_out: kira}, {finish: win}]
  expect: [kira.hooks.injury_minor == 1, open_hooks == 1]

- id: trigger_injury_major_replaces_the_minor_hook
  campaign:
    given: [kira.minor_injuries == 1, kira.hooks.injury_minor == 1]
    steps: [{take: induction}, {knock_out: kira}, {finish: win}]
  expect: [kira.hooks.injury_major == 1, kira.hooks.injury_minor == 0]

- id: trigger_a_scar_raises_injury_major_and_grief
  campaign:
    given: [kira.serious_injuries == 1]
    steps: [{take: induction}, {knock_out: kira}, {finish: win}, arrive]
  expect: [kira.hooks.injury_major == 1, kira.has.grief, kira.hooks.grief_active == 1]

- id: trigger_grief_fades_on_a_calm_return
  campaign:
    given: [kira.has.grief, kira.stress == 1, kira.hooks.grief_active == 1]
    steps: [{take: induction}, {finish: win}]
  expect: [not kira.has.grief, hooks.grief_active == 0]

- id: trigger_stress_spike_from_7
  campaign:
    given: [kira.stress == 8, marcus.stress == 7]
    steps: [{take: induction}, {finish: win}]
  expect: [kira.hooks.stress_spike == 1, marcus.hooks.stress_spike == 0]

- id: trigger_trust_drop_from_4
  campaign:
    given: [kira.trust == 4, marcus.trust == 5]
    steps: [{take: induction}, {finish: win}]
  expect: [kira.hooks.trust_drop == 1, marcus.hooks.trust_drop == 0]

- id: trigger_bond_fracture_from_3
  campaign:
    given: [kira.renn.bond == 3, marcus.tobias.bond == 4]
    steps: [{take: induction}, {finish: win}]
  expect: [hooks.bond_fracture == 1, kira.hooks.bond_fracture == 1, renn.hooks.bond_fracture == 1]

- id: trigger_loot_dispute_over_a_big_purse
  campaign:
    given: [not ilse.deployed, renn.deployed]
    steps: [{take: high_risk_bounty}, {finish: win}]
  expect: [gold == 350, hooks.loot_dispute == 1, renn.hooks.loot_dispute == 1, kira.hooks.loot_dispute == 1]

- id: trigger_no_loot_dispute_under_a_vow_to_share
  campaign:
    given: [not ilse.deployed, renn.deployed, vows.share_loot]
    steps: [{take: high_risk_bounty}, {finish: win}]
  expect: hooks.loot_dispute == 0

- id: trigger_low_supplies_from_1_until_4
  campaign:
    steps:
      - {given: supplies == 2, take: induction}
      - {finish: win, expect: hooks.low_supplies == 0}
      - {given: supplies == 1, take: right_of_way}
      - {finish: win, expect: hooks.low_supplies == 1}
      - {given: supplies == 3, do: arrive, expect: hooks.low_supplies == 1}
      - {given: supplies == 4, do: arrive}
  expect: hooks.low_supplies == 0

- id: trigger_debt_pressure_from_50
  campaign:
    steps:
      - {given: gold_debt == 61, take: induction}
      - {finish: win, expect: [gold_debt == 49, hooks.debt_pressure == 0]}  # less 30% of 40
      - {given: gold_debt == 68, take: right_of_way}
      - finish: win
  expect: [gold_debt == 55, hooks.debt_pressure == 1]  # less 30% of 60, then 10% interest

- id: trigger_blood_debt
  campaign:
    given: [blood_debt == 1]
    steps:
      - take: induction
      - {finish: win, expect: hooks.blood_debt == 1}
      - {given: blood_debt == 0, do: arrive}
  expect: hooks.blood_debt == 0

- id: trigger_rival_heat_spike_from_70
  campaign:
    given: [heat == 68]
    steps:
      - take: induction
      - {finish: win, expect: [heat == 69, hooks.rival_heat_spike == 0]}
      - take: right_of_way
      - finish: win
  expect: [heat == 70, hooks.rival_heat_spike == 1]
