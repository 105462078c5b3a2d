# Stacking, ticking and wearing off. What Weakened and Enraged do to a hit is in damage.yaml.

# Stacks and caps

- id: rule_stacks_add_up
  cards:
    - id: small_dose
      type: skill
      cost: 1
      effects:
        - apply: {status: bleeding, stacks: 2}
        - apply: {status: poison, stacks: 2}
        - apply: {status: weakened, stacks: 2}
        - apply: {status: enraged, stacks: 2}
    - id: large_dose
      type: skill
      cost: 2
      effects:
        - apply: {status: bleeding, stacks: 3}
        - apply: {status: poison, stacks: 3}
        - apply: {status: weakened, stacks: 3}
        - apply: {status: enraged, stacks: 3}
  players: [{faction: specter, hand: [small_dose, large_dose]}]
  enemies: [{faction: eclipse}]
  steps:
    - play: small_dose
    - play: large_dose
  expect: [enemy.bleeding == 5, enemy.poison == 5, enemy.weakened == 5, enemy.enraged == 5]

- id: rule_three_wounds_stack_in_one_turn
  cards:
    - {id: slash, type: attack, cost: 1, effects: [{apply: {status: bleeding, stacks: 2}}]}
    - {id: lacerate, type: attack, cost: 1, effects: [{apply: {status: bleeding, stacks: 3}}]}
    - {id: open_wound, type: attack, cost: 1, effects: [{apply: {status: bleeding, stacks: 4}}]}
  players: [{faction: eclipse, hand: [slash, lacerate, open_wound]}]
  enemies: [{faction: eclipse}]
  steps:
    - play: slash
    - play: lacerate
    - play: open_wound
  expect: enemy.bleeding == 9     # 2 + 3 + 4

- id: rule_every_status_has_a_cap
  cards:
    - id: overdose
      type: skill
      cost: 1
      effects:
        - apply: {status: bleeding, stacks: 20}
        - apply: {status: poison, stacks: 20}
        - apply: {status: weakened, stacks: 20}
        - apply: {status: enraged, stacks: 20}
  players: [{faction: specter, hand: [overdose]}]
  enemies: [{faction: eclipse}]
  steps:
    - play: overdose
  expect: [enemy.bleeding == 12, enemy.poison == 12, enemy.weakened == 10, enemy.enraged == 8]

- id: rule_a_full_cleanse_leaves_enraged
  cards:
    - {id: purge, type: skill, cost: 2, effects: [{cleanse: self}]}
  players: [{faction: aegis, statuses: {bleeding: 2, poison: 2, weakened: 2, enraged: 2}, hand: [purge]}]
  enemies: [{faction: eclipse}]
  steps:
    - play: purge
  expect: [player.bleeding == 0, player.poison == 0, player.weakened == 0, player.enraged == 2]

- id: rule_doubling_stops_at_its_maximum_and_never_lowers
  players: [{faction: specter, hand: [virulence, virulence, virulence]}]
  enemies:
    - {faction: eclipse, statuses: {poison: 3}}
    - {faction: eclipse, statuses: {poison: 5}}
    - {faction: eclipse, statuses: {poison: 10}}
  steps:
    - play: virulence
    - {play: virulence, target: enemy2}
    - {play: virulence, target: enemy3}
  expect: [enemy.poison == 6, enemy2.poison == 8, enemy3.poison == 10]    # gains 3, 8 - 5 and 0

- id: rule_doubling_and_miasma_count_as_applying
  cards:
    - id: tally
      type: power
      cost: 1
      effects:
        - grant: {triggers: [{when: status_given, status: poison, effects: [{armor: event.amount}]}]}
  players: [{faction: specter, armor: 0, hand: [tally, virulence]}]
  enemies: [{faction: eclipse, statuses: {poison: 3}}]
  steps:
    - play: tally
    - {play: virulence, expect: player.armor == 3}
    - end_turn
    - end_turn
  expect: player.armor == 4       # 1 more for Miasma

# Bleeding

- id: rule_bleeding_1_costs_1
  players: [{faction: eclipse}]
  enemies: [{faction: eclipse, statuses: {bleeding: 1}}]
  steps:
    - {do: end_turn, expect: [enemy.hp == 19, enemy.bleeding == 0]}
    - end_turn
    - end_turn
  expect: enemy.hp == 19

- id: rule_bleeding_3_costs_6
  players: [{faction: eclipse}]
  enemies: [{faction: eclipse, statuses: {bleeding: 3}}]
  steps:
    - {do: end_turn, expect: [enemy.hp == 17, enemy.bleeding == 2]}
    - {do: end_turn, expect: [enemy.hp == 17, enemy.bleeding == 2]}     # only in its holder's turn
    - {do: end_turn, expect: [enemy.hp == 15, enemy.bleeding == 1]}
    - end_turn
    - end_turn
  expect: [enemy.hp == 14, enemy.bleeding == 0]     # 3 + 2 + 1

- id: rule_bleeding_5_costs_15
  players: [{faction: eclipse}]
  enemies: [{faction: eclipse, statuses: {bleeding: 5}}]
  steps: [end_turn, end_turn, end_turn, end_turn, end_turn, end_turn, end_turn, end_turn, end_turn]
  expect: [enemy.hp == 5, enemy.bleeding == 0]      # 5 + 4 + 3 + 2 + 1

- id: rule_bleeding_12_costs_78
  players: [{faction: eclipse}]
  enemies: [{faction: eclipse, hp: 100, statuses: {bleeding: 12}}]
  steps: [
    end_turn, end_turn, end_turn, end_turn, end_turn, end_turn, end_turn, end_turn,
    end_turn, end_turn, end_turn, end_turn, end_turn, end_turn, end_turn, end_turn,
    end_turn, end_turn, end_turn, end_turn, end_turn, end_turn, end_turn,
    ]
  expect: [enemy.turn == 12, enemy.hp == 22, enemy.bleeding == 0]       # 12 x 13 / 2

# Poison

- id: rule_poison_never_fades
  players: [{faction: aegis}]
  enemies: [{faction: eclipse, statuses: {poison: 3}}]
  steps: [end_turn, end_turn, end_turn, end_turn, end_turn, end_turn, end_turn]
  expect: [enemy.turn == 4, enemy.hp == 8, enemy.poison == 3]           # 4 x 3

# Ticks

- id: rule_bleeding_and_poison_tick_together
  players: [{faction: aegis}]
  enemies: [{faction: eclipse, statuses: {bleeding: 5, poison: 3}}]
  steps: [end_turn]
  expect: [enemy.hp == 12, enemy.bleeding == 4, enemy.poison == 3]      # 5 + 3

- id: rule_ticks_ignore_armor
  players: [{faction: eclipse}]
  enemies: [{faction: aegis, armor: 15, statuses: {bleeding: 4, poison: 2}}]
  steps: [end_turn]
  expect: [enemy.hp == 24, enemy.armor == 15]       # 4 + 2

- id: rule_enraged_lifts_the_whole_tick
  players: [{faction: aegis}]
  enemies: [{faction: eclipse, statuses: {bleeding: 5, poison: 3, enraged: 1}}]
  steps: [end_turn]
  expect: enemy.hp == 10    # (5 + 3) x 1.25; apart, they would make 6 + 3

- id: rule_tick_reductions_come_before_enraged
  cards:
    - id: tourniquet
      type: power
      cost: 1
      effects:
        - grant: {modifiers: [{adjust: tick_damage, add: -2}]}
  players: [{faction: eclipse, statuses: {poison: 8, enraged: 2}, hand: [tourniquet]}]
  enemies: [{faction: aegis}]
  steps: [{play: tourniquet}, end_turn, end_turn]
  expect: player.hp == 13   # (8 - 2) x 1.25 = 7.5

# Durations

- id: rule_weakened_wears_off_as_its_holders_turns_end
  players: [{faction: eclipse, statuses: {weakened: 3}, hand: [strike, strike]}]
  enemies: [{faction: eclipse}]
  steps:
    - {do: end_turn, expect: player.weakened == 2}
    - {do: end_turn, expect: player.weakened == 2}
    - end_turn
    - {do: end_turn, expect: player.weakened == 1}
    - {play: strike, expect: enemy.hp == 16}        # 6 x 0.75 = 4.5
    - {do: end_turn, expect: player.weakened == 0}
    - end_turn
    - play: strike
  expect: enemy.hp == 10

- id: rule_enraged_wears_off_as_its_holders_turns_end
  players: [{faction: eclipse, statuses: {enraged: 2}, hand: [strike, strike]}]
  enemies: [{faction: eclipse}]
  steps:
    - {do: end_turn, expect: player.enraged == 1}
    - {do: end_turn, expect: player.enraged == 1}
    - {play: strike, expect: enemy.hp == 11}        # 6 x 1.5
    - {do: end_turn, expect: player.enraged == 0}
    - end_turn
    - play: strike
  expect: enemy.hp == 5

- id: rule_a_status_works_at_once
  players: [{faction: eclipse, hand: [berserker_rage]}]
  enemies: [{faction: eclipse}]
  steps:
    - play: berserker_rage
  expect: enemy.hp == 2     # 12 x 1.5, from the card's own Enraged
