- id: easy
  name: Easy Tier
  given: [flags.tier_easy]

- id: hard
  name: Hard Tier
  given: [flags.tier_hard]

- id: extreme
  name: Extreme Tier
  given: [flags.tier_extreme]

- id: no_extras
  name: Every Extra Off
  given: [flags.no_dynamic_difficulty, flags.no_safety_nets, flags.no_medals, flags.no_fatigue]
