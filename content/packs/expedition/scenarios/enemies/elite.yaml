# Champion

- id: enemy_champion_crushing_blow
  players: [{faction: eclipse, hp: 50}]
  enemies: [{enemy: champion}]
  steps:
    - end_turn
    - move: crushing_blow
  expect:
    - player.hp == 40  # 50 - 10
    - enemy.armor == 0

- id: enemy_champion_fortress_stance
  players: [{faction: eclipse, hp: 50}]
  enemies: [{enemy: champion}]
  steps:
    - end_turn
    - move: fortress_stance
  expect:
    - enemy.armor == 18  # 10 + 8
    - player.weakened == 2

- id: enemy_champion_second_wind
  players: [{faction: eclipse, hp: 50}]
  enemies: [{enemy: champion, hp: 10}]
  steps:
    - end_turn
    - move: second_wind
    - {move: second_wind, refused: true}
  expect:
    - enemy.hp == 25     # 10 + 15
    - enemy.armor == 15  # 10 + 5

- id: enemy_champion_recovers_below_half
  players: [{faction: eclipse, hp: 50}]
  enemies: [{enemy: champion, hp: 19, armor: 4}]
  expect: [enemy.intent.second_wind == 1]

- id: enemy_champion_braces_at_4_armor
  players: [{faction: eclipse, hp: 50}]
  enemies: [{enemy: champion, hp: 20, armor: 4}]
  expect: [enemy.intent.fortress_stance == 1]

- id: enemy_champion_recovers_only_once
  players: [{faction: eclipse, hp: 50}]
  enemies: [{enemy: champion, hp: 2}]
  move_rolls: [1]
  steps: [end_turn, auto, end_turn]
  expect:
    - enemy.hp == 17  # 2 + 15, still below half
    - enemy.intent.crushing_blow == 1

- id: enemy_champion_weighted_roll
  players: [{faction: eclipse, hp: 50}]
  enemies: [{enemy: champion, hp: 20, armor: 5}]
  move_rolls: [40, 41, 71]
  steps:
    - expect: enemy.intent.crushing_blow == 1
    - end_turn
    - {do: end_turn, expect: enemy.intent.fortress_stance == 1}
    - end_turn
    - end_turn
  expect: [enemy.intent.second_wind == 1]

# Assassin

- id: enemy_assassin_execute
  players: [{faction: eclipse, hp: 50}]
  enemies: [{enemy: assassin, hp: 10}]
  steps:
    - end_turn
    - move: execute
  expect:
    - player.hp == 35  # 50 - 15
    - enemy.hp == 10   # no kill, so no healing

- id: enemy_assassin_execute_kill
  players: [{faction: eclipse, hp: 50}, {faction: eclipse, hp: 15}]
  enemies: [{enemy: assassin, hp: 10}]
  steps:
    - end_turn
    - end_turn
    - move: execute
  expect:
    - not player2.alive
    - enemy.hp == 22  # 10 + 12

- id: enemy_assassin_bloodlust_strike
  players: [{faction: eclipse, hp: 50, statuses: {bleeding: 4}}]
  enemies: [{enemy: assassin}]
  steps:
    - end_turn
    - move: bloodlust_strike
  expect:
    - player.hp == 35  # 50 - (3 + 4 x 3)

- id: enemy_assassin_vital_strike
  players: [{faction: eclipse, hp: 50}]
  enemies: [{enemy: assassin}]
  steps:
    - end_turn
    - move: vital_strike
  expect:
    - player.hp == 42  # 50 - 8
    - player.bleeding == 3

- id: enemy_assassin_executes_anyone_below_40_percent
  players: [{faction: eclipse, hp: 20, statuses: {bleeding: 3}}, {faction: eclipse, hp: 39, max_hp: 100}]
  enemies: [{enemy: assassin}]
  expect: [enemy.intent.execute == 1]

- id: enemy_assassin_follows_3_bleeding
  players: [{faction: eclipse, hp: 40, max_hp: 100, statuses: {bleeding: 3}}]
  enemies: [{enemy: assassin}]
  expect: [enemy.intent.bloodlust_strike == 1]

- id: enemy_assassin_weighted_roll
  players: [{faction: eclipse, hp: 42, max_hp: 100, statuses: {bleeding: 2}}]  # one tick leaves exactly 40%
  enemies: [{enemy: assassin}]
  move_rolls: [30, 31, 66]
  steps:
    - expect: enemy.intent.execute == 1
    - end_turn
    - {do: end_turn, expect: enemy.intent.bloodlust_strike == 1}
    - end_turn
    - end_turn
  expect: [enemy.intent.vital_strike == 1]

# Shade

- id: enemy_shade_virulent_touch
  players: [{faction: eclipse, hp: 50}]
  enemies: [{enemy: shade}]
  steps:
    - end_turn
    - move: virulent_touch
  expect: [player.poison == 4]

- id: enemy_shade_plague_burst
  players: [{faction: eclipse, hp: 50, statuses: {poison: 4}}, {faction: eclipse, hp: 50, row: back}]
  enemies: [{enemy: shade}]
  steps:
    - end_turn
    - end_turn
    - {move: plague_burst, target: player}
  expect:
    - player.hp == 42     # 50 - 4 x 2
    - player.poison == 5  # 4 + 1
    - player2.hp == 50
    - player2.poison == 1

- id: enemy_shade_enfeeble
  players: [{faction: eclipse, hp: 50, hand: [strike, defend]}]
  enemies: [{enemy: shade}]
  choose: defend
  steps:
    - end_turn
    - move: enfeeble
  expect: [player.weakened == 4, player.hand == 1, player.discard_pile.defend == 1]

- id: enemy_shade_shadow_strike
  players: [{faction: eclipse, hp: 50}]
  enemies: [{enemy: shade}]
  steps:
    - end_turn
    - move: shadow_strike
  expect:
    - player.hp == 44  # 50 - 6
    - player.poison == 1

- id: enemy_shade_doses_at_2_poison
  players: [{faction: eclipse, hp: 50, statuses: {poison: 2}}]
  enemies: [{enemy: shade}]
  expect: [enemy.intent.virulent_touch == 1]

- id: enemy_shade_bursts_at_3_poison
  players: [{faction: eclipse, hp: 50, statuses: {poison: 3}}]
  enemies: [{enemy: shade}]
  expect: [enemy.intent.plague_burst == 1]

# Every priority judges the same unit, so even a squad never gets past the first two.

- id: enemy_shade_judges_one_unit_of_a_squad
  players: [{faction: eclipse, hp: 50, statuses: {poison: 3}}, {faction: eclipse, hp: 50}]
  enemies: [{enemy: shade}]
  rolls: [1]
  expect: [enemy.intent.plague_burst == 1]
