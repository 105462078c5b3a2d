# Squads that fill out a contract's map. Each line-up and weight here is a choice.

# Elite nodes: one veteran, with a spotter. Recovery contracts end on these too.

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

# Elite nodes: one veteran, with proper support.

- id: champion_garrison
  name: Champion's Garrison
  node: elite
  enemies: [champion, bruiser]
  description: A commander who gets back up, and a deputy who sees that you do not.

- id: assassin_cell
  name: Assassin's Cell
  node: elite
  enemies: [assassin, bloodletter]
  description: One opens the wounds that the other is paid to finish.

- id: shade_coven
  name: Shade's Coven
  node: elite
  enemies:
    - shade
    - {enemy: warlock, row: back}
  description: The dose comes from the front, and the cure goes to the wrong side.

- id: joint_command
  name: Joint Command
  node: elite
  if: act >= 2
  weight: act - 1
  enemies:
    - champion
    - berserker
    - {enemy: sniper, row: back}
  description: Sworn enemies, on the same pay scale.

# Mixed squads, for the second and third nodes. No elite stands among them.

- id: toll_gang
  name: Toll Gang
  node: combat
  if: step == 1 or step == 2
  enemies: [bruiser, scout, scout]
  description: They own a barrier and a length of road.

- id: picket_line
  name: Picket Line
  node: combat
  if: step == 1 or step == 2
  enemies: [shieldbearer, bloodletter]
  description: Ordered to hold until relieved. No relief was scheduled.

- id: survey_team
  name: Survey Team
  node: combat
  if: step == 1 or step == 2
  enemies: [toxicant, scout, scout]
  description: They are testing the water. They brought what they expect to find.

- id: debt_collectors
  name: Debt Collectors
  node: combat
  if: step == 1 or step == 2
  enemies:
    - bruiser
    - {enemy: sniper, row: back}
  description: One asks for the money. The other is why people have it ready.

- id: outpatients
  name: Outpatients
  node: combat
  if: step == 1 or step == 2
  enemies:
    - berserker
    - {enemy: warlock, row: back}
  description: Released into the care of the one who did this to him.

# After act 1, the first node is not always left to Scouts.

- id: forward_post
  name: Forward Post
  node: combat
  if: step == 0 and act >= 2
  weight: act
  enemies: [bloodletter, scout, scout]
  description: The last report on you was read, and someone was sent to help.

# The rival's own people, out on their own.

- id: rival_unit
  name: Rival's Unit
  node: elite
  if: act >= 2
  enemies:
    - assassin
    - bruiser
    - {enemy: rival_marksman, row: back}
  description: They have drilled against recordings of you.
