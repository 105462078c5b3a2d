- id: variant_defaults
  campaign:
    steps: [finale]
  expect:
    - variant.discord and fortified.discord
    - variant.escalation and fortified.escalation
    - variant.unity_test and fortified.unity_test
    - not (variant.aegis_overlay or variant.eclipse_overlay or variant.specter_overlay)

- id: variant_corruption_starts_at_55_cohesion
  campaign:
    steps:
      - {given: kira.marcus.bond == 16, expect: variant.discord}  # 32 x 5 / 3 = 53
      - {given: kira.marcus.bond == 17, do: finale}
  expect: [variant.corruption, fortified.corruption, not fortified.discord]

- id: variant_lien_starts_at_50_debt
  campaign:
    steps:
      - {given: gold_debt == 499, expect: variant.escalation}
      - {given: gold_debt == 500, do: finale}
  expect: [variant.lien, fortified.lien, not fortified.escalation]

- id: variant_overlay_goes_on_top
  campaign:
    steps:
      - {given: aegis_favor == 9, expect: not variant.aegis_overlay}
      - {given: aegis_favor == 10, do: finale}
  expect: [fortified.aegis_airdrop, fortified.escalation]

- id: variant_overlay_follows_the_highest_favor
  campaign:
    given: [aegis_favor == 20, eclipse_favor == 21, specter_favor == 21]
    steps: [finale]
  expect: [fortified.eclipse_stimulant, not fortified.aegis_airdrop, not fortified.specter_fumigant]

- id: variant_overlay_for_specter
  campaign:
    given: [aegis_favor == 20, specter_favor == 21]
    steps: [finale]
  expect: [fortified.specter_fumigant, not fortified.aegis_airdrop]

- id: variant_rival_entry_starts_at_70_heat
  campaign:
    given: [marcus.targeted]
    steps:
      - {given: heat == 69, expect: variant.unity_test}
      - {given: heat == 70, do: finale}
  expect: [fortified.rival_entry, marcus.holds.quarry, not ilse.holds.quarry, not fortified.unity_test]

- id: variant_rival_entry_settles_for_the_most_loyal
  campaign:
    given: [heat == 70, renn.targeted, ilse.trust == 15]
    steps: [finale]
  expect: [ilse.holds.quarry, not renn.holds.quarry]

- id: variant_betrayal_check_picks_the_least_trusting
  campaign:
    given: [ilse.trust == 4, kira.trust == 0]
    steps:
      - expect: variant.unity_test  # Loyalty 36
      - {given: ilse.trust == 3, do: finale}
  expect: [variant.betrayal_check, kira.holds.wavering, not ilse.holds.wavering]

- id: variant_rival_entry_outranks_betrayal
  campaign:
    given: [heat == 70, ilse.trust == 0, kira.trust == 0]
  expect: [variant.rival_entry, not variant.betrayal_check]
