# One hit, from its base to the HP lost.

# Armor

- id: rule_armor_stops_a_small_hit
  players: [{faction: eclipse, hand: [slash]}]
  enemies: [{faction: aegis, armor: 8}]
  steps:
    - play: slash
  expect:
    - enemy.hp == 30
    - enemy.armor == 2      # 8 - 6

- id: rule_armor_blocks_point_for_point
  cards:
    - {id: sweep, type: attack, cost: 1, effects: [{damage: {amount: 10, target: all_enemies}}]}
  players: [{faction: eclipse, hand: [sweep]}]
  enemies:
    - {faction: aegis, armor: 7}
    - {faction: aegis, armor: 5}
  steps:
    - play: sweep
  expect:
    - enemy.hp == 27 and enemy.armor == 0       # 10 - 7 gets through
    - enemy2.hp == 25 and enemy2.armor == 0     # 10 - 5

- id: rule_multi_hit_wears_armor_down
  players: [{faction: aegis, hand: [flurry]}]
  enemies: [{faction: eclipse, armor: 7}]
  steps:
    - play: flurry
  expect:
    - enemy.hp == 15        # 0 + 1 + 4
    - enemy.armor == 0

- id: rule_heavy_multi_hit_into_heavy_armor
  cards:
    - {id: barrage, type: attack, cost: 3, effects: [{damage: {amount: 8, hits: 3}}]}
  players: [{faction: aegis, armor: 15}]
  enemies: [{faction: eclipse, hand: [barrage]}]
  steps:
    - end_turn
    - play: barrage
  expect:
    - player.hp == 21       # 0 + 1 + 8
    - player.armor == 0

- id: rule_pierce_uses_up_only_the_armor_that_blocks
  cards:
    - {id: needle, type: attack, cost: 1, effects: [{damage: {amount: 4, pierce: 3, target: all_enemies}}]}
  players: [{faction: eclipse, hand: [needle]}]
  enemies:
    - {faction: aegis, armor: 5}
    - {faction: aegis, armor: 2}
    - {faction: aegis, armor: 10}
  steps:
    - play: needle
  expect:
    - enemy.hp == 28 and enemy.armor == 3       # meets 5 - 3 = 2
    - enemy2.hp == 26 and enemy2.armor == 2     # meets none
    - enemy3.hp == 30 and enemy3.armor == 6     # meets 7, which blocks all 4

# Weakened

- id: rule_weakened_rounds_down
  cards:
    - {id: blow, type: attack, cost: 1, effects: [{damage: 10}]}
    - {id: heavy_blow, type: attack, cost: 2, effects: [{damage: 13}]}
  players: [{faction: eclipse, statuses: {weakened: 5}, hand: [blow, heavy_blow]}]
  enemies: [{faction: eclipse, hp: 50}]
  steps:
    - {play: blow, expect: enemy.hp == 43}      # 10 x 0.75 = 7.5
    - play: heavy_blow
  expect: enemy.hp == 34                        # 13 x 0.75 = 9.75

- id: rule_each_hit_rounds_alone
  cards:
    - {id: volley, type: attack, cost: 2, effects: [{damage: {amount: 5, hits: 3}}]}
  players: [{faction: eclipse, statuses: {weakened: 1}, hand: [volley]}]
  enemies: [{faction: eclipse, hp: 50}]
  steps:
    - play: volley
  expect: enemy.hp == 41    # 3 + 3 + 3, not 11

- id: rule_weakened_blunts_an_enemy_attack
  players: [{faction: eclipse}]
  enemies: [{enemy: scout, statuses: {weakened: 1}}]
  steps:
    - end_turn
    - move: slash
  expect: player.hp == 17   # 5 x 0.75 = 3.75

- id: rule_weakened_spares_skills_abilities_armor_and_ticks
  cards:
    - {id: jolt, type: skill, cost: 1, effects: [{damage: 8}]}
  players: [{faction: eclipse, mana: 7, statuses: {weakened: 2}, hand: [jolt, defend]}]
  enemies: [{faction: eclipse, hp: 50, statuses: {weakened: 2}}]
  steps:
    - {play: jolt, expect: enemy.hp == 42}
    - {play: defend, expect: player.armor == 5}
    - {ability: reapers_mark, expect: enemy.hp == 30}
    - end_turn
  expect: enemy.hp == 26    # all of the mark's Bleeding 4

# Enraged

- id: rule_enraged_deals_half_as_much_again
  cards:
    - {id: blow, type: attack, cost: 1, effects: [{damage: 10}]}
  players: [{faction: eclipse, statuses: {enraged: 5}, hand: [blow]}]
  enemies: [{faction: eclipse, hp: 50}]
  steps:
    - play: blow
  expect: enemy.hp == 35    # 10 x 1.5

- id: rule_enraged_attacker_into_armor
  players: [{faction: eclipse, statuses: {enraged: 2}, hand: [slash]}]
  enemies: [{faction: aegis, armor: 8}]
  steps:
    - play: slash
  expect:
    - enemy.hp == 29        # 6 x 1.5 - 8
    - enemy.armor == 0

- id: rule_enraged_takes_a_quarter_more_after_armor
  cards:
    - {id: sweep, type: attack, cost: 1, effects: [{damage: {amount: 10, target: all_enemies}}]}
  players: [{faction: eclipse, hand: [sweep]}]
  enemies:
    - {faction: eclipse, statuses: {enraged: 1}}
    - {faction: eclipse, armor: 5, statuses: {enraged: 1}}
  steps:
    - play: sweep
  expect:
    - enemy.hp == 8         # 10 x 1.25 = 12.5
    - enemy2.hp == 14       # (10 - 5) x 1.25 = 6.25

- id: rule_enraged_lifts_skills_and_abilities
  cards:
    - {id: jolt, type: skill, cost: 1, effects: [{damage: 8}]}
  players: [{faction: eclipse, mana: 7, statuses: {enraged: 1}, hand: [jolt]}]
  enemies: [{faction: eclipse, hp: 50}]
  steps:
    - {play: jolt, expect: enemy.hp == 38}      # 8 x 1.5
    - ability: reapers_mark
  expect: enemy.hp == 20                        # 12 x 1.5

- id: rule_enraged_lifts_an_enemy_move
  players: [{faction: eclipse}]
  enemies: [{enemy: scout, statuses: {enraged: 1}}]
  steps:
    - end_turn
    - move: slash
  expect: player.hp == 13   # 5 x 1.5 = 7.5

- id: rule_enraged_and_weakened_multiply_before_rounding
  cards:
    - {id: blow, type: attack, cost: 1, effects: [{damage: 10}]}
    - {id: light_blow, type: attack, cost: 1, effects: [{damage: 9}]}
  players: [{faction: eclipse, statuses: {weakened: 1, enraged: 1}, hand: [blow, light_blow]}]
  enemies: [{faction: eclipse, hp: 50}]
  steps:
    - {play: blow, expect: enemy.hp == 39}      # 10 x 1.125 = 11.25
    - play: light_blow
  expect: enemy.hp == 29                        # 9 x 1.125 = 10.125; rounding twice would give 9

# Bloodlust

- id: rule_bloodlust_against_bleeding
  cards:
    - {id: predator, type: attack, cost: 2, effects: [{damage: 9}]}
  players: [{faction: eclipse, hand: [predator]}]
  enemies: [{faction: specter, statuses: {bleeding: 3}}]
  steps:
    - play: predator
  expect:
    - enemy.hp == 16        # 9 + 2 - 2 Armor
    - enemy.armor == 0
  notes: This Predator is a plain attack, not the Power in the library.

- id: rule_bloodlust_needs_one_wound_of_either_kind
  players: [{faction: eclipse, hand: [strike, strike, strike]}]
  enemies:
    - {faction: eclipse}
    - {faction: eclipse, statuses: {poison: 1}}
    - {faction: eclipse, statuses: {bleeding: 1, poison: 1}}
  steps:
    - play: strike
    - {play: strike, target: enemy2}
    - {play: strike, target: enemy3}
  expect:
    - enemy.hp == 14        # 6
    - enemy2.hp == 12       # 6 + 2
    - enemy3.hp == 12       # both kinds, still + 2

- id: rule_bloodlust_between_two_enraged_units
  players: [{faction: eclipse, statuses: {enraged: 2}, hand: [slash]}]
  enemies: [{faction: specter, armor: 0, statuses: {bleeding: 2, enraged: 2}}]
  steps:
    - play: slash
  expect: enemy.hp == 12    # (6 x 1.5 + 2) x 1.25 = 13.75

- id: rule_bloodlust_joins_every_hit
  cards:
    - {id: jolt, type: skill, cost: 1, effects: [{damage: 8}]}
  players: [{faction: eclipse, mana: 7, hand: [flurry, jolt]}]
  enemies: [{faction: eclipse, hp: 50, statuses: {bleeding: 1}}]
  steps:
    - {play: flurry, expect: enemy.hp == 32}    # 3 x (4 + 2)
    - {play: jolt, expect: enemy.hp == 22}      # 8 + 2
    - ability: reapers_mark
  expect: enemy.hp == 8                         # 12 + 2

- id: rule_bloodlust_joins_an_enemy_move
  players: [{faction: eclipse, statuses: {bleeding: 1}}]
  enemies: [{enemy: scout, passives: [bloodlust]}]
  steps:
    - end_turn
    - move: slash
  expect: player.hp == 13   # 5 + 2

# Other modifiers

- id: rule_a_base_of_zero_gets_no_bonus
  players: [{faction: eclipse, stamina: 4, statuses: {enraged: 1}, hand: [predator, counter_strike]}]
  enemies: [{faction: eclipse, statuses: {bleeding: 1}}]
  steps:
    - play: predator
    - play: counter_strike
  expect: enemy.hp == 20    # no Armor to strike with, so no hit

- id: rule_a_trigger_hit_gets_no_enraged_or_bloodlust
  cards:
    - id: tripwire
      type: power
      cost: 1
      effects:
        - grant: {triggers: [{when: turn_end, effects: [{damage: 4}]}]}
  players: [{faction: eclipse, statuses: {enraged: 3}, hand: [tripwire]}]
  enemies: [{faction: eclipse, statuses: {poison: 1}}]
  steps:
    - play: tripwire
    - end_turn
  expect: enemy.hp == 15    # 4, then 1 from Poison

- id: rule_a_flat_bonus_joins_the_base
  players: [{faction: eclipse, stamina: 4, statuses: {enraged: 1}, hand: [predator, strike]}]
  enemies: [{faction: eclipse}]
  steps:
    - play: predator
    - play: strike
  expect: enemy.hp == 8     # (6 + 2) x 1.5

- id: rule_percentages_multiply_with_enraged
  cards:
    - id: overclock
      type: power
      cost: 1
      effects:
        - grant: {modifiers: [{adjust: damage_dealt, percent: 150}]}
  players: [{faction: eclipse, statuses: {enraged: 1}, hand: [overclock, quick_strike]}]
  enemies: [{faction: eclipse}]
  steps:
    - play: overclock
    - play: quick_strike
  expect: enemy.hp == 9     # 5 x 1.5 x 1.5 = 11.25

- id: rule_a_printed_maximum_caps_the_base
  players: [{faction: aegis, armor: 20, statuses: {enraged: 1}, hand: [counter_strike]}]
  enemies: [{faction: eclipse, hp: 50}]
  steps:
    - play: counter_strike
  expect: enemy.hp == 32    # 12 x 1.5

- id: rule_the_damage_stat_never_joins_a_hit
  players: [{faction: aegis, armor: 0, hand: [strike]}]
  enemies: [{faction: eclipse, hand: [strike]}]
  steps: [{play: strike}, end_turn, {play: strike}]
  expect: [enemy.hp == 14, player.hp == 24]     # 6 each, for a Damage of 4 or of 7

# Losing HP

- id: rule_self_harm_skips_armor_and_modifiers
  cards:
    - {id: lunge, type: attack, cost: 1, effects: [{damage: 10}, {lose_hp: 3}]}
  players: [{faction: aegis, hand: [lunge]}]
  enemies: [{faction: eclipse}]
  steps:
    - play: lunge
  expect: [enemy.hp == 10, player.hp == 27, player.armor == 5]

- id: rule_enraged_does_not_deepen_self_harm
  players: [{faction: eclipse, statuses: {enraged: 1}, hand: [desperate_gambit]}]
  enemies: [{faction: eclipse, hp: 50}]
  steps:
    - play: desperate_gambit
  expect: player.hp == 15   # 5, not 6

- id: rule_lifesteal_counts_hp_really_lost
  cards:
    - {id: leech, type: attack, cost: 1, effects: [{damage: 10}, {heal: this.damage}]}
  players: [{faction: eclipse, hp: 5, hand: [leech, leech]}]
  enemies:
    - {faction: eclipse, armor: 4}
    - {faction: eclipse, hp: 3}
  steps:
    - {play: leech, expect: player.hp == 11}    # 10 - 4 Armor
    - {play: leech, target: enemy2}
  expect:
    - player.hp == 14       # it had only 3 to lose
    - enemy2.hp == 0

# Order within a card

- id: rule_a_card_does_not_feed_its_own_earlier_hit
  players: [{faction: eclipse, hand: [slash, slash]}]
  enemies: [{faction: eclipse}]
  steps:
    - {play: slash, expect: enemy.hp == 14}     # the Bleeding comes after the hit
    - play: slash
  expect: enemy.hp == 6                         # 6 + 2

- id: rule_each_effect_sees_the_one_before
  players: [{faction: eclipse, hand: [shadow_step]}]
  enemies: [{faction: eclipse, statuses: {bleeding: 3}}]
  steps:
    - play: shadow_step
  expect:
    - enemy.hp == 10        # 5 + 2, then 3 with no Bleeding left for Bloodlust
    - enemy.bleeding == 0

# Falling mid-card

- id: rule_a_unit_that_falls_finishes_its_card_with_its_modifiers
  players: [{faction: eclipse, stamina: 4, statuses: {enraged: 2}, hand: [armageddon]}]
  enemies: [{faction: aegis, armor: 0}]
  steps:
    - play: armageddon
  expect:
    - player.hp == 0
    - enemy.hp == 8         # 30 - 22: 15 and half again, rounded down

- id: rule_enraged_raises_what_an_opponent_deals_past_armor
  players:
    - {faction: eclipse, hand: [strike], statuses: {enraged: 2}}
  enemies:
    - {enemy: the_reaper, traits: [counterattack]}
  steps:
    - play: strike
  expect: player.hp == 13  # 20 - 6 x 1.25, rounded down

- id: rule_enraged_leaves_a_cost_in_hp_alone
  cards:
    - {id: bleed_out, type: skill, cost: 0, effects: [{lose_hp: 8}]}
  players:
    - {faction: eclipse, hand: [bleed_out], statuses: {enraged: 2}}
  enemies:
    - {enemy: scout}
  steps:
    - play: bleed_out
  expect: player.hp == 12
