# What the company lacks, and what it owes.

- id: low_supplies
  name: Low Supplies
  description: The stores will not cover another outing like the last.
  raised:
    - {when: homecoming, if: supplies <= 1}
  resolved_if: supplies >= 4
  line: >-
    STORES: {shuffle: the shelves have been rearranged to look fuller.|the soup is now described as clear.|the mice have
    given notice.}
  shop_tags: [sustain, cost_control]
  risk_tag: timed
  penalty:
    - give_passive: {passive: short_issue, lasts: expedition, who: anyone}
  breaking_point:
    - trial: shattered_supplies
    - receipt: >-
        SHORTAGE: {shuffle: kits were issued sealed. they were also issued empty.|each kit holds a picture of its
        contents.}
  notes: Both thresholds are choices, and so is playing the shortage as Shattered Supplies.

- id: debt_pressure
  name: Debt Pressure
  description: The squad owes more than it earns, and someone has noticed.
  raised:
    - {when: homecoming, if: gold_debt >= 50}
  resolved_if: gold_debt < 25
  converts_to: blood_debt
  line: >-
    ACCOUNTS: {gold_debt} gold outstanding. {cycle: the lender has asked for a roster|the lender has asked after
    everyone's health|the lender was seen measuring the bunks}.
  shop_tags: [cost_control, high_value_cards]
  risk_tag: timed
  penalty:
    - give_passive: {passive: short_issue, lasts: expedition, who: anyone}
  breaking_point:
    - trial: shattered_supplies
    - receipt: >-
        SHORTAGE: {shuffle: the squad's kits are being held against the balance.|the lender has the kits. you may visit
        them.|the kits have been repossessed, except for the straps.}
  notes: >-
    Both thresholds are choices; the first is where interest starts. So is playing the shortage as Shattered Supplies.

- id: blood_debt
  name: Blood Debt
  description: Something is owed that gold will not settle.
  raised:
    - {when: homecoming, if: blood_debt > 0}
  resolved_if: blood_debt == 0
  line: >-
    ACCOUNTS: {shuffle: one creditor has declined payment in gold.|a creditor asks that the squad drink plenty of
    water.|one creditor has sent a cooler ahead.}
  shop_tags: [sustain, execute_safety]
  risk_tag: injury_risk
  penalty:
    - hurt: {percent: 10, who: squad}
  breaking_point:
    - lose_max_hp: {percent: 10, who: anyone}
    - change: {meter: blood_debt, by: -1}
    - break_vow: no_sacrifice
    - resolve_hook: blood_debt
    - receipt: "COLLECTED: one of the squad was called aside at the gate, and came back lighter."
  notes: The penalty and the breaking point are choices. A collection settles one debt, and the next starts afresh.
