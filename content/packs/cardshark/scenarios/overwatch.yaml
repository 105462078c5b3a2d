# A watcher's roll comes before the roll of the attack that it interrupts.

- id: overwatch_on_a_move
  name: A shot hits a mover, who still moves
  setup: {heroes: [{hero: warden, slot: 3}], enemies: [{enemy: goblin, slot: 3}]}
  rolls: [6, 1]
  steps:
    - {do: overwatch, expect: [hero1.watching, enemy1.active]}
    - {do: move, at: 2, rolls: 9}
  expect: [enemy1.hp == 21, enemy1.slot == 2, not hero1.watching]

- id: overwatch_penalty
  name: The shot is at 1 less, and there is only one
  setup: {heroes: [{hero: warden, slot: 3}], enemies: [{enemy: goblin, slot: 3}]}
  rolls: [6, 1]
  steps:
    - overwatch
    - {do: move, at: 2, rolls: 8, expect: miss}
    - {do: move, at: 1}
  expect: [enemy1.hp == 30, enemy1.slot == 1]

- id: overwatch_on_an_attack
  name: A shot comes before an attack, which still lands
  setup: {heroes: [{hero: warden, slot: 3}], enemies: [{enemy: goblin, slot: 3}]}
  rolls: [6, 1]
  steps:
    - overwatch
    - {do: attack, at: 3, rolls: [9, 10]}
  expect: [enemy1.hp == 21, hero1.hp == 39]

- id: overwatch_kills_first
  name: An attacker that is shot dead does not attack
  setup: {heroes: [{hero: warden, slot: 3}], enemies: [{enemy: goblin, slot: 3}]}
  rolls: [6, 1]
  given: enemy1.hp == 9
  steps:
    - overwatch
    - {do: attack, at: 3, rolls: 9}
  expect: [win, hero1.hp == 44]

- id: overwatch_lapses
  name: Defend draws no shot, and the watch ends at the next turn
  setup: {heroes: [{hero: warden, slot: 3}], enemies: [{enemy: goblin, slot: 3}, {enemy: dock_ogre, slot: 4}]}
  rolls: [6, 1, 1]
  steps:
    - overwatch
    - {do: defend, expect: [hero1.watching, enemy1.hp == 30]}
    - end_turn
  expect: [hero1.active, not hero1.watching]

- id: every_watcher_fires
  name: Every watcher fires
  setup: {heroes: [{hero: warden, slot: 3}, {hero: archer, slot: 5}], enemies: [{enemy: goblin, slot: 2}]}
  rolls: [5, 6, 1]
  steps:
    - overwatch
    - overwatch
    - {do: move, at: 1, rolls: [15, 15]}
  expect: [enemy1.hp == 11, not hero1.watching, not hero2.watching]

- id: watchers_in_order
  name: Watchers fire in order of initiative
  setup: {heroes: [{hero: warden, slot: 3}, {hero: archer, slot: 5}], enemies: [{enemy: goblin, slot: 2}]}
  rolls: [5, 6, 1]
  steps:
    - overwatch
    - overwatch
    - {do: move, at: 1, rolls: [15, 1]}
  expect: enemy1.hp == 20
  notes: The Archer is first, so the hit is her 10 and not his 9.

- id: overwatch_baited
  name: A rat can draw the shot that was meant for an ogre
  setup: {heroes: [{hero: warden, slot: 3}], enemies: [{enemy: cellar_rat, slot: 1}, {enemy: dock_ogre, slot: 3}]}
  rolls: [6, 1, 1]
  steps:
    - overwatch
    - {do: move, at: 2, rolls: 9, expect: enemy1.hp == 1}
    - end_turn
    - {do: attack, at: 3, rolls: [10, 100]}
  expect: [enemy2.hp == 55, hero1.hp == 34]
