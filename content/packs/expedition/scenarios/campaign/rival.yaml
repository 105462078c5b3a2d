- id: rival_clock_ticks_for_missions_and_failures
  campaign:
    given: [hate == 3]
    steps:
      - take: induction
      - {finish: win, expect: [clock == 1, heat == 3]}
      - take: supply_convoy
      - {finish: win, expect: [clock == 1, heat == 3]}
      - take: right_of_way
      - {finish: retreat, expect: clock == 2}
      - take: right_of_way
      - finish: defeat
  expect: clock == 3

- id: rival_posts_nothing_at_5
  campaign:
    given: [clock == 5]
    steps: [arrive]
  expect: [clock == 5, not (offered.rival_intercept or offered.rival_bait or offered.rival_rescue)]

- id: rival_posts_at_6_in_place_of_a_side_contract
  campaign:
    given: [clock == 6]
    steps: [arrive]
  expect:
    - offered.rival_intercept or offered.rival_bait or offered.rival_rescue
    - offers == 4
    - clock == 3
    - party.total.targeted == 1

- id: rival_contract_ignored
  campaign:
    given: [clock == 6]
    steps: [arrive, {take: induction}]
  expect: [clock == 5, intrusion_level == 1, heat == 5, party.total.stress == 1]

- id: rival_picks_whoever_is_most_shaken
  campaign:
    given: [clock == 3, marcus.stress == 4]
    steps: [{take: induction}, {finish: win}]
  expect: [marcus.targeted, marcus.has.rival_targeted_me, marcus.hooks.rival_targets == 1, hooks.rival_targets == 1]

- id: rival_aim_follows_a_bounty
  campaign:
    given: [marcus.targeted, marcus.has.rival_targeted_me]
    steps:
      - take: induction
      - {given: kira.hooks.rival_targets == 1, finish: win}
  expect: [kira.targeted, kira.hooks.rival_targets == 1, not marcus.has.rival_targeted_me]

- id: rival_hate_grows_with_each_act
  campaign:
    given: [mission == 5]
    steps: [{take: the_archive_gate}, {finish: win}]
  expect: [act == 2, hate == 2]

- id: rival_intercept_won
  campaign:
    given: [clock == 3, heat == 50, intrusion_level == 2, marcus.targeted, marcus.hooks.rival_targets == 1]
    steps: [{take: rival_intercept}, {finish: win}]
  expect: [clock == 1, heat == 30, intrusion_level == 1, hate == 2, flags.rival_humiliated, open_hooks == 0]

- id: rival_rescue_won
  campaign:
    given: [heat == 50, renn.targeted, renn.hooks.rival_targets == 1]
    steps:
      - {take: rival_rescue, expect: renn.deployed}
      - finish: win
  expect: [renn.trust == 13, renn.has.saved_me, heat == 35, open_hooks == 0]

- id: intrusion_raises_heat_stress_and_a_hook
  campaign:
    given: [marcus.targeted]
    steps:
      - take: second_billing
      - {moment: intrusion, cast: marcus}
  expect:
    - heat == 5
    - marcus.stress == 1 and party.total.stress == 1  # even at intrusion level 0
    - marcus.hooks.rival_targets == 1 and open_hooks == 1

- id: intrusion_at_level_3_leaves_an_open_hook_as_it_is
  campaign:
    given: [intrusion_level == 3, heat == 97, marcus.targeted]
    steps:
      - take: second_billing
      - {given: marcus.hook_level.rival_targets == 2, moment: intrusion, cast: marcus}
  expect: [heat == 100, marcus.stress == 3, hooks.rival_targets == 1, marcus.hook_level.rival_targets == 2]

- id: rival_heat_spike_stays_suppressed_while_heat_is_high
  campaign:
    given: [heat == 80, hooks.rival_heat_spike == 1]
    steps: [{take: safe_route_extraction}, {finish: win}, arrive]
  expect: [heat == 75, hooks.rival_heat_spike == 1, resolvers == 0]
