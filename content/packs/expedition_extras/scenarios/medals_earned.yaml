# Earning each medal: the fifth return with the injury does it, and the fourth does not.

- id: medal_survivors_grit_is_earned
  campaign:
    given: [kira.endured.bruised_ribs == 4]
    steps:
      - {take: supply_convoy, expect: not kira.holds.medal_survivors_grit}
      - finish: win
      - take: supply_convoy
  expect: [kira.holds.medal_survivors_grit, squad.total.holds.medal_survivors_grit == 1]

- id: medal_adapted_fighter_is_earned
  campaign:
    given: [kira.endured.strained_arm == 4]
    steps:
      - {take: supply_convoy, expect: not kira.holds.medal_adapted_fighter}
      - finish: win
      - take: supply_convoy
  expect: [kira.holds.medal_adapted_fighter, squad.total.holds.medal_adapted_fighter == 1]

- id: medal_focused_mind_is_earned
  campaign:
    given: [kira.endured.dazed == 4]
    steps:
      - {take: supply_convoy, expect: not kira.holds.medal_focused_mind}
      - finish: win
      - take: supply_convoy
  expect: [kira.holds.medal_focused_mind, squad.total.holds.medal_focused_mind == 1]

- id: medal_thick_skin_is_earned
  campaign:
    given: [kira.endured.shallow_cut == 4]
    steps:
      - {take: supply_convoy, expect: not kira.holds.medal_thick_skin}
      - finish: win
      - take: supply_convoy
  expect: [kira.holds.medal_thick_skin, squad.total.holds.medal_thick_skin == 1]

- id: medal_slow_starter_is_earned
  campaign:
    given: [kira.endured.winded == 4]
    steps:
      - {take: supply_convoy, expect: not kira.holds.medal_slow_starter}
      - finish: win
      - take: supply_convoy
  expect: [kira.holds.medal_slow_starter, squad.total.holds.medal_slow_starter == 1]

- id: medal_scar_of_defiance_is_earned
  campaign:
    given: [kira.endured.deep_cut == 4]
    steps:
      - {take: supply_convoy, expect: not kira.holds.medal_scar_of_defiance}
      - finish: win
      - take: supply_convoy
  expect: [kira.holds.medal_scar_of_defiance, squad.total.holds.medal_scar_of_defiance == 1]

- id: medal_immovable_is_earned
  campaign:
    given: [kira.endured.broken_leg == 4]
    steps:
      - {take: supply_convoy, expect: not kira.holds.medal_immovable}
      - finish: win
      - take: supply_convoy
  expect: [kira.holds.medal_immovable, squad.total.holds.medal_immovable == 1]

- id: medal_hard_head_is_earned
  campaign:
    given: [kira.endured.concussion == 4]
    steps:
      - {take: supply_convoy, expect: not kira.holds.medal_hard_head}
      - finish: win
      - take: supply_convoy
  expect: [kira.holds.medal_hard_head, squad.total.holds.medal_hard_head == 1]

- id: medal_strapped_tight_is_earned
  campaign:
    given: [kira.endured.fractured_ribs == 4]
    steps:
      - {take: supply_convoy, expect: not kira.holds.medal_strapped_tight}
      - finish: win
      - take: supply_convoy
  expect: [kira.holds.medal_strapped_tight, squad.total.holds.medal_strapped_tight == 1]

- id: medal_shield_arm_is_earned
  campaign:
    given: [kira.endured.torn_muscle == 4]
    steps:
      - {take: supply_convoy, expect: not kira.holds.medal_shield_arm}
      - finish: win
      - take: supply_convoy
  expect: [kira.holds.medal_shield_arm, squad.total.holds.medal_shield_arm == 1]

- id: medal_one_eyed_veteran_is_earned
  campaign:
    given: [kira.endured.lost_eye == 4]
    steps:
      - {take: supply_convoy, expect: not kira.holds.medal_one_eyed_veteran}
      - finish: win
      - take: supply_convoy
  expect: [kira.holds.medal_one_eyed_veteran, squad.total.holds.medal_one_eyed_veteran == 1]

- id: medal_grizzled_survivor_is_earned
  campaign:
    given: [kira.endured.bad_knee == 4]
    steps:
      - {take: supply_convoy, expect: not kira.holds.medal_grizzled_survivor}
      - finish: win
      - take: supply_convoy
  expect: [kira.holds.medal_grizzled_survivor, squad.total.holds.medal_grizzled_survivor == 1]

- id: medal_knit_bones_is_earned
  campaign:
    given: [kira.endured.shattered_ribs == 4]
    steps:
      - {take: supply_convoy, expect: not kira.holds.medal_knit_bones}
      - finish: win
      - take: supply_convoy
  expect: [kira.holds.medal_knit_bones, squad.total.holds.medal_knit_bones == 1]

- id: medal_old_ache_is_earned
  campaign:
    given: [kira.endured.chronic_pain == 4]
    steps:
      - {take: supply_convoy, expect: not kira.holds.medal_old_ache}
      - finish: win
      - take: supply_convoy
  expect: [kira.holds.medal_old_ache, squad.total.holds.medal_old_ache == 1]

- id: medal_shallow_breather_is_earned
  campaign:
    given: [kira.endured.scarred_lungs == 4]
    steps:
      - {take: supply_convoy, expect: not kira.holds.medal_shallow_breather}
      - finish: win
      - take: supply_convoy
  expect: [kira.holds.medal_shallow_breather, squad.total.holds.medal_shallow_breather == 1]

- id: medals_go_with_the_injury
  campaign:
    given: [gold == 30, kira.endured.dazed == 5]
    steps: [{service: standard_treatment, cast: kira}, {take: induction}]
  expect: not kira.holds.medal_focused_mind

- id: medals_can_be_switched_off
  campaign:
    given: [flags.no_medals, kira.endured.dazed == 5]
    steps: [{take: induction}]
  expect: not kira.holds.medal_focused_mind
