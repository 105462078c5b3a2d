# What the world holds for and against the company.

- {id: renown, name: Renown, max: 100}
- {id: infamy, name: Infamy, max: 100}

- {id: aegis_favor, name: AEGIS Favor, min: -50, max: 50}
- {id: eclipse_favor, name: ECLIPSE Favor, min: -50, max: 50}
- {id: specter_favor, name: SPECTER Favor, min: -50, max: 50}

- id: gold_debt
  name: Gold Debt
  requires_hook: debt_pressure
  description: Gold owed. Each contract's pay is docked for it.

- id: blood_debt
  name: Blood Debt
  requires_hook: [blood_debt, debt_pressure]
  description: Favors owed that gold will not settle. The doctor charges more while there are any.
