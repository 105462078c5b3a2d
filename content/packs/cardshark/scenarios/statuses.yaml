# A chance is a die of 100, rolled after the d20.

- id: poison
  name: Poison takes 2 HP at the start of three turns
  setup: {heroes: [{hero: apothecary, slot: 1}], enemies: [{enemy: goblin, slot: 3}]}
  rolls: [6, 1]
  steps:
    - {do: attack, at: 3, rolls: 10, expect: enemy1.hp == 21}
    - end_turn
    - {do: end_turn, expect: enemy1.hp == 19}
    - end_turn
    - {do: end_turn, expect: enemy1.hp == 17}
    - end_turn
    - end_turn
  expect: [enemy1.hp == 17, enemy1.status.poison == 0]

- id: poison_kills
  name: Poison passes armor, and can kill
  setup: {heroes: [{hero: apothecary, slot: 3}], enemies: [{enemy: toll_guard, slot: 3}]}
  rolls: [6, 1]
  given: [enemy1.hp == 2, enemy1.status.poison == 1]
  steps:
    - end_turn
  expect: [win, enemy1.down]

- id: longer_status_stays
  name: A shorter Poison neither adds to a longer one nor replaces it
  setup: {heroes: [{hero: archer, slot: 3}], enemies: [{enemy: marsh_wasp, slot: 3}, {enemy: marsh_wasp, slot: 4}]}
  rolls: [1, 6, 1]
  given: hero1.status.poison == 3
  steps:
    - {do: attack, at: 3, rolls: [15, 1]}
  expect: [hero1.hp == 29, hero1.status.poison == 3]

- id: bleed
  name: Bleed takes 2 HP for each move and attack
  setup: {heroes: [{hero: duelist, slot: 3}], enemies: [{enemy: goblin, slot: 3}]}
  rolls: [6, 1]
  steps:
    - {do: attack, at: 3, rolls: [10, 50], expect: [enemy1.hp == 22, enemy1.status.bleed > 0]}
    - {do: move, at: 2, expect: enemy1.hp == 20}
    - {do: attack, at: 3, rolls: 1}
  expect: enemy1.hp == 18

- id: sure_bleed
  name: The Gutting Knife always draws blood
  setup: {heroes: [{hero: warden, slot: 3}], enemies: [{enemy: cutpurse, slot: 3}]}
  rolls: [1, 6]
  steps:
    - {do: attack, at: 3, rolls: 10, expect: hero1.hp == 40}
    - {do: move, at: 2}
  expect: [hero1.hp == 38, hero1.status.bleed == 2]

- id: bleed_at_rest
  name: A bleeding unit defends for free
  setup: {heroes: [{hero: duelist, slot: 3}], enemies: [{enemy: goblin, slot: 3}]}
  rolls: [6, 1]
  given: enemy1.status.bleed == 2
  steps:
    - end_turn
    - defend
  expect: enemy1.hp == 30

- id: chance_fails
  name: A chance of 50 fails on a 51
  setup: {heroes: [{hero: duelist, slot: 3}], enemies: [{enemy: goblin, slot: 3}]}
  rolls: [6, 1]
  steps:
    - {do: attack, at: 3, rolls: [10, 51]}
  expect: [enemy1.hp == 22, enemy1.status.bleed == 0]

- id: stun
  name: Stun costs one turn
  setup: {heroes: [{hero: warden, slot: 3}], enemies: [{enemy: dock_ogre, slot: 3}]}
  rolls: [1, 6]
  steps:
    - {do: attack, at: 3, rolls: [10, 30], expect: [hero1.hp == 34, enemy1.active, rounds == 2]}
    - end_turn
  expect: [hero1.active, hero1.status.stun == 0]

- id: flash_powder
  name: Flash Powder stuns with no roll
  setup: {heroes: [{hero: warden, slot: 3}], enemies: [{enemy: goblin, slot: 3}], items: [flash_powder]}
  rolls: [6, 1]
  steps:
    - {do: use, with: flash_powder, at: 3, expect: enemy1.status.stun == 1}
    - end_turn
  expect: [hero1.active, rounds == 2]

- id: hex
  name: Hex takes 2 off attack and defense
  setup: {heroes: [{hero: warden, slot: 3}], enemies: [{enemy: bog_witch, slot: 1}]}
  rolls: [1, 6]
  steps:
    - {do: attack, at: 3, rolls: 10, expect: [hero1.hp == 39, hero1.defense == 9]}
    - {do: attack, at: 1, rolls: 10}
  expect: [miss, hero1.attack == 0]

- id: valor
  name: Valor adds 2 attack and 1 armor
  setup: {heroes: [{hero: duelist, slot: 3}], enemies: [{enemy: goblin, slot: 3}]}
  rolls: [6, 1]
  steps:
    - {do: use, with: battle_scroll, at: 3, expect: [hero1.attack == 6, hero1.armor == 2]}
    - {do: attack, at: 3, rolls: [4, 100], expect: marginal}
    - {do: attack, at: 3, rolls: 15}
  expect: hero1.hp == 31

- id: cure
  name: Bitter Tonic ends Poison, Bleed and Hex, and leaves Valor
  setup: {heroes: [{hero: apothecary, slot: 1}, {hero: duelist, slot: 3}], enemies: [{enemy: bog_witch, slot: 3}]}
  rolls: [6, 1, 1]
  given: [hero2.status.poison == 2, hero2.status.bleed == 2, hero2.status.hex == 2, hero2.status.valor == 2]
  steps:
    - {do: use, with: bitter_tonic, at: 3}
  expect: [hero2.status.poison == 0, hero2.status.bleed == 0, hero2.status.hex == 0, hero2.status.valor == 2]
