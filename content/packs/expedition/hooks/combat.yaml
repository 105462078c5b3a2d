# What a fight can hand on to the campaign.

- id: injury_minor
  name: Minor Injury
  description: A teammate came back hurt, and should mend with rest.

- id: injury_major
  name: Major Injury
  description: A teammate came back with damage that rest alone will not undo.

- id: stress_spike
  name: Stress Spike
  description: A teammate's readings have not come down since the fight.

- id: trust_drop
  name: Trust Drop
  description: A teammate has begun to doubt your orders.

- id: bond_fracture
  name: Bond Fracture
  description: Two teammates blame each other for what happened.

- id: vow_broken
  name: Vow Broken
  description: You gave your word, and the record shows otherwise.

- id: low_supplies
  name: Low Supplies
  description: The stores will not cover another outing like the last.

- id: debt_pressure
  name: Debt Pressure
  description: The squad owes more than it earns, and someone has noticed.

- id: rival_targets
  name: Rival Targets
  description: The rival has singled out one of your people.
