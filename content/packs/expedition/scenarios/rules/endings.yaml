# How a fight stops.

- id: rule_overkill_stops_at_zero_and_wins
  players: [{faction: eclipse, hand: [strike]}]
  enemies: [{faction: eclipse, hp: 2}]
  steps:
    - play: strike
  expect: [enemy.hp == 0, won, not lost]

- id: rule_a_killing_card_finishes_its_effects
  players: [{faction: aegis, hp: 20, hand: [shield_bash]}]
  enemies: [{faction: eclipse, hp: 5}]
  steps:
    - play: shield_bash
  expect: [won, player.armor == 8, player.hp == 21]     # 5 + 3, and Fortress

- id: rule_going_down_loses
  players: [{faction: eclipse, hp: 6}]
  enemies: [{faction: eclipse, hand: [strike]}]
  steps: [end_turn, {play: strike}]
  expect: [lost, not won]

- id: rule_a_tick_can_end_the_fight_before_a_card
  players: [{faction: eclipse, hp: 3, statuses: {poison: 3}, hand: [bandage]}]
  enemies: [{faction: eclipse}]
  steps: [end_turn, end_turn]
  expect: [lost, player.stamina == 0]

- id: rule_the_player_wins_when_both_fall
  players: [{faction: eclipse, hp: 5, hand: [desperate_gambit]}]
  enemies: [{faction: eclipse, hp: 10}]
  steps:
    - play: desperate_gambit
  expect: [player.hp == 0, enemy.hp == 0, won, not lost]

- id: rule_the_player_wins_when_both_fall_in_the_enemys_turn
  players: [{faction: eclipse, hp: 10}]
  enemies: [{faction: eclipse, hp: 5, hand: [desperate_gambit]}]
  steps: [end_turn, {play: desperate_gambit}]
  expect: [player.hp == 0, enemy.hp == 0, won, not lost]

- id: rule_a_retreat_is_neither_win_nor_loss
  players: [{faction: eclipse}]
  enemies: [{faction: eclipse}]
  steps: [retreat]
  expect: [retreated, not won, not lost]

- id: rule_a_trigger_that_feeds_itself_is_a_loop
  cards:
    - id: feedback
      type: power
      cost: 1
      effects:
        - grant: {triggers: [{when: armor_gained, effects: [{lose_armor: 1}, {armor: 1}]}]}
  players: [{faction: eclipse, hand: [feedback, defend]}]
  enemies: [{faction: eclipse}]
  steps:
    - {play: feedback, expect: not looped}
    - play: defend
  expect: [looped, not won, not lost]

- id: rule_a_runaway_card_is_a_loop
  cards:
    - id: cascade
      type: skill
      cost: 1
      effects:
        - repeat:
            times: 150
            effects:
              - repeat: {times: 150, effects: [{armor: 1}]}
  players: [{faction: eclipse, hand: [cascade]}]
  enemies: [{faction: eclipse}]
  steps:
    - play: cascade
  expect: looped            # 22,500 effects in one action
