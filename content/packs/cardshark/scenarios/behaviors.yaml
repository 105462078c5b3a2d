# A step with no `do` is whatever the unit's behavior picks.

- id: aim_weakest
  name: Aggressive attacks whoever has the least HP
  setup: {heroes: [{hero: warden, slot: 3}, {hero: archer, slot: 1}], enemies: [{enemy: goblin, slot: 3}]}
  rolls: [1, 1, 6]
  steps:
    - {rolls: 15}
  expect: [hero1.hp == 44, hero2.hp == 25]

- id: aim_strongest
  name: Guardian attacks whoever deals the most
  setup: {heroes: [{hero: warden, slot: 3}], enemies: [{enemy: goblin, slot: 3}, {enemy: dock_ogre, slot: 5}]}
  rolls: [6, 1, 1]
  steps:
    - {rolls: 15}
  expect: [enemy1.hp == 30, enemy2.hp == 46]

- id: aim_easiest
  name: Medic attacks whoever is easiest to hit
  setup: {heroes: [{hero: apothecary, slot: 1}], enemies: [{enemy: cutpurse, slot: 3}, {enemy: dock_ogre, slot: 4}]}
  rolls: [6, 1, 1]
  steps:
    - {rolls: 15}
  expect: [enemy1.hp == 24, enemy2.hp == 48]

- id: aim_nearest
  name: Defensive attacks whoever is nearest
  setup: {heroes: [{hero: archer, slot: 1}, {hero: warden, slot: 4}], enemies: [{enemy: toll_guard, slot: 3}]}
  rolls: [1, 1, 6]
  steps:
    - {rolls: 15}
  expect: [hero1.hp == 32, hero2.hp == 38]

- id: aim_random
  name: Frenzied attacks one hero or another
  setup: {heroes: [{hero: archer, slot: 1}, {hero: apothecary, slot: 5}], enemies: [{enemy: cellar_rat, slot: 3}]}
  rolls: [1, 1, 6]
  steps:
    - {rolls: 15}
  expect: hero1.hp + hero2.hp == 63

- id: closes_in
  name: With nobody in reach, a unit closes in
  setup: {heroes: [{hero: warden, slot: 1}], enemies: [{enemy: dock_ogre, slot: 3}]}
  rolls: [1, 6]
  steps:
    - {expect: enemy1.slot == 2}
    - {rolls: [15, 100]}
  expect: hero1.hp == 34

- id: intent_defend
  name: Defensive defends when nearly dead
  setup: {heroes: [{hero: warden, slot: 3}], enemies: [{enemy: toll_guard, slot: 3}, {enemy: dock_ogre, slot: 4}]}
  rolls: [1, 6, 1]
  given: enemy1.hp == 5
  steps:
    - {}
  expect: enemy1.defending

- id: intent_shelter
  name: Defensive swaps with a healthier neighbor nearer the middle
  setup: {heroes: [{hero: warden, slot: 3}], enemies: [{enemy: toll_guard, slot: 4}, {enemy: dock_ogre, slot: 3}]}
  rolls: [1, 6, 1]
  given: enemy1.hp == 15
  steps:
    - {}
  expect: [enemy1.slot == 3, enemy2.slot == 4]

- id: intent_regroup
  name: Guardian steps next to an ally
  setup: {heroes: [{hero: warden, slot: 3}, {hero: archer, slot: 1}], enemies: [{enemy: goblin, slot: 3}]}
  rolls: [6, 1, 1]
  steps:
    - {}
  expect: [hero1.slot == 2, hero1.ap == 1]

- id: intent_overwatch
  name: Tactical watches in the first round
  setup: {heroes: [{hero: warden, slot: 3}], enemies: [{enemy: lookout, slot: 1}]}
  rolls: [1, 6]
  steps:
    - {}
  expect: enemy1.watching

- id: intent_heal
  name: Medic heals the most hurt
  setup:
    heroes: [{hero: apothecary, slot: 1}, {hero: warden, slot: 3}, {hero: archer, slot: 5}]
    enemies: [{enemy: goblin, slot: 3}]
  rolls: [6, 1, 1, 1]
  given: [hero2.hp == 15, hero3.hp == 15]
  steps:
    - {}
  expect: [hero2.hp == 27, hero3.hp == 15]

- id: intent_boost
  name: Striker reads her scroll before she attacks
  setup: {heroes: [{hero: duelist, slot: 3}], enemies: [{enemy: goblin, slot: 3}]}
  rolls: [6, 1]
  steps:
    - {expect: hero1.status.valor > 0}
    - {rolls: [4, 100]}
  expect: enemy1.hp == 22

- id: intent_boost_cures
  name: Medic gives the tonic to one who needs it
  setup: {heroes: [{hero: apothecary, slot: 1}, {hero: warden, slot: 3}], enemies: [{enemy: goblin, slot: 3}]}
  rolls: [6, 1, 1]
  given: hero2.status.poison == 2
  steps:
    - {}
  expect: [hero2.status.poison == 0, hero1.items == 2]

- id: intent_throw
  name: Marksman throws at the weakest of three
  setup:
    heroes: [{hero: archer, slot: 1}]
    enemies: [{enemy: goblin, slot: 1}, {enemy: goblin, slot: 3}, {enemy: goblin_slinger, slot: 4}]
  rolls: [6, 1, 1, 1]
  steps:
    - {}
  expect: [enemy1.hp == 30, enemy2.hp == 24, enemy3.hp == 14]

- id: intent_keep_distance
  name: Marksman steps away before she shoots
  setup: {heroes: [{hero: archer, slot: 2}], enemies: [{enemy: goblin, slot: 3}]}
  rolls: [6, 1]
  steps:
    - {expect: hero1.slot == 1}
    - {rolls: 6}
  expect: enemy1.hp == 20

- id: intent_flee
  name: Cowardly makes for an edge, and flees on the next turn
  setup: {heroes: [{hero: warden, slot: 3}], enemies: [{enemy: cutpurse, slot: 3}]}
  rolls: [1, 6]
  given: enemy1.hp == 9
  steps:
    - {}
    - {expect: enemy1.at_edge}
    - end_turn
    - {rolls: 6}
  expect: enemy1.fled

- id: defensive_regroups
  name: Defensive closes ranks
  setup: {heroes: [{hero: warden, slot: 3}], enemies: [{enemy: toll_guard, slot: 1}, {enemy: dock_ogre, slot: 3}]}
  rolls: [1, 6, 1]
  steps:
    - {}
  expect: enemy1.slot == 2

- id: guardian_heals
  name: Guardian drinks his potion when nearly down
  setup: {heroes: [{hero: warden, slot: 3}], enemies: [{enemy: goblin, slot: 3}]}
  rolls: [6, 1]
  given: hero1.hp == 10
  steps:
    - {}
  expect: hero1.hp == 22

- id: tactical_items
  name: Tactical heals first, and throws on a later turn
  setup: {heroes: [{hero: warden, slot: 3}], enemies: [{enemy: bog_witch, slot: 1}]}
  rolls: [1, 6]
  given: enemy1.hp == 10
  steps:
    - {expect: enemy1.hp == 22}
    - end_turn
    - end_turn
    - {}
  expect: [hero1.hp == 40, enemy1.items == 0]

- id: tactical_keeps_distance
  name: After the first round, Tactical steps away to shoot
  setup: {heroes: [{hero: warden, slot: 3}], enemies: [{enemy: lookout, slot: 2}]}
  rolls: [1, 6]
  steps:
    - end_turn
    - end_turn
    - {}
  expect: enemy1.slot == 1
