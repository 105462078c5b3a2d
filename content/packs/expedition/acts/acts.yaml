# An act's modifiers are held by every unit on the enemy's side, summoned ones included.
# `basic_percent` is a ceiling: an enemy whose plain attack is already rarer than that keeps its odds.

- id: act_1
  name: Act 1
  number: 1
  missions: {min: 1, max: 5}
  basic_percent: 70

- id: act_2
  name: Act 2
  number: 2
  missions: {min: 6, max: 10}
  basic_percent: 50
  modifiers:
    - {adjust: max_hp, percent: 120}
    - {adjust: damage_dealt, add: 1, from: attack}

- id: act_3
  name: Act 3
  number: 3
  missions: {min: 11, max: 15}
  basic_percent: 30
  modifiers:
    - {adjust: max_hp, percent: 140}
    - {adjust: damage_dealt, add: 2, from: attack}
    - {adjust: status_given, add: 1, harmful: true}
  notes: Giving the extra stack to harmful statuses only, and so not to Enraged, is a choice.
