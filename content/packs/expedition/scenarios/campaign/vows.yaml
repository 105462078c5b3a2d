- id: vow_is_broken_by_a_retreat
  campaign:
    given: [vows.no_retreat, kira.trust == 9, kira.has.kept_promise]
    steps: [{take: induction}, {finish: retreat}]
  expect:
    - broken.no_retreat and not vows.no_retreat
    - marcus.trust == 7 and renn.trust == 7
    - marcus.stress == 3 and renn.stress == 1  # 2 more for those who retreated
    - kira.has.broke_vow and not kira.has.kept_promise
    - hooks.vow_broken == 1
    - kira.hooks.trust_drop == 1 and marcus.hooks.trust_drop == 0  # at 6, and at 7

- id: vow_against_retreat_survives_a_defeat
  campaign:
    given: [vows.no_retreat]
    steps: [{take: induction}, {finish: defeat}]
  expect: [vows.no_retreat, marcus.trust == 10]

- id: vow_is_broken_by_the_blood_price
  campaign:
    given: [vows.no_sacrifice, kira.serious_injuries == 1]
    steps:
      - {service: blood_price, cast: kira}
  expect: [broken.no_sacrifice, loyalty == 35, hooks.vow_broken == 1]  # 6 x 7 trust

- id: vow_stands_until_the_act_ends
  campaign:
    given: [mission == 4, vows.share_loot, vows.no_retreat, renn.has.broke_vow]
    steps:
      - take: second_billing
      - {finish: win, expect: [vows.share_loot, renn.trust == 10]}
      - take: the_archive_gate
      - finish: win
  expect:
    - kept.share_loot and kept.no_retreat and not kept.no_sacrifice
    - not vows.share_loot
    - renn.trust == 14  # 2 for each
    - renn.has.kept_promise and not renn.has.broke_vow

- id: vow_is_kept_by_the_last_mission
  campaign:
    given: [mission == 15, vows.no_sacrifice]
    steps: [{take: the_empty_chair}, {finish: win}]
  expect: [kept.no_sacrifice, loyalty == 60]

- id: memories_fade_as_an_act_begins
  campaign:
    given: [mission == 5, kira.has.saved_me, renn.has.witnessed_cruelty]
    steps: [{take: the_archive_gate}, {finish: win}]
  expect: [not kira.has.saved_me, not renn.has.witnessed_cruelty]

- id: vow_broken_leaves_the_hook_of_another_vow_open
  campaign:
    steps:
      - take: induction
      - {event: schedule_c, cast: marcus, choice: 1}  # no sacrifice
      - {event: line_nineteen, cast: [oda, kira], choice: 1, expect: hooks.vow_created == 2}  # share the loot
      - {given: kira.serious_injuries == 1, service: blood_price, cast: kira}
  expect: [broken.no_sacrifice, vows.share_loot, hooks.vow_created == 1, hooks.vow_broken == 1]
