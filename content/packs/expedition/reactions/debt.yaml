- id: debt_repayment
  when: win
  if: gold_debt > 0 and amount > 0
  effects:
    - gold: -min(amount * 30 / 100, gold_debt)
    - change: {meter: gold_debt, by: "-min(amount * 30 / 100, gold_debt)"}
    - receipt: >-
        WITHHELD: {shuffle: the lender was paid first|the lender thanks you for your hard work|the purse was lightened
        for your comfort|the lender's share was taken from the top, where it is freshest|you won, and so did the
        lender}. balance: {gold_debt}.

- id: debt_interest
  when: homecoming
  if: gold_debt >= 50
  effects:
    - change: {meter: gold_debt, by: "min(gold_debt / 10, 30)"}
    - receipt: >-
        INTEREST: {shuffle: accrued while you were out|your debt has been keeping busy|added at the usual rate|your debt
        has grown, and you missed it|somebody here has been earning}. balance: {gold_debt}.
  notes: 10% an expedition, from 50 gold and to at most 30, is a choice.

- id: debt_weighs
  when: departure
  if: gold_debt >= 200
  effects:
    - change: {meter: stress, by: 1}
  notes: Both numbers are choices.

- id: debt_for_a_recovery
  when: defeat
  effects:
    - change: {meter: gold_debt, by: 50}
    - receipt: "INVOICE: retrieval of assets from the field. 50 gold, on account."
  notes: The bill is a choice. It is what stands behind the Debt Pressure that some bosses leave.

- id: debt_for_overtime
  when: retreat
  if: threat.endurance
  effects:
    - change: {meter: gold_debt, by: 50}
  notes: A retreat from Endurance raises Debt Pressure, so there must be a debt. The 50 gold is a choice.
