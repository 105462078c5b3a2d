# Fights, for the passives that the campaign hands out.

- id: passive_entrenched
  players: [{faction: eclipse}]
  enemies: [{enemy: champion, passives: [entrenched]}]
  expect: [enemy.max_hp == 46, enemy.armor == 12]  # 40 + 15%; 10 + 2

- id: passive_regrouped
  players: [{faction: eclipse}]
  enemies: [{enemy: champion, passives: [regrouped]}]
  steps: [end_turn, {move: crushing_blow}]
  expect: [enemy.max_hp == 44, player.hp == 9]  # 20 - (10 + 10%)

- id: passive_dug_in
  players: [{faction: eclipse}]
  enemies: [{enemy: champion, passives: [dug_in]}]
  steps: [end_turn, {move: crushing_blow}]
  expect: [enemy.max_hp == 48, player.hp == 8]  # 20 - (10 + 20%)

- id: passive_high_morale
  opening: true
  players: [{faction: eclipse, passives: [high_morale]}]
  enemies: [{enemy: scout}]
  steps: [{expect: player.stamina == 4}, end_turn, end_turn]
  expect: player.stamina == 3

- id: passive_guarding_a_wound
  opening: true
  players: [{faction: eclipse, passives: [guarding_a_wound]}]
  enemies: [{enemy: scout}]
  steps: [{expect: player.stamina == 2}, end_turn, end_turn]
  expect: player.stamina == 3

- id: passive_unfit_for_duty
  players: [{faction: eclipse, passives: [unfit_for_duty]}]
  enemies: [{enemy: scout}]
  expect: player.weakened == 1

- id: passive_distracted
  opening: true
  players:
    - {faction: eclipse, passives: [distracted], draw_pile: [strike, strike, strike, defend, defend, defend, focus]}
  enemies: [{enemy: scout}]
  steps: [{expect: player.hand == 5}, end_turn, end_turn]
  expect: player.hand == 6

- id: passive_short_issue
  players: [{faction: eclipse, hp: 1, passives: [short_issue], items: [healing_potion, healing_potion]}]
  enemies: [{enemy: scout}]
  steps:
    - item: healing_potion
    - end_turn
    - end_turn
    - {item: healing_potion, refused: true}
  expect: player.hp == 11
