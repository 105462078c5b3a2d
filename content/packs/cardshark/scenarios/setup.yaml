# Stats, initiative and placement. A scenario's own `rolls` are the initiative dice, heroes first.

- id: goblin_stats
  name: A level 2 Goblin with an Iron Sword has 30 HP and deals 7
  setup: {heroes: [{hero: warden, slot: 3}], enemies: [{enemy: goblin, slot: 3}]}
  expect: [enemy1.max_hp == 30, enemy1.damage == 7, enemy1.defense == 10, enemy1.armor == 0, enemy1.speed == 4]

- id: gear_stats
  name: Gear adds to each stat but HP
  setup:
    heroes: [{hero: warden, slot: 3}, {hero: archer, slot: 1}, {hero: apothecary, slot: 2}]
    enemies: [smuggler_queen]
  expect:
    - hero1.max_hp == 44
    - hero1.damage == 9
    - hero1.armor == 2
    - hero1.speed == 3
    - hero2.attack == 4
    - hero3.defense == 12
    - enemy1.speed == 6

- id: initiative
  name: Initiative is speed and a die, and holds for each round
  setup: {heroes: [{hero: warden, slot: 3}, {hero: archer, slot: 1}], enemies: [{enemy: goblin, slot: 3}]}
  rolls: [2, 3, 4]
  steps:
    - {do: end_turn, expect: enemy1.active}
    - {do: end_turn, expect: hero1.active}
    - end_turn
  expect: [hero2.active, rounds == 2, hero1.initiative == 5, hero2.initiative == 9, enemy1.initiative == 8]

- id: tie_to_base_speed
  name: A tie goes to the higher base speed
  setup: {heroes: [{hero: warden, slot: 3}], enemies: [{enemy: cutpurse, slot: 3}]}
  rolls: [6, 2]
  expect: [hero1.initiative == 9, enemy1.initiative == 9, enemy1.active]

- id: tie_to_heroes
  name: With equal base speed, a tie goes to the hero
  setup: {heroes: [{hero: warden, slot: 3}], enemies: [{enemy: goblin, slot: 3}]}
  rolls: [4, 3]
  expect: [hero1.initiative == 7, enemy1.initiative == 7, hero1.active]
  notes: Chain Mail slows the Warden, but his base speed is still 4.

- id: first_hero_in_the_middle
  name: With no slots given, the first hero has the middle
  setup: {heroes: [archer, warden], enemies: [goblin]}
  expect: [hero1.slot == 3, hero2.slot != 3]

- id: melee_formation
  name: Melee enemies fill from the middle
  setup: {heroes: [warden], enemies: [goblin, goblin, goblin, goblin, goblin]}
  expect: [enemy1.slot == 3, enemy2.slot == 4, enemy3.slot == 2, enemy4.slot == 5, enemy5.slot == 1]

- id: ranged_formation
  name: Ranged enemies fill from the edges
  setup: {heroes: [warden], enemies: [lookout, lookout, lookout, lookout, lookout]}
  expect: [enemy1.slot == 1, enemy2.slot == 5, enemy3.slot == 2, enemy4.slot == 4, enemy5.slot == 3]

- id: mixed_formation
  name: A boss is placed first, and a swarm last
  setup: {heroes: [warden], enemies: [cellar_rat, lookout, goblin, goblin, drowned_king]}
  expect: [enemy1.slot == 5, enemy2.slot == 1, enemy3.slot == 4, enemy4.slot == 2, enemy5.slot == 3]

- id: party_formation
  name: With no advantage, the party stands as it was arranged
  setup: {party: last_hand, room: tavern_cellar}
  expect: [hero1.slot == 3, hero2.slot == 4, hero3.slot == 1, hero4.slot == 2, enemy1.slot == 3]

- id: player_advantage
  name: The player's advantage scatters the enemies
  setup: {party: last_hand, room: toll_bridge, enemies: [goblin, goblin, goblin, goblin, goblin]}
  expect:
    - hero1.slot == 3 and hero2.slot == 4 and hero3.slot == 1 and hero4.slot == 2
    - not (enemy1.slot == 3 and enemy2.slot == 4 and enemy3.slot == 2 and enemy4.slot == 5)
  notes: One seed in 120 would put them in formation by chance.

- id: enemy_advantage
  name: The enemy's advantage scatters the heroes
  setup: {party: last_hand, room: smugglers_dock, enemies: [goblin, goblin, lookout]}
  expect:
    - enemy1.slot == 3 and enemy2.slot == 4 and enemy3.slot == 1
    - not (hero1.slot == 3 and hero2.slot == 4 and hero3.slot == 1 and hero4.slot == 2)
  notes: One seed in 120 would put them in formation by chance.

- id: advantage_is_not_surprise
  name: An advantage alone costs no AP
  setup: {room: smugglers_dock, heroes: [warden], enemies: [goblin]}
  rolls: [6, 1]
  expect: [hero1.active, hero1.ap == 2]

- id: enemies_surprised
  name: Surprised enemies skip the first round
  setup: {room: thieves_table, heroes: [warden], enemies: [goblin]}
  rolls: [1, 6]
  steps:
    - end_turn
  expect: [enemy1.active, rounds == 2, enemy1.ap == 2]

- id: heroes_surprised
  name: Surprised heroes have 1 AP in the first round
  setup: {room: reed_maze, heroes: [warden], enemies: [goblin]}
  rolls: [6, 1]
  steps:
    - {do: overwatch, refused: true, expect: hero1.ap == 1}
    - {do: end_turn, expect: enemy1.ap == 2}
    - end_turn
  expect: [hero1.active, hero1.ap == 2, rounds == 2]
