# Decks

- id: card_upgrade
  name: Card Shrine
  at: [hub, shop]
  personal: true
  if: level >= 3 and who.upgrade_price > 0
  price: who.upgrade_price
  effects:
    - upgrade_card: who
  description: One copy of a card is improved for good.
  notes: Opening at level 3, rather than after mission 3, is a choice.

- id: card_removal
  name: Card Removal
  at: hub
  personal: true
  if: level >= 5 and who.cards > 10
  price: 50
  effects:
    - remove_card: who
  description: One card is unlearned for good. A deck keeps at least ten.

# Stores and accounts

- id: resupply
  name: Resupply
  at: [hub, shop]
  price: 30 + act * 10
  effects:
    - supplies: 3
  description: Three supplies. The dates have been scratched off.
  notes: The price and the amount are choices.

- id: pay_debt
  name: Pay Down Debt
  at: hub
  if: gold_debt > 0
  price: min(gold_debt, 100)
  effects:
    - change: {meter: gold_debt, by: -100}
    - receipt: >-
        PAYMENT RECEIVED: {cycle: the lender is disappointed|the lender asks if it was something he said|the lender says
        that there was no hurry|the lender bit every coin}. balance: {gold_debt}.
  description: Pays off 100 gold, or whatever is left.
  notes: The size of an installment is a choice.

- id: debt_bargain
  name: Debt Bargain
  at: hub
  if: gold_debt >= 100
  effects:
    - change: {meter: gold_debt, by: -200}
    - change: {meter: blood_debt, by: 1}
    - tag: {tag: blood_debt, who: anyone}
    - resolve_hook: debt_pressure
    - raise_hook: blood_debt
    - break_vow: no_sacrifice
    - receipt: "REFINANCED: the new lender did not ask about income. only about blood type."
  description: Up to 200 gold of debt is forgiven. Something else is owed instead.
  notes: Both sums are choices.

# People

- id: rest_and_recovery
  name: Rest and Recovery
  at: hub
  if: not flags.stood_down and party.most.stress > 0
  effects:
    - change: {meter: stress, by: -3, who: party}
    - heal: {percent: 10, who: party}
    - change: {meter: clock, by: 1}
    - tag: stood_down
    - receipt: >-
        STAND-DOWN: {shuffle: the company slept. {rival} did not.|the company did its laundry. {rival} counted it on the
        line.|a day of nothing. {rival} found a use for {rival.theirs}.}
  description: Everyone sheds 3 stress. It costs nothing but time, which the rival will use.
  notes: The lost contract is played as a tick of the rival's clock. That and the 10% are choices.

- id: mediation
  name: Mediation
  at: hub
  personal: true
  if: who.hooks.trust_drop + who.hooks.bond_fracture + who.hooks.loot_dispute > 0
  price: 60
  effects:
    - if: who.hooks.trust_drop > 0
      then:
        - change: {meter: trust, to: "max(who.trust + 1, 5)"}
        - resolve_hook: trust_drop
    - if: who.hooks.bond_fracture + who.hooks.loot_dispute > 0
      then:
        - change: {meter: bond, by: 1, with: party}
        - resolve_hook: bond_fracture
        - resolve_hook: loot_dispute
    - untag: denied_relief
    - untag: split_loot
    - receipt: >-
        SESSION CLOSED: {shuffle: {who} was heard. the room was not private.|{who} said all that {who.they} had come to
        say. it has been indexed.|{who} talked for fifty minutes. the mediator was awake for most.|{who} feels better,
        and has signed to that effect.|{who} was asked to address {who.their} remarks to a cushion.|{who} used eleven
        tissues. ten are included.|{who} was agreed with, at the hourly rate.}
  description: An hour in a quiet room, for one teammate's doubts and quarrels.
  notes: The price and what it mends are choices.

- id: vigil
  name: Vigil
  at: hub
  personal: true
  if: who.has.grief
  price: 40
  effects:
    - untag: grief
    - change: {meter: stress, by: -2}
    - receipt: >-
        ROOM BOOKED: {shuffle: one night, one lamp. {who} was not left alone.|six chairs. {who} talked when {who.they}
        wanted to.|until dawn. nobody told {who} that it would get easier.}
  description: The company sits up with someone who is grieving.
  notes: The whole service is a choice.
