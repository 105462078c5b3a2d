# Scout

- id: enemy_scout_slash
  players: [{faction: eclipse, hp: 50}]
  enemies: [{enemy: scout}]
  steps:
    - end_turn
    - move: slash
  expect:
    - player.hp == 45  # 50 - 5

- id: enemy_scout_pierce
  players: [{faction: eclipse, hp: 50, armor: 5}]
  enemies: [{enemy: scout}]
  steps:
    - end_turn
    - move: pierce
  expect:
    - player.hp == 48    # 4 meets 5 - 3 Armor, so 2 gets through
    - player.armor == 3  # 5 - 2

- id: enemy_scout_retreat
  players: [{faction: eclipse, hp: 50}]
  enemies: [{enemy: scout}]
  steps:
    - end_turn
    - move: retreat
  expect: [enemy.armor == 2, not enemy.in_front]

- id: enemy_scout_retreats_below_half
  players: [{faction: eclipse, hp: 50, armor: 6}]
  enemies: [{enemy: scout, hp: 5}]
  expect: [enemy.intent.retreat == 1]

- id: enemy_scout_pierces_6_armor_at_half_hp
  players: [{faction: eclipse, hp: 50, armor: 6}]
  enemies: [{enemy: scout, hp: 6}]
  expect: [enemy.intent.pierce == 1]

- id: enemy_scout_weighted_roll
  players: [{faction: eclipse, hp: 50, armor: 5}]
  enemies: [{enemy: scout}]
  move_rolls: [70, 71, 91]
  steps:
    - expect: enemy.intent.slash == 1
    - end_turn
    - {do: end_turn, expect: enemy.intent.pierce == 1}
    - end_turn
    - end_turn
  expect: [enemy.intent.retreat == 1]

- id: enemy_scout_makes_the_announced_move
  players: [{faction: eclipse, hp: 50}]
  enemies: [{enemy: scout}]
  move_rolls: [90]
  steps: [end_turn, auto]
  expect:
    - player.hp == 46  # Pierce, 50 - 4

# Scout Duelist

- id: enemy_duelist_slash
  players: [{faction: eclipse, hp: 50}]
  enemies: [{enemy: scout_duelist, hand: [slash]}]
  steps:
    - end_turn
    - play: slash
  expect:
    - player.hp == 45       # 50 - 5
    - player.bleeding == 0  # its own Slash, not the library card
    - enemy.stamina == 2    # 3 - 1

- id: enemy_duelist_pierce
  players: [{faction: eclipse, hp: 50, armor: 5}]
  enemies: [{enemy: scout_duelist, hand: [pierce]}]
  steps:
    - end_turn
    - play: pierce
  expect:
    - player.hp == 48     # 4 meets 5 - 3 Armor, so 2 gets through
    - player.armor == 3   # 5 - 2
    - enemy.stamina == 2  # 3 - 1

- id: enemy_duelist_retreat
  players: [{faction: eclipse, hp: 50}]
  enemies: [{enemy: scout_duelist, hand: [retreat]}]
  steps:
    - end_turn
    - play: retreat
  expect: [enemy.armor == 2, enemy.in_front, enemy.stamina == 2]

- id: enemy_duelist_covers_up_at_5_hp
  players: [{faction: eclipse, hp: 50, armor: 5}]
  enemies: [{enemy: scout_duelist, hp: 5, hand: [retreat, pierce, slash]}]
  steps: [end_turn, auto]
  expect: [enemy.armor == 2, player.hp == 50]

- id: enemy_duelist_pierces_5_armor_at_6_hp
  players: [{faction: eclipse, hp: 50, armor: 5}]
  enemies: [{enemy: scout_duelist, hp: 6, hand: [retreat, pierce, slash]}]
  steps: [end_turn, auto]
  expect:
    - enemy.armor == 0
    - player.hp == 48  # Pierce, 4 - (5 - 3)

- id: enemy_duelist_plays_the_most_damage_first
  players: [{faction: eclipse, hp: 50, armor: 4}]
  enemies: [{enemy: scout_duelist, hand: [retreat, pierce, slash]}]
  steps:
    - end_turn
    - {do: auto, expect: player.hp == 49}  # Slash, 5 - 4 Armor
    - {do: auto, expect: player.hp == 45}  # Pierce, 4
    - auto
  expect: [enemy.armor == 2, enemy.stamina == 0]
