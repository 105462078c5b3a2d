- id: careful
  name: Careful
  # The main contract, unless the squad is in no shape for it; otherwise whatever answers most for least.
  contract: >-
    when(contract.main, 100 - min(party.total.serious_injuries, 2) * 40)
    + contract.hooks * 12 + escalation * 8 + contract.gold / 25 - contract.risk * 3
  # One of each faction if it can, the fit before the hurt, and whoever has had least to do.
  deploy: >-
    -kin * 30 - who.minor_injuries * 20 - who.serious_injuries * 80 - who.grave_injuries * 5 - who.stress * 2
    - who.xp / 40
  champion: who.max_hp
  worth: >-
    party.total.trust * 6 + party.total.bond * 2 - party.total.stress * 4 + squad.mean.hp_percent * 2
    - party.total.injuries * 25 - open_hooks * 12 + supplies * 8 + (gold + haul - gold_debt * 2) / 5
    - blood_debt * 60 - heat + hooks.vow_created * 50
  trial_if: squad.least.hp_percent >= 90 and squad.total.injuries == 0
  retreat_if: squad.mean.hp_percent < 30 and supplies == 0
  flee_if: fight.standing == 1 and fight.hp * 3 < fight.enemy_hp
  buy_if: gold - ware.price >= 150 and gold_debt == 0 and (ware.gain > when(not ware.gear, 10) or ware.item)
  services:
    - full_treatment
    - field_surgery
    - standard_treatment
    - pay_debt
    - {service: resupply, if: supplies < 5}
    - vigil
    - mediation
    - {service: rest_and_recovery, if: party.most.stress >= 5 or hooks.stress_spike > 0}
    - {service: advanced_restoration, if: gold - ware.price >= 150}
    - {service: card_upgrade, if: gold - ware.price >= 200 and who.champion and bought.card_upgrade * 2 < mission}
    - {service: card_removal, if: gold - ware.price >= 200 and who.champion and bought.card_removal < 4}
    - {service: full_rest, if: squad.mean.hp_percent < 45}
    - {service: quick_rest, if: squad.mean.hp_percent < 70 or squad.total.down > 0}
  description: Treats every wound, pays what it owes, keeps to the safe lane and turns back when the stores run out.
  notes: Every weight and threshold is a choice.

- id: greedy
  name: Greedy
  contract: when(contract.main, 1000) + contract.gold - contract.risk * 5
  deploy: who.level * 2 - kin * 10 - who.serious_injuries * 30 - who.minor_injuries * 4
  worth: gold + haul + supplies * 10 + squad.mean.hp_percent - gold_debt / 4
  risk_lane_if: squad.mean.hp_percent >= 50
  trial_if: squad.mean.hp_percent >= 60
  buy_if: ware.gain > 0 and (ware.gear or ware.counter)
  reroll_if: gold >= 400
  services:
    - {service: resupply, if: supplies < 3}
    - {service: treatment_on_credit, if: who.serious_injuries > 0 or who.minor_injuries >= 2}
    - {service: debt_bargain, if: gold_debt >= 200}
    - {service: card_upgrade, if: gold - ware.price >= 100 and who.deployed}
    - {service: card_removal, if: gold >= 500 and who.deployed}
    - {service: full_rest, if: squad.mean.hp_percent < 35}
    - {service: quick_rest, if: squad.mean.hp_percent < 55}
  description: Takes the biggest purse, spends it on gear, puts the doctor on account and never turns back.
  notes: Every weight and threshold is a choice.

- id: random
  name: Random
  # Side contracts tie at 0. The main one is above them on half of the rolls, and below them on the rest.
  contract: when(contract.main, luck * 2 - 99)
  risk_lane_if: luck < 50
  trial_if: luck < 50
  retreat_if: luck < 3
  flee_if: luck < 1 and fight.standing == 1
  buy_if: luck < 30
  reroll_if: luck < 10
  services:
    - {service: standard_treatment, if: luck < 50}
    - {service: field_surgery, if: luck < 50}
    - {service: full_treatment, if: luck < 50}
    - {service: advanced_restoration, if: luck < 25}
    - {service: treatment_on_credit, if: luck < 10}
    - {service: blood_price, if: luck < 10}
    - {service: resupply, if: luck < 50}
    - {service: pay_debt, if: luck < 50}
    - {service: debt_bargain, if: luck < 10}
    - {service: rest_and_recovery, if: luck < 25}
    - {service: mediation, if: luck < 25}
    - {service: vigil, if: luck < 25}
    - {service: card_upgrade, if: luck < 15}
    - {service: card_removal, if: luck < 5}
    - {service: quick_rest, if: luck < 25}
    - {service: full_rest, if: luck < 15}
  description: Tosses a coin for the main contract and leaves the rest to chance. A floor to measure the others against.
  notes: All of the odds are choices.
