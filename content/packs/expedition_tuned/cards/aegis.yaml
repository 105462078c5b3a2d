- id: shield_bash
  patch: true
  set:
    effects[0].damage.amount: 6
    upgrades[0]["effects[0].damage.amount"]: 7
    upgrades[1]["effects[0].damage.amount"]: 8
    upgrades[2]["effects[0].damage.amount"]: 9
  notes: AEGIS has to end a duel before Bleeding or Poison does. The upgrades rise too, so that they stay ahead of the card.
