# The squad is Ilse, Kira, Marcus and Oda unless a scenario says otherwise. No mission answers a hook.

- id: hook_kira_is_ignored_to_the_breaking_point
  campaign:
    given: [supplies == 1, marcus.targeted, marcus.hooks.rival_targets == 1]
    steps:
      - take: induction
      - knock_out: kira
      - knock_out: kira
      - finish: win
        expect: [kira.hooks.injury_major == 1, kira.hooks.injury_minor == 0, hooks.low_supplies == 1]
      # Level 0
      - {do: arrive, expect: [kira.hook_level.injury_major == 0, resolvers >= 2]}
      - {take: right_of_way, expect: [kira.hook_level.injury_major == 1, not kira.holds.unfit_for_duty]}
      - finish: win
      # Level 1
      - arrive
      - {take: lost_property, expect: [kira.hook_level.injury_major == 2, not kira.holds.unfit_for_duty]}
      - {finish: win, expect: kira.trust == 9}
      # Level 2. Marcus and the stores are seen to, so that only Kira's hook is left.
      - {given: [marcus.hooks.rival_targets == 0, supplies == 4], do: arrive, expect: not offered.medical_crisis}
      - {take: second_billing, expect: [kira.hook_level.injury_major == 3, kira.holds.unfit_for_duty]}
      - {finish: win, expect: [kira.trust == 8, kira.minor_injuries == 2]}
      # Level 3
      - {do: arrive, expect: offered.medical_crisis}
      - {take: the_archive_gate, rolls: [67]}  # over 66, so a third minor injury
  expect:
    - kira.minor_injuries == 3
    - kira.hook_level.injury_major == 3
    - ignored.injury_major == 4
    - hook_peak.injury_major == 3

- id: hook_at_level_2_entrenches_its_contract_and_raises_the_pay
  campaign:
    given: [supplies == 0, hook_level.low_supplies == 2]
    steps:
      - {take: supply_convoy, expect: fortified.entrenched}
      - finish: win
  expect: gold == 240  # 200 + 2 x 10%

- id: hook_at_level_1_entrenches_nobody
  campaign:
    given: [supplies == 0, hook_level.low_supplies == 1]
    steps:
      - take: supply_convoy
  expect: [not fortified.entrenched, hook_level.low_supplies == 1]

# Resolve modes

- id: resolve_full_removes_the_hook
  campaign:
    given: [kira.minor_injuries == 1, kira.hook_level.injury_minor == 1]
    steps:
      - take: safe_route_extraction
      - finish: win
  expect: [kira.injuries == 0, open_hooks == 0]

- id: resolve_partial_drops_a_level
  campaign:
    given: [kira.minor_injuries == 2, kira.hook_level.injury_major == 2]
    steps:
      - take: safe_route_extraction
      - finish: win
  expect: [kira.minor_injuries == 2, kira.hook_level.injury_major == 1]

- id: resolve_convert_starts_the_new_hook_at_0
  campaign:
    given: [kira.serious_injuries == 1, kira.hook_level.injury_major == 2]
    steps:
      - take: field_medic_escort
      - finish: win
  expect:
    - kira.serious_injuries == 0 and kira.minor_injuries == 1
    - kira.hooks.injury_major == 0
    - kira.hooks.injury_minor == 1 and kira.hook_level.injury_minor == 0

- id: resolve_convert_turns_a_broken_vow_into_doubt
  campaign:
    given: [hooks.vow_broken == 1]
    steps:
      - take: champion_trial
      - finish: win
  expect: [hooks.vow_broken == 0, hooks.trust_drop == 1]

- id: resolve_suppress_hides_a_hook_for_one_visit
  campaign:
    given: [kira.has.grief, kira.stress == 6, kira.hook_level.grief_active == 1]
    steps:
      - take: defensive_hold
      - finish: win
      - {do: arrive, expect: resolvers == 0}
      - take: induction
      - finish: win
      - arrive
  expect: [kira.hook_level.grief_active == 1, ignored.grief_active == 0, resolvers == 2]

# Failure outcomes

- id: failure_escalates
  campaign:
    given: [kira.hook_level.trust_drop == 1]
    steps:
      - take: personal_errand
      - finish: defeat
  expect: [kira.hook_level.trust_drop == 2, kira.trust == 9]

- id: failure_mutates
  campaign:
    given: [marcus.targeted, marcus.hooks.rival_targets == 1]
    steps:
      - take: rival_bait
      - finish: defeat
  expect: [hooks.rival_targets == 0, hooks.rival_heat_spike == 1]

- id: failure_creates_a_new_hook
  campaign:
    given: [supplies == 2, hook_level.low_supplies == 1]
    steps:
      - take: salvage_sweep
      - finish: defeat
  expect: [hook_level.low_supplies == 1, hooks.rival_heat_spike == 1, heat == 20]

# Hard resolvers

- id: hard_resolver_heals_a_serious_injury
  campaign:
    given: [kira.serious_injuries == 1, kira.hook_level.injury_major == 3]
    steps:
      - {do: arrive, expect: offered.medical_crisis}
      - {take: medical_crisis, expect: gold_debt == 50}
      - finish: win
  expect: [kira.injuries == 0, kira.hooks.injury_major == 0, kira.trust == 12]

- id: hard_resolver_clears_both_debts
  campaign:
    situation: in_debt
    steps:
      - {do: arrive, expect: offered.collection_day}
      - take: collection_day
      - finish: win
      - arrive
  expect: [debt_burden == 0, hooks.debt_pressure == 0, hooks.blood_debt == 0]

- id: hard_resolver_is_offered_for_stress
  campaign:
    given: [kira.stress == 8, kira.hook_level.stress_spike == 3]
    steps:
      - {do: arrive, expect: offered.the_long_watch}
      - take: the_long_watch
      - finish: win
  expect: [kira.stress == 0, hooks.stress_spike == 0, clock == 1]

- id: hard_resolver_is_offered_for_doubt
  campaign:
    given: [gold == 100, kira.trust == 2, kira.hook_level.trust_drop == 3]
    steps:
      - {do: arrive, expect: offered.word_of_honor}
      - take: word_of_honor
      - finish: win
  expect: [gold == 20, kira.trust == 9, hooks.trust_drop == 0]  # lifted to 8, and 1 with the squad

- id: hard_resolver_is_offered_for_supplies
  campaign:
    given: [supplies == 0, hook_level.low_supplies == 3]
    steps:
      - {do: arrive, expect: offered.depot_raid}
      - take: depot_raid
      - finish: win
  expect: [supplies == 6, open_hooks == 0]

- id: hard_resolver_is_offered_for_heat
  campaign:
    given: [heat == 80, clock == 5, hook_level.rival_heat_spike == 3]
    steps:
      - {do: arrive, expect: offered.counter_hunt}
      - take: counter_hunt
      - finish: win
  expect: [heat == 45, clock == 0, open_hooks == 0]

# The hub

- id: each_hook_at_level_3_gets_a_hard_resolver
  campaign:
    given: [kira.minor_injuries == 2, oda.minor_injuries == 2, kira.hook_level.injury_major == 3, oda.hook_level.injury_major == 3]
    steps:
      - {do: arrive, expect: [offered.medical_crisis, resolvers >= 2]}
  expect: offers == 4

- id: a_settled_hook_takes_its_bonus_off_the_board
  campaign:
    given: [supplies == 0, gold == 1000, hook_level.low_supplies == 2]
    steps:
      - {do: arrive, expect: offered.supply_convoy}
      - {given: hooks.low_supplies == 0, take: supply_convoy}
  expect: [not fortified.entrenched, contract.gold == 200]

- id: a_hook_that_a_service_raises_is_not_ignored_yet
  campaign:
    given: [mission == 6, gold == 2000, kira.serious_injuries == 1, kira.hooks.injury_major == 1]
    steps:
      - {service: field_surgery, cast: kira, expect: kira.hooks.injury_minor == 1}
      - take: induction
  expect: kira.hook_level.injury_minor == 0

- id: a_retreat_raises_a_hook_although_another_is_open
  campaign:
    given: [supplies == 1, hooks.low_supplies == 1]
    steps:
      - take: induction
      - finish: retreat
  expect: open_hooks >= 2

- id: two_who_are_named_both_go
  campaign:
    given: [renn.deployed, tobias.deployed]
  expect: renn.deployed and tobias.deployed
