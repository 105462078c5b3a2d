# In order of difficulty. The party is fresh for each.

- id: tavern_cellar
  name: The Tavern Cellar
  enemies: [dock_ogre, goblin, goblin, goblin_slinger, cellar_rat]
  flavor: The landlord mentioned only the rat.

- id: thieves_table
  name: The Thieves' Table
  advantage: player
  surprise: true
  enemies: [dock_ogre, dock_ogre, cutpurse, cutpurse, lookout]
  flavor: Every eye is on the cards.

- id: reed_maze
  name: The Reed Maze
  advantage: enemy
  surprise: true
  enemies: [dock_ogre, dock_ogre, bog_witch, marsh_wasp, marsh_wasp]
  flavor: The frogs have all gone quiet.

- id: toll_bridge
  name: The Toll Bridge
  advantage: player
  enemies: [toll_guard, toll_guard, dock_ogre, lookout, lookout]
  flavor: Free to step on. Dear to step off.

- id: smugglers_dock
  name: The Smugglers' Dock
  advantage: enemy
  enemies: [smuggler_queen, cutpurse, cutpurse, lookout, cellar_rat]
  flavor: Nothing lands here by accident.

- id: sunken_throne
  name: The Sunken Throne
  enemies: [drowned_king, toll_guard, bog_witch]
  flavor: Court is held at low tide.
