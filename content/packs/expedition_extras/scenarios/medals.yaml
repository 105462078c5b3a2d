# ECLIPSE has 20 HP and no Armor. A Scout's Slash deals 5.

- id: medal_survivors_grit
  players:
    - {faction: eclipse, hp: 10, passives: [medal_survivors_grit]}
    - {faction: eclipse, hp: 9, passives: [medal_survivors_grit]}
  enemies: [{enemy: scout}]
  steps: [{do: end_turn, expect: player2.stamina == 4}, end_turn, end_turn]
  expect: player.stamina == 3  # half is not below half

- id: medal_adapted_fighter
  opening: true
  players:
    - faction: eclipse
      injuries: [strained_arm]
      passives: [medal_adapted_fighter]
      draw_pile: [defend, strike, strike, strike, strike, strike, strike, strike]
  enemies: [{enemy: champion}]
  rolls: [1]  # Defend
  steps: [{play: strike, expect: player.hand == 5}, {play: defend}]
  expect: [player.hand == 5, player.stamina == 0]  # one played, one drawn

- id: strained_arm_draws_nothing_without_its_medal
  opening: true
  players:
    - {faction: eclipse, injuries: [strained_arm], draw_pile: [defend, strike, strike, strike, strike, strike, strike]}
  enemies: [{enemy: champion}]
  rolls: [1]
  steps: [{play: defend}]
  expect: [player.hand == 5, player.stamina == 1]

- id: medal_focused_mind
  opening: true
  players: [{faction: eclipse, passives: [medal_focused_mind], draw_pile: [defend, defend]}]
  enemies: [{enemy: scout}]
  steps: [{play: defend, expect: player.stamina == 3}, end_turn, end_turn, {play: defend}]
  expect: player.stamina == 2

- id: medal_thick_skin
  players: [{faction: eclipse, passives: [medal_thick_skin]}]
  enemies: [{enemy: scout}]
  steps: [end_turn, {move: slash, expect: player.armor == 3}, end_turn, end_turn, {move: slash}]
  expect: [player.hp == 13, player.armor == 0]  # 5, then 5 - 3

- id: medal_slow_starter
  opening: true
  players: [{faction: eclipse, injuries: [winded], passives: [medal_slow_starter]}]
  enemies: [{enemy: scout}]
  steps:
    - {expect: player.stamina == 2}
    - end_turn
    - {do: end_turn, expect: player.stamina == 4}
    - end_turn
    - {do: end_turn, expect: player.stamina == 4}
    - end_turn
    - end_turn
  expect: player.stamina == 3

- id: medal_scar_of_defiance
  players: [{faction: eclipse, hp: 6, injuries: [deep_cut], passives: [medal_scar_of_defiance], hand: [strike, strike]}]
  enemies: [{faction: eclipse}]
  steps: [{play: strike, expect: enemy.hp == 14}, end_turn, end_turn, {play: strike}]
  expect: enemy.hp == 6  # 6 + 2, once the cut has left 25%

- id: medal_immovable
  players: [{faction: eclipse, passives: [medal_immovable]}]
  enemies: [{enemy: scout}]
  steps: [end_turn, end_turn, end_turn, end_turn]
  expect: player.armor == 4

- id: medal_hard_head
  players: [{faction: eclipse, injuries: [concussion], passives: [medal_hard_head], hand: [strike]}]
  enemies: [{enemy: scout}]
  steps: [end_turn, {do: end_turn, rolls: [50]}]
  expect: [player.hand == 0, player.stamina == 4]

- id: medal_strapped_tight
  players: [{faction: eclipse, passives: [medal_strapped_tight]}]
  enemies: [{enemy: scout}]
  expect: player.armor == 4

- id: medal_shield_arm
  players: [{faction: eclipse, passives: [medal_shield_arm], hand: [defend]}]
  enemies: [{enemy: scout}]
  steps: [{play: defend}]
  expect: player.armor == 7  # 5 + 2

- id: medal_one_eyed_veteran
  players: [{faction: eclipse, passives: [medal_one_eyed_veteran]}, {faction: eclipse, hp: 1}]
  enemies: [{faction: eclipse, hand: [strike, strike, strike]}]
  steps:
    - end_turn
    - end_turn
    - {play: strike, target: player, expect: player.hp == 17}  # half of 6
    - {play: strike, target: player2}
    - {play: strike, target: player}
  expect: player.hp == 11  # all 6, with nobody else to aim at

- id: medal_grizzled_survivor
  players: [{faction: eclipse, passives: [medal_grizzled_survivor]}]
  enemies: [{enemy: scout}]
  expect: player.mana == 1

- id: medal_grizzled_survivor_gives_nothing_later
  wave: 2
  players: [{faction: eclipse, passives: [medal_grizzled_survivor]}]
  enemies: [{enemy: scout}]
  expect: player.mana == 0

- id: medal_knit_bones
  players: [{faction: eclipse, hp: 10, passives: [medal_knit_bones], hand: [strike]}]
  enemies: [{enemy: scout, hp: 1}]
  steps: [{play: strike}]
  expect: player.hp == 12

- id: medal_old_ache
  players: [{faction: eclipse, passives: [medal_old_ache]}]
  enemies: [{faction: eclipse, hand: [strike, strike]}]
  steps: [end_turn, {play: strike}, {play: strike}]
  expect: player.hp == 9  # 6 - 1, then 6

- id: medal_shallow_breather
  cards:
    - {id: fumes, type: skill, cost: 1, effects: [{apply: {status: poison, stacks: 3}}]}
  players: [{faction: eclipse, passives: [medal_shallow_breather]}]
  enemies: [{faction: eclipse, hand: [fumes]}]
  steps: [end_turn, {play: fumes}]
  expect: player.poison == 2
