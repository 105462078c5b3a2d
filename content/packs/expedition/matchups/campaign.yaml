# The whole campaign, under each style.

- id: careful_campaign
  name: The Circuit, Careful
  campaign: main
  style: careful

- id: greedy_campaign
  name: The Circuit, Greedy
  campaign: main
  style: greedy

- id: random_campaign
  name: The Circuit, Random
  campaign: main
  style: random

# One expedition each.

- id: first_mission
  name: Induction, Fresh
  contract: induction
  style: careful

- id: limping_escort
  name: Field Medic Escort, Limping
  contract: field_medic_escort
  style: careful
  situation: limping

- id: bounty_in_debt
  name: High-Risk Bounty, in Debt
  contract: high_risk_bounty
  style: greedy
  situation: in_debt

- id: hunted_intercept
  name: Intercept, Hunted
  contract: rival_intercept
  style: careful
  situation: hunted
