- id: intrusion_targeted_weakness_weakens_one_teammate
  players:
    - {faction: eclipse}
    - {faction: specter}
  enemies:
    - {faction: aegis}
  intrusions: [targeted_weakness]
  rolls: [2]
  expect:
    - player.weakened == 0
    - player2.weakened == 2

- id: intrusion_stolen_supplies_robs_the_squad_once
  players:
    - {faction: eclipse}
    - {faction: specter}
  enemies:
    - {faction: aegis}
  intrusions: [stolen_supplies]
  expect:
    - supplies_lost == 1
    - hooks.low_supplies == 1

- id: intrusion_false_orders_locks_one_card_for_a_turn
  players:
    - {faction: eclipse, draw_pile: [strike, defend]}
  enemies:
    - {enemy: scout}
  intrusions: [false_orders]
  opening: true
  rolls: [1]  # the Strike
  steps:
    - {play: strike, refused: true}
    - {play: defend, expect: player.armor == 5}
    - end_turn
    - end_turn
    - play: strike
  expect: enemy.hp == 6  # 12 - 6

- id: intrusion_split_focus_adds_one_marksman
  players:
    - {faction: eclipse}
  enemies:
    - {enemy: scout}
    - {enemy: scout}
  intrusions: [split_focus]
  trials: [reinforced]
  expect:
    - enemies.count == 3
    - enemies.enemy.rival_marksman == 1
    - enemy3.armor == 6  # a summoned unit gets the trials

- id: intrusion_marksman_reaches_the_back_row
  players:
    - {faction: aegis}
    - {faction: eclipse, row: back}
  enemies:
    - {enemy: rival_marksman}
  steps:
    - end_turn
    - end_turn
    - move: snipe
  expect:
    - player.armor == 5
    - player2.hp == 17  # 20 - 3

- id: intrusion_rigged_field_costs_hp_each_turn
  players:
    - {faction: aegis}
  enemies:
    - {enemy: scout}
  intrusions: [rigged_field]
  steps:
    - {do: end_turn, expect: player.hp == 29}
    - end_turn
    - end_turn
  expect:
    - player.hp == 28  # 30 - 2 x 1
    - player.armor == 5
    - enemy.hp == 12

- id: intrusion_bounty_tag_pays_only_for_its_mark
  players:
    - {faction: eclipse, hp: 5}
    - {faction: eclipse, hp: 7}
    - {faction: aegis}
  enemies:
    - {faction: aegis, hand: [strike, strike]}
  intrusions: [bounty_tag]
  rolls: [2]
  steps:
    - end_turn
    - end_turn
    - end_turn
    - {play: strike, target: player, expect: [not player.alive, hooks.rival_targets == 0]}
    - {play: strike, target: player2}
  expect:
    - not player2.alive  # 6 + 2 for Marked, against 7 HP
    - hooks.rival_targets == 1

- id: intrusion_panic_spike_stresses_one_teammate
  players:
    - {faction: eclipse}
    - {faction: specter}
  enemies:
    - {faction: aegis}
  intrusions: [panic_spike]
  rolls: [1]
  expect:
    - player.stress == 2
    - player2.stress == 0
    - hooks.stress_spike == 1
