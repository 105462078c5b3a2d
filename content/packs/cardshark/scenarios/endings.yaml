# How a fight ends, and what it pays.

- id: knockout
  name: A knocked-out hero takes no turns, and is no target
  setup: {heroes: [{hero: archer, slot: 1}, {hero: warden, slot: 3}], enemies: [{enemy: goblin, slot: 3}]}
  rolls: [1, 1, 6]
  given: hero1.hp == 7
  steps:
    - {do: attack, at: 1, rolls: 15, expect: [hero1.down, hero2.active, not loss]}
    - end_turn
    - {do: attack, at: 1, refused: true}
  expect: [enemy1.active, rounds == 2]

- id: revival
  name: After a win, the knocked-out have 1 HP and no XP
  setup: {heroes: [{hero: archer, slot: 1}, {hero: warden, slot: 3}], enemies: [{enemy: goblin, slot: 3}]}
  rolls: [1, 1, 6]
  given: [hero1.hp == 7, enemy1.hp == 9]
  steps:
    - {do: attack, at: 1, rolls: 15}
    - {do: attack, at: 3, rolls: 15}
  expect: [win, hero1.hp == 1, hero1.xp == 0, hero2.xp == 20]

- id: defeat
  name: A defeat leaves a quarter of each HP, and costs a tenth of the purse
  setup: {party: last_hand, heroes: [{hero: warden, slot: 3}], enemies: [{enemy: goblin, slot: 3}]}
  rolls: [1, 6]
  given: hero1.hp == 5
  steps:
    - {do: attack, at: 3, rolls: 15}
  expect: [loss, hero1.hp == 11, gold == -12, hero1.xp == 0]

- id: retreat
  name: The fight ends when each hero has fled or fallen
  setup: {heroes: [{hero: archer, slot: 3}, {hero: warden, slot: 1}], enemies: [{enemy: goblin, slot: 3}]}
  rolls: [1, 1, 6]
  given: hero1.hp == 7
  steps:
    - {do: attack, at: 3, rolls: 15}
    - {do: flee, rolls: 11}
  expect: [retreat, not loss, gold == 0]

- id: xp_is_shared
  name: Each level defeated is 10 XP, shared among those who stand
  setup:
    heroes: [{hero: archer, slot: 1}, {hero: warden, slot: 3}]
    enemies: [{enemy: goblin, slot: 3}, {enemy: dock_ogre, slot: 4}]
  rolls: [6, 1, 1, 1]
  given: [enemy1.hp == 6, enemy2.hp == 6]
  steps:
    - {do: use, with: grenade, at: 3}
  expect: [win, hero1.xp == 30, hero2.xp == 30, gold >= 30, gold <= 90]

- id: no_reward_for_flight
  name: A hero who fled has no share
  setup: {heroes: [{hero: archer, slot: 1}, {hero: warden, slot: 3}], enemies: [{enemy: goblin, slot: 3}]}
  rolls: [6, 6, 1]
  given: enemy1.hp == 9
  steps:
    - {do: flee, rolls: 8}
    - {do: attack, at: 3, rolls: 15}
  expect: [win, hero1.xp == 0, hero2.xp == 20]

- id: enemies_flee
  name: It is a win when the last enemy flees, but it pays nothing
  setup: {heroes: [{hero: warden, slot: 3}], enemies: [{enemy: cutpurse, slot: 1}]}
  rolls: [1, 6]
  steps:
    - {do: flee, rolls: 6}
  expect: [win, hero1.xp == 0, gold == 0, loot == 0]

- id: sure_loot
  name: The Drowned King always drops his bell
  setup: {heroes: [{hero: warden, slot: 3}], enemies: [{enemy: drowned_king, slot: 3}]}
  rolls: [6, 1]
  given: enemy1.hp == 6
  steps:
    - {do: attack, at: 3, rolls: 15}
  expect: [win, loot >= 1, hero1.xp == 60, gold >= 30, gold <= 90]
