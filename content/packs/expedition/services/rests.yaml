# Between two nodes

- id: quick_rest
  name: Quick Rest
  at: trail
  supplies: 1
  effects:
    - heal: 30
    - fortify: regrouped
  description: The squad regains 30% of its HP. The next enemies have 10% more HP and damage.
  notes: That only the next fight is fortified is a choice.

- id: full_rest
  name: Full Rest
  at: trail
  supplies: 2
  effects:
    - heal: 70
    - change: {meter: stress, by: -1}
    - fortify: dug_in
    - chance: {percent: 50, then: [{draw: camp}]}
  description: The squad regains 70% of its HP, if the night is quiet. The next enemies have 20% more HP and damage.
  notes: The 1 stress is a choice, and so is fortifying only the next fight.

# At a Rest node, one of these is free.

- id: rest_sleep
  name: Sleep
  at: rest
  effects:
    - heal: 50
  description: The squad regains half of its HP.
  notes: The 50% is a choice.

- id: rest_talk
  name: Talk It Out
  at: rest
  effects:
    - change: {meter: stress, by: -2}
  description: The squad sheds 2 stress.
  notes: The 2 stress is a choice.

- id: rest_dress_a_wound
  name: Dress a Wound
  at: rest
  personal: true
  if: who.minor_injuries > 0
  effects:
    - treat: minor
  description: One teammate is rid of a minor injury.
