# Three starter decks against the early waves.

- id: starters_vs_scout_patrol
  name: Starter Squad vs Scout Patrol
  players: [{faction: aegis}, {faction: eclipse}, {faction: specter, row: back}]
  encounter: scout_patrol

- id: starters_vs_aegis_squad
  name: Starter Squad vs AEGIS Squad
  players: [{faction: aegis}, {faction: eclipse}, {faction: specter, row: back}]
  encounter: aegis_squad
  wave: 3

- id: starters_vs_eclipse_squad
  name: Starter Squad vs ECLIPSE Squad
  players: [{faction: aegis}, {faction: eclipse}, {faction: specter, row: back}]
  encounter: eclipse_squad
  wave: 3

- id: starters_vs_specter_squad
  name: Starter Squad vs SPECTER Squad
  players: [{faction: aegis}, {faction: eclipse}, {faction: specter, row: back}]
  encounter: specter_squad
  wave: 4

# Three finished decks against the late waves, with one boss for each act.

- id: veterans_vs_elite_squad
  name: Veteran Squad vs Elite Squad
  players: [{deck: fortress_wall}, {deck: blood_frenzy}, {deck: plague_doctor, row: back}]
  encounter: elite_squad
  act: 2
  wave: 5

- id: veterans_vs_bulwark_wave
  name: Veteran Squad vs The Bulwark
  players: [{deck: fortress_wall}, {deck: blood_frenzy}, {deck: plague_doctor, row: back}]
  encounter: bulwark_wave
  wave: 6

- id: veterans_vs_reaper_wave
  name: Veteran Squad vs The Reaper
  players: [{deck: fortress_wall}, {deck: blood_frenzy}, {deck: plague_doctor, row: back}]
  encounter: reaper_wave
  act: 2
  wave: 6

- id: veterans_vs_hollow_king_wave
  name: Veteran Squad vs The Hollow King
  players: [{deck: fortress_wall}, {deck: blood_frenzy}, {deck: plague_doctor, row: back}]
  encounter: hollow_king_wave
  act: 3
  wave: 6

# One deck against one boss, with no escort.

- id: fortress_wall_vs_the_reaper
  name: Fortress Wall vs The Reaper
  players: [{deck: fortress_wall}]
  enemies: [the_reaper]
