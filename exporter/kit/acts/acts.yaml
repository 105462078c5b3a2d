# The first act changes nothing. The second limits basic moves, and has a rule for every enemy.

- {id: first, name: First Act, number: 1, missions: {min: 1, max: 1}}

- id: second
  name: Second Act
  number: 2
  missions: {min: 2, max: 2}
  basic_percent: 40
  modifiers:
    - {adjust: damage_dealt, add: 1}
