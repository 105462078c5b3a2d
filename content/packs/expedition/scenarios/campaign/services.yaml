- id: doctor_standard_treatment
  campaign:
    given: [gold == 100, kira.minor_injuries == 2, kira.hooks.injury_major == 1]
    steps:
      - {service: standard_treatment, cast: kira, expect: [gold == 70, kira.hooks.injury_major == 0]}
      - {service: standard_treatment, cast: kira}
  expect: [gold == 40, kira.injuries == 0, open_hooks == 0]

- id: doctor_field_surgery
  campaign:
    given: [mission == 6, gold == 100, kira.serious_injuries == 1, kira.hooks.injury_major == 1]
    steps:
      - {service: field_surgery, cast: kira}
  expect: [gold == 20, kira.minor_injuries == 1, kira.hooks.injury_major == 0, kira.hooks.injury_minor == 1]

- id: doctor_full_treatment
  campaign:
    given: [mission == 10, gold == 200, kira.serious_injuries == 1]
    steps:
      - {service: full_treatment, cast: kira}
  expect: [gold == 50, kira.injuries == 0]

- id: doctor_advanced_restoration
  campaign:
    given: [mission == 11, gold == 600, kira.grave_injuries == 1, kira.has.grief]
    steps:
      - {service: advanced_restoration, cast: kira, rolls: [71], expect: [gold == 300, kira.grave_injuries == 1]}
      - {service: advanced_restoration, cast: kira, rolls: [70]}
  expect: [gold == 0, kira.injuries == 0, not kira.has.grief]

- id: doctor_charges_half_again_under_blood_debt
  campaign:
    given:
      - mission == 11
      - gold == 1000
      - blood_debt == 2
      - kira.serious_injuries == 1
      - marcus.serious_injuries == 1
      - oda.grave_injuries == 1
    steps:
      - {service: field_surgery, cast: kira, expect: gold == 880}       # 120
      - {service: standard_treatment, cast: kira, expect: gold == 835}  # 45
      - {service: full_treatment, cast: marcus, expect: gold == 610}    # 225
      - {service: advanced_restoration, cast: oda}
  expect: gold == 160  # 450

- id: doctor_on_credit
  campaign:
    given: [kira.serious_injuries == 1, oda.minor_injuries == 1]
    steps:
      - {service: treatment_on_credit, cast: kira, expect: gold_debt == 200}
      - {service: treatment_on_credit, cast: oda}
  expect: [party.total.injuries == 0, gold_debt == 250, kira.has.medical_debt, hooks.debt_pressure == 1]

- id: shaman_takes_a_tenth
  campaign:
    given: [marcus.serious_injuries == 1, kira.serious_injuries == 1]
    steps:
      - {service: blood_price, cast: marcus}
      - {service: blood_price, cast: kira}
  expect: [marcus.max_hp == 27, kira.max_hp == 18, party.total.injuries == 0, not broken.no_sacrifice]

- id: shaman_leaves_a_specter_22_hp
  campaign:
    given: [ilse.serious_injuries == 1]
    steps:
      - {service: blood_price, cast: ilse}
  expect: ilse.max_hp == 22  # 22.5, rounded down

- id: service_upgrades_and_removes_cards
  campaign:
    given: [mission == 5, gold == 240, kira.copies.slash == 4]
    steps:
      - {service: card_removal, cast: kira, expect: [gold == 190, kira.cards == 10, kira.copies.slash == 3]}
      - {service: card_upgrade, cast: marcus}
  # A starter costs 50, and one of the three copies is improved.
  expect: [gold == 140, marcus.copies.shield_bash == 3, marcus.upgrades.shield_bash == 1]

- id: service_resupply_costs_more_each_act
  campaign:
    given: [gold == 100, supplies == 1, hooks.low_supplies == 1]
    steps:
      - {service: resupply, expect: [gold == 60, supplies == 4, hooks.low_supplies == 0]}
      - {given: mission == 11, service: resupply}
  expect: [gold == 0, supplies == 7]

- id: service_mediation_settles_a_doubt
  campaign:
    given: [gold == 60, kira.trust == 2, kira.has.denied_relief, kira.hooks.trust_drop == 1]
    steps:
      - {service: mediation, cast: kira}
  expect: [gold == 0, kira.trust == 5, not kira.has.denied_relief, open_hooks == 0]

- id: service_mediation_settles_a_quarrel
  campaign:
    given: [gold == 20, kira.renn.bond == 3]
    steps:
      - take: induction
      - {finish: win, expect: hooks.bond_fracture == 1}
      - {service: mediation, cast: renn}
  expect: [gold == 0, kira.renn.bond == 4, open_hooks == 0]

- id: service_vigil_ends_grief
  campaign:
    given: [gold == 40, kira.has.grief, kira.stress == 5, kira.hooks.grief_active == 1]
    steps:
      - {service: vigil, cast: kira}
  expect: [gold == 0, kira.stress == 3, open_hooks == 0]
