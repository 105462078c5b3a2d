# Summoner

- id: trait_summoner_hits_harder_while_its_add_stands
  players:
    - {faction: eclipse, hp: 50, hand: [strike, strike]}
  enemies:
    - {enemy: scout, hp: 40, traits: [summoner]}
  steps:
    - {do: end_turn, expect: enemies.count == 1}
    - {move: slash, expect: player.hp == 45}
    - end_turn
    - {do: end_turn, expect: [enemies.count == 2, enemy2.hp == 12]}  # the boss's turn 2
    - {move: slash, expect: player.hp == 39}  # 5 + 1
    - end_turn  # the add's turn
    - end_turn
    - {play: strike, target: enemy2}
    - {play: strike, target: enemy2}
    - {do: end_turn, expect: enemies.count == 1}
    - move: slash
  expect: player.hp == 34  # a plain 5 again

- id: trait_summoner_counts_only_summoned_allies
  players:
    - {faction: eclipse, hp: 50}
  enemies:
    - {enemy: scout, hp: 40, traits: [summoner]}
    - {enemy: scout}
  steps:
    - end_turn
    - move: slash
  expect: player.hp == 45

# Swarm

- id: trait_swarm_grows_every_turn
  players:
    - {faction: eclipse, hp: 50}
  enemies:
    - {enemy: scout, hp: 40, traits: [swarm]}
  steps:
    - {do: end_turn, expect: enemies.enemy.swarm_token == 1}
    - {move: slash, expect: player.hp == 44}  # 5 + 1
    - end_turn  # the token's turn
    - end_turn
    - {do: end_turn, expect: [enemies.enemy.swarm_token == 2, player.hp == 44]}  # no pulse at 2
    - move: slash
  expect: player.hp == 37  # 5 + 2

- id: trait_swarm_pulses_at_three_tokens
  players:
    - {faction: eclipse}
    - {faction: eclipse, row: back}
  enemies:
    - {enemy: scout, hp: 40, traits: [swarm]}
    - {enemy: swarm_token}
    - {enemy: swarm_token}
  steps:
    - end_turn
    - end_turn
  expect:
    - enemies.enemy.swarm_token == 3
    - player.hp == 18  # 20 - 2
    - player2.hp == 18

- id: trait_swarm_token_bursts_on_a_random_unit
  players:
    - {faction: eclipse, hand: [strike]}
    - {faction: eclipse}
  enemies:
    - {faction: aegis}
    - {enemy: swarm_token}
  steps:
    - expect: enemy2.hp == 1
    - {play: strike, target: enemy2, rolls: [2]}
  expect:
    - not enemy2.alive
    - player.hp == 20
    - player2.hp == 18  # 20 - 2
