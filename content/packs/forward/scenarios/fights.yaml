# Four rolls are the hero's three dice and then the enemy's. They are made at the flip, and after each pick.
# The first six scenarios try one face against a Block, a Counter, a Miss and each Hit.

- id: miss
  name: A Miss deals nothing and stops nothing
  setup: {hero: wanderer, location: dim_wood, stack: [hollow]}
  steps:
    - {do: flip, at: 1, rolls: [1, 1, 1, 2]}
    - {do: pick, at: 1, rolls: [1, 1, 1, 6], expect: [hp == 20, enemy_hp == 7]}
    - {do: pick, at: 1, rolls: [1, 1, 1, 1], expect: [hp == 19, enemy_hp == 7]}
    - {do: pick, at: 1, rolls: [1, 1, 1, 3], expect: [hp == 19, enemy_hp == 7]}
    - {do: pick, at: 1, rolls: [1, 1, 1, 4], expect: [hp == 18, enemy_hp == 7]}
    - {do: pick, at: 1, rolls: [1, 1, 1, 5], expect: [hp == 17, enemy_hp == 7]}
    - {do: pick, at: 1}
  expect: [hp == 15, enemy_hp == 7]

- id: block
  name: A Block stops all but a Counter
  setup: {hero: wanderer, location: dim_wood, stack: [hollow]}
  steps:
    - {do: flip, at: 1, rolls: [2, 2, 2, 2]}
    - {do: pick, at: 1, rolls: [2, 2, 2, 6], expect: [hp == 20, enemy_hp == 7]}
    - {do: pick, at: 1, rolls: [2, 2, 2, 1], expect: [hp == 19, enemy_hp == 7]}
    - {do: pick, at: 1, rolls: [2, 2, 2, 3], expect: [hp == 19, enemy_hp == 7]}
    - {do: pick, at: 1, rolls: [2, 2, 2, 4], expect: [hp == 19, enemy_hp == 7]}
    - {do: pick, at: 1, rolls: [2, 2, 2, 5], expect: [hp == 19, enemy_hp == 7]}
    - {do: pick, at: 1}
  expect: [hp == 19, enemy_hp == 7]

- id: hit_on_3
  name: A 3 deals 1 unless it is blocked
  setup: {hero: wanderer, location: dim_wood, stack: [hollow]}
  steps:
    - {do: flip, at: 1, rolls: [3, 3, 3, 2]}
    - {do: pick, at: 1, rolls: [3, 3, 3, 6], expect: [hp == 20, enemy_hp == 7]}
    - {do: pick, at: 1, rolls: [3, 3, 3, 1], expect: [hp == 19, enemy_hp == 7]}
    - {do: pick, at: 1, rolls: [3, 3, 3, 3], expect: [hp == 19, enemy_hp == 6]}
    - {do: pick, at: 1, rolls: [3, 3, 3, 4], expect: [hp == 18, enemy_hp == 5]}
    - {do: pick, at: 1, rolls: [3, 3, 3, 5], expect: [hp == 17, enemy_hp == 4]}
    - {do: pick, at: 1}
  expect: [hp == 15, enemy_hp == 3]

- id: hit_on_4
  name: A 4 deals 1 unless it is blocked
  setup: {hero: wanderer, location: dim_wood, stack: [hollow]}
  steps:
    - {do: flip, at: 1, rolls: [4, 4, 4, 2]}
    - {do: pick, at: 1, rolls: [4, 4, 4, 6], expect: [hp == 20, enemy_hp == 7]}
    - {do: pick, at: 1, rolls: [4, 4, 4, 1], expect: [hp == 19, enemy_hp == 7]}
    - {do: pick, at: 1, rolls: [4, 4, 4, 3], expect: [hp == 19, enemy_hp == 6]}
    - {do: pick, at: 1, rolls: [4, 4, 4, 4], expect: [hp == 18, enemy_hp == 5]}
    - {do: pick, at: 1, rolls: [4, 4, 4, 5], expect: [hp == 17, enemy_hp == 4]}
    - {do: pick, at: 1}
  expect: [hp == 15, enemy_hp == 3]

- id: hit_on_5
  name: A 5 deals 2 unless it is blocked
  setup: {hero: wanderer, location: dim_wood, stack: [hollow]}
  steps:
    - {do: flip, at: 1, rolls: [5, 5, 5, 2]}
    - {do: pick, at: 1, rolls: [5, 5, 5, 6], expect: [hp == 20, enemy_hp == 7]}
    - {do: pick, at: 1, rolls: [5, 5, 5, 1], expect: [hp == 19, enemy_hp == 7]}
    - {do: pick, at: 1, rolls: [5, 5, 5, 3], expect: [hp == 19, enemy_hp == 5]}
    - {do: pick, at: 1, rolls: [5, 5, 5, 4], expect: [hp == 18, enemy_hp == 3]}
    - {do: pick, at: 1, rolls: [5, 5, 5, 5], expect: [hp == 17, enemy_hp == 1]}
    - {do: pick, at: 1}
  expect: [hp == 15, enemy_hp == 0]

- id: counter
  name: A Counter blocks, and its damage always lands
  setup: {hero: wanderer, location: dim_wood, stack: [hollow]}
  steps:
    - {do: flip, at: 1, rolls: [6, 6, 6, 2]}
    - {do: pick, at: 1, rolls: [6, 6, 6, 6], expect: [hp == 20, enemy_hp == 6]}
    - {do: pick, at: 1, rolls: [6, 6, 6, 1], expect: [hp == 19, enemy_hp == 5]}
    - {do: pick, at: 1, rolls: [6, 6, 6, 3], expect: [hp == 19, enemy_hp == 4]}
    - {do: pick, at: 1, rolls: [6, 6, 6, 4], expect: [hp == 19, enemy_hp == 3]}
    - {do: pick, at: 1, rolls: [6, 6, 6, 5], expect: [hp == 19, enemy_hp == 2]}
    - {do: pick, at: 1}
  expect: [hp == 19, enemy_hp == 1]

- id: any_die
  name: The hero may use any of three dice
  setup: {hero: wanderer, location: dim_wood, stack: [hollow]}
  steps:
    - {do: flip, at: 1, rolls: [6, 5, 1, 3]}
    - {do: pick, at: 4, refused: true}
    - {do: pick, at: 2}
  expect: [hp == 19, enemy_hp == 5]

- id: no_leaving_a_fight
  name: No card is flipped during a fight
  setup: {hero: wanderer, location: dim_wood, stack: [hollow, clearing]}
  steps:
    - {do: flip, at: 1}
    - {do: flip, at: 1, refused: true}
    - {do: flip, at: 2, refused: true}
  expect: [enemy_hp == 7, lux == 0]

- id: thicket_beast
  name: The Thicket Beast falls to 3 damage
  setup: {hero: wanderer, location: dim_wood, stack: [thicket_beast]}
  steps:
    - {do: flip, at: 1, rolls: [5, 1, 1, 1], expect: enemy_hp == 3}
    - {do: pick, at: 1, rolls: [3, 1, 1, 1], expect: [enemy_hp == 1, not win]}
    - {do: pick, at: 1}
  expect: [win, hp == 20]

- id: ditch_beast
  name: The Ditch Beast falls to 3 damage
  setup: {hero: wanderer, location: dim_wood, stack: [ditch_beast]}
  steps:
    - {do: flip, at: 1, rolls: [5, 1, 1, 1], expect: enemy_hp == 3}
    - {do: pick, at: 1, rolls: [3, 1, 1, 1], expect: [enemy_hp == 1, not win]}
    - {do: pick, at: 1}
  expect: [win, hp == 20]

- id: moth_beast
  name: The Moth Beast falls to 3 damage
  setup: {hero: wanderer, location: dim_wood, stack: [moth_beast]}
  steps:
    - {do: flip, at: 1, rolls: [5, 1, 1, 1], expect: enemy_hp == 3}
    - {do: pick, at: 1, rolls: [3, 1, 1, 1], expect: [enemy_hp == 1, not win]}
    - {do: pick, at: 1}
  expect: [win, hp == 20]

- id: antlered_beast
  name: The Antlered Beast falls to 5 damage
  setup: {hero: wanderer, location: dim_wood, stack: [antlered_beast]}
  steps:
    - {do: flip, at: 1, rolls: [5, 1, 1, 1], expect: enemy_hp == 5}
    - {do: pick, at: 1, rolls: [5, 1, 1, 1]}
    - {do: pick, at: 1, rolls: [3, 1, 1, 1], expect: [enemy_hp == 1, not win]}
    - {do: pick, at: 1}
  expect: [win, hp == 20]

- id: gray_beast
  name: The Gray Beast falls to 5 damage
  setup: {hero: wanderer, location: dim_wood, stack: [gray_beast]}
  steps:
    - {do: flip, at: 1, rolls: [5, 1, 1, 1], expect: enemy_hp == 5}
    - {do: pick, at: 1, rolls: [5, 1, 1, 1]}
    - {do: pick, at: 1, rolls: [3, 1, 1, 1], expect: [enemy_hp == 1, not win]}
    - {do: pick, at: 1}
  expect: [win, hp == 20]

- id: double_knockout
  name: Falling with the last enemy is a loss
  setup: {hero: wanderer, location: dim_wood, stack: [thicket_beast]}
  given: hp == 1
  steps:
    - {do: flip, at: 1, rolls: [5, 1, 1, 1]}
    - {do: pick, at: 1, rolls: [3, 1, 1, 3]}
    - {do: pick, at: 1}
  expect: [loss, hp == 0]

- id: death_ends_the_walk
  name: The walk ends at 0 HP, with cards to spare
  setup: {hero: wanderer, location: dim_wood, stack: [hollow, blessing]}
  given: hp == 2
  steps:
    - {do: flip, at: 1, rolls: [1, 1, 1, 5]}
    - {do: pick, at: 1}
  expect: [loss, cards_left == 1]

- id: scripted_takes_the_highest
  name: The scripted hero uses the highest die, and never rerolls
  setup: {hero: wanderer, location: dim_wood, carried: [empty_prism], stack: [hollow]}
  given: lux == 3
  steps:
    - {do: flip, at: 1, rolls: [1, 2, 1, 1]}
    - {rolls: [3, 6, 5, 1], expect: enemy_hp == 7}
    - {}
  expect: [enemy_hp == 6, lux == 3]
