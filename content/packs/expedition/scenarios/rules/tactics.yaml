# The `standard` tactics, rule by rule, on each side of every threshold.

# Go for the kill

- id: rule_tactics_hit_hardest_at_7_hp
  players: [{faction: eclipse, hp: 9, hand: [defend, slash, execution]}]
  enemies: [{faction: eclipse, hp: 7}]
  steps: [auto]
  expect: won               # Execution's 8, ahead of Armor, Bleeding and thrift

- id: rule_tactics_do_not_rush_at_8_hp
  players: [{faction: eclipse, hand: [execution, strike]}]
  enemies: [{faction: eclipse, hp: 8}]
  steps: [auto]
  expect: enemy.hp == 2     # Strike: 6 a Stamina against 4

- id: rule_tactics_move_on_with_no_attack_in_hand
  players: [{faction: eclipse, hp: 9, hand: [enfeeble, defend]}]
  enemies: [{faction: eclipse, hp: 7}]
  steps: [auto]
  expect: player.armor == 5

# Stay alive

- id: rule_tactics_cover_up_at_9_hp
  players: [{faction: eclipse, hp: 9, hand: [slash, defend]}]
  enemies: [{faction: eclipse}]
  steps: [auto]
  expect: [player.armor == 5, enemy.hp == 20]

- id: rule_tactics_attack_at_10_hp
  players: [{faction: eclipse, hp: 10, hand: [defend, strike]}]
  enemies: [{faction: eclipse}]
  steps: [auto]
  expect: [player.armor == 0, enemy.hp == 14]

# Keep a wound open

- id: rule_tactics_open_a_wound_below_bleeding_2
  players: [{faction: eclipse, hand: [strike, lacerate]}]
  enemies: [{faction: eclipse, statuses: {bleeding: 1}}]
  steps: [auto]
  expect: [player.discard_pile.lacerate == 1, enemy.bleeding == 3]

- id: rule_tactics_leave_bleeding_2_alone
  players: [{faction: eclipse, hand: [lacerate, strike]}]
  enemies: [{faction: eclipse, statuses: {bleeding: 2}}]
  steps: [auto]
  expect: player.discard_pile.strike == 1

- id: rule_tactics_chase_bleeding_only_for_eclipse
  players: [{faction: aegis, hand: [lacerate, strike]}]
  enemies: [{faction: eclipse}]
  steps: [auto]
  expect: player.discard_pile.strike == 1

# The most damage for the Stamina

- id: rule_tactics_count_a_free_card_as_half_a_stamina
  cards:
    - {id: jab, type: attack, cost: 0, effects: [{damage: 4}]}
    - {id: flick, type: attack, cost: 0, effects: [{damage: 2}]}
  players: [{faction: specter, hand: [flick, strike, jab]}]
  enemies: [{faction: eclipse, hp: 50}]
  steps:
    - {do: auto, expect: enemy.hp == 46}        # Jab: 8 a Stamina
    - {do: auto, expect: enemy.hp == 40}        # Strike: 6
    - auto
  expect: enemy.hp == 38                        # Flick: 4

- id: rule_tactics_play_what_they_can_afford
  players: [{faction: specter, stamina: 1, hand: [flurry, defend]}]
  enemies: [{faction: eclipse}]
  steps: [auto]
  expect: [player.armor == 7, enemy.hp == 20]   # 2 + 5

# Aim

- id: rule_tactics_aim_at_the_least_hp_in_reach
  players: [{faction: specter, hand: [strike]}]
  enemies:
    - {faction: eclipse}
    - {faction: eclipse, hp: 15}
    - {faction: eclipse, row: back, hp: 10}
  steps: [auto]
  expect: [enemy.hp == 20, enemy2.hp == 9, enemy3.hp == 10]
