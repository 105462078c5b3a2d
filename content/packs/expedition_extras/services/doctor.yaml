# The core set's prices, at the economy mode's rate.

- {id: standard_treatment, patch: true, price: "(30 + 15 * min(blood_debt, 1)) * doctor_percent / 100"}
- {id: field_surgery, patch: true, price: "(80 + 40 * min(blood_debt, 1)) * doctor_percent / 100"}
- {id: full_treatment, patch: true, price: "(150 + 75 * min(blood_debt, 1)) * doctor_percent / 100"}
- {id: advanced_restoration, patch: true, price: "(300 + 150 * min(blood_debt, 1)) * doctor_percent / 100"}

- id: treatment_on_credit
  patch: true
  set:
    effects[0].then[1].change.by: (200 + 100 * min(blood_debt, 1)) * doctor_percent / 100
    effects[0].else[1].change.by: (50 + 25 * min(blood_debt, 1)) * doctor_percent / 100

# A safety net. Sitting out is free too, but the champion cannot do it.

- id: free_clinic
  name: Free Clinic
  at: hub
  personal: true
  if: >-
    not flags.no_safety_nets and not flags.clinic_used and who.minor_injuries > 0 and not who.has.dead
    and gold < (30 + 15 * min(blood_debt, 1)) * doctor_percent / 100
  effects:
    - treat: minor
    - if: who.minor_injuries < 2 and who.serious_injuries == 0
      then:
        - resolve_hook: injury_major
    - tag: clinic_used
  description: One minor injury is healed, for a company that cannot pay. The students need the practice.
  notes: One patient a visit, and only when Standard Treatment is out of reach, are choices.
  allow: {never_set: A designer sets it with `--given` or a situation.}
