# The deck, and each card that is not a fight.

- id: the_start
  name: A walk starts with 20 HP, nothing else, and 19 cards
  setup: {hero: wanderer, location: dim_wood}
  expect: [hp == 20, lux == 0, cards_left == 19, known == 0, not snared, not can_spend, holds.empty_prism == 0]

- id: lineup_refills
  name: Three cards lie face down, and a flipped one is replaced
  setup: {hero: wanderer, location: dim_wood, stack: [old_boot, clearing, terror, hollow, snare]}
  steps:
    - {do: flip, at: 4, refused: true, expect: lineup.hollow == 0}
    - {do: flip, at: 2}
  expect:
    - lux == 1
    - cards_left == 4
    - lineup.old_boot == 1
    - lineup.terror == 1
    - lineup.hollow == 1
    - lineup.snare == 0

- id: every_card_is_flipped
  name: The walk is won only when the lineup is empty too
  setup: {hero: wanderer, location: dim_wood, stack: [clearing, birdsong, still_water]}
  steps:
    - {}
    - {expect: not win}
    - {}
  expect: [win, lux == 3]

- id: lux_cap
  name: A Caesura gives no Lux past 3
  setup: {hero: wanderer, location: dim_wood, stack: [birdsong]}
  given: lux == 3
  steps:
    - {do: flip, at: 1}
  expect: lux == 3

- id: blessing_heals
  name: Blessing heals 10
  setup: {hero: wanderer, location: dim_wood, stack: [blessing]}
  given: hp == 4
  steps:
    - {do: flip, at: 1}
  expect: hp == 14

- id: healing_cap
  name: Blessing heals no higher than 20
  setup: {hero: wanderer, location: dim_wood, stack: [blessing]}
  given: hp == 15
  steps:
    - {do: flip, at: 1}
  expect: hp == 20

- id: terror_for_hp
  name: Terror can be paid in HP by a hero who has Lux
  setup: {hero: wanderer, location: dim_wood, carried: [empty_prism], stack: [terror]}
  given: lux == 1
  steps:
    - {do: flip, at: 1}
    - {do: choose, at: 1}
  expect: [hp == 15, lux == 1]

- id: terror_for_lux
  name: Terror can be paid in Lux
  setup: {hero: wanderer, location: dim_wood, carried: [empty_prism], stack: [terror]}
  given: lux == 1
  steps:
    - {do: flip, at: 1}
    - {do: choose, at: 2}
  expect: [hp == 20, lux == 0]

- id: terror_without_lux
  name: With no Lux, Terror takes HP
  setup: {hero: wanderer, location: dim_wood, carried: [empty_prism], stack: [terror]}
  steps:
    - {do: flip, at: 1}
    - {do: choose, at: 2, refused: true}
    - {do: choose, at: 1}
  expect: hp == 15

- id: terror_without_prism
  name: Stored Lux cannot pay Terror
  setup: {hero: wanderer, location: dim_wood, stack: [terror]}
  given: lux == 2
  steps:
    - {do: flip, at: 1}
    - {do: choose, at: 2, refused: true}
    - {do: choose, at: 1}
  expect: [hp == 15, lux == 2]

- id: scripted_pays_in_lux
  name: The scripted hero pays Terror in Lux
  setup: {hero: wanderer, location: dim_wood, carried: [empty_prism], stack: [terror]}
  given: lux == 1
  steps:
    - {do: flip, at: 1}
    - {}
  expect: [hp == 20, lux == 0]

- id: pit_cleared
  name: Three rolls of 3 or more clear a Pit
  setup: {hero: wanderer, location: dim_wood, stack: [sinkhole]}
  steps:
    - {do: flip, at: 1, rolls: [3, 4, 6]}
  expect: [win, hp == 20]

- id: pit_stumbles
  name: Each failure in a Pit costs 2 HP
  setup: {hero: wanderer, location: dim_wood, stack: [rotten_bridge]}
  steps:
    - {do: flip, at: 1, rolls: [2, 3, 1, 5, 3]}
  expect: [win, hp == 16]

- id: pit_failed
  name: The third failure ends a Pit, and the walk goes on
  setup: {hero: wanderer, location: dim_wood, stack: [black_mire, clearing]}
  steps:
    - {do: flip, at: 1, rolls: [1, 2, 6, 2], expect: hp == 14}
    - {}
  expect: [win, hp == 14, lux == 1]

- id: pit_kills
  name: A Pit can take the last HP
  setup: {hero: wanderer, location: dim_wood, stack: [sinkhole]}
  given: hp == 2
  steps:
    - {do: flip, at: 1, rolls: 1}
  expect: loss
