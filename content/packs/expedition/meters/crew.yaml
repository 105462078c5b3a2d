# What each teammate, and each pair, carries between fights.

- id: stress
  name: Stress
  of: teammate
  max: 10
  description: Up to 3 is calm, 4 to 6 is guarded, and from 7 they barely speak.

- id: trust
  name: Trust
  of: teammate
  max: 20
  start: 10
  hidden: true
  description: How far they will follow your orders.
  notes: Starting in the middle is a choice.

- id: bond
  name: Bond
  of: pair
  max: 20
  start: 8
  hidden: true
  description: What two teammates would do for each other.
  notes: The start is a choice.
