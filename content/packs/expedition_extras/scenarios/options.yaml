# Induction pays 40, and Lost Property 70.

- id: extras_start_as_normal
  campaign:
    steps:
      - {service: pick_tier_normal, refused: true}
      - {service: pick_economy_normal, refused: true}
      - take: induction
      - expect: [squad.count == 3, ambushes_due == 0, squad.total.holds.battle_fatigue == 3, kira.holds.instinct]
      - expect: not (fortified.green_troops or fortified.seasoned_troops or fortified.picked_troops)
      - {given: haul == 100, moment: boss_won}
      - finish: win
  expect: gold == 140

- id: extras_can_all_be_switched_off
  campaign:
    situation: no_extras
    given: [form == -6, kira.minor_injuries == 1, supplies == 0, visit == 2]
    steps:
      - arrive
      - {service: free_clinic, cast: kira, refused: true}
      - take: induction
  expect:
    - not (kira.holds.battle_fatigue or kira.holds.instinct or flags.reprieve_ready or fortified.long_shift)
    - supplies == 0

# Tiers

- id: tier_replaces_the_last_one
  campaign:
    steps:
      - {service: pick_tier_extreme, expect: tier == 4}
      - {service: pick_tier_hard, expect: tier == 3}
      - {service: pick_tier_easy, expect: tier == 1}
      - service: pick_tier_normal
  expect: [tier == 2, gold == 0]

- id: tier_is_the_hardest_given
  campaign:
    given: [flags.tier_easy, flags.tier_hard]
  expect: tier == 3

- id: tier_easy_pays_less
  campaign:
    situation: easy
    steps:
      - {take: induction, expect: [fortified.green_troops, ambushes_due == 0]}
      - {given: haul == 100, moment: boss_won}
      - finish: win
  expect: gold == 105  # 75% of 140

- id: tier_hard_adds_a_fight_and_pays_more
  campaign:
    situation: hard
    steps:
      - {take: induction, expect: [fortified.seasoned_troops, ambushes_due == 1]}
      - {given: haul == 100, moment: combat_won, expect: ambushes_due == 0}
      - finish: win
  expect: gold == 210  # 150% of 140

- id: tier_extreme_adds_two_fights_and_pays_double
  campaign:
    situation: extreme
    steps:
      - {take: lost_property, expect: [fortified.picked_troops, ambushes_due == 2]}
      - {moment: combat_won, expect: ambushes_due == 1}
      - {moment: combat_won, expect: ambushes_due == 0}
      - {given: haul == 100, moment: boss_won, expect: collection.gear == 1}
      - finish: win
  expect: gold == 340  # twice 170

# Economy modes

- id: economy_is_picked_before_the_first_expedition
  campaign:
    steps:
      - arrive
      - {service: pick_economy_hard, expect: economy == 3}
      - {service: pick_economy_normal, expect: economy == 2}
      - {service: pick_economy_easy, expect: economy == 1}
      - take: induction
      - finish: retreat
      - arrive
      - {service: pick_economy_hard, refused: true}
  expect: economy == 1

- id: economy_easy_rates_each_coin_once
  campaign:
    given: [flags.economy_easy]
    steps:
      - take: induction
      - {given: haul == 20, moment: combat_won, expect: haul == 30}
      - {given: haul == 70, moment: elite_won, expect: haul == 90}  # 40 more, and half of that
      - {moment: cache_opened, expect: haul == 120}  # a cache of Act 1 holds 20
      - {finish: win, expect: gold == 180}  # and 150% of 40
      - take: right_of_way
      - {given: haul == 20, moment: boss_won}
  expect: haul == 30

- id: economy_hard_pays_a_quarter_less
  campaign:
    given: [flags.economy_hard]
    steps:
      - take: lost_property
      - {given: haul == 100, moment: boss_won}
      - finish: win
  expect: gold == 127  # 75, and 52.5 rounded down

- id: economy_easy_halves_the_doctor
  campaign:
    given:
      - flags.economy_easy
      - mission == 11
      - gold == 1000
      - kira.serious_injuries == 1
      - marcus.serious_injuries == 1
      - oda.grave_injuries == 1
    steps:
      - {service: field_surgery, cast: kira, expect: gold == 960}       # 40
      - {service: standard_treatment, cast: kira, expect: gold == 945}  # 15
      - {service: full_treatment, cast: marcus, expect: gold == 870}    # 75
      - {service: advanced_restoration, cast: oda}
  expect: gold == 720  # 150

- id: economy_hard_adds_half_to_the_doctor
  campaign:
    given: [flags.economy_hard, gold == 100, kira.minor_injuries == 2, marcus.serious_injuries == 1]
    steps:
      - {service: standard_treatment, cast: kira, expect: gold == 55}       # 45
      - {service: treatment_on_credit, cast: kira, expect: gold_debt == 75}
      - {service: treatment_on_credit, cast: marcus}
  expect: gold_debt == 375  # 300 more

- id: pay_rates_multiply
  campaign:
    given: [flags.tier_extreme, flags.economy_hard, flags.short_handed]
    steps: [{take: induction}, {finish: win}]
  expect: gold == 90  # 40 * 2 * 0.75 * 1.5

# Modifiers

- id: short_handed_sends_two_for_half_again
  campaign:
    steps:
      - {service: short_handed_off, refused: true}
      - service: short_handed_on
      - {take: induction, expect: squad.count == 2}
      - {finish: win, expect: gold == 60}
      - service: short_handed_off
      - take: right_of_way
  expect: squad.count == 3

- id: stronger_enemies_leave_gear
  campaign:
    steps:
      - service: stronger_enemies_on
      - {take: lost_property, expect: fortified.well_supplied}
      - {moment: boss_won, expect: collection.gear == 1}
      - finish: win
      - service: stronger_enemies_off
      - take: right_of_way
  expect: not fortified.well_supplied

- id: permadeath_keeps_the_fallen_home_for_good
  campaign:
    steps:
      - service: permadeath_on
      - take: induction
      - {knock_out: kira, expect: kira.has.dead}
      - {finish: win, expect: kira.stress == 0}
      - arrive
      - service: permadeath_off
      - {take: right_of_way, expect: [not kira.deployed, squad.count == 3]}
      - {knock_out: marcus, expect: not marcus.has.dead}
      - finish: win
      - arrive
      - {given: kira.deployed, take: lost_property}
  expect: not kira.deployed

- id: permadeath_spares_the_champion
  campaign:
    given: [flags.permadeath, kira.champion]
    steps: [{take: induction}, {knock_out: kira}]
  expect: [not kira.has.dead, kira.max_hp == 18]  # 20, less a tenth

- id: permadeath_spares_the_last_three
  campaign:
    given: [oda.has.dead, renn.has.dead, tobias.has.dead]
    steps:
      - {service: permadeath_on, refused: true}
      - {given: flags.permadeath, take: induction}
      - knock_out: kira
  expect: [not kira.has.dead, kira.max_hp == 18]
