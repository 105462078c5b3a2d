# The first mission's three fights. Each teaches one thing.

- id: intake_basics
  name: "Intake: Cards"
  enemies: [yard_scout]
  briefing:
    - "LESSON 1: a card costs Stamina, which comes back each turn. play what you can afford, then end the turn."
    - "LESSON 1: the enemy shows its next move. Armor takes a hit before HP does. at 0 HP, a unit is out."
  description: One tired Scout, kept for the purpose.

- id: intake_statuses
  name: "Intake: Statuses"
  enemies: [yard_cutter]
  briefing:
    - "LESSON 2: this one causes Bleeding, which goes on hurting after the hit. a status is counted in stacks."
    - "LESSON 2: put Weakened on it, and it hits for less. HP does not come back between fights."
  description: A Scout who has been issued something sharper.

- id: intake_rows
  name: "Intake: Rows"
  enemies:
    - scout
    - {enemy: sniper, row: back}
  briefing:
    - "LESSON 3: the front row shields the back. clear it, or use a card that reaches past it."
    - "LESSON 3: your own units can change rows too. a Sniper ignores rows, and picks whoever has least HP."
  description: One to look at, and one who is looking at you.
