# Work for the money.

- id: supply_convoy
  name: Supply Convoy
  offered: enabler
  weight: 2
  table: standard
  random_traits: 1
  risk: 4
  gold: 200
  risk_tags: [timed]
  reward_tags: [gold, supply]
  resolves:
    - low_supplies
    - {hook: debt_pressure, mode: partial}
    - cleanse_required
  failure: mutate
  follow_up: debt_pressure
  lines:
    offer:
      - "CONVOY: six trucks. five hold rations. do not knock on the sixth."
      - "CONVOY: guards may keep what falls off. guards are liable for what does not arrive."
    win: >-
      MANIFEST CLOSED: {shuffle: six trucks in. the sixth was quiet by then.|six trucks in. the sixth weighed less than
      when it left.|five trucks unloaded. the sixth was given water.|all trucks in. the sixth said thank you.}
    retreat: "CARGO LEFT: its value has been moved to your account."
    defeat: "SIGNAL LOST: the trucks arrived on time, with other drivers."
  on_win:
    - supplies: 3
    - change: {meter: stress, by: -1, who: squad}
    - change: {meter: gold_debt, by: -25}
    - change: {meter: aegis_favor, by: 3}
  on_fail:
    - change: {meter: gold_debt, by: 60}
  notes: The weight and every effect's size are choices.

- id: high_risk_bounty
  name: High-Risk Bounty
  offered: wildcard
  table: power
  random_traits: 2
  risk: 8
  gold: 350
  risk_tags: [injury_risk, elite_presence]
  reward_tags: [gold, debt_relief]
  resolves: [debt_pressure, blood_debt]
  failure: mutate
  follow_up: debt_pressure
  lines:
    offer:
      - "BOUNTY: posted four times. the fee is the four deposits."
      - "BOUNTY: wanted by people that you owe. condition on delivery is not a concern."
    win: >-
      BOUNTY PAID: {shuffle: the subject carried a poster too. a good likeness of {who}.|the subject asked {who} what
      the fee was, and was hurt.|{who} signed for it. the next poster is already up.}
    retreat: "DEPOSIT FORFEITED: the bounty has gone up by that amount."
    defeat: "SIGNAL LOST: posted five times."
  on_win:
    - chance: {percent: 35, then: [{injure: anyone}]}
    - change: {meter: blood_debt, by: -1}
    - change: {meter: infamy, by: 5}
    - change: {meter: heat, by: 5}
    - change: {meter: eclipse_favor, by: 3}
    - if: who.has.profit
      then:
        - change: {meter: trust, by: 2}
  on_fail:
    - change: {meter: gold_debt, by: 80}
  notes: The 35% and every effect's size are choices.

- id: salvage_sweep
  name: Salvage Sweep
  offered: wildcard
  table: short
  random_traits: 1
  risk: 4
  gold: 40 + act * 10
  risk_tags: [rival_presence, timed]
  reward_tags: [debt_relief, supply]
  resolves: [debt_pressure, low_supplies]
  failure: create_new_hook
  follow_up: rival_heat_spike
  lines:
    offer:
      - "SALVAGE: another company stopped here. collect whatever is company property."
      - "SALVAGE: proceeds go to your lender. {rival} has bid on the same field."
    win: "FIELD CLEARED: {who} found boots in {who.their} size, and would not wear them."
    retreat: "SWEEP ENDED: {rival} counted you on the way out."
    defeat: "SIGNAL LOST: a new salvage contract has been posted."
  on_win:
    - change: {meter: gold_debt, by: -100}
    - supplies: 2
    - change: {meter: stress, by: 1}
    - change: {meter: heat, by: 3}
    - change: {meter: specter_favor, by: 2}
  on_fail:
    - change: {meter: heat, by: 20}
  notes: This is the contract that relieves 100 gold of debt. Its pay and the other effects' sizes are choices.
