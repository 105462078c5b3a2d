# Bleed Punisher

- id: trait_bleed_punisher_returns_the_bleeding
  players:
    - {faction: aegis}
  enemies:
    - {enemy: scout, hp: 40, traits: [bleed_punisher], statuses: {bleeding: 4}}
  steps:
    - end_turn
  expect:
    - enemy.hp == 36   # the tick comes first
    - player.hp == 24  # 30 - 2 x the 3 stacks left
    - player.armor == 5
    - enemy.bleeding == 0
    - enemy.coagulate == 1

- id: trait_bleed_punisher_misses_a_stack_that_fades
  players:
    - {faction: aegis}
  enemies:
    - {enemy: scout, hp: 40, traits: [bleed_punisher], statuses: {bleeding: 1}}
  steps:
    - end_turn
  expect:
    - player.hp == 30
    - enemy.coagulate == 0

- id: trait_coagulate_blocks_only_bleeding_for_a_turn
  cards:
    - {id: cut, type: skill, cost: 0, effects: [{apply: {status: bleeding, stacks: 2}}]}
    - {id: dose, type: skill, cost: 0, effects: [{apply: poison}]}
  players:
    - {faction: aegis, hand: [cut, cut, dose]}
  enemies:
    - {enemy: scout, hp: 40, statuses: {coagulate: 1}}
  steps:
    - {play: cut, expect: enemy.bleeding == 0}
    - {play: dose, expect: enemy.poison == 1}
    - {do: end_turn, expect: enemy.coagulate == 0}
    - end_turn
    - play: cut
  expect: enemy.bleeding == 2

# Poison Bloom

- id: trait_poison_bloom_feeds_on_poison
  players:
    - {faction: aegis}
  enemies:
    - {enemy: scout, hp: 30, max_hp: 40, traits: [poison_bloom], statuses: {poison: 2}}
  steps:
    - {do: end_turn, expect: [enemy.hp == 30, enemy.armor == 2, enemy.poison == 0]}  # 30 - 2 + 2
    - end_turn
    - end_turn
  expect:  # no Poison, so nothing more
    - enemy.hp == 30
    - enemy.armor == 2

- id: trait_poison_bloom_caps_at_ten
  players:
    - {faction: aegis}
  enemies:
    - {enemy: scout, hp: 40, traits: [poison_bloom], statuses: {poison: 12}}
  steps:
    - end_turn
  expect:
    - enemy.bloom == 10
    - enemy.hp == 38      # 40 - 12 + 10
    - enemy.armor == 10
    - enemy.poison == 10  # 12 - 2

# Dispel

- id: trait_dispel_wards_once_a_turn
  cards:
    - {id: cut, type: skill, cost: 0, effects: [{apply: {status: bleeding, stacks: 2}}]}
    - {id: taunt, type: skill, cost: 0, effects: [{apply: enraged}]}
  players:
    - {faction: aegis, hand: [taunt, cut, cut, cut]}
  enemies:
    - {enemy: scout, hp: 40, traits: [dispel]}
  steps:
    - {play: taunt, expect: enemy.enraged == 1}  # not harmful, so the ward stays up
    - {play: cut, expect: enemy.bleeding == 0}
    - {play: cut, expect: enemy.bleeding == 2}
    - end_turn
    - end_turn
    - play: cut
  expect: enemy.bleeding == 0  # the ward is back, and takes all 1 + 2

- id: trait_dispel_takes_weakened_then_poison
  cards:
    - {id: cut, type: skill, cost: 0, effects: [{apply: {status: bleeding, stacks: 2}}]}
  players:
    - {faction: aegis, hand: [cut, cut]}
  enemies:
    - {enemy: scout, hp: 40, traits: [dispel], statuses: {weakened: 3, poison: 2}}
  steps:
    - {play: cut, expect: [enemy.weakened == 0, enemy.poison == 2, enemy.bleeding == 2]}
    - end_turn
    - end_turn
    - play: cut
  expect:
    - enemy.poison == 0
    - enemy.bleeding == 3  # 2 - 1 + 2

- id: trait_dispel_purges_once_at_half_hp
  cards:
    - {id: jab, type: attack, cost: 0, effects: [{damage: 1}]}
    - {id: cut, type: skill, cost: 0, effects: [{apply: {status: bleeding, stacks: 2}}]}
  players:
    - {faction: aegis, hand: [jab, jab, jab, cut, cut]}
  enemies:
    - {enemy: scout, hp: 22, max_hp: 40, traits: [dispel], statuses: {weakened: 2, poison: 2, bleeding: 2}}
  steps:
    - {play: jab, expect: enemy.poison == 2}  # 21 HP
    - {play: jab, expect: [enemy.weakened == 0, enemy.poison == 0, enemy.bleeding == 0]}  # 20 is half
    - play: cut  # spends the ward
    - play: cut
    - play: jab
  expect: enemy.bleeding == 2
