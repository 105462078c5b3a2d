# Rolls to hit, position, and hit quality. The Warden adds 2 to his roll, and a Goblin has 10 defense.

- id: miss
  name: One under defense is a miss
  setup: {heroes: [{hero: warden, slot: 3}], enemies: [{enemy: goblin, slot: 3}]}
  rolls: [6, 1]
  steps:
    - {do: attack, at: 3, rolls: 7}
  expect: [miss, enemy1.hp == 30]

- id: marginal_low
  name: Meeting defense is a marginal hit
  setup: {heroes: [{hero: warden, slot: 3}], enemies: [{enemy: goblin, slot: 3}]}
  rolls: [6, 1]
  steps:
    - {do: attack, at: 3, rolls: 8}
  expect: [marginal, enemy1.hp == 21]

- id: marginal_high
  name: Two over is still marginal
  setup: {heroes: [{hero: warden, slot: 3}], enemies: [{enemy: goblin, slot: 3}]}
  rolls: [6, 1]
  steps:
    - {do: attack, at: 3, rolls: 10}
  expect: [marginal, not solid]

- id: solid_low
  name: Three over is solid
  setup: {heroes: [{hero: warden, slot: 3}], enemies: [{enemy: goblin, slot: 3}]}
  rolls: [6, 1]
  steps:
    - {do: attack, at: 3, rolls: 11}
  expect: [solid, not marginal]

- id: solid_high
  name: Seven over is still solid
  setup: {heroes: [{hero: warden, slot: 3}], enemies: [{enemy: goblin, slot: 3}]}
  rolls: [6, 1]
  steps:
    - {do: attack, at: 3, rolls: 15}
  expect: [solid, not crushing]

- id: crushing
  name: Eight over is crushing, for no more damage
  setup: {heroes: [{hero: warden, slot: 3}], enemies: [{enemy: goblin, slot: 3}]}
  rolls: [6, 1]
  steps:
    - {do: attack, at: 3, rolls: 16}
  expect: [crushing, enemy1.hp == 21]

- id: armor
  name: Armor is taken off each hit
  setup: {heroes: [{hero: warden, slot: 3}], enemies: [{enemy: goblin, slot: 3}]}
  rolls: [1, 6]
  steps:
    - {do: attack, at: 3, rolls: 10}
  expect: [hero1.hp == 39, not armor_soak]

- id: armor_soak
  name: Armor that leaves 1 of 3 damage has soaked the hit
  setup: {heroes: [{hero: warden, slot: 3}], enemies: [{enemy: cellar_rat, slot: 3}]}
  rolls: [1, 6]
  steps:
    - {do: attack, at: 3, rolls: 15}
  expect: [armor_soak, hero1.hp == 43]

- id: least_damage
  name: A hit deals 1 through any armor
  setup: {heroes: [{hero: warden, slot: 3}], enemies: [{enemy: cellar_rat, slot: 3}], gear: [barnacled_plate]}
  rolls: [1, 6]
  steps:
    - {do: attack, at: 3, rolls: 15}
  expect: [hero1.armor == 3, hero1.hp == 43]

- id: killing_blow
  name: Ten damage to 6 HP is a killing blow
  setup: {heroes: [{hero: archer, slot: 1}], enemies: [{enemy: goblin, slot: 3}, {enemy: goblin, slot: 4}]}
  rolls: [6, 1, 1]
  given: enemy1.hp == 6
  steps:
    - {do: attack, at: 3, rolls: 10}
  expect: [killing_blow, not overkill, enemy1.down, hero1.enemies == 1]

- id: overkill
  name: Ten damage to 5 HP is overkill
  setup: {heroes: [{hero: archer, slot: 1}], enemies: [{enemy: goblin, slot: 3}, {enemy: goblin, slot: 4}]}
  rolls: [6, 1, 1]
  given: enemy1.hp == 5
  steps:
    - {do: attack, at: 3, rolls: 10}
  expect: [killing_blow, overkill]

- id: ally_bonus
  name: An ally in the next slot adds 1 to the roll
  setup: {heroes: [{hero: warden, slot: 3}, {hero: archer, slot: 4}], enemies: [{enemy: goblin, slot: 3}]}
  rolls: [6, 1, 1]
  steps:
    - {do: attack, at: 3, rolls: 7}
  expect: marginal

- id: ally_bonus_once
  name: Two neighbors still add only 1
  setup:
    heroes: [{hero: warden, slot: 3}, {hero: archer, slot: 4}, {hero: apothecary, slot: 2}]
    enemies: [{enemy: goblin, slot: 3}]
  rolls: [6, 1, 1, 1]
  steps:
    - {do: attack, at: 3, rolls: 6}
  expect: miss

- id: ally_too_far
  name: An ally two slots away adds nothing
  setup: {heroes: [{hero: warden, slot: 3}, {hero: archer, slot: 5}], enemies: [{enemy: goblin, slot: 3}]}
  rolls: [6, 1, 1]
  steps:
    - {do: attack, at: 3, rolls: 7}
  expect: miss

- id: ranged_too_close
  name: A ranged attack loses 2 within one slot of straight ahead
  setup: {heroes: [{hero: archer, slot: 2}], enemies: [{enemy: goblin, slot: 3}]}
  rolls: [6, 1]
  steps:
    - {do: attack, at: 3, rolls: 7, expect: miss}
    - end_turn
    - {do: attack, at: 3, rolls: 8}
  expect: [marginal, enemy1.hp == 20]

- id: ranged_from_afar
  name: It loses nothing from two slots away
  setup: {heroes: [{hero: archer, slot: 1}], enemies: [{enemy: goblin, slot: 3}]}
  rolls: [6, 1]
  steps:
    - {do: attack, at: 3, rolls: 6}
  expect: marginal

- id: whole_row_in_reach
  name: A weapon with no `reach` hits any slot
  setup: {heroes: [{hero: warden, slot: 1}], enemies: [{enemy: goblin, slot: 5}]}
  rolls: [6, 1]
  steps:
    - {do: attack, at: 5, rolls: 8}
  expect: enemy1.hp == 21

- id: reach
  name: A reach of 2 does not cover three slots
  setup: {heroes: [{hero: duelist, slot: 1}], enemies: [{enemy: goblin, slot: 4}]}
  rolls: [6, 1]
  steps:
    - {do: attack, at: 4, refused: true}
    - {do: move, at: 2}
    - {do: attack, at: 4, rolls: [10, 100]}
  expect: enemy1.hp == 22

- id: splash_adjacent
  name: Half of a hit's damage splashes on the target's neighbors
  setup:
    heroes: [{hero: archer, slot: 2}, {hero: apothecary, slot: 3}, {hero: warden, slot: 4}, {hero: duelist, slot: 5}]
    enemies: [{enemy: smuggler_queen, slot: 3}]
  rolls: [1, 1, 1, 1, 6]
  steps:
    - {do: attack, at: 3, rolls: 10}
  expect: [hero1.hp == 26, hero2.hp == 21, hero3.hp == 40, hero4.hp == 36]
  notes: Half of 13 is 6, and the Warden has 2 armor.

- id: splash_row
  name: The Tide Bell splashes the whole row
  setup:
    heroes: [{hero: archer, slot: 1}, {hero: apothecary, slot: 2}, {hero: warden, slot: 5}]
    enemies: [{enemy: drowned_king, slot: 3}]
  rolls: [1, 1, 1, 6]
  steps:
    - {do: attack, at: 1, rolls: 10}
  expect: [hero1.hp == 20, hero2.hp == 28, hero3.hp == 40]

- id: no_splash_on_a_miss
  name: A miss splashes nobody
  setup:
    heroes: [{hero: archer, slot: 1}, {hero: apothecary, slot: 2}, {hero: warden, slot: 5}]
    enemies: [{enemy: drowned_king, slot: 3}]
  rolls: [1, 1, 1, 6]
  steps:
    - {do: attack, at: 1, rolls: 2}
  expect: [miss, hero2.hp == 34, hero3.hp == 44]
