# The party in each room.

- id: tavern_cellar
  name: The Tavern Cellar
  default: true
  setup: {party: last_hand, room: tavern_cellar}

- id: thieves_table
  name: The Thieves' Table
  default: true
  setup: {party: last_hand, room: thieves_table}

- id: reed_maze
  name: The Reed Maze
  default: true
  setup: {party: last_hand, room: reed_maze}

- id: toll_bridge
  name: The Toll Bridge
  default: true
  setup: {party: last_hand, room: toll_bridge}

- id: smugglers_dock
  name: The Smugglers' Dock
  default: true
  setup: {party: last_hand, room: smugglers_dock}

- id: sunken_throne
  name: The Sunken Throne
  default: true
  setup: {party: last_hand, room: sunken_throne}
