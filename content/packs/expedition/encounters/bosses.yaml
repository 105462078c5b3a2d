# A boss and two escorts. The first enemy holds the boss traits. The escorts, their rows and the acts are choices.
# A contract that names no boss gets the one met least, among those open in its act.

- id: tollkeeper_wave
  name: The Tollkeeper's Wave
  node: boss
  enemies: [the_tollkeeper, bruiser, scout]
  description: Whatever the squad has been saving is what it owes.

- id: salvager_wave
  name: The Salvager's Wave
  node: boss
  enemies: [the_salvager, scout, bloodletter]
  description: Bring all the plate that you like. It has a cart.

- id: headhunter_wave
  name: The Headhunter's Wave
  node: boss
  enemies: [the_headhunter, scout, bruiser]
  description: Someone at the back has been noticed, and is asked to step forward.

- id: archivist_wave
  name: The Archivist's Wave
  node: boss
  enemies: [the_archivist, bruiser, scout]
  description: Play it now. It may not be on file next turn.

- id: bookmaker_wave
  name: The Bookmaker's Wave
  node: boss
  if: act >= 2
  enemies: [the_bookmaker, bruiser, scout]
  description: The doormen are only there to keep you at the table.

- id: marshal_wave
  name: The Marshal's Wave
  node: boss
  if: act >= 2
  enemies:
    - the_marshal
    - berserker
    - {enemy: warlock, row: back}
  description: One from each faction. It is only as loud as the number who are listening.

- id: coroner_wave
  name: The Coroner's Wave
  node: boss
  if: act >= 2
  enemies: [the_coroner, toxicant, scout]
  description: The assistants prepare the body. It need not have stopped moving.

- id: bailiff_wave
  name: The Bailiff's Wave
  node: boss
  if: act >= 3
  enemies: [the_bailiff, bruiser, bruiser]
  description: It lists what you can no longer afford, and two porters carry it out.

# Only a contract that names it ends here.

- id: vesper_wave
  name: Vesper's Wave
  enemies:
    - vesper
    - bruiser
    - {enemy: rival_marksman, row: back}
  description: Your best attack has been rehearsed against. Pick the round for it.
