# One fight for each theme. Each is recorded once for each policy.

- id: hits
  players: [{deck: hits, passives: [hit_events]}]
  enemies: [rat, rat, archer]

- id: resources
  players: [{deck: resources, passives: [use_events, resource_stats], items: [bomb, tonic, bomb]}]
  enemies: [dummy]

- id: statuses
  players: [{deck: statuses, passives: [status_events, status_stats]}]
  enemies: [dummy]

- id: piles
  players: [{deck: piles, passives: [pile_sizes]}]
  enemies: [dummy]

- id: card_events
  players: [{deck: moments, passives: [card_events]}]
  enemies: [dummy]

- id: new_cards
  players: [{deck: new_cards}]
  enemies: [dummy]

- id: choices
  players: [{deck: choices}]
  enemies: [dummy]

- id: flow
  players: [{deck: flow}]
  enemies: [dummy, archer]

- id: targets
  players:
    - {deck: targets, passives: [side_events]}
    - {deck: one_strike}
    - {deck: one_strike}
  enemies: [dummy, archer]

- id: rows
  players:
    - {deck: rows, passives: [row_check]}
    - {deck: one_strike, passives: [row_check]}
  enemies:
    - dummy
    - {enemy: dummy, passives: [timid, row_check]}

- id: grants
  players: [{deck: grants, passives: [source_events]}]
  enemies: [dummy]

- id: hit_stats
  players:
    - {deck: plain, passives: [hit_stats, gift_stats, turn_events]}
  enemies: [dummy]

- id: turn_stats
  players: [{deck: turn_stats, passives: [setup_stats, turn_stats]}]
  enemies: [dummy]

- id: enemy_moves
  act: 2
  players: [{deck: confuse}, {deck: one_strike}]
  enemies: [planner, roller]

- id: boss
  players: [{deck: smash}, {deck: smash}]
  enemies: [{enemy: warlord, traits: [frenzy]}]

- id: rule_order
  strength: 120
  trials: [burden]
  intrusions: [ambush]
  players:
    - {deck: one_strike, gear: [charm], injuries: [bruise]}
    - {deck: one_strike}
  enemies: [duelist]
