# The doctor adds half again while the company has a blood debt. Sitting out heals for nothing.

- id: standard_treatment
  name: Standard Treatment
  at: hub
  personal: true
  if: who.minor_injuries > 0
  price: 30 + 15 * min(blood_debt, 1)
  effects:
    - treat: minor
    - if: who.minor_injuries < 2 and who.serious_injuries == 0
      then:
        - resolve_hook: injury_major
  description: One minor injury, gone by morning.

- id: field_surgery
  name: Field Surgery
  at: hub
  personal: true
  if: level >= 6 and who.serious_injuries > 0
  price: 80 + 40 * min(blood_debt, 1)
  effects:
    - treat: serious
    - if: who.minor_injuries < 2
      then:
        - resolve_hook: injury_major
        - raise_hook: injury_minor
  description: A serious injury becomes a minor one. Anesthetic is extra.

- id: full_treatment
  name: Full Treatment
  at: hub
  personal: true
  if: level >= 10 and who.serious_injuries > 0
  price: 150 + 75 * min(blood_debt, 1)
  effects:
    - treat: {tier: serious, cure: true}
  description: A serious injury is healed outright, and struck from the file.
  notes: It opens at level 10 rather than 11. That is a choice.

- id: advanced_restoration
  name: Advanced Restoration
  at: hub
  personal: true
  if: level >= 11 and who.grave_injuries > 0
  price: 300 + 150 * min(blood_debt, 1)
  effects:
    - chance:
        percent: 70
        then:
          - treat: {tier: grave, cure: true}
          - untag: grief
          - receipt: "RESTORED: {who} is whole. do not ask whose it was."
        else:
          - receipt: "REJECTED: the graft did not take on {who}. no refund is due."
  description: Removes a permanent scar, seven times in ten.

- id: treatment_on_credit
  name: Treatment on Credit
  at: hub
  personal: true
  if: who.minor_injuries + who.serious_injuries > 0
  effects:
    - if: who.serious_injuries > 0
      then:
        - treat: {tier: serious, cure: true}
        - change: {meter: gold_debt, by: "200 + 100 * min(blood_debt, 1)"}
      else:
        - treat: minor
        - change: {meter: gold_debt, by: "50 + 25 * min(blood_debt, 1)"}
        - if: who.minor_injuries < 2
          then:
            - resolve_hook: injury_major
    - tag: medical_debt
    - raise_hook: debt_pressure
    - receipt: >-
        FINANCED: {shuffle: {who} is well again, and listed as collateral.|{who} may use the repair while payments are
        current.|{who} is on {who.their} feet. the lender has an interest in both.|{who} has been stitched. the thread
        remains ours.}
  description: The worst injury that can heal is healed now. The bill comes later, and larger.
  notes: Both sums are choices, and so is its needing no level.

- id: blood_price
  name: The Shaman's Blood Price
  at: hub
  personal: true
  if: who.serious_injuries > 0
  effects:
    - treat: {tier: serious, cure: true}
    - lose_max_hp: 10
    - break_vow: no_sacrifice
    - receipt: "PAID IN KIND: {who} walked out unaided. the shaman kept the difference."
  description: A serious injury is healed at once, for a tenth of the patient's most HP, forever.
