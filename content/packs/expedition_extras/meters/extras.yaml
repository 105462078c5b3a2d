# A formula cannot read another formula, so the rates read the flags.

- id: tier
  name: Difficulty Tier
  min: 1
  max: 4
  hidden: true
  formula: max(2 - when(flags.tier_easy, 1), max(when(flags.tier_hard, 3), when(flags.tier_extreme, 4)))
  description: 1 is Easy, 2 Normal, 3 Hard and 4 Extreme. If several flags are set, the hardest counts.

- id: economy
  name: Economy Mode
  min: 1
  max: 3
  hidden: true
  formula: max(2 - when(flags.economy_easy, 1), when(flags.economy_hard, 3))
  description: 1 is Easy, 2 Normal and 3 Hard. If both flags are set, Hard counts.

- id: pay_percent
  name: Pay Rate
  formula: >-
    (max(100 - when(flags.tier_easy, 25), max(when(flags.tier_hard, 150), when(flags.tier_extreme, 200)))
    + when((flags.tier_hard or flags.tier_extreme) and form >= 4 and not flags.no_dynamic_difficulty, 25))
    * (100 + when(flags.economy_easy and not flags.economy_hard, 50) - when(flags.economy_hard, 25))
    * (100 + when(flags.short_handed, 50)) / 10000
  description: What an expedition pays, as a percentage of the usual.
  notes: The tiers' rates, the 25 for a company that is cruising, and multiplying the three rates are choices.
  allow: {never_set: A designer sets it with `--given` or a situation.}

- id: doctor_percent
  name: Doctor's Rate
  hidden: true
  formula: max(100 - when(flags.economy_easy, 50), when(flags.economy_hard, 150))
  description: What the doctor charges, as a percentage of the usual.

- id: form
  name: Recent Form
  min: -6
  max: 6
  hidden: true
  description: How the latest expeditions have gone.
  notes: The range is a choice.

- id: lean
  name: Difficulty Lean
  min: -1
  max: 1
  hidden: true
  formula: when(not flags.no_dynamic_difficulty, when(form >= 4, 1) - when(form <= -3, 1))
  description: It is -1 while the company is struggling, 1 while it is cruising, and otherwise 0.
  notes: Both thresholds are choices.
  allow: {never_set: A designer sets it with `--given` or a situation.}

- id: haul_rated
  name: Haul Rated
  hidden: true
  description: The part of the haul that the pay rate has already been applied to.

- id: ambushes_due
  name: Ambushes Due
  max: 2
  hidden: true
  description: The tier's extra fights that are still to come in this expedition.
