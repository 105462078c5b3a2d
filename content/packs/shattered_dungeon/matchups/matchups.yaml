# `sim` runs the first three when it is given no matchup.

- id: boar
  name: Verdant Maw vs Thornback Boar
  default: true
  setup: {dungeon: verdant_maw, visitor: thornback_boar}

- id: moth
  name: Verdant Maw vs Veil Moth
  default: true
  setup: {dungeon: verdant_maw, visitor: veil_moth}

- id: symbiote
  name: Patient Grove and Drift Symbiote
  default: true
  setup: {dungeon: patient_grove, visitor: drift_symbiote}

- id: deceptive
  name: Gracious Host vs Thornback Boar
  setup: {dungeon: gracious_host, visitor: thornback_boar}

- id: party
  name: Verdant Maw vs the Company
  setup: {dungeon: verdant_maw, visitor: standard_company}

- id: party_bond
  name: Patient Grove and the Company
  setup: {dungeon: patient_grove, visitor: standard_company}
