# Equipment

- id: gnarled_branch
  name: Gnarled Branch
  type: equipment
  faces:
    - {roll: 1, becomes: {name: Hit, damage: 1}}
  flavor: Too crooked to miss with.

- id: empty_prism
  name: Empty Prism
  type: equipment
  unlocks_lux: true
  flavor: Cold glass, waiting for something to bend.

# Items. Both do nothing, on purpose: they hold two places in the deck.

- id: old_boot
  name: Old Boot
  type: item
  flavor: A left one.

- id: older_boot
  name: Older Boot
  type: item
  flavor: Also a left one.
