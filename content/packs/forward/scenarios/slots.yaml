# Equipment and items. A stack may hold more copies than the deck does.

- id: branch_hits_on_1
  name: With the Branch, a 1 deals 1 damage
  setup: {hero: wanderer, location: dim_wood, carried: [gnarled_branch], stack: [hollow]}
  steps:
    - {do: flip, at: 1, rolls: [1, 1, 1, 1]}
    - {do: pick, at: 1}
  expect: [enemy_hp == 6, hp == 20]
  notes: The enemy's 1 is still a Miss.

- id: branch_is_blocked
  name: The Branch's hit is stopped by a Block or a Counter
  setup: {hero: wanderer, location: dim_wood, carried: [gnarled_branch], stack: [hollow]}
  steps:
    - {do: flip, at: 1, rolls: [1, 1, 1, 2]}
    - {do: pick, at: 1, rolls: [1, 1, 1, 6]}
    - {do: pick, at: 1}
  expect: [enemy_hp == 7, hp == 19]

- id: two_pieces
  name: Two pieces of equipment fit
  setup: {hero: wanderer, location: dim_wood, stack: [gnarled_branch, empty_prism]}
  steps:
    - {}
    - {}
  expect: [holds.gnarled_branch == 1, holds.empty_prism == 1]

- id: swap_equipment
  name: A third piece can take the place of another
  setup:
    hero: wanderer
    location: dim_wood
    stack: [gnarled_branch, hollow, terror, gnarled_branch, empty_prism, clearing]
  steps:
    - {do: flip, at: 1}
    - {do: flip, at: 1, expect: holds.gnarled_branch == 2}
    - {do: flip, at: 1}
    - {do: swap, with: gnarled_branch}
  expect: [holds.gnarled_branch == 1, holds.empty_prism == 1]

- id: leave_equipment
  name: A third piece can be left behind
  setup:
    hero: wanderer
    location: dim_wood
    stack: [gnarled_branch, hollow, terror, gnarled_branch, empty_prism, clearing]
  steps:
    - {do: flip, at: 1}
    - {do: flip, at: 1}
    - {do: flip, at: 1}
    - accept
  expect: [holds.gnarled_branch == 2, holds.empty_prism == 0]

- id: swap_the_prism_away
  name: Dropping the Prism locks Lux again
  setup:
    hero: wanderer
    location: dim_wood
    stack: [empty_prism, hollow, terror, gnarled_branch, gnarled_branch, clearing]
  given: lux == 1
  steps:
    - {do: flip, at: 1}
    - {do: flip, at: 1, expect: can_spend}
    - {do: flip, at: 1}
    - {do: swap, with: empty_prism}
  expect: [not can_spend, lux == 1]

- id: swap_items
  name: Items have two slots of their own
  setup:
    hero: wanderer
    location: dim_wood
    carried: [gnarled_branch, empty_prism]
    stack: [old_boot, hollow, terror, old_boot, older_boot, clearing]
  steps:
    - {do: flip, at: 1}
    - {do: flip, at: 1, expect: holds.old_boot == 2}
    - {do: flip, at: 1}
    - {do: swap, with: gnarled_branch, refused: true}
    - {do: swap, with: old_boot}
  expect: [holds.old_boot == 1, holds.older_boot == 1, holds.gnarled_branch == 1]

- id: boots_do_nothing
  name: An item is used once, and a boot does nothing
  setup: {hero: wanderer, location: dim_wood, carried: [old_boot, older_boot], stack: [hollow]}
  given: hp == 10
  steps:
    - {do: use, with: old_boot}
    - {do: use, with: old_boot, refused: true}
    - {do: use, with: older_boot}
  expect: [holds.old_boot == 0, holds.older_boot == 0, hp == 10, lux == 0]

- id: carried_leaves_the_deck
  name: A card that is carried in is not in the deck
  setup: {hero: wanderer, location: dim_wood, carried: [empty_prism]}
  expect: [holds.empty_prism == 1, cards_left == 18]
