# What the endings and the last boss read.

- id: loyalty
  name: Loyalty Index
  max: 100
  hidden: true
  formula: party.total.trust * 5 / party.count

- id: cohesion
  name: Cohesion Index
  max: 100
  hidden: true
  formula: party.best_three.bond * 5 / 3

- id: debt_burden
  name: Debt Burden
  max: 100
  formula: gold_debt / 10 + blood_debt * 15 + (party.total.has.blood_debt + party.total.has.medical_debt) * 5
  notes: The three rates are choices.
