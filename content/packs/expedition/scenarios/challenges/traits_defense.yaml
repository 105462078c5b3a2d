# Armor Wall

- id: trait_armor_wall_reseals_below_six
  players:
    - {faction: eclipse, hand: [strike, strike]}
  enemies:
    - {enemy: scout, hp: 40, traits: [armor_wall]}
  steps:
    - expect: enemy.armor == 12
    - play: strike
    - {do: end_turn, expect: enemy.armor == 6}  # 12 - 6 is not below 6
    - end_turn
    - {play: strike, expect: enemy.armor == 0}
    - end_turn
  expect:
    - enemy.armor == 6
    - enemy.hp == 40

- id: trait_armor_wall_adds_to_what_is_left
  players:
    - {faction: eclipse}
  enemies:
    - {enemy: scout, hp: 40, armor: 5, traits: [armor_wall]}
  steps:
    - end_turn
  expect: enemy.armor == 11  # 5 + 6

- id: trait_armor_wall_caps_at_forty
  players:
    - {faction: eclipse}
  enemies:
    - {enemy: scout, hp: 40, armor: 39, traits: [armor_wall]}
  steps:
    - end_turn
    - move: retreat
  expect: enemy.armor == 40  # 39 + 2, capped

# Shielder

- id: trait_shielder_breaks_and_reforms_once
  players:
    - {faction: eclipse, hand: [strike, strike, strike]}
  enemies:
    - {enemy: scout, hp: 40, traits: [shielder]}
  steps:
    - {play: strike, expect: [enemy.barrier == 4, enemy.hp == 40, enemy.enraged == 0]}  # 10 - 6
    - {play: strike, expect: [enemy.barrier == 0, enemy.hp == 38, enemy.enraged == 2]}  # 4 soaked, 2 through
    - end_turn
    - {do: end_turn, expect: enemy.barrier == 0}  # the cooldown
    - {do: end_turn, expect: enemy.barrier == 6}
    - end_turn
    - {play: strike, expect: [enemy.barrier == 0, enemy.enraged == 0]}  # no second rage
    - end_turn
    - end_turn
    - end_turn
  expect:
    - enemy.barrier == 0  # no second refresh
    - enemy.hp == 38

- id: trait_shielder_barrier_comes_before_armor_and_misses_ticks
  players:
    - {faction: aegis, hand: [strike]}
  enemies:
    - {enemy: scout, hp: 40, armor: 5, traits: [shielder], statuses: {poison: 3}}
  steps:
    - play: strike
    - end_turn
  expect:
    - enemy.barrier == 4  # 10 - 6
    - enemy.armor == 5
    - enemy.hp == 37      # the Poison alone

# Endurance

- id: trait_endurance_hits_each_breakpoint_once
  cards:
    - {id: nick, type: skill, cost: 0, effects: [{lose_hp: {amount: 1, target: target}}]}
    - {id: gouge, type: skill, cost: 0, effects: [{lose_hp: {amount: 9, target: target}}]}
  players:
    - {faction: eclipse, hand: [nick, nick, nick, nick, nick, gouge, gouge]}
  enemies:
    - {enemy: scout, hp: 32, max_hp: 40, traits: [endurance], statuses: {weakened: 2}}
  steps:
    - {play: nick, expect: [enemy.armor == 0, enemy.weakened == 2, enemy.resolve == 0]}  # 31 HP
    - {play: nick, expect: [enemy.armor == 8, enemy.weakened == 0, enemy.resolve == 1]}  # 30 is 75%
    - {play: gouge, expect: enemy.armor == 8}   # 21
    - {play: nick, expect: enemy.armor == 16}   # 20 is 50%
    - {play: gouge, expect: enemy.armor == 16}  # 11
    - {play: nick, expect: enemy.armor == 24}   # 10 is 25%
    - play: nick
  expect:
    - enemy.hp == 9
    - enemy.armor == 24

- id: trait_endurance_one_blow_crosses_two_breakpoints
  cards:
    - {id: maul, type: attack, cost: 1, effects: [{damage: 20}]}
  players:
    - {faction: eclipse, hand: [maul]}
  enemies:
    - {enemy: scout, hp: 40, traits: [endurance]}
  steps:
    - play: maul
  expect:
    - enemy.hp == 20
    - enemy.armor == 16  # 8 + 8
    - enemy.resolve == 1

- id: trait_resolve_blunts_hits_until_the_next_player_turn
  players:
    - {faction: eclipse, hand: [strike, strike, strike]}
  enemies:
    - {enemy: scout, hp: 40, statuses: {resolve: 1}}
  steps:
    - play: strike
    - {play: strike, expect: enemy.hp == 30}  # 2 x (6 - 1)
    - {do: end_turn, expect: enemy.resolve == 1}
    - {do: end_turn, expect: enemy.resolve == 0}
    - play: strike
  expect: enemy.hp == 24  # the full 6
