# Squads that fill out a contract's map. Each line-up and weight here is a choice.

# Elite nodes: one veteran, with a spotter.

- id: champion_detail
  name: Champion's Detail
  node: elite
  enemies: [champion, scout]
  description: One holds the road. The other writes down how long you took.

- id: assassin_detail
  name: Assassin's Detail
  node: elite
  enemies: [assassin, scout]
  description: The spotter is there to be noticed.

- id: shade_detail
  name: Shade's Detail
  node: elite
  enemies: [shade, scout]
  description: Short work, or very long work.

# The last fight of an ordinary contract. The first enemy holds the boss traits.

- id: champion_garrison
  name: Champion's Garrison
  node: boss
  enemies: [champion, bruiser]
  description: A commander who gets back up, and a deputy who sees that you do not.

- id: assassin_cell
  name: Assassin's Cell
  node: boss
  enemies: [assassin, bloodletter]
  description: One opens the wounds that the other is paid to finish.

- id: shade_coven
  name: Shade's Coven
  node: boss
  enemies:
    - shade
    - {enemy: warlock, row: back}
  description: The dose comes from the front, and the cure goes to the wrong side.

- id: joint_command
  name: Joint Command
  node: boss
  if: act >= 2
  weight: act - 1
  enemies:
    - champion
    - berserker
    - {enemy: sniper, row: back}
  description: Sworn enemies, on the same pay scale.

# Mini-bosses, which a contract names. No elite stands among them.

- id: toll_gang
  name: Toll Gang
  enemies: [bruiser, scout, scout]
  description: They own a barrier and a length of road.

- id: picket_line
  name: Picket Line
  enemies: [shieldbearer, bloodletter]
  description: Ordered to hold until relieved. No relief was scheduled.

# The rival's own people.

- id: rival_unit
  name: Rival's Unit
  enemies:
    - assassin
    - bruiser
    - {enemy: rival_marksman, row: back}
  description: They have drilled against recordings of you.
