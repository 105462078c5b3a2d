# Each hook's penalty at level 2, then its breaking point at level 3. Induction answers none of them.

- id: penalty_injury_minor
  campaign:
    given: [kira.minor_injuries == 1, kira.hook_level.injury_minor == 2]
    steps:
      - {take: induction, expect: [kira.holds.guarding_a_wound, not marcus.holds.guarding_a_wound]}
      - {finish: win, expect: [kira.trust == 9, not kira.holds.guarding_a_wound]}
      - take: right_of_way
  expect: [not kira.deployed, squad.count == 3]

- id: penalty_injury_major_ends_in_a_scar_check
  campaign:
    given: [kira.serious_injuries == 1, kira.hook_level.injury_major == 3]
    steps:
      - {take: induction, rolls: [51], expect: [kira.holds.unfit_for_duty, kira.grave_injuries == 0]}
      - finish: win
      - {take: right_of_way, rolls: [50]}
  expect: [kira.grave_injuries == 1, kira.serious_injuries == 0]

- id: penalty_stress_spike
  campaign:
    given: [kira.stress == 9, kira.hook_level.stress_spike == 2]
    steps:
      - {take: induction, expect: kira.holds.distracted}
      - {finish: win, expect: [kira.stress == 8, kira.trust == 9]}
      - take: right_of_way
  expect: [not kira.deployed, kira.stress == 5, kira.trust == 7]

- id: penalty_grief
  campaign:
    given: [kira.has.grief, kira.stress == 5, kira.hook_level.grief_active == 2]
    steps:
      - {take: induction, expect: kira.holds.distracted}
      - finish: win
      - take: right_of_way
      - finish: win
  expect: [kira.trust == 7, not kira.has.grief, hooks.grief_active == 0]

- id: penalty_trust_drop
  campaign:
    given: [kira.hook_level.trust_drop == 2]
    steps:
      - {take: induction, expect: [kira.holds.distracted, kira.trust == 10]}
      - finish: win
      - take: right_of_way
  expect: kira.trust == 8

- id: penalty_bond_fracture
  campaign:
    given: [kira.renn.bond == 3]
    steps:
      - take: induction
      - finish: win
      - take: right_of_way
      - finish: win
      - take: lost_property
      - {finish: win, expect: hook_level.bond_fracture == 2}
      - take: the_archive_gate
        expect: [kira.holds.distracted, renn.holds.distracted, kira.renn.bond == 3]
      - finish: win
      - {do: arrive, expect: offered.blowup}
      - take: cold_storage
  expect: kira.renn.bond == 0

- id: penalty_loot_dispute
  campaign:
    given: [gold == 80, hook_level.loot_dispute == 3]
    steps:
      - take: induction
  expect: [party.total.holds.distracted == 2, gold == 30, hooks.loot_dispute == 0, hooks.bond_fracture == 1]

- id: penalty_vow_created
  campaign:
    given: [vows.no_sacrifice, hook_level.vow_created == 3]
    steps:
      - take: induction
  expect: [squad.total.holds.distracted == 1, kira.trust == 9, hooks.vow_created == 0, vows.no_sacrifice]

- id: penalty_vow_broken
  campaign:
    given: [hook_level.vow_broken == 3]
    steps:
      - take: induction
  expect: [squad.total.holds.distracted == 3, squad.total.trust == 24, hooks.vow_broken == 0, hooks.trust_drop == 1]

- id: penalty_low_supplies
  campaign:
    given: [supplies == 0, hook_level.low_supplies == 2]
    steps:
      - {take: induction, expect: [squad.total.holds.short_issue == 1, not trials.shattered_supplies]}
      - finish: win
      - take: right_of_way
  expect: trials.shattered_supplies

- id: penalty_debt_pressure
  campaign:
    given: [gold_debt == 150, hook_level.debt_pressure == 2]
    steps:
      - {take: induction, expect: [squad.total.holds.short_issue == 1, not trials.shattered_supplies]}
      - finish: win
      - take: right_of_way
  expect: trials.shattered_supplies

- id: penalty_blood_debt
  campaign:
    given: [blood_debt == 1, vows.no_sacrifice, hook_level.blood_debt == 2]
    steps:
      - {take: induction, expect: [marcus.hp == 27, kira.hp == 18]}
      - finish: win
      - arrive
      - take: right_of_way
  expect:
    - squad.total.max_hp < 105  # 25 + 20 + 30 + 30
    - blood_debt == 0 and hooks.blood_debt == 0
    - broken.no_sacrifice

- id: penalty_rival_targets
  campaign:
    given: [marcus.targeted, marcus.hook_level.rival_targets == 2]
    steps:
      - {take: induction, rolls: [50], expect: clock == 0}  # the roll is for an intrusion
      - {finish: win, expect: clock == 1}
      - {take: right_of_way, rolls: [51]}
  expect: clock == 2

- id: penalty_rival_heat_spike
  campaign:
    given: [heat == 70, hook_level.rival_heat_spike == 3]
    steps:
      - {take: induction, rolls: [50]}
  expect: [clock == 1, intrusion_level == 1]
