- id: shield_bash
  patch: true
  set:
    effects[0].damage.amount: 7
    upgrades[0]["effects[0].damage.amount"]: 8
    upgrades[1]["effects[0].damage.amount"]: 9
    upgrades[2]["effects[0].damage.amount"]: 10
  notes: >-
    AEGIS has to end a duel before Bleeding or Poison does, and 2 more damage lifts its wins over ECLIPSE from 11% to 65%.
    The upgrades rise by 2 as well, so that they stay ahead of the card.
