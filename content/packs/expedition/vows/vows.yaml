- id: no_sacrifice
  name: No Sacrifice
  description: Nobody's body goes toward what the company owes.

- id: share_loot
  name: Share the Loot
  description: Every haul is counted in the open and cut evenly.

- id: no_retreat
  name: No Retreat
  description: The squad finishes what it is sent to do.
