- id: hate
  name: Hate Level
  min: 1
  max: 5
  start: 1

- id: clock
  name: Vengeance Clock
  max: 6
  description: At 6 the rival posts a contract, and it falls back to 3.

- id: heat
  name: Rival Heat
  max: 100
  description: How much of the rival's attention you have. From 70 it is high.

- id: intrusion_level
  name: Intrusion Level
  max: 3
  description: 0 is dormant, 1 a disruption, 2 sabotage and 3 an assault.
