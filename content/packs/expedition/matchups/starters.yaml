# Each starter deck against the Scout. `sim` runs these when it is given no matchup.

- id: aegis_vs_scout
  name: AEGIS vs Scout
  default: true
  players: [{faction: aegis}]
  enemies: [scout]

- id: eclipse_vs_scout
  name: ECLIPSE vs Scout
  default: true
  players: [{faction: eclipse}]
  enemies: [scout]

- id: specter_vs_scout
  name: SPECTER vs Scout
  default: true
  players: [{faction: specter}]
  enemies: [scout]

# The same decks against a Scout that plays cards.

- id: aegis_vs_scout_duelist
  name: AEGIS vs Scout Duelist
  players: [{faction: aegis}]
  enemies: [scout_duelist]

- id: eclipse_vs_scout_duelist
  name: ECLIPSE vs Scout Duelist
  players: [{faction: eclipse}]
  enemies: [scout_duelist]

- id: specter_vs_scout_duelist
  name: SPECTER vs Scout Duelist
  players: [{faction: specter}]
  enemies: [scout_duelist]

# The faction triangle, starter deck against starter deck.

- id: aegis_vs_eclipse
  name: AEGIS vs ECLIPSE
  players: [{faction: aegis}]
  enemies: [{faction: eclipse}]

- id: eclipse_vs_specter
  name: ECLIPSE vs SPECTER
  players: [{faction: eclipse}]
  enemies: [{faction: specter}]

- id: specter_vs_aegis
  name: SPECTER vs AEGIS
  players: [{faction: specter}]
  enemies: [{faction: aegis}]

- id: aegis_vs_aegis
  name: AEGIS vs AEGIS
  players: [{faction: aegis}]
  enemies: [{faction: aegis}]
