# The first deck, on the streets.

- id: rats
  name: First Round vs Two Rats
  default: true
  players: [{deck: first_round}]
  enemies: [{enemy: gutter_rat}, {enemy: gutter_rat}]

- id: moths
  name: First Round vs Moth Swarm
  players: [{deck: first_round}]
  enemies: [{enemy: moth_swarm}]

- id: imp
  name: First Round vs Chimney Imp
  players: [{deck: first_round}]
  enemies: [{enemy: chimney_imp}]

- id: blob
  name: First Round vs Tallow Blob
  players: [{deck: first_round}]
  enemies: [{enemy: tallow_blob}]

- id: porter
  name: First Round vs Drowned Porter
  default: true
  players: [{deck: first_round}]
  enemies: [{enemy: drowned_porter}]

- id: gargoyle
  name: First Round vs Sleeping Gargoyle
  players: [{deck: first_round}]
  enemies: [{enemy: sleeping_gargoyle}]

# Built decks, with relics, against the boss.

- id: ashes_vs_snuffer
  name: Ashes vs The Snuffer
  default: true
  players: [{deck: ashes, gear: [sooty_gloves, flask_of_tea]}]
  enemies: [{enemy: the_snuffer}]

- id: sleight_vs_snuffer
  name: Sleight vs The Snuffer
  default: true
  players: [{deck: sleight, gear: [tin_whistle, deep_pockets, town_clock_key]}]
  enemies: [{enemy: the_snuffer}]

- id: whetstone_vs_snuffer
  name: Whetstone vs The Snuffer
  default: true
  players: [{deck: whetstone, gear: [spare_wick, lucky_match, glass_charm]}]
  enemies: [{enemy: the_snuffer}]
