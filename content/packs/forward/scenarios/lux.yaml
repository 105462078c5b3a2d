# What Lux buys, and what locks it.

- id: lux_heals
  name: One Lux heals 5, up to 20
  setup: {hero: wanderer, location: dim_wood, carried: [empty_prism], stack: [hollow]}
  given: [hp == 12, lux == 2]
  steps:
    - {do: heal, expect: [hp == 17, lux == 1]}
    - heal
  expect: [hp == 20, lux == 0]

- id: no_lux
  name: With no Lux, nothing can be bought
  setup: {hero: wanderer, location: dim_wood, carried: [empty_prism], stack: [hollow, terror, snare]}
  given: hp == 10
  steps:
    - {do: heal, refused: true}
    - {do: peek, at: [1, 2], refused: true}
    - {do: flip, at: 1}
    - {do: reroll, at: 1, refused: true}
  expect: hp == 10

- id: no_prism
  name: Without the Prism, nothing can be bought
  setup: {hero: wanderer, location: dim_wood, stack: [hollow, terror, snare]}
  given: [hp == 10, lux == 3]
  steps:
    - {do: heal, refused: true}
    - {do: peek, at: [1, 2], refused: true}
    - {do: flip, at: 1}
    - {do: reroll, at: 1, refused: true}
  expect: [hp == 10, lux == 3]

- id: prism_frees_stored_lux
  name: The Prism frees the Lux that was stored before it
  setup: {hero: wanderer, location: dim_wood, stack: [clearing, hollow, terror, empty_prism, snare]}
  given: hp == 10
  steps:
    - {do: flip, at: 1, expect: [lux == 1, not can_spend]}
    - {do: flip, at: 1, expect: can_spend}
    - heal
  expect: [hp == 15, lux == 0]

- id: reroll_in_a_fight
  name: One Lux rolls one die again
  setup: {hero: wanderer, location: dim_wood, carried: [empty_prism], stack: [hollow]}
  given: lux == 1
  steps:
    - {do: flip, at: 1, rolls: [1, 1, 1, 3]}
    - {do: reroll, at: 2, rolls: 5}
    - {do: pick, at: 2}
  expect: [enemy_hp == 5, hp == 19, lux == 0]

- id: reroll_in_a_pit
  name: One Lux rolls a failure again, before it hurts
  setup: {hero: wanderer, location: dim_wood, carried: [empty_prism], stack: [sinkhole]}
  given: lux == 1
  steps:
    - {do: flip, at: 1, rolls: [3, 1], expect: [successes == 1, hp == 20]}
    - {do: reroll, rolls: [4, 5]}
  expect: [win, hp == 20, lux == 0]

- id: accept_a_failure
  name: A failure can be taken, to keep the Lux
  setup: {hero: wanderer, location: dim_wood, carried: [empty_prism], stack: [sinkhole]}
  given: lux == 1
  steps:
    - {do: flip, at: 1, rolls: 1}
    - {do: accept, rolls: [3, 3, 3]}
  expect: [win, hp == 18, lux == 1]

- id: peek_and_keep
  name: Peek shows two cards, which may stay
  setup:
    hero: wanderer
    location: dim_wood
    carried: [empty_prism]
    stack: [hollow, clearing, terror, old_boot, older_boot, snare]
  given: lux == 1
  steps:
    - {do: peek, at: [1, 2, 3], refused: true}
    - {do: peek, at: [1, 2]}
    - {do: shuffle, expect: [known == 2, lux == 0, lineup.hollow == 1]}
    - {do: flip, at: 2}
  expect: [lux == 1, known == 1]

- id: peek_and_shuffle
  name: Peek sends back up to two cards, seen or not
  setup:
    hero: wanderer
    location: dim_wood
    carried: [empty_prism]
    stack: [hollow, clearing, terror, old_boot, older_boot, snare]
  given: lux == 1
  steps:
    - {do: peek, at: [1, 2]}
    - {do: shuffle, at: [1, 2, 3], refused: true}
    - {do: shuffle, at: [1, 3], expect: [known == 1, cards_left == 6, lux == 0]}
    - {do: flip, at: 2}
  expect: lux == 1

- id: shuffle_needs_a_peek
  name: Nothing is shuffled back without a Peek
  setup:
    hero: wanderer
    location: dim_wood
    carried: [empty_prism]
    stack: [hollow, clearing, terror, old_boot, older_boot, snare]
  given: lux == 1
  steps:
    - {do: shuffle, at: 1, refused: true}
  expect: lineup.hollow == 1

- id: snare_locks_lux
  name: Snare forbids each use of Lux
  setup:
    hero: wanderer
    location: dim_wood
    carried: [empty_prism]
    stack: [snare, hollow, old_boot, terror, older_boot]
  given: [hp == 15, lux == 3]
  steps:
    - {do: flip, at: 1, expect: [snared, not can_spend]}
    - {do: heal, refused: true}
    - {do: peek, at: [1, 2], refused: true}
    - {do: flip, at: 1}
    - {do: choose, at: 2, refused: true}
    - {do: choose, at: 1}
    - {do: flip, at: 2}
    - {do: reroll, at: 1, refused: true}
  expect: [hp == 10, lux == 3]

- id: snared_gain
  name: A snared hero still gains Lux
  setup: {hero: wanderer, location: dim_wood, carried: [empty_prism], stack: [clearing]}
  given: snared
  steps:
    - {do: flip, at: 1}
  expect: [lux == 1, snared]

- id: blessing_cleanses
  name: Blessing ends a Snare
  setup:
    hero: wanderer
    location: dim_wood
    carried: [empty_prism]
    stack: [snare, hollow, terror, blessing, clearing]
  given: [hp == 3, lux == 1]
  steps:
    - {do: flip, at: 1}
    - {do: flip, at: 1, expect: [not snared, hp == 13]}
    - heal
  expect: [hp == 18, lux == 0]

- id: blessing_comes_too_soon
  name: Blessing does not stop a later Snare
  setup: {hero: wanderer, location: dim_wood, stack: [blessing, hollow, terror, snare, clearing]}
  steps:
    - {do: flip, at: 1}
    - {do: flip, at: 1}
  expect: snared

- id: scripted_heals
  name: The scripted hero heals between cards while at 15 HP or less
  setup: {hero: wanderer, location: dim_wood, carried: [empty_prism], stack: [old_boot]}
  given: [hp == 10, lux == 3]
  steps:
    - {expect: hp == 15}
    - {expect: hp == 20}
    - {}
  expect: [win, lux == 1]

- id: scripted_saves
  name: The scripted hero keeps Lux at 16 HP
  setup: {hero: wanderer, location: dim_wood, carried: [empty_prism], stack: [old_boot]}
  given: [hp == 16, lux == 1]
  steps:
    - {}
  expect: [win, hp == 16, lux == 1]
