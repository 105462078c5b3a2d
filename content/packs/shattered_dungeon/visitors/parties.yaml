# A party is one side, with one hand and one pool of Energy. These members come to 18 Resolve and 18 Nerve.

- id: standard_company
  name: Standard Adventuring Company
  members: [knight, battlemage, cleric, rogue]
  modifiers: {physical: 3, environmental: 2, social: 1, mystical: 2}
  profile: adventuring
  flavor: Equal shares, and no questions about the fifth bedroll.
