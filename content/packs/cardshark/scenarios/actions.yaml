# The seven actions, what each costs, and when each is refused.

- id: attack_ends_the_turn
  name: An attack needs a target, and ends the turn
  setup: {heroes: [{hero: warden, slot: 3}], enemies: [{enemy: goblin, slot: 3}]}
  rolls: [6, 1]
  steps:
    - {do: attack, at: 2, refused: true}
    - {do: attack, at: 3, rolls: 10}
  expect: [enemy1.hp == 21, enemy1.active]

- id: move_and_attack
  name: One AP is enough to attack
  setup: {heroes: [{hero: warden, slot: 3}], enemies: [{enemy: goblin, slot: 3}]}
  rolls: [6, 1]
  steps:
    - {do: move, at: 2, expect: [hero1.slot == 2, hero1.ap == 1, hero1.active]}
    - {do: attack, at: 3, rolls: 10}
  expect: [enemy1.hp == 21, enemy1.active]

- id: move_twice
  name: Two steps use up a turn
  setup: {heroes: [{hero: warden, slot: 3}], enemies: [{enemy: goblin, slot: 3}]}
  rolls: [6, 1]
  steps:
    - {do: move, at: 2}
    - {do: move, at: 1}
  expect: [hero1.slot == 1, enemy1.active]

- id: move_past_an_ally
  name: Passing an ally costs 2 AP
  setup: {heroes: [{hero: warden, slot: 3}, {hero: archer, slot: 4}], enemies: [{enemy: goblin, slot: 3}]}
  rolls: [6, 1, 1]
  steps:
    - {do: move, at: 4, refused: true}
    - {do: move, at: 5}
  expect: [hero1.slot == 5, hero2.slot == 4, hero2.active]

- id: no_passing_on_1_ap
  name: One AP does not pass an ally
  setup: {heroes: [{hero: warden, slot: 2}, {hero: archer, slot: 4}], enemies: [{enemy: goblin, slot: 3}]}
  rolls: [6, 1, 1]
  steps:
    - {do: move, at: 3}
    - {do: move, at: 5, refused: true}
  expect: [hero1.slot == 3, hero1.ap == 1]

- id: swap_and_attack
  name: A swap costs 1 AP, and the turn goes on
  setup: {heroes: [{hero: warden, slot: 3}, {hero: archer, slot: 4}], enemies: [{enemy: goblin, slot: 3}]}
  rolls: [6, 1, 1]
  steps:
    - {do: swap, at: 4, expect: [hero1.slot == 4, hero2.slot == 3, hero1.ap == 1]}
    - {do: attack, at: 3, rolls: 10}
  expect: [enemy1.hp == 21, hero2.active, hero2.ap == 2]

- id: swap_needs_a_neighbor
  name: A swap needs an ally in the next slot
  setup: {heroes: [{hero: warden, slot: 3}, {hero: archer, slot: 5}], enemies: [{enemy: goblin, slot: 3}]}
  rolls: [6, 1, 1]
  steps:
    - {do: swap, at: 4, refused: true}
    - {do: swap, at: 5, refused: true}
  expect: hero1.ap == 2

- id: swap_twice
  name: Two swaps carry a hero past two allies
  setup:
    heroes: [{hero: warden, slot: 3}, {hero: archer, slot: 4}, {hero: apothecary, slot: 5}]
    enemies: [{enemy: goblin, slot: 3}]
  rolls: [6, 1, 1, 1]
  steps:
    - {do: swap, at: 4}
    - {do: swap, at: 5}
  expect: [hero1.slot == 5, hero2.slot == 3, hero3.slot == 4, hero2.active]

- id: defend
  name: Defend ends the turn, and adds 2 defense until the next
  setup: {heroes: [{hero: warden, slot: 3}], enemies: [{enemy: goblin, slot: 3}]}
  rolls: [6, 1]
  steps:
    - {do: defend, expect: [hero1.defending, hero1.defense == 13, enemy1.active]}
    - {do: attack, at: 3, rolls: 9}
  expect: [miss, hero1.hp == 44, not hero1.defending, hero1.defense == 11]

- id: last_ap
  name: One AP buys a defense, but not overwatch or flight
  setup: {heroes: [{hero: warden, slot: 2}], enemies: [{enemy: goblin, slot: 3}]}
  rolls: [6, 1]
  steps:
    - {do: move, at: 1}
    - {do: overwatch, refused: true}
    - {do: flee, refused: true}
    - defend
  expect: [hero1.defending, enemy1.active]

- id: item_and_attack
  name: An item costs 1 AP, and is used up
  setup: {heroes: [{hero: warden, slot: 3}], enemies: [{enemy: goblin, slot: 3}]}
  rolls: [6, 1]
  given: hero1.hp == 20
  steps:
    - {do: use, with: healing_potion, at: 3, expect: [hero1.hp == 32, hero1.ap == 1, hero1.items == 0]}
    - {do: use, with: healing_potion, at: 3, refused: true}
    - {do: attack, at: 3, rolls: 10}
  expect: enemy1.hp == 21

- id: two_items
  name: Two items use up a turn, and healing stops at the most HP
  setup: {heroes: [{hero: apothecary, slot: 1}, {hero: warden, slot: 5}], enemies: [{enemy: goblin, slot: 3}]}
  rolls: [6, 1, 1]
  given: hero2.hp == 30
  steps:
    - {do: use, with: healing_potion, at: 3, refused: true}
    - {do: use, with: healing_potion, at: 5, expect: hero2.hp == 42}
    - {do: use, with: healing_potion, at: 5}
  expect: [hero2.hp == 44, hero1.items == 1, enemy1.active]

- id: grenade
  name: A grenade cannot miss, and hits neighbors in full, less armor
  setup:
    heroes: [{hero: archer, slot: 1}]
    enemies: [{enemy: goblin, slot: 2}, {enemy: goblin, slot: 3}, {enemy: toll_guard, slot: 4}, {enemy: goblin, slot: 5}]
  rolls: [6, 1, 1, 1, 1]
  steps:
    - {do: use, with: grenade, at: 3}
  expect: [enemy1.hp == 24, enemy2.hp == 24, enemy3.hp == 34, enemy4.hp == 30]

- id: flee_needs_an_edge
  name: Nobody flees from the middle
  setup: {heroes: [{hero: warden, slot: 3}], enemies: [{enemy: goblin, slot: 3}]}
  rolls: [6, 1]
  steps:
    - {do: flee, refused: true}
  expect: hero1.ap == 2

- id: flee_fails
  name: A roll short of 10 and the fastest speed costs only the turn
  setup:
    heroes: [{hero: warden, slot: 1}, {hero: archer, slot: 5}]
    enemies: [{enemy: goblin, slot: 3}, {enemy: cutpurse, slot: 4}]
  rolls: [6, 1, 1, 1]
  steps:
    - {do: flee, rolls: 13}
  expect: [not hero1.fled, hero1.slot == 1, hero1.hp == 44, enemy2.active]
  notes: 13 + 3 is 16, against 10 + 7.

- id: flee_succeeds
  name: Each hero flees alone
  setup:
    heroes: [{hero: warden, slot: 1}, {hero: archer, slot: 5}]
    enemies: [{enemy: goblin, slot: 3}, {enemy: cutpurse, slot: 4}]
  rolls: [6, 1, 1, 1]
  steps:
    - {do: flee, rolls: 14}
  expect: [hero1.fled, not hero2.fled, not retreat, hero2.allies == 0]
