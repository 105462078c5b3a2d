# When each boss trait's warnings show, and when they do not.

- id: signal_armor_wall_shows_below_six_armor
  players:
    - {faction: eclipse, hand: [strike, quick_strike]}
  enemies:
    - {enemy: scout, hp: 40, traits: [armor_wall]}
  steps:
    - {play: strike, expect: enemy.signals == 0}  # 12 - 6
    - {play: quick_strike, expect: enemy.signals == 1}  # 6 - 5
    - end_turn
  expect: enemy.signals == 0  # 1 + 6

- id: signal_shielder_warns_of_the_rage_and_then_the_new_barrier
  players:
    - {faction: eclipse, hand: [strike, strike]}
  enemies:
    - {enemy: scout, hp: 40, traits: [shielder]}
  steps:
    - {play: strike, expect: [enemy.barrier == 4, enemy.signals == 1]}  # the rage
    - {play: strike, expect: [enemy.barrier == 0, enemy.signals == 1]}  # re-forming, in its place
    - end_turn
    - {do: end_turn, expect: enemy.signals == 1}
    - end_turn
  expect: [enemy.barrier == 6, enemy.signals == 0]  # neither happens twice

- id: signal_endurance_warns_of_each_breakpoint
  cards:
    - {id: nick, type: skill, cost: 0, effects: [{lose_hp: {amount: 1, target: target}}]}
    - {id: cut, type: skill, cost: 0, effects: [{lose_hp: {amount: 5, target: target}}]}
    - {id: gouge, type: skill, cost: 0, effects: [{lose_hp: {amount: 19, target: target}}]}
  players:
    - {faction: eclipse, hand: [gouge, gouge, gouge, nick, nick, nick, cut, cut, cut]}
  enemies:
    - {enemy: scout, hp: 100, traits: [endurance]}
  steps:
    - {play: gouge, expect: enemy.signals == 1}  # 81 HP: only the standing warning
    - {play: nick, expect: enemy.signals == 2}   # 80
    - {play: cut, expect: enemy.signals == 1}    # 75, spent
    - {play: gouge, expect: enemy.signals == 1}  # 56
    - {play: nick, expect: enemy.signals == 2}   # 55
    - {play: cut, expect: enemy.signals == 1}    # 50, spent
    - {play: gouge, expect: enemy.signals == 1}  # 31
    - {play: nick, expect: enemy.signals == 2}   # 30
    - play: cut
  expect: enemy.signals == 0  # 25, and none is left

- id: signal_execute_marks_each_unit_below_thirty_percent
  cards:
    - {id: prick, type: skill, cost: 0, effects: [{lose_hp: 1}]}
  players:
    - {faction: eclipse, hp: 6, max_hp: 20, hand: [prick]}
    - {faction: eclipse, hp: 6, max_hp: 20, hand: [prick, bandage]}
  enemies:
    - {enemy: scout, hp: 40, traits: [execute]}
  steps:
    - expect: enemy.signals == 0  # exactly 30%
    - {play: prick, expect: enemy.signals == 1}
    - end_turn
    - {play: prick, expect: enemy.signals == 2}
    - play: bandage
  expect: enemy.signals == 1  # 5 + 5 is 50%

- id: signal_counterattack_returns_each_round
  players:
    - {faction: aegis, hand: [strike]}
  enemies:
    - {enemy: scout, hp: 40, traits: [counterattack]}
  steps:
    - expect: enemy.signals == 1
    - {play: strike, expect: enemy.signals == 0}
    - {do: end_turn, expect: enemy.signals == 0}
    - end_turn
  expect: enemy.signals == 1

- id: signal_tempo_tax_follows_the_tax_and_the_audit
  cards:
    - {id: jab, type: attack, cost: 0, effects: [{damage: 1}]}
  players:
    - {faction: eclipse, hand: [jab, jab, jab, jab]}
  enemies:
    - {enemy: scout, hp: 40, traits: [tempo_tax]}
  steps:
    - expect: enemy.signals == 1  # the tax
    - {play: jab, expect: enemy.signals == 0}
    - {do: end_turn, expect: enemy.signals == 0}  # the boss's turn 1
    - {do: end_turn, expect: enemy.signals == 1}  # the tax again
    - {do: end_turn, expect: enemy.signals == 1}  # its turn 2: the audit is next
    - {do: end_turn, expect: enemy.signals == 2}  # that, and the tax
    - {do: end_turn, expect: enemy.signals == 0}  # its turn 3
    - {do: end_turn, expect: enemy.signals == 2}  # the first card and the second
    - {play: jab, expect: enemy.signals == 1}
    - {play: jab, expect: enemy.signals == 0}
    - end_turn  # its turn 4
    - end_turn
  expect: enemy.signals == 1  # only the tax

- id: signal_stun_shows_ahead_of_every_third_turn
  players:
    - {faction: eclipse}
  enemies:
    - {enemy: scout, hp: 40, traits: [stun]}
  steps:
    - end_turn
    - {do: end_turn, expect: enemy.signals == 0}
    - end_turn
    - {do: end_turn, expect: enemy.signals == 1}  # the boss has had 2 turns
    - end_turn
    - {do: end_turn, expect: enemy.signals == 0}
    - end_turn
    - {do: end_turn, expect: enemy.signals == 0}
    - end_turn
    - end_turn
  expect: enemy.signals == 1  # it has had 5

- id: signal_bleed_punisher_shows_while_it_bleeds
  players:
    - {faction: eclipse, hand: [lacerate]}
  enemies:
    - {enemy: scout, hp: 40, traits: [bleed_punisher]}
  steps:
    - expect: enemy.signals == 0
    - {play: lacerate, expect: enemy.signals == 1}
    - end_turn
  expect: enemy.signals == 0  # the backlash has used up the Bleeding

- id: signal_poison_bloom_shows_while_it_is_poisoned
  players:
    - {faction: specter, hand: [toxin_dart]}
  enemies:
    - {enemy: scout, hp: 40, traits: [poison_bloom]}
  steps:
    - expect: enemy.signals == 0
    - {play: toxin_dart, expect: enemy.signals == 1}
    - end_turn
  expect: enemy.signals == 0  # it sheds up to 2 Poison

- id: signal_dispel_ward_returns_each_turn
  players:
    - {faction: specter, hand: [enfeeble]}
  enemies:
    - {enemy: scout, hp: 40, traits: [dispel]}
  steps:
    - expect: enemy.signals == 1
    - {play: enfeeble, expect: enemy.signals == 0}
    - end_turn
    - end_turn
  expect: enemy.signals == 1

- id: signal_dispel_warns_of_the_purge_until_it_comes
  cards:
    - {id: jab, type: attack, cost: 0, effects: [{damage: 1}]}
    - {id: maul, type: attack, cost: 0, effects: [{damage: 8}]}
  players:
    - {faction: aegis, hand: [jab, maul]}
  enemies:
    - {enemy: scout, hp: 29, max_hp: 40, traits: [dispel]}
  steps:
    - expect: enemy.signals == 1  # the ward alone
    - {play: jab, expect: enemy.signals == 2}  # 28 is 70%
    - play: maul
  expect: enemy.signals == 1  # 20 is half, so the purge is spent

- id: signal_summoner_counts_down_until_the_boss_falls
  players:
    - {faction: eclipse, hand: [strike]}
  enemies:
    - {enemy: scout, hp: 6, traits: [summoner]}
  steps:
    # One of its two warnings shows at a time, never both.
    - expect: enemy.signals == 1  # two turns
    - {do: end_turn, expect: enemy.signals == 1}  # next turn
    - end_turn
    - {do: end_turn, expect: [enemies.count == 2, enemy.signals == 1]}  # two turns again
    - end_turn  # the add's turn
    - end_turn
    - play: strike
  expect: [not enemy.alive, enemy.signals == 0]

- id: signal_swarm_shows_from_two_tokens
  players:
    - {faction: aegis, hand: [strike, strike]}
  enemies:
    - {enemy: scout, hp: 40, traits: [swarm]}
    - {enemy: swarm_token}
    - {enemy: swarm_token}
    - {enemy: swarm_token}
  steps:
    - expect: enemy.signals == 1  # critical
    - {play: strike, target: enemy4, expect: enemy.signals == 1}  # the next token would make three
    - {play: strike, target: enemy3}
  expect: enemy.signals == 0
